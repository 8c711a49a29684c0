//! A first step towards a computer player: find a square that wins at once. The
//! board must be the same afterwards as it was before.
//!
//! Run: `cargo test --test winning_square`

#![allow(unused, reason = "the answer is still to be written")]

#[path = "../src/board.rs"]
mod board;

use board::{EMPTY, O, X};

/// A free square that would win the game for this mark, or 0 if none would.
fn winning_square(mark: i32) -> usize {
    todo!()
}

#[path = "../tests/exercises/winning_square.rs"]
mod tests;
