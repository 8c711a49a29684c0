//! Tests that call stage 1's functions. Each test has a thread of its own,
//! and so a board of its own.

mod census;

use crate::board::{self, EMPTY, O, X};
use census::{Census, assert_published_totals};

#[test]
fn a_square_holds_the_mark_that_was_put_on_it() {
    for square in 1..=9 {
        assert_eq!(board::whats_on_square(square), 0);
        board::move_to_square(square, X);
        assert_eq!(board::whats_on_square(square), 1);
        board::move_to_square(square, O);
        assert_eq!(board::whats_on_square(square), 10);
    }
}

#[test]
fn a_bad_number_gives_minus_one() {
    assert_eq!(board::whats_on_square(0), -1);
    assert_eq!(board::whats_on_square(10), -1);
}

#[test]
fn all_possible_games_add_up_to_the_published_totals() {
    assert_published_totals(|census| walk(X, census));
}

/// Plays every game that can follow from the board as it stands.
fn walk(mark: i32, census: &mut Census) {
    if board::is_over() {
        return census.end(board::did_x_win(), board::did_o_win());
    }
    for square in 1..=9 {
        if board::whats_on_square(square) == EMPTY {
            board::move_to_square(square, mark);
            census.after(square, |census| walk(X + O - mark, census));
            board::move_to_square(square, EMPTY);
        }
    }
}
