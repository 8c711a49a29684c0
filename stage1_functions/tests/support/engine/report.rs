//! Tells a student, in plain words, what a check saw.

use std::time::Duration;

use super::announcement::Announcement::{self, Draw, NamelessWin};
use super::announcement::{self, without_escape_codes};
use super::keyboard::Session;
use super::program::End;
use super::rules::{Game, Rule, Topic};

const FIRST_LINES_SHOWN: usize = 10;
const LAST_LINES_SHOWN: usize = 30;
const COLUMNS_SHOWN: usize = 120;

/// The report on a game that went wrong.
pub fn write(
    rule: &Rule,
    game: &Game,
    session: &Session,
    limit: Duration,
) -> String {
    // What a program makes of `n` as a move would only distract.
    let session = match &session.before_overrun {
        Some(earlier) if !session.has_ended_well() => earlier,
        _ => session,
    };
    let found = announcement::find_all(&session.run.output);
    let mut report = format!(
        "Rule:     {}\nType:     {}\nExpected: {}\nGot:      {}\nThen:     {}\n",
        game.detail.as_deref().unwrap_or(rule.text),
        if session.typed.is_empty() {
            "nothing".into()
        } else {
            session.typed.join(" / ")
        },
        if game.expected.is_empty() {
            "the end of the program, with no result".into()
        } else {
            list(&game.expected)
        },
        list(&found),
        ending(game, session, limit),
    );
    if let Some(hint) = hint(rule, &game.expected, &found, session) {
        report += &format!("Hint:     {hint}\n");
    }
    report += "Printed:\n";
    report += &excerpt(&session.run.output, "  | ");
    report + &excerpt(&session.run.errors, "  ! ")
}

/// The first few results, each said once.
fn list(results: &[Announcement]) -> String {
    if results.is_empty() {
        return "no win and no draw".into();
    }
    let mut shown: Vec<String> =
        results.iter().take(5).map(ToString::to_string).collect();
    shown.dedup();
    shown.join(", then ")
}

fn ending(game: &Game, session: &Session, limit: Duration) -> String {
    let next = game.moves.split('/').nth(session.typed.len().wrapping_sub(2));
    match session.run.end {
        _ if session.wanted_more => "it was still waiting for input.".into(),
        End::Status(status) if !session.has_crashed() => {
            let early =
                next.map(|line| format!(", before {line} could be typed"));
            format!(
                "it ended with status {status}{}.",
                early.unwrap_or_default()
            )
        }
        End::Status(_) | End::Crashed => {
            "it crashed. The lines marked ! say why.".into()
        }
        End::Hung => format!("it timed out, at the limit of {limit:?}."),
        End::Bloated => "it took over 1 GB of memory, and was stopped.".into(),
        End::Flooded => "it printed without end, and was stopped.".into(),
    }
}

/// The likely mistake, where the rule alone would point the wrong way.
fn hint(
    rule: &Rule,
    expected: &[Announcement],
    found: &[Announcement],
    session: &Session,
) -> Option<&'static str> {
    let is_plain = rule.topics == [Topic::Basics];
    let has_finished = session.has_ended_well() && !session.wanted_more;
    Some(match (expected, found) {
        _ if session.run.end == End::Hung && !session.wanted_more => {
            "If it is only slow, give `cargo course` a higher --seconds."
        }
        _ if found.contains(&NamelessWin) => {
            "Say \"wins\" only of a winner, on the same line as their name."
        }
        _ if is_plain && found.contains(&Draw) => {
            "Is the board really full? Say \"draw\" only when it is."
        }
        (_, [first, rest @ ..])
            if is_plain && rest.iter().any(|r| r != first) =>
        {
            "Say \"wins\" only of this game's winner, and not in a tally."
        }
        _ if rule.topics == [Topic::Undo] => {
            "See below whether undo was understood, and which square it freed."
        }
        ([winner], [named, ..]) if is_plain && named != winner => {
            "It names the loser. Is the name right, and has the turn passed?"
        }
        ([Draw], []) if has_finished => "A draw needs the word \"draw\".",
        (_, []) if is_plain && !session.has_crashed() => {
            "Read two names, and then one move a line. A win needs the word \"wins\"."
        }
        _ => return None,
    })
}

/// The start and the end of a text, made safe to show in a terminal.
pub fn excerpt(text: &str, margin: &str) -> String {
    let text = without_escape_codes(text, "");
    let mut lines: Vec<String> = text.lines().map(shorten).collect();
    lines.dedup();
    if lines.len() > FIRST_LINES_SHOWN + LAST_LINES_SHOWN + 1 {
        let middle = FIRST_LINES_SHOWN..lines.len() - LAST_LINES_SHOWN;
        let gap = format!("({} lines are left out)", middle.len());
        lines.splice(middle, [gap]);
    }
    let shown = lines.iter().map(|line| format!("{margin}{line}"));
    shown.map(|line| line.trim_end().to_string() + "\n").collect()
}

fn shorten(line: &str) -> String {
    let mut letters: Vec<char> = printable(line).chars().collect();
    if letters.len() > COLUMNS_SHOWN {
        let middle = COLUMNS_SHOWN / 2..letters.len() - COLUMNS_SHOWN / 2;
        letters.splice(middle, " ... ".chars());
    }
    letters.into_iter().collect()
}

/// A line with a space for each character that a terminal would obey.
pub fn printable(line: &str) -> String {
    line.replace(char::is_control, " ")
}
