//! Tic-tac-toe. This file decides what happens in what order.

mod board;
mod console;
mod display;
mod game;
mod input;
mod mark;
mod player;
mod square;
mod terminal;
mod upgrades;

use game::Game;
use input::Command;
use mark::Mark;
use square::Square;
use upgrades::options::{self, Options};
use upgrades::versus;

fn main() {
    let mut options = options::read();
    let x_name = versus::choose_name(Mark::X, &options);
    let o_name = versus::choose_name(Mark::O, &options);
    loop {
        play_game(&x_name, &o_name, &mut options);
        if !input::ask_play_again() {
            console::quit();
        }
    }
}

/// Plays one game, from an empty board to a win or a draw.
fn play_game(x_name: &str, o_name: &str, options: &mut Options) {
    let mut game = Game::new(x_name, o_name);
    // Two computers never clear, so that all their games can be read.
    if options.is_person(Mark::X) || options.is_person(Mark::O) {
        terminal::clear();
    }
    display::draw_board(game.board());
    console::say(display::INSTRUCTIONS);
    loop {
        if let Some(outcome) = options.draw_rule.outcome(&game) {
            display::announce_result(&game, outcome);
            return;
        }
        match &mut options.computer {
            Some(computer) => versus::take_turn(&mut game, computer),
            None => take_turn(&mut game),
        }
    }
}

/// Asks a player for a move, and carries it out.
fn take_turn(game: &mut Game) {
    let player = game.player(game.turn()).label();
    match input::ask_move(&player) {
        Command::Move(square) => make_move(game, square),
        Command::Undo => take_back(game),
        Command::Hint => display::give_hint(game),
        Command::Quit => console::quit(),
    }
}

/// Makes a move and shows it, or says why it was refused.
fn make_move(game: &mut Game, square: Square) {
    let mark = game.turn();
    if let Err(error) = game.play(square) {
        console::say(&error.to_string());
        return;
    }
    let player = game.player(mark).label();
    terminal::clear();
    display::draw_board(game.board());
    console::say(&format!("{player} took square {square}."));
}

/// Carries out `undo`.
fn take_back(game: &mut Game) {
    let Some(square) = game.undo() else {
        console::say("There is nothing to undo.");
        return;
    };
    let player = game.player(game.turn()).label();
    terminal::clear();
    display::draw_board(game.board());
    console::say(&format!("{player} took back square {square}."));
}

#[cfg(test)]
#[path = "../tests/unit/mod.rs"]
mod tests;
