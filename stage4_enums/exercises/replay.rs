//! Replay a game from a list of square numbers, with X first. Return how it
//! ended (`None` if it has not), or the reason why its first bad move was
//! refused. If the game is over, that is the reason, whatever the number is.
//! (`option.ok_or(error)` turns `Some(x)` into `Ok(x)`, and `None` into an
//! `Err`.)
//!
//! Run: `cargo test --test replay`

#![allow(unused, reason = "the answer is still to be written")]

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

// The tests. Leave them as they are.

#[test]
fn a_legal_game_gives_its_outcome() {
    assert_eq!(replay(&[]), Ok(None));
    assert_eq!(replay(&[1, 4, 2, 5]), Ok(None));
    assert_eq!(replay(&[1, 4, 2, 5, 3]), Ok(Some(Outcome::Win(Mark::X))));
    assert_eq!(replay(&[4, 1, 5, 2, 7, 3]), Ok(Some(Outcome::Win(Mark::O))));
    assert_eq!(replay(&[1, 2, 3, 5, 4, 6, 8, 7, 9]), Ok(Some(Outcome::Draw)));
}

#[test]
fn the_first_bad_move_gives_its_reason() {
    assert_eq!(replay(&[5, 10, 5]), Err(MoveError::NoSuchSquare));
    assert_eq!(replay(&[5, 5, 10]), Err(MoveError::Taken(Square::Centre)));
}

#[test]
fn no_move_follows_the_end() {
    assert_eq!(replay(&[1, 4, 2, 5, 3, 6]), Err(MoveError::GameOver));
    assert_eq!(replay(&[1, 4, 2, 5, 3, 10]), Err(MoveError::GameOver));
}
