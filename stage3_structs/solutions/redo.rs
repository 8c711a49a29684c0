//! Add `redo`, which makes a move that was undone again. As in a text editor, a
//! new move means that there is nothing left to redo. Each method returns
//! `false` if it changed nothing. (`list.clear()` empties a `Vec`.)
//!
//! Why this answer: `undone` is right only while every change to the game goes
//! through these three methods, so the game and the list share one struct.
//! `redo` calls the game's `play` and not its own, which would empty the list.
//!
//! Run: `cargo test --test redo_solution`

#![allow(dead_code, reason = "only part of the game is used here")]

#[path = "../src/board.rs"]
mod board;
#[path = "../src/game.rs"]
mod game;
#[path = "../src/player.rs"]
mod player;

use game::Game;

struct History {
    game: Game,
    /// The squares that were taken back, the latest last.
    undone: Vec<usize>,
}

impl History {
    fn new() -> History {
        History { game: Game::new("Ann", "Bob"), undone: Vec::new() }
    }

    fn play(&mut self, square: usize) -> bool {
        if !self.game.play(square) {
            return false;
        }
        self.undone.clear();
        true
    }

    fn undo(&mut self) -> bool {
        let square: usize = self.game.undo();
        if square == 0 {
            return false;
        }
        self.undone.push(square);
        true
    }

    fn redo(&mut self) -> bool {
        // The game refuses square 0, so an empty list gives `false`.
        self.game.play(self.undone.pop().unwrap_or(0))
    }
}

// The tests. Leave them as they are.

/// A history in which X took 5, O took 1, and both moves were undone.
fn two_moves_undone() -> History {
    let mut history = History::new();
    assert!(history.play(5) && history.play(1));
    assert!(history.undo() && history.undo());
    history
}

#[test]
fn moves_are_redone_in_their_first_order() {
    let mut history = two_moves_undone();
    assert!(history.redo() && history.redo());
    assert_eq!(history.game.board().whats_on_square(5), 'X');
    assert_eq!(history.game.board().whats_on_square(1), 'O');
    assert!(!history.redo());
}

#[test]
fn a_new_move_leaves_nothing_to_redo() {
    let mut history = two_moves_undone();
    assert!(history.play(9));
    assert!(!history.redo());
}

#[test]
fn a_refused_move_or_undo_changes_nothing() {
    let mut history = two_moves_undone();
    assert!(!history.play(10));
    assert!(!history.undo());
    assert!(history.redo());
    assert_eq!(history.game.board().whats_on_square(5), 'X');
}
