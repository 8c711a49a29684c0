//! Keep the score over many games. Give `Scoreboard` the fields that it needs,
//! and write its methods. Its rule: only a finished game is counted.
//!
//! Run: `cargo test --test scoreboard`

#![allow(dead_code, reason = "only part of the game is used here")]
#![allow(unused_imports, unused_variables, reason = "there is no answer yet")]

#[path = "../src/board.rs"]
mod board;
#[path = "../src/game.rs"]
mod game;
#[path = "../src/player.rs"]
mod player;

use board::{Board, O, X};
use game::Game;

struct Scoreboard {
    // Your fields go here.
}

impl Scoreboard {
    /// A scoreboard with no games on it.
    fn new() -> Scoreboard {
        todo!()
    }

    /// Counts a finished game, or returns `false` and changes nothing.
    fn record(&mut self, game: &Game) -> bool {
        todo!()
    }

    /// The score, such as `X 2, O 1, draws 0`.
    fn summary(&self) -> String {
        todo!()
    }
}

#[path = "../tests/exercises/scoreboard.rs"]
mod tests;
