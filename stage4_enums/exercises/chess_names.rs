//! Name squares as chess players do. Columns are `a` to `c` from the left, and
//! rows are `1` to `3` from the bottom, so `a1` is the bottom left. (Each
//! `letters.next()` gives the text's next `char`, or `None` at its end.)
//!
//! Run: `cargo test --test chess_names`

#![allow(unused, reason = "the answer is still to be written")]

#[path = "../src/square.rs"]
mod square;

use std::str::Chars;

use square::Square;

/// The square with a name such as `b2`, if there is one.
fn parse_chess_name(text: &str) -> Option<Square> {
    let mut letters: Chars = text.chars();
    todo!()
}

// The tests. Leave them as they are.

#[test]
fn each_square_has_a_name() {
    let names = ["a3", "b3", "c3", "a2", "b2", "c2", "a1", "b1", "c1"];
    for number in 1..=9 {
        assert_eq!(parse_chess_name(names[number - 1]), Square::new(number));
    }
}

#[test]
fn anything_else_is_no_square() {
    for text in ["", "a", "d1", "a0", "a4", "1a", "a11", "é1"] {
        assert_eq!(parse_chess_name(text), None, "{text:?}");
    }
}
