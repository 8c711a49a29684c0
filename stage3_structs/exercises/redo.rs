//! Add `redo`, which makes a move that was undone again. As in a text editor, a
//! new move means that there is nothing left to redo. Each method returns
//! `false` if it changed nothing. (`list.clear()` empties a `Vec`.)
//!
//! Run: `cargo test --test redo`

#![allow(unused, reason = "the answer is still to be written")]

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
        todo!()
    }

    fn undo(&mut self) -> bool {
        todo!()
    }

    fn redo(&mut self) -> bool {
        todo!()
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
