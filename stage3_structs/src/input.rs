//! The questions that the players are asked, and what their answers mean.

use crate::{board, console};

/// Asks who plays a mark.
pub fn ask_name(mark: char) -> String {
    let prompt: String = format!("Who plays {mark}? ");
    console::printable(&console::ask(&prompt))
}

/// Asks for a move.
pub fn ask_move(player: &str) -> String {
    let answer: String = ask_or_quit(&format!("{player}, your move: "));
    if is_pair_with_minus_one(&answer) {
        console::quit();
    }
    answer
}

/// Asks until the answer is yes or no.
pub fn ask_play_again() -> bool {
    loop {
        match ask_or_quit("Play again? (y/n) ").as_str() {
            "y" | "yes" => return true,
            "n" | "no" => return false,
            _ => console::say("Type y or n."),
        }
    }
}

/// The answer in lower case. An answer that means "quit" ends the program.
fn ask_or_quit(prompt: &str) -> String {
    let answer: String = console::ask(prompt).to_lowercase();
    if answer == "-1" || answer == "q" || answer == "quit" {
        console::quit();
    }
    answer
}

/// The number in a text, or 0 if there is none.
fn parse_number(text: &str) -> usize {
    text.parse().unwrap_or(0)
}

/// The square that an answer names, by number or by row and column.
pub fn parse_square(answer: &str) -> usize {
    let words: Vec<&str> = split_words(answer);
    if words.len() == 2 {
        board::square_at(parse_number(words[0]), parse_number(words[1]))
    } else {
        parse_number(answer)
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
