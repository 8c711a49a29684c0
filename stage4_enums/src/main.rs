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
use upgrades::computer::{self, Computer};
use upgrades::options::{self, Options};

fn main() {
    let mut options: Options = options::read();
    let x_name: String = choose_name(Mark::X, &options.computer);
    let o_name: String = choose_name(Mark::O, &options.computer);
    loop {
        play_game(&x_name, &o_name, &mut options);
        if !input::ask_play_again() {
            console::quit();
        }
    }
}

/// Plays one game, from an empty board to a win or a draw.
fn play_game(x_name: &str, o_name: &str, options: &mut Options) {
    let computer: &mut Computer = &mut options.computer;
    let mut game: Game = Game::new(x_name, o_name);
    // Two computers never clear, so that all their games can be read.
    if !computer.plays(Mark::X) || !computer.plays(Mark::O) {
        terminal::clear();
    }
    display::draw_board(game.board());
    console::say(display::INSTRUCTIONS);
    loop {
        if let Some(outcome) = options.draw_rule.outcome(&game) {
            display::announce_result(&game, outcome);
            return;
        }
        match computer.choose(&game) {
            Some(square) => make_move(&mut game, square, computer),
            None => take_turn(&mut game, computer),
        }
    }
}

/// Asks a player for a move, and carries it out.
fn take_turn(game: &mut Game, computer: &Computer) {
    let player: String = game.player(game.turn()).label();
    match input::ask_move(&player) {
        Command::Move(square) => make_move(game, square, computer),
        Command::Undo => take_back(game, computer),
        Command::Hint => give_hint(game),
        Command::Quit => console::quit(),
    }
}

/// Makes a move and shows it, or says why it was refused.
fn make_move(game: &mut Game, square: Square, computer: &Computer) {
    let mark: Mark = game.turn();
    if let Err(error) = game.play(square) {
        display::explain_refusal(error);
        return;
    }
    let player: String = game.player(mark).label();
    // The computer moves before anyone has had time to read the screen.
    if !computer.plays(mark) {
        terminal::clear();
    }
    display::draw_board(game.board());
    console::say(&format!("{player} took square {square}."));
}

/// Carries out `undo`.
fn take_back(game: &mut Game, computer: &Computer) {
    let Some(square) = computer.undo_turn(game) else {
        console::say("There is nothing to undo.");
        return;
    };
    let player: String = game.player(game.turn()).label();
    terminal::clear();
    display::draw_board(game.board());
    console::say(&format!("{player} took back square {square}."));
}

/// Carries out `hint`.
fn give_hint(game: &Game) {
    if let Some(square) = computer::hint(game) {
        console::say(&format!("Hint: square {square}."));
    }
}

/// The name of whoever plays a mark. Only a person is asked.
fn choose_name(mark: Mark, computer: &Computer) -> String {
    if computer.plays(mark) {
        return "Computer".to_string();
    }
    input::ask_name(mark)
}

#[cfg(test)]
#[path = "../tests/unit/mod.rs"]
mod tests;
