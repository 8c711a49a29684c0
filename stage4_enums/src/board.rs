//! The board and its rules. Nothing here reads or prints.

use crate::mark::Mark;
use crate::square::{LINES, SQUARES, Square};

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outcome {
    Win(Mark),
    Draw,
}

/// Why a move was refused.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MoveError {
    NoSuchSquare,
    Taken(Square),
    GameOver,
}

/// Three rows of three squares.
#[derive(Clone, Copy)]
pub struct Board {
    cells: [[Option<Mark>; 3]; 3],
}

impl Board {
    /// An empty board.
    pub fn new() -> Board {
        Board { cells: [[None; 3]; 3] }
    }

    /// What a square holds.
    pub fn whats_on_square(&self, square: Square) -> Option<Mark> {
        self.cells[square.row_index()][square.column_index()]
    }

    /// Puts X or O on a free square, or says why not and changes nothing.
    pub fn move_to_square(
        &mut self,
        square: Square,
        mark: Mark,
    ) -> Result<(), MoveError> {
        if self.whats_on_square(square).is_some() {
            return Err(MoveError::Taken(square));
        }
        self.cells[square.row_index()][square.column_index()] = Some(mark);
        Ok(())
    }

    /// Does this mark have three in a line?
    pub fn did_win(&self, mark: Mark) -> bool {
        for &line in &LINES {
            if self.has_line(line, mark) {
                return true;
            }
        }
        false
    }

    /// Does this mark have all three squares of a line?
    fn has_line(&self, [a, b, c]: [Square; 3], mark: Mark) -> bool {
        self.whats_on_square(a) == Some(mark)
            && self.whats_on_square(b) == Some(mark)
            && self.whats_on_square(c) == Some(mark)
    }

    /// Is every square taken?
    pub fn is_full(&self) -> bool {
        for &square in SQUARES {
            if self.whats_on_square(square).is_none() {
                return false;
            }
        }
        true
    }

    /// How the game ended, or `None` while it goes on.
    pub fn outcome(&self) -> Option<Outcome> {
        if self.did_win(Mark::X) {
            Some(Outcome::Win(Mark::X))
        } else if self.did_win(Mark::O) {
            Some(Outcome::Win(Mark::O))
        } else if self.is_full() {
            Some(Outcome::Draw)
        } else {
            None
        }
    }

    /// Makes a square free again.
    pub fn clear_square(&mut self, square: Square) {
        self.cells[square.row_index()][square.column_index()] = None;
    }

    /// Is this square one of three in a line?
    pub fn is_in_winning_line(&self, square: Square) -> bool {
        let Some(mark) = self.whats_on_square(square) else { return false };
        for &line in &LINES {
            if line.contains(&square) && self.has_line(line, mark) {
                return true;
            }
        }
        false
    }

    /// A copy of the board with one more move, if the square is free.
    pub fn after(&self, square: Square, mark: Mark) -> Option<Board> {
        let mut next: Board = *self;
        next.move_to_square(square, mark).ok()?;
        Some(next)
    }

    /// The squares that are not taken.
    pub fn free_squares(&self) -> impl Iterator<Item = Square> {
        SQUARES.iter().copied().filter(|&s| self.whats_on_square(s).is_none())
    }
}
