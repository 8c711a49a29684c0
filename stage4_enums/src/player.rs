//! A player: a person or the computer.

use crate::computer::Level;
use crate::mark::Mark;

#[derive(Clone)]
pub enum Player {
    Person(String),
    Computer(Level),
}

impl Player {
    /// A player with this name, or with a stand-in if the name is empty.
    pub fn new(name: &str, mark: Mark) -> Player {
        if name.is_empty() {
            let number: u8 = match mark {
                Mark::X => 1,
                Mark::O => 2,
            };
            return Player::Person(format!("Player {number}"));
        }
        Player::Person(name.to_string())
    }

    /// A player as the messages name them, such as `Ann (X)`.
    pub fn label(&self, mark: Mark) -> String {
        match self {
            Player::Person(name) => format!("{name} ({mark})"),
            Player::Computer(_) => format!("Computer ({mark})"),
        }
    }

    /// Is somebody at the keyboard for this player?
    pub fn is_person(&self) -> bool {
        matches!(self, Player::Person(_))
    }
}
