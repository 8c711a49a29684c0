//! Store the board the other way: with its grid lines in the array. Write the
//! three functions below, and notice which got easier and which got harder.
//! (`text.push(c)` adds a `char` to a `String`, and `'\n'` ends a line.)
//!
//! Run: `cargo test --test grid_lines`

#![allow(dead_code, reason = "only part of the game is used here")]
#![allow(unused_imports, unused_variables, reason = "there is no answer yet")]

type Grid = [[char; 5]; 5];

const EMPTY_GRID: Grid = [
    [' ', '|', ' ', '|', ' '],
    ['-', '+', '-', '+', '-'],
    [' ', '|', ' ', '|', ' '],
    ['-', '+', '-', '+', '-'],
    [' ', '|', ' ', '|', ' '],
];

/// The grid as five lines of text. The last may have a line end or not.
fn draw(grid: &Grid) -> String {
    todo!()
}

/// Puts a mark on a square from 1 to 9.
fn move_to_square(grid: &mut Grid, square: usize, mark: char) {
    todo!()
}

/// Is every square taken?
fn is_full(grid: &Grid) -> bool {
    todo!()
}

#[path = "../tests/exercises/grid_lines.rs"]
mod tests;
