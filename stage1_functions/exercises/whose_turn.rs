//! Whose turn is it? The board alone can tell you, because X moves first. Write
//! the two functions below.
//!
//! Run: `cargo test --test whose_turn`

#![allow(unused, reason = "the answer is still to be written")]

#[path = "../src/board.rs"]
mod board;

use board::{O, X};

/// How many squares hold this mark.
fn count_marks(mark: i32) -> i32 {
    todo!()
}

/// The mark that moves next.
fn whose_turn() -> i32 {
    todo!()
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
