//! Replay a game from a list of square numbers, with X first. Return how it
//! ended (`None` if it has not), or the reason why its first bad move was
//! refused. If the game is over, that is the reason, whatever the number is.
//! (`&[usize]` borrows a list of any length, and `for &number in numbers`
//! visits it.)
//!
//! Run: `cargo test --test replay`

#![allow(dead_code, reason = "only part of the game is used here")]
#![allow(unused_imports, unused_variables, reason = "there is no answer yet")]

#[path = "../src/board.rs"]
mod board;
#[path = "../src/mark.rs"]
mod mark;
#[path = "../src/square.rs"]
mod square;

use board::{Board, MoveError, Outcome};
use mark::Mark;
use square::Square;

fn replay(numbers: &[usize]) -> Result<Option<Outcome>, MoveError> {
    todo!()
}

#[path = "../tests/exercises/replay.rs"]
mod tests;
