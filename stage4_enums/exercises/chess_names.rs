//! Name squares as chess players do. Columns are `a` to `c` from the left, and
//! rows are `1` to `3` from the bottom, so `a1` is the bottom left. (Each
//! `letters.next()` gives the text's next `char`, or `None` at its end.)
//!
//! Run: `cargo test --test chess_names`

#![allow(dead_code, reason = "only part of the game is used here")]
#![allow(unused_mut, unused_variables, reason = "there is no answer yet")]

#[path = "../src/square.rs"]
mod square;

use square::Square;

/// The square with a name such as `b2`, if there is one.
fn parse_chess_name(text: &str) -> Option<Square> {
    let mut letters = text.chars();
    todo!()
}

#[path = "../tests/exercises/chess_names.rs"]
mod tests;
