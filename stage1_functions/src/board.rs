//! The board and its rules. Nothing here reads or prints.

use std::cell::Cell;

pub const EMPTY: i32 = 0;
pub const X: i32 = 1;
pub const O: i32 = 10;
pub const NO_SUCH_SQUARE: i32 = -1;

thread_local! {
    static S1: Cell<i32> = const { Cell::new(EMPTY) };
    static S2: Cell<i32> = const { Cell::new(EMPTY) };
    static S3: Cell<i32> = const { Cell::new(EMPTY) };
    static S4: Cell<i32> = const { Cell::new(EMPTY) };
    static S5: Cell<i32> = const { Cell::new(EMPTY) };
    static S6: Cell<i32> = const { Cell::new(EMPTY) };
    static S7: Cell<i32> = const { Cell::new(EMPTY) };
    static S8: Cell<i32> = const { Cell::new(EMPTY) };
    static S9: Cell<i32> = const { Cell::new(EMPTY) };
}

/// Empties every square.
pub fn clear() {
    for square in 1..=9 {
        move_to_square(square, EMPTY);
    }
}

/// What a square holds, or `NO_SUCH_SQUARE` for a bad number.
pub fn whats_on_square(square: usize) -> i32 {
    match square {
        1 => S1.get(),
        2 => S2.get(),
        3 => S3.get(),
        4 => S4.get(),
        5 => S5.get(),
        6 => S6.get(),
        7 => S7.get(),
        8 => S8.get(),
        9 => S9.get(),
        _ => NO_SUCH_SQUARE,
    }
}

/// Puts a mark on a square.
pub fn move_to_square(square: usize, mark: i32) {
    match square {
        1 => S1.set(mark),
        2 => S2.set(mark),
        3 => S3.set(mark),
        4 => S4.set(mark),
        5 => S5.set(mark),
        6 => S6.set(mark),
        7 => S7.set(mark),
        8 => S8.set(mark),
        9 => S9.set(mark),
        _ => {}
    }
}

/// Does X have three in a line?
#[rustfmt::skip]
pub fn did_x_win() -> bool {
    if S1.get() + S2.get() + S3.get() == 3 { return true; }
    if S4.get() + S5.get() + S6.get() == 3 { return true; }
    if S7.get() + S8.get() + S9.get() == 3 { return true; }
    if S1.get() + S4.get() + S7.get() == 3 { return true; }
    if S2.get() + S5.get() + S8.get() == 3 { return true; }
    if S3.get() + S6.get() + S9.get() == 3 { return true; }
    if S1.get() + S5.get() + S9.get() == 3 { return true; }
    if S3.get() + S5.get() + S7.get() == 3 { return true; }
    false
}

/// Does O have three in a line?
#[rustfmt::skip]
pub fn did_o_win() -> bool {
    if S1.get() + S2.get() + S3.get() == 30 { return true; }
    if S4.get() + S5.get() + S6.get() == 30 { return true; }
    if S7.get() + S8.get() + S9.get() == 30 { return true; }
    if S1.get() + S4.get() + S7.get() == 30 { return true; }
    if S2.get() + S5.get() + S8.get() == 30 { return true; }
    if S3.get() + S6.get() + S9.get() == 30 { return true; }
    if S1.get() + S5.get() + S9.get() == 30 { return true; }
    if S3.get() + S5.get() + S7.get() == 30 { return true; }
    false
}

/// Is every square taken?
pub fn is_full() -> bool {
    for square in 1..=9 {
        if whats_on_square(square) == EMPTY {
            return false;
        }
    }
    true
}

/// Has the game ended, in a win or a draw?
pub fn is_over() -> bool {
    did_x_win() || did_o_win() || is_full()
}
