//! When a game counts as a draw.

use crate::board::{Board, Outcome};
use crate::mark::Mark;
use crate::square::SQUARES;

#[derive(Clone, Copy)]
pub enum DrawRule {
    /// When the board is full.
    FullBoard,
    /// As soon as nobody can win.
    Early,
}

impl DrawRule {
    /// How a game ended under this rule, or `None` while it goes on.
    pub fn outcome(self, board: &Board, turn: Mark) -> Option<Outcome> {
        match self {
            DrawRule::Early if !can_be_won(board, turn) => Some(Outcome::Draw),
            DrawRule::Early | DrawRule::FullBoard => board.outcome(),
        }
    }
}

/// Does any sequence of legal moves end in a win, for either side?
fn can_be_won(board: &Board, turn: Mark) -> bool {
    match board.outcome() {
        Some(Outcome::Win(_)) => true,
        Some(Outcome::Draw) => false,
        None => SQUARES.iter().any(|&square| {
            board
                .after(square, turn)
                .is_some_and(|next| can_be_won(&next, turn.other()))
        }),
    }
}
