//! The computer as a player. Nothing here reads or prints.

use super::random::Random;
use super::search::{STRONGEST_FIRST, Search};
use super::tactics::win_or_block;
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

/// A player of one mark, or of both.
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
        let (board, mark) = (game.board(), game.turn());
        if !self.plays(mark) {
            return None;
        }
        let mut free: Vec<Square> = board.free_squares().collect();
        self.random.shuffle(&mut free);
        match self.level {
            Level::Easy => free.first().copied(),
            Level::Medium => win_or_block(board, mark, &free)
                .or_else(|| free.first().copied()),
            Level::Perfect => {
                Search::new(STRONGEST_FIRST).best_move(board, mark, &free)
            }
        }
    }
}

/// A perfect move, and always the same one for the same position.
pub fn hint(game: &Game) -> Option<Square> {
    let mut search = Search::new(STRONGEST_FIRST);
    search.best_move(game.board(), game.turn(), STRONGEST_FIRST)
}
