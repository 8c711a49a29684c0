//! Find the winner on a square board of any size. It takes a whole row, a whole
//! column or a whole diagonal to win.
//!
//! `<const N: usize>` lets one function take arrays of any length. Rust works
//! out `N` from the argument, and you can use it like any other constant.
//!
//! Run: `cargo test --test any_size`

#![allow(dead_code, reason = "only part of the game is used here")]
#![allow(unused_imports, unused_variables, reason = "there is no answer yet")]

/// Does this mark have `N` in a line?
fn did_win<const N: usize>(board: &[[char; N]; N], mark: char) -> bool {
    todo!()
}

#[path = "../tests/exercises/any_size.rs"]
mod tests;
