//! Tic-tac-toe. This file decides what happens in what order.

mod board;
mod console;
mod display;
mod game;
mod input;
mod player;
mod terminal;

use board::{O, X};
use game::Game;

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
    let mut game: Game = Game::new(x_name, o_name);
    terminal::clear();
    display::draw_board(game.board());
    console::say(display::INSTRUCTIONS);
    while !game.board().is_over() {
        take_turn(&mut game);
    }
    display::announce_result(&game);
}

/// Asks a player for a move, and carries it out.
fn take_turn(game: &mut Game) {
    let player: String = game.player(game.turn()).label();
    let answer: String = input::ask_move(&player);
    if answer == "undo" {
        take_back(game);
        return;
    }
    let square: usize = input::parse_square(&answer);
    if !game.play(square) {
        display::explain_refusal(game.board(), square);
        return;
    }
    terminal::clear();
    display::draw_board(game.board());
    console::say(&format!("{player} took square {square}."));
}

/// Carries out `undo`.
fn take_back(game: &mut Game) {
    let square: usize = game.undo();
    if square == 0 {
        console::say("There is nothing to undo.");
        return;
    }
    let player: String = game.player(game.turn()).label();
    terminal::clear();
    display::draw_board(game.board());
    console::say(&format!("{player} took back square {square}."));
}

#[cfg(test)]
#[path = "../tests/unit/mod.rs"]
mod tests;
