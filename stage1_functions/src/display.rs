//! What the players see: the board and the messages.

use crate::board::{self, EMPTY, NO_SUCH_SQUARE, O, X};
use crate::console;

pub const USAGE: &str = "\
Usage: stage1_functions [--help]
Plays tic-tac-toe. The game says what to type.";

pub const INSTRUCTIONS: &str = "\
Type a square from 1 to 9, or -1 to quit.";

/// Draws the board, with a blank line above and below.
pub fn draw_board() {
    console::say("");
    for row in 1..=3 {
        if row > 1 {
            console::say("-----+-----+-----");
        }
        let left: String = square_text(row * 3 - 2);
        let middle: String = square_text(row * 3 - 1);
        let right: String = square_text(row * 3);
        console::say(&format!("  {left}  |  {middle}  |  {right}"));
    }
    console::say("");
}

/// A square's mark, or its number while it is empty.
fn square_text(square: usize) -> String {
    match board::whats_on_square(square) {
        EMPTY => square.to_string(),
        mark => letter(mark).to_string(),
    }
}

/// The letter that stands for a mark.
pub fn letter(mark: i32) -> char {
    if mark == X { 'X' } else { 'O' }
}

/// A player as the messages name them, such as `Ann (X)`.
pub fn label(name: &str, mark: i32) -> String {
    format!("{name} ({})", letter(mark))
}

/// Says why a move was refused.
pub fn explain_refusal(square: usize) {
    if board::whats_on_square(square) == NO_SUCH_SQUARE {
        console::say("A square is 1 to 9.");
    } else {
        console::say(&format!("Square {square} is taken."));
    }
}

/// Says how a finished game ended.
pub fn announce_result(x_name: &str, o_name: &str) {
    if board::did_x_win() {
        console::say(&format!("{} wins!", label(x_name, X)));
    } else if board::did_o_win() {
        console::say(&format!("{} wins!", label(o_name, O)));
    } else {
        console::say("It's a draw.");
    }
}
