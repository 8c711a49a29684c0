//! Counts the games and positions that a walk through every game meets.

/// A position is numbered in base 3: one digit a square, 1 for X, 2 for O.
const POSITIONS: usize = 3_usize.pow(9);

pub struct Census {
    position: usize,
    depth: usize,
    /// How many times the walk has come to each position.
    visits: Vec<usize>,
    /// For each position that ends a game: has X won, and has O?
    endings: Vec<Option<(bool, bool)>>,
}

impl Census {
    /// Counts the position after a move, and walks on from there.
    pub fn after(&mut self, square: usize, walk: impl FnOnce(&mut Census)) {
        let step = (1 + self.depth % 2) * 3_usize.pow(square as u32 - 1);
        self.position += step;
        self.depth += 1;
        self.visits[self.position] += 1;
        walk(self);
        self.depth -= 1;
        self.position -= step;
    }

    /// Notes how a game has ended in the current position.
    pub fn end(&mut self, x_won: bool, o_won: bool) {
        assert!(!(x_won && o_won), "both sides won");
        let earlier = self.endings[self.position].replace((x_won, o_won));
        assert!(earlier.is_none_or(|ending| ending == (x_won, o_won)));
    }

    /// How many boards end a game in this way, and how many games they end.
    fn count(&self, x_won: bool, o_won: bool) -> (usize, usize) {
        let ends = |&p: &usize| self.endings[p] == Some((x_won, o_won));
        let boards: Vec<_> = (0..POSITIONS).filter(ends).collect();
        (boards.len(), boards.iter().map(|&p| self.visits[p]).sum())
    }
}

/// Fails unless a walk from the empty board meets all 255,168 games. The book's
/// reference page says where these figures are published.
pub fn assert_published_totals(walk: impl FnOnce(&mut Census)) {
    let (visits, endings) = (vec![0; POSITIONS], vec![None; POSITIONS]);
    let mut census = Census { position: 0, depth: 0, visits, endings };
    census.visits[0] = 1;
    walk(&mut census);
    assert_eq!(census.count(true, false), (626, 131_184), "X wins");
    assert_eq!(census.count(false, true), (316, 77_904), "O wins");
    assert_eq!(census.count(false, false), (16, 46_080), "draws");
    assert_eq!(census.visits.iter().sum::<usize>(), 549_946);
    assert_eq!(census.visits.iter().filter(|&&n| n > 0).count(), 5_478);
}
