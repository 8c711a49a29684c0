//! Looking one move ahead.

use crate::board::Board;
use crate::mark::Mark;
use crate::square::Square;

/// The first choice that wins at once, or else the first that blocks a win.
pub fn win_or_block(
    board: &Board,
    mark: Mark,
    choices: &[Square],
) -> Option<Square> {
    winning_move(board, mark, choices)
        .or_else(|| winning_move(board, mark.other(), choices))
}

/// The first choice that would win at once for a mark.
fn winning_move(
    board: &Board,
    mark: Mark,
    choices: &[Square],
) -> Option<Square> {
    choices.iter().copied().find(|&square| {
        board.after(square, mark).is_some_and(|next| next.did_win(mark))
    })
}
