//! A first step towards a computer player: find a square that wins at once. The
//! board must be the same afterwards as it was before.
//!
//! Why this answer: trying a move reuses the rules that are already written.
//! There is only one board, so every trial has to be wiped, the winning one
//! too. That is the price of global variables.
//!
//! Run: `cargo test --test winning_square_solution`

#![allow(dead_code, reason = "only part of the game is used here")]

#[path = "../src/board.rs"]
mod board;

use board::{EMPTY, O, X};

/// A free square that would win the game for this mark, or 0 if none would.
fn winning_square(mark: i32) -> usize {
    for square in 1..=9 {
        if board::whats_on_square(square) == EMPTY && would_win(square, mark) {
            return square;
        }
    }
    0
}

/// Tries a move on a free square, and takes it back.
fn would_win(square: usize, mark: i32) -> bool {
    board::move_to_square(square, mark);
    let wins: bool =
        if mark == X { board::did_x_win() } else { board::did_o_win() };
    board::move_to_square(square, EMPTY);
    wins
}

// The tests. Leave them as they are.

/// Plays four moves: X, O, X, O.
fn play(a: usize, b: usize, c: usize, d: usize) {
    board::move_to_square(a, X);
    board::move_to_square(b, O);
    board::move_to_square(c, X);
    board::move_to_square(d, O);
}

#[test]
fn each_mark_finds_its_own_win() {
    play(7, 2, 8, 3);
    assert_eq!(winning_square(X), 9);
    assert_eq!(winning_square(O), 1);
}

#[test]
fn a_blocked_line_is_no_win() {
    play(1, 3, 2, 4);
    assert_eq!(winning_square(X), 0);
}

#[test]
fn the_board_is_left_as_it_was() {
    play(7, 2, 8, 3);
    winning_square(X);
    assert_eq!(board::whats_on_square(1), EMPTY);
    assert_eq!(board::whats_on_square(2), O);
    assert_eq!(board::whats_on_square(9), EMPTY);
}
