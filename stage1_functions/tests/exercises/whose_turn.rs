//! The tests of the exercise `whose_turn`.

#[path = "cases.rs"]
mod cases;

#[path = "cells.rs"]
mod cells;

use crate::board::{O, X};
use crate::{count_marks, whose_turn};

#[test]
fn every_square_is_counted() {
    for board in cases::boards() {
        let _case = cases::Trying(board);
        cells::set(board);
        let on = cases::picture(board);
        for (mark, letter) in [(X, 'X'), (O, 'O')] {
            let count = on.matches(letter).count() as i32;
            assert_eq!(count_marks(mark), count, "counting {letter} on{on}");
        }
    }
}

#[test]
fn x_moves_first_and_then_the_turns_alternate() {
    for position in cases::positions().iter().filter(|p| !p.is_over) {
        cells::set(position.cells);
        let (next, on) = (position.next, cases::picture(position.cells));
        let mark = if next == 'X' { X } else { O };
        assert_eq!(whose_turn(), mark, "{next} moves next on{on}");
        assert_eq!(cells::get(), position.cells, "the board has changed");
    }
}
