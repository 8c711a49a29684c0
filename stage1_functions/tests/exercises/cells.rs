//! Sets and reads all of stage 1's cells, for the tests of its exercises.

#![allow(dead_code, reason = "each exercise uses only some of this")]

use crate::board::{self, EMPTY, O, X};

pub const MARKS: [(i32, char); 3] = [(X, 'X'), (O, 'O'), (EMPTY, ' ')];

pub fn set(cells: [char; 9]) {
    for (square, letter) in (1..).zip(cells) {
        let (mark, _) = MARKS.iter().find(|pair| pair.1 == letter).unwrap();
        board::move_to_square(square, *mark);
    }
}

pub fn get() -> [char; 9] {
    std::array::from_fn(|index| {
        let mark = board::whats_on_square(index + 1);
        MARKS.iter().find(|pair| pair.0 == mark).map_or('?', |pair| pair.1)
    })
}
