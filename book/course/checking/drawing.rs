//! Checks that a program draws its board at the start and after each move.

use super::layout::{Layout, Screen};
use super::review::{Point, Seen};
use crate::engine::announcement::without_escape_codes;
use crate::engine::judge::Judge;
use crate::engine::keyboard::{self, Pace};
use crate::engine::model::{LINES, Script, State};
use crate::engine::report::excerpt;
use crate::engine::rules::Topic;
use crate::engine::session::Session;

/// In mid-game, each mark is on each square in one of these. The first two have
/// the same fourth move, on different boards.
const GAMES: [&str; 3] =
    ["9/6/5/1/2/8/7/3/4", "4/2/3/1/8/5/6/7/9", "1/7/3/4/5/9/6/8"];

/// What is wrong, and the first screen that shows it.
type Fault = (String, Screen);

pub fn point(judge: &Judge) -> Point {
    // Typing too soon would look like a late board, so look twice.
    let slowly = Pace { quiet: judge.pace.quiet * 8, ..judge.pace };
    let seen = match look(judge, judge.pace) {
        Ok(None) => Ok(None),
        _ => look(judge, slowly),
    };
    let seen = match seen {
        Ok(None) => Seen::Kept(String::new()),
        Ok(Some((why, screen))) => {
            Seen::Finding(format!("{why}\n{}", beside(&screen)))
        }
        Err(why) => Seen::Unread(why),
    };
    Point { text: "The board is drawn at the start and after each move.", seen }
}

fn look(judge: &Judge, pace: Pace) -> Result<Option<Fault>, String> {
    if judge.failure(&[Topic::Basics]).is_some() {
        return Err("A plain game has to pass first.".into());
    }
    let play =
        |moves: &str| keyboard::play(&judge.subject, &Script::new(moves), pace);
    let mut sessions = vec![play(&GAMES.join("/y/"))?];
    if !sessions[0].has_results() {
        sessions = GAMES.into_iter().map(play).collect::<Result<_, _>>()?;
    }
    let all: Vec<_> = sessions.iter().flat_map(screens).collect();
    // Only an accusation needs to be sure that nothing was out of sight.
    let fault = fault(&all)
        .filter(|fault| fault.is_none() || sessions.iter().all(is_in_sight));
    fault.ok_or("The check cannot read this one, so look at it.".into())
}

/// A board on standard error is not, nor one for which the cursor is moved.
fn is_in_sight(session: &Session) -> bool {
    let moves_cursor = |code: &str| {
        let rest =
            code.trim_start_matches(|c: char| c.is_numeric() || c == ';');
        rest.starts_with(['H', 'f', 'A'])
            && code[..code.len() - rest.len()].contains(|c| c > '1' && c != ';')
    };
    session.errors.lines().count() < 9
        && !session.screen().split("\x1b[").skip(1).any(moves_cursor)
}

/// The screen at each start and after each move, as far as the rules were kept.
fn screens(session: &Session) -> Vec<Screen> {
    let count = session.replies.len() - usize::from(!session.has_results());
    let states = session.script.states[..count].iter().enumerate();
    let shown =
        states.filter(|(_, state)| state.is_playing || !state.moves.is_empty());
    let screen = |(index, state): (usize, &State)| {
        // The first board may come before the names.
        let text = session.replies[if index == 2 { 0 } else { index }..=index]
            .join("\n");
        // This invisible character follows some emoji, and not others.
        let text = text.replace('\u{fe0f}', "");
        let lines =
            without_escape_codes(&text, "").lines().map(String::from).collect();
        Screen { lines, state: state.clone() }
    };
    shown.map(screen).collect()
}

/// The first fault, if there is one. `None` if the drawing cannot be read.
fn fault(all: &[Screen]) -> Option<Option<Fault>> {
    let mut middle = all.to_vec();
    middle.retain(|screen| {
        screen.state.is_playing && !screen.state.moves.is_empty()
    });
    let first = |test: &dyn Fn(&State) -> bool, why: String| {
        Some(Some((
            why,
            middle.iter().find(|screen| test(&screen.state))?.clone(),
        )))
    };
    let mut fourth =
        middle.iter().filter(|screen| screen.state.moves.len() == 4);
    if fourth.next()?.lines == fourth.next()?.lines {
        return first(
            &|_| true,
            "The screen does not show the moves that were made.".into(),
        );
    }
    let layout = Layout::learn(&middle);
    if layout.found() < 9 {
        let mut late = middle.clone();
        late.iter_mut().for_each(|screen| _ = screen.state.moves.pop());
        if Layout::learn(&late).found() > layout.found().max(6) {
            return first(
                &|_| true,
                "The board is drawn one move late.".into(),
            );
        }
        let square =
            (1..=9).find(|&square| never_shows(square, &layout, &middle))?;
        return first(
            &|s| s.holder(square).is_some(),
            format!("Square {square} never shows."),
        );
    }
    let places: Vec<_> = layout.places.iter().flatten().collect();
    let mut faults = Vec::new();
    for (square, place) in (1..=9).zip(&places) {
        let [x, o, empty] = place
            .looks
            .each_ref()
            .map(|look| look.trim_matches(['\'', '"']).to_uppercase());
        let is_numbered = places[0].looks[2] != places[8].looks[2];
        faults.push(match empty.parse::<usize>() {
            _ if x == empty => (square, 0, "X's mark does not show".into()),
            _ if o == empty => (square, 1, "O's mark does not show".into()),
            // Marks that are no letters may differ in colour alone.
            _ if x == o && !x.is_ascii() => return None,
            _ if x == o => {
                (square, usize::from(x != "O"), "X and O look alike".into())
            }
            _ if x == "O" && o == "X" => {
                (square, 0, "X and O are exchanged".into())
            }
            Ok(number) if is_numbered && number != square => {
                (square, 0, format!("The mark goes where {number} was shown,"))
            }
            _ => continue,
        });
    }
    for screen in &middle {
        let is_seen =
            |f: &&(usize, usize, String)| screen.state.holder(f.0) == Some(f.1);
        if let Some((square, _, why)) = faults.iter().find(is_seen) {
            return Some(Some((
                format!("{why} on square {square}."),
                screen.clone(),
            )));
        }
    }
    // The keypad's order, or any other mirror image, keeps the lines straight.
    let rank = |square: usize| {
        let spot = |index: usize| (places[index].line, places[index].field);
        (0..9).filter(|&other| spot(other) < spot(square - 1)).count()
    };
    let is_straight =
        |line: [usize; 3]| rank(line[0]) + rank(line[2]) == 2 * rank(line[1]);
    if let Some((name, line)) =
        LINES.into_iter().find(|line| !is_straight(line.1))
    {
        let why = format!("The squares of {name} are not drawn in a line.");
        return first(
            &|state| line.iter().all(|&s| state.holder(s).is_some()),
            why,
        );
    }
    let wrong = all.iter().find(|screen| !is_shown(screen, &layout));
    Some(wrong.map(|screen| {
        let time = if screen.state.is_playing {
            "at the start"
        } else {
            "after the last move"
        };
        (format!("The board is not shown {time}."), screen.clone())
    }))
}

/// Do moves to this square change nothing but messages? Those are the lines
/// that show no square, and change on every move.
fn never_shows(square: usize, layout: &Layout, middle: &[Screen]) -> bool {
    let moves =
        || middle.windows(2).filter(|pair| pair[1].state.moves.len() > 1);
    let changes = |pair: &[Screen], line| {
        layout.line(&pair[0], line) != layout.line(&pair[1], line)
    };
    let is_message = |line| {
        layout.places.iter().flatten().all(|place| place.line != line)
            && moves().all(|pair| changes(pair, line))
    };
    let mut own =
        moves().filter(|pair| pair[1].state.moves.last() == Some(&square));
    layout.found() >= 3
        && own.all(|pair| {
            layout
                .lines(&pair[1])
                .all(|line| !changes(pair, line) || is_message(line))
        })
}

/// A start may show only the numbering, and a winning line may be picked out.
fn is_shown(screen: &Screen, layout: &Layout) -> bool {
    let Screen { lines, state } = screen;
    let mut before = state.clone();
    let is_numbering = before.moves.pop().is_none()
        && ('1'..='9').all(|digit| lines.concat().contains(digit));
    let is_picked_out = |(_, line): (usize, usize)| {
        layout.shows(screen, state, &LINES[line].1)
            && !layout.shows(screen, &before, &[])
    };
    layout.shows(screen, state, &[])
        || is_numbering
        || state.win().is_some_and(is_picked_out)
}

/// What a screen should hold, and beside that what it does.
fn beside(Screen { lines, state }: &Screen) -> String {
    let moves: Vec<_> = state.moves.iter().map(usize::to_string).collect();
    let moves =
        if moves.is_empty() { "none".into() } else { moves.join(" / ") };
    let mut text = format!("Moves:    {moves}\nWanted:   Printed:\n");
    let printed = excerpt(&lines.join("\n"), "");
    for row in 0..printed.lines().count().max(3) {
        let mark = |square| {
            state.holder(square).map_or(". ", |player| ["X ", "O "][player])
        };
        let wanted: String = (row * 3 + 1..=9).take(3).map(mark).collect();
        let line =
            format!("  {wanted:8}| {}", printed.lines().nth(row).unwrap_or(""));
        text += &format!("{}\n", line.trim_end());
    }
    text
}
