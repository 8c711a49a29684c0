//! Whose turn is it? The board alone can tell you, because X moves first. Write
//! the two functions below.
//!
//! Run: `cargo test --test whose_turn`

#![allow(dead_code, reason = "only part of the game is used here")]
#![allow(unused_imports, unused_variables, reason = "there is no answer yet")]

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

#[path = "../tests/exercises/whose_turn.rs"]
mod tests;
