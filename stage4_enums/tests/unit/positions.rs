//! Boards for the tests to start from.

use std::collections::HashSet;

use crate::board::Board;
use crate::mark::Mark;
use crate::square::{SQUARES, Square};

pub fn square(number: usize) -> Square {
    Square::new(number).unwrap()
}

/// The board after these moves, and the mark that moves next.
pub fn after(moves: &[usize]) -> (Board, Mark) {
    moves.iter().fold((Board::new(), Mark::X), |(board, mark), &number| {
        (board.after(square(number), mark).unwrap(), mark.other())
    })
}

/// Every position that can occur and has a move, each once.
pub fn all_with_a_move() -> Vec<(Board, Mark)> {
    let mut positions = Vec::new();
    let mut seen = HashSet::new();
    let mut waiting = vec![after(&[])];
    while let Some((board, mark)) = waiting.pop() {
        if board.outcome().is_none() && seen.insert(key(&board)) {
            positions.push((board, mark));
            let next = SQUARES.iter().filter_map(|&s| board.after(s, mark));
            waiting.extend(next.map(|board| (board, mark.other())));
        }
    }
    assert_eq!(positions.len(), 4_520);
    positions
}

/// A number that differs from board to board.
fn key(board: &Board) -> u32 {
    SQUARES.iter().fold(0, |key, &square| {
        key * 3
            + board.whats_on_square(square).map_or(0, |mark| mark as u32 + 1)
    })
}
