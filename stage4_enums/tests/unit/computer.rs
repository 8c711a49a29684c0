//! The three levels, the hint and the search behind them.

use std::collections::BTreeSet;

use super::minimax::minimax;
use super::positions::{after, all_with_a_move};
use crate::board::{Board, Outcome};
use crate::mark::Mark;
use crate::square::Square;
use crate::upgrades::computer::{Computer, Level, hint};
use crate::upgrades::random::Random;
use crate::upgrades::search::{STRONGEST_FIRST, Search};

/// The squares that a level picks after these moves, over many seeds.
fn picks(level: Level, moves: &[usize]) -> Vec<usize> {
    let pick = |seed| {
        Computer::new(&[Mark::X, Mark::O], level, Random::new(Some(seed)))
            .choose(&after(moves))
    };
    let squares: BTreeSet<_> =
        (0..40).map(|seed| pick(seed).unwrap() as usize).collect();
    squares.into_iter().collect()
}

/// Every move that the perfect level could make: the shuffle may put any
/// square first, and the first of the best is kept.
fn perfect_moves(board: &Board, mark: Mark) -> Vec<Square> {
    let mut choices: Vec<_> = board.free_squares().collect();
    let mut moves = Vec::new();
    for _ in 0..choices.len() {
        moves.extend(
            Search::new(STRONGEST_FIRST).best_move(board, mark, &choices),
        );
        choices.rotate_left(1);
    }
    board.free_squares().filter(|square| moves.contains(square)).collect()
}

#[test]
fn easy_plays_any_free_square_even_when_it_could_win() {
    assert_eq!(picks(Level::Easy, &[1, 4, 2, 5]), [3, 6, 7, 8, 9]);
}

#[test]
fn medium_wins_or_else_blocks_or_else_plays_any_free_square() {
    assert_eq!(picks(Level::Medium, &[1, 4, 2, 5]), [3]);
    assert_eq!(picks(Level::Medium, &[1, 4, 2]), [3]);
    assert_eq!(picks(Level::Medium, &[1, 5, 9]), [2, 3, 4, 6, 7, 8]);
}

#[test]
fn medium_picks_either_of_two_wins() {
    assert_eq!(picks(Level::Medium, &[1, 5, 2, 6, 4, 9]), [3, 7]);
}

#[test]
fn perfect_takes_the_soonest_win() {
    assert_eq!(picks(Level::Perfect, &[1, 5, 3, 2, 7]), [8]);
}

#[test]
fn perfect_holds_out_longest_when_lost() {
    assert_eq!(picks(Level::Perfect, &[1, 2, 5]), [9]);
}

#[test]
fn perfect_blocks_a_win_on_the_ninth_move() {
    assert_eq!(picks(Level::Perfect, &[2, 5, 3, 6, 4, 8, 7]), [1]);
}

#[test]
fn perfect_picks_any_of_its_equally_good_moves() {
    assert_eq!(picks(Level::Perfect, &[1, 5, 9]), [2, 4, 6, 8]);
}

#[test]
fn a_seed_gives_the_numbers_that_splitmix64_should() {
    let mut random = Random::new(Some(0));
    assert_eq!(random.next_number(), 0xe220_a839_7b1d_cdaf);
    assert_eq!(random.next_number(), 0x6e78_9e6a_a1b9_65f4);
}

#[test]
fn a_shuffle_puts_each_item_first_about_as_often() {
    let mut random = Random::new(Some(0));
    let mut firsts = [0; 9];
    for _ in 0..9000 {
        let mut items = [0, 1, 2, 3, 4, 5, 6, 7, 8];
        random.shuffle(&mut items);
        firsts[items[0]] += 1;
    }
    assert!(
        firsts.iter().all(|count| (900..1100).contains(count)),
        "{firsts:?}"
    );
}

#[test]
fn whatever_it_tries_first_the_search_skips_most_of_the_tree() {
    let mut choices = STRONGEST_FIRST.to_vec();
    for _ in 0..9 {
        let mut search = Search::new(STRONGEST_FIRST);
        search.best_move(&Board::new(), Mark::X, &choices);
        assert!((9..549_946 / 400).contains(&search.nodes), "{}", search.nodes);
        choices.rotate_left(1);
    }
}

#[test]
#[ignore = "slow"]
fn the_search_agrees_with_plain_minimax_in_every_position() {
    for game in all_with_a_move() {
        let (board, mark) = (*game.board(), game.turn());
        let value = minimax(&board, mark);
        let keeps_value = |&square: &Square| {
            let next = board.after(square, mark).unwrap();
            -minimax(&next, mark.other()) == value
        };
        let best: Vec<_> = board.free_squares().filter(keeps_value).collect();
        assert_eq!(perfect_moves(&board, mark), best);
        assert!(best.contains(&hint(&game).unwrap()));
    }
}

#[test]
#[ignore = "slow"]
fn perfect_never_loses_to_any_opponent_on_either_side() {
    for computer in [Mark::X, Mark::O] {
        assert!(!can_lose(computer, &Board::new(), Mark::X));
    }
}

/// Can any opponent win against any of the perfect level's choices?
fn can_lose(computer: Mark, board: &Board, turn: Mark) -> bool {
    if let Some(outcome) = board.outcome() {
        return outcome == Outcome::Win(computer.other());
    }
    let moves = if turn == computer {
        perfect_moves(board, turn)
    } else {
        board.free_squares().collect()
    };
    assert!(!moves.is_empty());
    moves.into_iter().any(|square| {
        can_lose(computer, &board.after(square, turn).unwrap(), turn.other())
    })
}
