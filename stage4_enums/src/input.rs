//! The questions that the players are asked, and what their answers mean.

use std::str::FromStr;

use crate::board::MoveError;
use crate::mark::Mark;
use crate::square::Square;
use crate::{console, display};

/// What a player can ask for at the move prompt.
pub enum Command {
    Move(Square),
    Undo,
    Hint,
    Quit,
}

impl FromStr for Command {
    type Err = MoveError;

    fn from_str(answer: &str) -> Result<Command, MoveError> {
        match answer {
            "undo" => Ok(Command::Undo),
            "hint" => Ok(Command::Hint),
            _ if is_quit(answer) => Ok(Command::Quit),
            _ if is_pair_with_minus_one(answer) => Ok(Command::Quit),
            _ => match parse_square(answer) {
                Some(square) => Ok(Command::Move(square)),
                None => Err(MoveError::NoSuchSquare),
            },
        }
    }
}

/// Asks who plays a mark.
pub fn ask_name(mark: Mark) -> String {
    let prompt: String = format!("Who plays {mark}? ");
    console::printable(&console::ask(&prompt))
}

/// Asks until the answer is a command.
pub fn ask_move(player: &str) -> Command {
    loop {
        let answer: String = console::ask(&format!("{player}, your move: "));
        match answer.to_lowercase().parse() {
            Ok(command) => return command,
            Err(error) => display::explain_refusal(error),
        }
    }
}

/// Asks until the answer is yes or no.
pub fn ask_play_again() -> bool {
    loop {
        match console::ask("Play again? (y/n) ").to_lowercase().as_str() {
            "y" | "yes" => return true,
            "n" | "no" => return false,
            answer if is_quit(answer) => return false,
            _ => console::say("Type y or n."),
        }
    }
}

/// Does this answer mean "quit"?
fn is_quit(answer: &str) -> bool {
    answer == "-1" || answer == "q" || answer == "quit"
}

/// The number in a text, if there is one.
fn parse_number(text: &str) -> Option<usize> {
    text.parse().ok()
}

/// The square that an answer names, by number or by row and column.
fn parse_square(answer: &str) -> Option<Square> {
    let words: Vec<&str> = split_words(answer);
    if words.len() == 2 {
        Square::at(parse_number(words[0])?, parse_number(words[1])?)
    } else {
        Square::new(parse_number(answer)?)
    }
}

/// Is this a row and a column, with -1 for either?
fn is_pair_with_minus_one(answer: &str) -> bool {
    let words: Vec<&str> = split_words(answer);
    words.len() == 2 && words.contains(&"-1")
}

/// The parts of an answer such as `2 3`, `2,3` or `(2, 3)`.
fn split_words(answer: &str) -> Vec<&str> {
    let mut words: Vec<&str> = Vec::new();
    for word in answer.split([' ', '\t', ',', '(', ')']) {
        if !word.is_empty() {
            words.push(word);
        }
    }
    words
}
