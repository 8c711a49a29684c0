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

    /// The mark that has all three squares of a line.
    fn owner(&self, [a, b, c]: [Square; 3]) -> Option<Mark> {
        let mark: Mark = self.whats_on_square(a)?;
        let has_all: bool = self.whats_on_square(b) == Some(mark)
            && self.whats_on_square(c) == Some(mark);
        has_all.then_some(mark)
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
        match LINES.iter().find_map(|&line| self.owner(line)) {
            Some(mark) => Some(Outcome::Win(mark)),
            None if self.is_full() => Some(Outcome::Draw),
            None => None,
        }
    }

    /// Makes a square free again.
    pub fn clear_square(&mut self, square: Square) {
        self.cells[square.row_index()][square.column_index()] = None;
    }

    /// Is this square one of three in a line?
    pub fn is_in_winning_line(&self, square: Square) -> bool {
        LINES
            .iter()
            .any(|&line| line.contains(&square) && self.owner(line).is_some())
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
