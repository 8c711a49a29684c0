//! The tests of the exercise `mend_functions`.

#[path = "cases.rs"]
mod cases;

#[path = "cells.rs"]
mod cells;

use crate::{count_free, is_centre_free, is_free, loud_prompt, prompt};

#[test]
fn each_function_still_does_what_its_comment_says() {
    for position in cases::positions() {
        cells::set(position.cells);
        let on = cases::picture(position.cells);
        for square in 1..=9 {
            let free = !position.moves.contains(&square);
            assert_eq!(is_free(square), free, "is_free({square}) on{on}");
        }
        assert_eq!(is_centre_free(), is_free(5), "is_centre_free() on{on}");
        let free = 9 - position.moves.len();
        assert_eq!(count_free() as usize, free, "count_free() on{on}");
        let words = format!(", {free} squares are free.");
        assert_eq!(prompt("Ann"), format!("Ann{words}"), "on{on}");
        assert_eq!(loud_prompt("Bob"), format!("BOB{words}"), "on{on}");
    }
}
