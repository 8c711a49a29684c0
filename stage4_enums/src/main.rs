//! Tic-tac-toe. This file decides what happens in what order.

mod board;
mod colour;
mod computer;
mod console;
mod display;
mod draw_rule;
mod game;
mod input;
mod mark;
mod options;
mod player;
mod random;
mod search;
mod square;
mod terminal;

use std::process::ExitCode;

use board::MoveError;
use computer::Level;
use console::Stop;
use game::Game;
use input::Command;
use mark::Mark;
use options::{Action, Options};
use player::Player;
use random::Random;
use square::Square;

fn main() -> ExitCode {
    console::finish(run())
}

/// Does what the command line asks for.
fn run() -> Result<(), Stop> {
    let options: Options = options::read()?;
    match options.action {
        Action::Play => play_games(&options),
        Action::Help => console::say(display::USAGE),
        Action::Version => console::say(display::VERSION),
    }
}

/// Plays games until the players have had enough.
fn play_games(options: &Options) -> Result<(), Stop> {
    let x: Player = choose_player(Mark::X, options)?;
    let o: Player = choose_player(Mark::O, options)?;
    let mut random: Random = Random::new(options.seed);
    loop {
        let game: Game = Game::new(x.clone(), o.clone(), options.draw_rule);
        play_game(game, &mut random)?;
        if !input::ask_play_again()? {
            return Err(Stop::Quit);
        }
    }
}

/// Plays one game, from an empty board to a win or a draw.
fn play_game(mut game: Game, random: &mut Random) -> Result<(), Stop> {
    // Two computers never clear, so that all their games can be read.
    if game.player(Mark::X).is_person() || game.player(Mark::O).is_person() {
        terminal::clear()?;
    }
    display::draw_board(game.board())?;
    console::say(display::INSTRUCTIONS)?;
    loop {
        if let Some(outcome) = game.outcome() {
            return display::announce_result(&game, outcome);
        }
        match *game.player(game.turn()) {
            Player::Person(_) => take_turn(&mut game)?,
            Player::Computer(level) => computer_turn(&mut game, level, random)?,
        }
    }
}

/// Asks a player for a move, and carries it out.
fn take_turn(game: &mut Game) -> Result<(), Stop> {
    let player: String = game.label(game.turn());
    let answer: String = input::ask_move(&player)?;
    match answer.parse() {
        Ok(Command::Move(square)) => make_move(game, square),
        Ok(Command::Undo) => take_back(game),
        Ok(Command::Hint) => give_hint(game),
        Ok(Command::Quit) => Err(Stop::Quit),
        Err(error) => display::explain_refusal(error),
    }
}

/// Makes a move and shows it, or says why it was refused.
fn make_move(game: &mut Game, square: Square) -> Result<(), Stop> {
    let mark: Mark = game.turn();
    let player: String = game.label(mark);
    if let Err(error) = game.play(square) {
        return display::explain_refusal(error);
    }
    // The computer moves before anyone has had time to read the screen.
    if game.player(mark).is_person() {
        terminal::clear()?;
    }
    display::draw_board(game.board())?;
    console::say(&format!("{player} took square {square}."))
}

/// Carries out `undo`.
fn take_back(game: &mut Game) -> Result<(), Stop> {
    let Some(square) = game.undo_turn() else {
        return console::say("There is nothing to undo.");
    };
    let player: String = game.label(game.turn());
    terminal::clear()?;
    display::draw_board(game.board())?;
    console::say(&format!("{player} took back square {square}."))
}

/// The computer, if the options give it this mark, or else a person.
fn choose_player(mark: Mark, options: &Options) -> Result<Player, Stop> {
    if options.computer.contains(&mark) {
        return Ok(Player::Computer(options.level));
    }
    Ok(Player::new(&input::ask_name(mark)?, mark))
}

/// Lets the computer move.
fn computer_turn(
    game: &mut Game,
    level: Level,
    random: &mut Random,
) -> Result<(), Stop> {
    match computer::choose(game.board(), game.turn(), level, random) {
        Some(square) => make_move(game, square),
        None => display::explain_refusal(MoveError::GameOver),
    }
}

/// Carries out `hint`.
fn give_hint(game: &Game) -> Result<(), Stop> {
    match computer::hint(game.board(), game.turn()) {
        Some(square) => console::say(&format!("Hint: square {square}.")),
        None => display::explain_refusal(MoveError::GameOver),
    }
}

#[cfg(test)]
#[path = "../tests/unit/mod.rs"]
mod tests;
