//! A first step towards a computer player: find a square that wins at once. The
//! board must be the same afterwards as it was before.
//!
//! Run: `cargo test --test winning_square`

#![allow(dead_code, reason = "only part of the game is used here")]
#![allow(unused_imports, unused_variables, reason = "there is no answer yet")]

#[path = "../src/board.rs"]
mod board;

use board::{EMPTY, O, X};

/// A free square that would win the game for this mark, or 0 if none would.
fn winning_square(mark: i32) -> usize {
    todo!()
}

#[path = "../tests/exercises/winning_square.rs"]
mod tests;
