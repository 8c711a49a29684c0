//! Times the opening move, with and without pruning, in a debug build:
//! `cargo bench -p stage4_enums --bench search --profile dev`

#![allow(dead_code, reason = "the benchmark uses only part of the game")]

#[path = "../src/board.rs"]
mod board;
#[path = "../src/mark.rs"]
mod mark;
#[path = "../src/upgrades/search.rs"]
mod search;
#[path = "../src/square.rs"]
mod square;
#[path = "../src/upgrades/tactics.rs"]
mod tactics;

use std::hint::black_box;
use std::time::Instant;

use board::Board;
use mark::Mark;
use search::{STRONGEST_FIRST, Search};
use square::{LINES, SQUARES, Square};

const RUNS: usize = 5;

struct Cost {
    nodes: u32,
    milliseconds: f64,
}

fn main() {
    let plain = measure(plain_minimax);
    println!("{:<24}{:>8}{:>9}{:>10}", "search", "nodes", "ms", "speed-up");
    for (name, cost) in [
        ("plain minimax", &plain),
        ("pruning", &measure(|| pruned(SQUARES, SQUARES))),
        (
            "pruning with ordering",
            &measure(|| pruned(STRONGEST_FIRST, STRONGEST_FIRST)),
        ),
        ("the unluckiest shuffle", &unluckiest_shuffle()),
    ] {
        let Cost { nodes, milliseconds } = cost;
        let speed_up = plain.milliseconds / milliseconds;
        println!("{name:<24}{nodes:>8}{milliseconds:>9.1}{speed_up:>10.1}");
    }
}

/// The cost of the quickest of several runs of a search.
fn measure(search: impl Fn() -> u32) -> Cost {
    let mut cost = Cost { nodes: 0, milliseconds: f64::INFINITY };
    for _ in 0..RUNS {
        let start = Instant::now();
        cost.nodes = search();
        let milliseconds = start.elapsed().as_secs_f64() * 1000.0;
        cost.milliseconds = cost.milliseconds.min(milliseconds);
    }
    cost
}

/// The nodes that plain minimax visits.
fn plain_minimax() -> u32 {
    let lines = LINES.map(|line| line.map(|square| square as usize - 1));
    let mut nodes = 0;
    black_box(minimax([0; 9], 1, &lines, &mut nodes));
    nodes
}

/// The baseline is minimax as it is usually first written, with none of the
/// game's types: a cell is 1, -1 or 0.
fn minimax(
    cells: [i8; 9],
    mover: i8,
    lines: &[[usize; 3]],
    nodes: &mut u32,
) -> i8 {
    *nodes += 1;
    for line in lines {
        if line.iter().all(|&index| cells[index] == -mover) {
            return -1;
        }
    }
    let mut best = None;
    for index in 0..9 {
        if cells[index] == 0 {
            let mut next = cells;
            next[index] = mover;
            best = best.max(Some(-minimax(next, -mover, lines, nodes)));
        }
    }
    best.unwrap_or(0)
}

/// The nodes that the game's own search visits, the empty board included.
fn pruned(order: &'static [Square], choices: &[Square]) -> u32 {
    let mut search = Search::new(order);
    black_box(search.best_move(&Board::new(), Mark::X, choices));
    search.nodes + 1
}

/// The game shuffles its choices. Every opening is a draw, so only the square
/// that comes first changes the cost.
fn unluckiest_shuffle() -> Cost {
    let starting_at = |first: usize| {
        let mut choices = SQUARES.to_vec();
        choices.swap(0, first);
        pruned(STRONGEST_FIRST, &choices)
    };
    let worst = (0..9).max_by_key(|&first| starting_at(first)).unwrap_or(0);
    measure(|| starting_at(worst))
}
