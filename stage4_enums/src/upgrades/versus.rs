//! A game in which the computer takes part.

use super::computer::Computer;
use super::options::Options;
use crate::game::Game;
use crate::input::{self, Command};
use crate::mark::Mark;
use crate::square::Square;
use crate::{console, display};

/// The name of whoever plays a mark. Only a person is asked.
pub fn choose_name(mark: Mark, options: &Options) -> String {
    if options.is_person(mark) {
        input::ask_name(mark)
    } else {
        "Computer".to_string()
    }
}

/// Has the computer or a person take the next turn.
pub fn take_turn(game: &mut Game, computer: &mut Computer) {
    match computer.choose(game) {
        Some(square) => make_computers_move(game, square),
        None => take_persons_turn(game),
    }
}

/// Makes a move and shows it below the last, which nobody has had time to read.
fn make_computers_move(game: &mut Game, square: Square) {
    let player = game.player(game.turn()).label();
    if let Err(error) = game.play(square) {
        console::say(&error.to_string());
        return;
    }
    display::draw_board(game.board());
    console::say(&format!("{player} took square {square}."));
}

/// Asks the person for a move, and carries it out.
fn take_persons_turn(game: &mut Game) {
    let player = game.player(game.turn()).label();
    match input::ask_move(&player) {
        Command::Move(square) => crate::make_move(game, square),
        Command::Undo => take_back_both(game),
        Command::Hint => display::give_hint(game),
        Command::Quit => console::quit(),
    }
}

/// Takes back the computer's reply, and then the person's move.
fn take_back_both(game: &mut Game) {
    let moves_made = 9 - game.board().free_squares().count();
    if moves_made < 2 {
        console::say("There is nothing to undo.");
        return;
    }
    game.undo();
    crate::take_back(game);
}
