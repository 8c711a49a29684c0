//! The computer as a player. Nothing here reads or prints.

use super::random::Random;
use super::search::{STRONGEST_FIRST, Search};
use crate::board::Board;
use crate::game::Game;
use crate::mark::Mark;
use crate::square::Square;

/// How well the computer plays.
#[derive(Clone, Copy)]
pub enum Level {
    Easy,
    Medium,
    Perfect,
}

/// When two people play, the computer has no marks.
pub struct Computer {
    marks: &'static [Mark],
    level: Level,
    random: Random,
}

impl Computer {
    /// A computer that plays these marks.
    pub fn new(
        marks: &'static [Mark],
        level: Level,
        random: Random,
    ) -> Computer {
        Computer { marks, level, random }
    }

    /// Is this one of the computer's marks?
    pub fn plays(&self, mark: Mark) -> bool {
        self.marks.contains(&mark)
    }

    /// The computer's move, if it is to move. Every level takes the first of
    /// its equally good moves, so the shuffle makes that choice a random one.
    pub fn choose(&mut self, game: &Game) -> Option<Square> {
        let (board, mark): (&Board, Mark) = (game.board(), game.turn());
        if !self.plays(mark) {
            return None;
        }
        let mut free: Vec<Square> = board.free_squares().collect();
        self.random.shuffle(&mut free);
        match self.level {
            Level::Easy => free.first().copied(),
            Level::Medium => winning_move(board, mark, &free)
                .or(winning_move(board, mark.other(), &free))
                .or(free.first().copied()),
            Level::Perfect => {
                Search::new(STRONGEST_FIRST).best_move(board, mark, &free)
            }
        }
    }

    /// Takes back a person's last move, and the computer's reply if there was
    /// one. Returns the person's square, or changes nothing if there is none.
    pub fn undo_turn(&self, game: &mut Game) -> Option<Square> {
        if self.plays(game.turn().other()) {
            let moves_made: usize = 9 - game.board().free_squares().count();
            if moves_made < 2 {
                return None;
            }
            game.undo();
        }
        game.undo()
    }
}

/// A perfect move, and always the same one for the same position.
pub fn hint(game: &Game) -> Option<Square> {
    let mut search: Search = Search::new(STRONGEST_FIRST);
    search.best_move(game.board(), game.turn(), STRONGEST_FIRST)
}

/// The first of the free squares that would win at once for a mark.
fn winning_move(board: &Board, mark: Mark, free: &[Square]) -> Option<Square> {
    for &square in free {
        if board.after(square, mark)?.did_win(mark) {
            return Some(square);
        }
    }
    None
}
