//! Tic-tac-toe. This file decides what happens in what order.

mod board;
mod console;
mod display;
mod input;
mod terminal;

use board::{Board, O, X};

fn main() {
    console::check_arguments(display::USAGE);
    let x_name: String = input::ask_name(X);
    let o_name: String = input::ask_name(O);
    loop {
        play_game(&x_name, &o_name);
        if !input::ask_play_again() {
            console::quit();
        }
    }
}

/// Plays one game, from an empty board to a win or a draw.
fn play_game(x_name: &str, o_name: &str) {
    let mut board: Board = board::new();
    terminal::clear();
    display::draw_board(&board);
    console::say(display::INSTRUCTIONS);
    let mut mark: char = X;
    while !board::is_over(&board) {
        let name: &str = if mark == X { x_name } else { o_name };
        take_turn(&mut board, name, mark);
        mark = if mark == X { O } else { X };
    }
    display::announce_result(&board, x_name, o_name);
}

/// Asks a player for a move, and carries it out.
fn take_turn(board: &mut Board, name: &str, mark: char) {
    let player: String = display::label(name, mark);
    let square: usize = input::ask_move(board, &player);
    board::move_to_square(board, square, mark);
    terminal::clear();
    display::draw_board(board);
    console::say(&format!("{player} took square {square}."));
}

#[cfg(test)]
#[path = "../tests/unit/mod.rs"]
mod tests;
