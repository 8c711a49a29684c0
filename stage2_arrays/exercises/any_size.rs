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

// The tests. Leave them as they are.

/// Fails unless X wins with all of these places, and with no fewer.
fn assert_line<const N: usize>(places: [(usize, usize); N]) {
    let mut board = [[' '; N]; N];
    for (row, column) in places {
        board[row][column] = 'X';
    }
    assert!(did_win(&board, 'X'), "X has won on {board:?}");
    assert!(!did_win(&board, 'O'), "O has not won on {board:?}");
    for (row, column) in places {
        let mut blocked = board;
        blocked[row][column] = 'O';
        assert!(!did_win(&blocked, 'X'), "X has not won on {blocked:?}");
    }
}

#[test]
fn any_row_wins() {
    for r in 0..4 {
        assert_line([(r, 0), (r, 1), (r, 2), (r, 3)]);
    }
}

#[test]
fn any_column_wins() {
    for c in 0..5 {
        assert_line([(0, c), (1, c), (2, c), (3, c), (4, c)]);
    }
}

#[test]
fn either_diagonal_wins() {
    assert_line([(0, 0), (1, 1), (2, 2)]);
    assert_line([(2, 0), (1, 1), (0, 2)]);
    assert_line([(0, 0), (1, 1), (2, 2), (3, 3)]);
    assert_line([(3, 0), (2, 1), (1, 2), (0, 3)]);
}
