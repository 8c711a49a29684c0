//! Design Connect Four, with `undo`. The rules are in `book/src/handout-5.md`.
//! Only `play` is given. Every type, module and other function is yours.
//!
//! Why this answer: a column is a stack, so no disc can float. A `Column` can
//! only be made in range, and only `Game` can reach the stacks. The turn and
//! the outcome are worked out, so `undo` has neither to put back. The handout
//! says which design was turned down, and why.
//!
//! Run: `cargo test --test own_design_solution`

use std::str::FromStr;

use rules::{Column, Disc, Game, HEIGHT, Outcome, Refusal};

/// The rules. Nothing here reads or makes text.
mod rules {
    const WIDTH: usize = 7;
    pub const HEIGHT: usize = 6;
    /// Steps along a row, up a column, and along each diagonal.
    const DIRECTIONS: [(isize, isize); 4] = [(1, 0), (0, 1), (1, 1), (-1, 1)];

    #[derive(Clone, Copy, PartialEq)]
    pub enum Disc {
        Red,
        Yellow,
    }

    pub enum Outcome {
        Win(Disc),
        Draw,
    }

    pub enum Refusal {
        NoSuchColumn,
        ColumnFull,
        GameOver,
        NothingToUndo,
    }

    /// An index that is always in range.
    #[derive(Clone, Copy)]
    pub struct Column(usize);

    impl Column {
        /// The column with a number from 1 to 7.
        pub fn new(number: usize) -> Option<Column> {
            (1..=WIDTH).contains(&number).then(|| Column(number - 1))
        }

        pub fn all() -> impl Iterator<Item = Column> {
            (0..WIDTH).map(Column)
        }
    }

    #[derive(Default)]
    pub struct Game {
        stacks: [Vec<Disc>; WIDTH],
        moves: Vec<Column>,
    }

    impl Game {
        /// The disc in a row, counted from 0 at the bottom.
        pub fn disc(&self, column: Column, row: usize) -> Option<Disc> {
            self.stacks[column.0].get(row).copied()
        }

        pub fn turn(&self) -> Disc {
            if self.moves.len() % 2 == 0 { Disc::Red } else { Disc::Yellow }
        }

        /// Makes the next move, or says why not and changes nothing.
        pub fn play(&mut self, column: Column) -> Result<(), Refusal> {
            if self.outcome().is_some() {
                return Err(Refusal::GameOver);
            }
            if self.stacks[column.0].len() == HEIGHT {
                return Err(Refusal::ColumnFull);
            }
            let disc = self.turn();
            self.stacks[column.0].push(disc);
            self.moves.push(column);
            Ok(())
        }

        pub fn undo(&mut self) -> Result<(), Refusal> {
            let column = self.moves.pop().ok_or(Refusal::NothingToUndo)?;
            self.stacks[column.0].pop();
            Ok(())
        }

        /// How the game ended, or `None` while it goes on.
        pub fn outcome(&self) -> Option<Outcome> {
            let winner = [Disc::Red, Disc::Yellow]
                .into_iter()
                .find(|&disc| self.did_win(disc));
            let is_full = self.moves.len() == WIDTH * HEIGHT;
            winner.map(Outcome::Win).or(is_full.then_some(Outcome::Draw))
        }

        fn did_win(&self, disc: Disc) -> bool {
            let starts_a_line = |x, y| {
                DIRECTIONS.iter().any(|&(across, up)| {
                    (0..4).all(|n| {
                        self.at(x + n * across, y + n * up) == Some(disc)
                    })
                })
            };
            (0..WIDTH as isize)
                .any(|x| (0..HEIGHT as isize).any(|y| starts_a_line(x, y)))
        }

        /// The disc at a place that may be off the board.
        fn at(&self, x: isize, y: isize) -> Option<Disc> {
            let stack = self.stacks.get(usize::try_from(x).ok()?)?;
            stack.get(usize::try_from(y).ok()?).copied()
        }
    }
}

enum Command {
    Drop(Column),
    Undo,
}

impl FromStr for Command {
    type Err = Refusal;

    fn from_str(line: &str) -> Result<Command, Refusal> {
        if line == "undo" {
            return Ok(Command::Undo);
        }
        let column = line.parse().ok().and_then(Column::new);
        column.map(Command::Drop).ok_or(Refusal::NoSuchColumn)
    }
}

/// Plays the typed lines. Returns the refusals, the board, and how it stands.
fn play(typed: &str) -> String {
    let mut game = Game::default();
    let mut text = String::new();
    for line in typed.lines() {
        if let Err(refusal) = carry_out(&mut game, line) {
            text += explain(refusal);
            text += "\n";
        }
    }
    text + &picture(&game) + &status(&game)
}

fn carry_out(game: &mut Game, line: &str) -> Result<(), Refusal> {
    match line.parse()? {
        Command::Drop(column) => game.play(column),
        Command::Undo => game.undo(),
    }
}

fn explain(refusal: Refusal) -> &'static str {
    match refusal {
        Refusal::NoSuchColumn => "No such column",
        Refusal::ColumnFull => "That column is full",
        Refusal::GameOver => "The game is over",
        Refusal::NothingToUndo => "Nothing to undo",
    }
}

fn picture(game: &Game) -> String {
    let mut text = String::new();
    for row in (0..HEIGHT).rev() {
        for column in Column::all() {
            text.push(match game.disc(column, row) {
                Some(Disc::Red) => 'R',
                Some(Disc::Yellow) => 'Y',
                None => '.',
            });
        }
        text.push('\n');
    }
    text
}

fn status(game: &Game) -> String {
    match game.outcome() {
        Some(Outcome::Win(disc)) => format!("{} wins", name(disc)),
        Some(Outcome::Draw) => "Draw".to_string(),
        None => format!("{} to move", name(game.turn())),
    }
}

fn name(disc: Disc) -> &'static str {
    match disc {
        Disc::Red => "Red",
        Disc::Yellow => "Yellow",
    }
}

#[path = "../tests/exercises/own_design.rs"]
mod tests;
