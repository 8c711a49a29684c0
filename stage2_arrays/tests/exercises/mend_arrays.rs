//! The tests of the exercise `mend_arrays`.

#[path = "../../../stage1_functions/tests/exercises/cases.rs"]
mod cases;

use crate::{clear_top_row, count, first_in_row, opening, x_has_centre};

#[test]
fn each_function_still_does_what_its_comment_says() {
    assert_eq!(opening(), [[' '; 3], [' ', 'X', ' '], [' '; 3]]);
    for cells in cases::boards() {
        let (mut board, on) = (cases::rows(cells), cases::picture(cells));
        assert_eq!(
            x_has_centre(&board),
            cells[4] == 'X',
            "x_has_centre on{on}"
        );
        let firsts = [1, 2, 3].map(|row| first_in_row(&board, row));
        assert_eq!(
            firsts,
            [cells[0], cells[3], cells[6]],
            "first_in_row on{on}"
        );
        for mark in ['X', 'O'] {
            let total = on.matches(mark).count();
            assert_eq!(count(&board, mark), total, "counting {mark} on{on}");
        }
        let cleared = [[' '; 3], board[1], board[2]];
        clear_top_row(&mut board);
        assert_eq!(board, cleared, "clear_top_row on{on}");
    }
}
