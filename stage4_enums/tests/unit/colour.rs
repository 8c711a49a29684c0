//! The choice of colours.

use super::positions::{after, square};
use crate::mark::Mark;
use crate::upgrades::colour::paint;

/// The squares to highlight after these moves.
fn highlighted(moves: &[usize]) -> Vec<usize> {
    let board = *after(moves).board();
    (1..=9).filter(|&number| board.is_in_winning_line(square(number))).collect()
}

#[test]
fn each_mark_has_its_colour_and_leaves_none_behind() {
    assert_eq!(paint(Mark::X, false), "\x1b[1;31mX\x1b[0m");
    assert_eq!(paint(Mark::O, false), "\x1b[1;36mO\x1b[0m");
    assert_eq!(paint(Mark::O, true), "\x1b[1;36m\x1b[7mO\x1b[0m");
}

#[test]
fn only_the_winning_line_is_highlighted() {
    assert_eq!(highlighted(&[1, 4, 2, 5]), []);
    assert_eq!(highlighted(&[1, 4, 2, 5, 9, 6]), [4, 5, 6]);
}

#[test]
fn a_move_that_makes_two_lines_highlights_both() {
    assert_eq!(highlighted(&[2, 5, 3, 6, 4, 8, 7, 9, 1]), [1, 2, 3, 4, 7]);
}
