//! Find the winner on a square board of any size. It takes a whole row, a whole
//! column or a whole diagonal to win.
//!
//! `<const N: usize>` lets one function take arrays of any length. Rust works
//! out `N` from the argument, and you can use it like any other constant.
//!
//! Run: `cargo test --test any_size`

#![allow(unused, reason = "the answer is still to be written")]

/// Does this mark have `N` in a line?
fn did_win<const N: usize>(board: &[[char; N]; N], mark: char) -> bool {
    todo!()
}

#[path = "../tests/exercises/any_size.rs"]
mod tests;
