//! Find the winner on a square board of any size. It takes a whole row, a whole
//! column or a whole diagonal to win.
//!
//! `<const N: usize>` lets one function take arrays of any length. Rust works
//! out `N` from the argument, and you can use it like any other constant.
//!
//! Why this answer: a line can no longer be written out, so a loop counts the
//! marks in it. The rising diagonal starts in the last row, which is `N - 1`.
//!
//! Run: `cargo test --test any_size_solution`

/// Does this mark have `N` in a line?
#[expect(clippy::needless_range_loop, reason = "both index a row and a column")]
fn did_win<const N: usize>(board: &[[char; N]; N], mark: char) -> bool {
    let mut falling: usize = 0;
    let mut rising: usize = 0;
    for i in 0..N {
        let mut row: usize = 0;
        let mut column: usize = 0;
        for j in 0..N {
            row += one_if(board[i][j] == mark);
            column += one_if(board[j][i] == mark);
        }
        if row == N || column == N {
            return true;
        }
        falling += one_if(board[i][i] == mark);
        rising += one_if(board[N - 1 - i][i] == mark);
    }
    falling == N || rising == N
}

/// 1 for true and 0 for false.
fn one_if(condition: bool) -> usize {
    if condition { 1 } else { 0 }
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
