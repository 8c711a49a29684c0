//! Whose turn is it? The board alone can tell you, because X moves first. Write
//! the two functions below.
//!
//! Why this answer: one function counts either mark, so the loop is written
//! once. X is next whenever both players have moved equally often.
//!
//! Run: `cargo test --test whose_turn_solution`

#![allow(dead_code, reason = "only part of the game is used here")]

#[path = "../src/board.rs"]
mod board;

use board::{O, X};

/// How many squares hold this mark.
fn count_marks(mark: i32) -> i32 {
    let mut count: i32 = 0;
    for square in 1..=9 {
        if board::whats_on_square(square) == mark {
            count += 1;
        }
    }
    count
}

/// The mark that moves next.
fn whose_turn() -> i32 {
    if count_marks(X) == count_marks(O) { X } else { O }
}

// The tests. Leave them as they are.

#[test]
fn every_square_is_counted() {
    board::move_to_square(1, X);
    board::move_to_square(5, O);
    board::move_to_square(9, X);
    assert_eq!(count_marks(X), 2);
    assert_eq!(count_marks(O), 1);
}

#[test]
fn x_moves_first_and_then_the_turns_alternate() {
    assert_eq!(whose_turn(), X);
    board::move_to_square(9, X);
    assert_eq!(whose_turn(), O);
    board::move_to_square(1, O);
    assert_eq!(whose_turn(), X);
}
