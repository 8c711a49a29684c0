//! Counts the games and positions that a walk through every game meets.

#[derive(Clone, Copy, PartialEq)]
pub enum Ending {
    XWins,
    OWins,
    Draw,
}

impl Ending {
    pub fn of(x_won: bool, o_won: bool) -> Ending {
        match (x_won, o_won) {
            (true, false) => Ending::XWins,
            (false, true) => Ending::OWins,
            (false, false) => Ending::Draw,
            (true, true) => panic!("both sides won"),
        }
    }
}

/// A position is numbered in base 3: one digit a square, 1 for X, 2 for O.
const POSITIONS: usize = 3_usize.pow(9);

pub struct Census {
    position: usize,
    depth: usize,
    nodes: usize,
    games: [usize; 3],
    reached: Vec<bool>,
    endings: Vec<Option<Ending>>,
}

impl Census {
    /// A census that has met only the empty board.
    pub fn new() -> Census {
        let mut reached = vec![false; POSITIONS];
        reached[0] = true;
        let endings = vec![None; POSITIONS];
        Census {
            position: 0,
            depth: 0,
            nodes: 1,
            games: [0; 3],
            reached,
            endings,
        }
    }

    /// Counts the position after a move, and walks on from there.
    pub fn after(&mut self, square: usize, walk: impl FnOnce(&mut Census)) {
        let step = (1 + self.depth % 2) * 3_usize.pow(square as u32 - 1);
        self.position += step;
        self.depth += 1;
        self.nodes += 1;
        self.reached[self.position] = true;
        walk(self);
        self.depth -= 1;
        self.position -= step;
    }

    /// Counts a game that has ended in the current position.
    pub fn count(&mut self, ending: Ending) {
        self.games[ending as usize] += 1;
        self.endings[self.position] = Some(ending);
    }

    /// The book's reference page says where these figures are published.
    pub fn assert_published_totals(&self) {
        assert_eq!(self.games.iter().sum::<usize>(), 255_168);
        assert_eq!(self.games, [131_184, 77_904, 46_080]);
        assert_eq!(self.nodes, 549_946);
        assert_eq!(self.reached.iter().filter(|&&yes| yes).count(), 5_478);
        let final_boards =
            [Ending::XWins, Ending::OWins, Ending::Draw].map(|kind| {
                self.endings.iter().filter(|&&e| e == Some(kind)).count()
            });
        assert_eq!(final_boards, [626, 316, 16]);
    }
}
