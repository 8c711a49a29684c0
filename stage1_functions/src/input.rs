//! The questions that the players are asked, and what their answers mean.

use crate::board::{self, EMPTY, X};
use crate::{console, display};

/// Asks who plays a mark.
pub fn ask_name(mark: i32) -> String {
    let prompt: String = format!("Who plays {}? ", display::letter(mark));
    let name: String = console::printable(&console::ask(&prompt));
    if name.is_empty() {
        return format!("Player {}", if mark == X { 1 } else { 2 });
    }
    name
}

/// Asks until the player names a free square.
pub fn ask_move(player: &str) -> usize {
    loop {
        let answer: String = ask_or_quit(&format!("{player}, your move: "));
        let square: usize = parse_number(&answer);
        if board::whats_on_square(square) == EMPTY {
            return square;
        }
        display::explain_refusal(square);
    }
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
