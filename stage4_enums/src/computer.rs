//! How the computer chooses a move. Nothing here reads or prints.

use crate::board::{Board, Outcome};
use crate::mark::Mark;
use crate::random::Random;
use crate::search::{STRONGEST_FIRST, Search};
use crate::square::Square;

/// How well the computer plays.
#[derive(Clone, Copy)]
pub enum Level {
    Easy,
    Medium,
    Perfect,
}

/// The computer's move, if a square is free. Every level takes the first of
/// its equally good moves, so the shuffle makes that choice a random one.
pub fn choose(
    board: &Board,
    mark: Mark,
    level: Level,
    random: &mut Random,
) -> Option<Square> {
    let mut free: Vec<Square> = board.free_squares().collect();
    random.shuffle(&mut free);
    match level {
        Level::Easy => free.first().copied(),
        Level::Medium => winning_move(board, mark, &free)
            .or(winning_move(board, mark.other(), &free))
            .or(free.first().copied()),
        Level::Perfect => {
            Search::new(STRONGEST_FIRST).best_move(board, mark, &free)
        }
    }
}

/// A perfect move, and always the same one for the same position.
pub fn hint(board: &Board, mark: Mark) -> Option<Square> {
    Search::new(STRONGEST_FIRST).best_move(board, mark, STRONGEST_FIRST)
}

/// The first of the free squares that would win at once for a mark.
fn winning_move(board: &Board, mark: Mark, free: &[Square]) -> Option<Square> {
    free.iter().copied().find(|&square| {
        board
            .after(square, mark)
            .is_some_and(|next| next.outcome() == Some(Outcome::Win(mark)))
    })
}
