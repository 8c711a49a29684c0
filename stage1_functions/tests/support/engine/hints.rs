//! Names a mistake's cause, but only where the run shows it.

use super::announcement::Announcement::{Draw, NamelessWin, OWins, XWins};
use super::announcement::{NAMES, find_all, words};
use super::program::End;
use super::rules::Topic::{self, Basics, Draws, Ending, Wins};
use super::session::Session;

const SLOW: &str = "If it is only slow, give the check a higher --seconds.";
const NAMELESS: &str = "Say \"wins\" on the same line as their name.";
const TALLY: &str = "Say \"wins\" only of the winner, and not in a tally.";
const LOSER: &str = "It names the loser. Has the turn passed already?";
const NO_DRAW: &str = "It seems to be over, but without the word \"draw\".";
const NO_WINS: &str = "It seems to be over, but without the word \"wins\".";
pub const DIALOGUE: &str = "The check types two names, then one move a line,
          then y or n, and nothing else. Here is where each line went.";

pub fn hint(topic: Topic, session: &Session) -> Option<String> {
    let Session { script, replies, end, .. } = session;
    let last = replies.len() - 1;
    let (state, found) = (&script.states[last], find_all(&replies[last]));
    let due = state.result();
    // The first move is asked for after two lines, which are the names.
    let asked = |index| shape(&session.question(index));
    let mut turns = (2..last).filter(|&index| script.states[index].is_playing);
    let is_regular = turns.all(|index| asked(index) == asked(2));
    // If no move changes the reply, none may have been understood.
    let is_understood = (4..last).any(|index| replies[index] != replies[3]);
    let ending = (2..=last).rfind(|&i| script.states[i].result().is_some());
    let is_move = |i: &usize| asked(*i) == asked(2) && !asked(2).is_empty();
    let went_on = ending.filter(is_move).map(|index| &script.states[index]);
    let shows_the_end = is_understood
        && asked(2) != asked(1)
        && [Basics, Wins, Draws, Ending].contains(&topic);
    let is_named = NAMES.iter().any(|name| session.question(2).contains(name));

    let hint = match (end, &found[..], went_on) {
        (Some(End::Hung), ..) => SLOW,
        (Some(End::Bloated), ..) => return None,
        _ if found.contains(&NamelessWin) => NAMELESS,
        _ if found.contains(&XWins) && found.contains(&OWins) => TALLY,
        (_, [Draw, ..], _) if state.is_playing => {
            let moves = state.moves.len();
            return Some(format!("It said \"draw\" after {moves} moves of 9."));
        }
        _ if !is_regular => DIALOGUE,
        _ if wrong_turn(session).is_some() => return wrong_turn(session),
        (.., Some(state)) if shows_the_end => match state.win() {
            Some(_) => "The game went on after three in a line.",
            None => "The game went on after the board was full.",
        },
        (_, [XWins, ..], _) if is_named && due == Some(OWins) => LOSER,
        (_, [OWins, ..], _) if is_named && due == Some(XWins) => LOSER,
        (None, [], None) if is_understood && ending == Some(last) => {
            if due == Some(Draw) { NO_DRAW } else { NO_WINS }
        }
        (_, [], _) if topic == Basics => DIALOGUE,
        _ => return None,
    };
    Some(hint.into())
}

/// The first question that names only the player whose turn it is not. After
/// the first move, that may be a message about the move, and is no sign.
fn wrong_turn(session: &Session) -> Option<String> {
    let mut states = session.script.states.iter().enumerate();
    let (index, wrong) = states.find_map(|(index, state)| {
        let turn = state.moves.len() % 2;
        let (right, wrong) = (NAMES[turn], NAMES[1 - turn]);
        let question = session.question(index);
        let is_wrong = question.contains(wrong) && !question.contains(right);
        (state.is_playing && is_wrong).then_some((index, wrong))
    })?;
    let moves = session.typed()[2..index].join(" / ");
    match index {
        2 => Some(format!("It asked {wrong} to move first. X starts.")),
        3 => None,
        _ => Some(format!("After {moves}, it asked {wrong} to move.")),
    }
}

/// A question's words, without those that say whose turn it is.
fn shape(question: &str) -> Vec<String> {
    let mut words = words(&question.to_lowercase());
    let turns = ["xena", "omar", "one", "two", "first", "second"];
    words.retain(|word| word.len() > 1 && !turns.contains(&word.as_str()));
    words
}
