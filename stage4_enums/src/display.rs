//! What the players see: the board and the messages.

use crate::board::{Board, MoveError, Outcome};
use crate::console::{self, Stop};
use crate::game::Game;
use crate::square::{SQUARES, Square};
use crate::{colour, terminal};

pub const USAGE: &str = "\
Usage: stage4_enums [OPTIONS]
Plays tic-tac-toe. The game says what to type.

  --computer x|o|both          let the computer play that side
  --level easy|medium|perfect  how well it plays (default: perfect)
  --seed N                     repeat the same random choices
  --early-draw                 call a draw as soon as nobody can win
  --help                       show this text
  --version                    show the version";

/// Written out, because a stage has to build without Cargo too.
pub const VERSION: &str = "stage4_enums 1.0.0";

pub const INSTRUCTIONS: &str = "\
Type a square from 1 to 9, or a row and a column such as 2 3.
Type undo to take back a move, hint for a good one, or -1 to quit.";

/// Draws the board, with a blank line above and below.
pub fn draw_board(board: &Board) -> Result<(), Stop> {
    let [bar, rule]: [&str; 2] = grid_lines(terminal::has_smooth_lines());
    console::say("")?;
    console::say("       col 1 col 2 col 3")?;
    for row in 1..=3 {
        if row > 1 {
            console::say(&format!("       {rule}"))?;
        }
        let left: String = square_text(board, SQUARES[row * 3 - 3]);
        let middle: String = square_text(board, SQUARES[row * 3 - 2]);
        let right: String = square_text(board, SQUARES[row * 3 - 1]);
        console::write(&format!("row {row}  "))?;
        console::say(&format!("  {left}  {bar}  {middle}  {bar}  {right}"))?;
    }
    console::say("")
}

/// The line between two squares, and the line between two rows.
pub fn grid_lines(smooth: bool) -> [&'static str; 2] {
    if smooth {
        ["│", "─────┼─────┼─────"]
    } else {
        ["|", "-----+-----+-----"]
    }
}

/// A square's mark, or its number while it is empty.
fn square_text(board: &Board, square: Square) -> String {
    match board.whats_on_square(square) {
        None => square.to_string(),
        Some(mark) if terminal::has_colour() => {
            colour::paint(mark, board.is_in_winning_line(square))
        }
        Some(mark) => mark.to_string(),
    }
}

/// Says why a move was refused.
pub fn explain_refusal(error: MoveError) -> Result<(), Stop> {
    match error {
        MoveError::NoSuchSquare => {
            console::say("A square is 1 to 9. A row or a column is 1 to 3.")
        }
        MoveError::Taken(square) => {
            console::say(&format!("Square {square} is taken."))
        }
        MoveError::GameOver => console::say("The game is over."),
    }
}

/// Says how a finished game ended.
pub fn announce_result(game: &Game, outcome: Outcome) -> Result<(), Stop> {
    match outcome {
        Outcome::Win(mark) => {
            console::say(&format!("{} wins!", game.label(mark)))
        }
        Outcome::Draw => console::say("It's a draw."),
    }
}
