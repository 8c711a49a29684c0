//! Design Connect Four, with `undo`. The rules are in `book/src/handout-5.md`.
//! Only `play` is given. Every type, module and other function is yours.
//!
//! Run: `cargo test --test own_design`

#![allow(unused_variables, reason = "the answer is still to be written")]

/// Plays the typed lines. Returns the refusals, the board, and how it stands.
fn play(typed: &str) -> String {
    todo!()
}

#[path = "../tests/exercises/own_design.rs"]
mod tests;
