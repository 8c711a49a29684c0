//! One game: its board, its players and its moves. Nothing here reads or
//! prints.

use crate::board::{Board, MoveError, Outcome};
use crate::draw_rule::DrawRule;
use crate::mark::Mark;
use crate::player::Player;
use crate::square::Square;

/// X moves first, turns alternate, and no move follows the end.
pub struct Game {
    board: Board,
    x: Player,
    o: Player,
    moves: Vec<Square>,
    draw_rule: DrawRule,
}

impl Game {
    /// A game in which nobody has moved.
    pub fn new(x: Player, o: Player, draw_rule: DrawRule) -> Game {
        Game { board: Board::new(), x, o, moves: Vec::new(), draw_rule }
    }

    /// The board, to look at but not to change.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Who plays a mark.
    pub fn player(&self, mark: Mark) -> &Player {
        match mark {
            Mark::X => &self.x,
            Mark::O => &self.o,
        }
    }

    /// The mark that moves next.
    pub fn turn(&self) -> Mark {
        if self.moves.len() % 2 == 0 { Mark::X } else { Mark::O }
    }

    /// Makes the next move, or says why not and changes nothing.
    pub fn play(&mut self, square: Square) -> Result<(), MoveError> {
        if self.outcome().is_some() {
            return Err(MoveError::GameOver);
        }
        self.board.move_to_square(square, self.turn())?;
        self.moves.push(square);
        Ok(())
    }

    /// Takes back the last move. Returns its square, if there is one.
    fn undo(&mut self) -> Option<Square> {
        let square: Square = self.moves.pop()?;
        self.board.clear_square(square);
        Some(square)
    }

    /// Goes back to a person's last turn. Returns the square that they took,
    /// or changes nothing if no person has moved.
    pub fn undo_turn(&mut self) -> Option<Square> {
        let made: usize = self.moves.len();
        let person_has_moved: bool = (self.x.is_person() && made >= 1)
            || (self.o.is_person() && made >= 2);
        if !person_has_moved {
            return None;
        }
        loop {
            let square: Square = self.undo()?;
            if self.player(self.turn()).is_person() {
                return Some(square);
            }
        }
    }

    /// The player of a mark, as the messages name them.
    pub fn label(&self, mark: Mark) -> String {
        self.player(mark).label(mark)
    }

    /// How the game ended, or `None` while it goes on.
    pub fn outcome(&self) -> Option<Outcome> {
        self.draw_rule.outcome(&self.board, self.turn())
    }
}
