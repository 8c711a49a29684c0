//! The board, the game and the draw rules.

use super::census::{Census, Ending};
use super::positions::{after, all_with_a_move, square};
use crate::board::{Board, MoveError, Outcome};
use crate::computer::Level;
use crate::draw_rule::DrawRule;
use crate::game::Game;
use crate::mark::Mark;
use crate::player::Player;
use crate::square::{LINES, SQUARES};

/// A game after these moves.
fn game(player: Player, moves: &[usize]) -> Game {
    let mut game = Game::new(player.clone(), player, DrawRule::FullBoard);
    for &number in moves {
        game.play(square(number)).unwrap();
    }
    game
}

#[test]
fn square_6_is_the_last_of_the_second_row() {
    assert_eq!((square(6).row_index(), square(6).column_index()), (1, 2));
}

#[test]
fn a_refused_move_says_why_and_changes_nothing() {
    let mut game = game(Player::new("Ann", Mark::X), &[1, 4, 2, 5]);
    assert_eq!(game.play(square(4)), Err(MoveError::Taken(square(4))));
    assert_eq!(game.board().whats_on_square(square(4)), Some(Mark::O));
    assert_eq!(game.play(square(3)), Ok(()));
    assert_eq!(game.play(square(6)), Err(MoveError::GameOver));
    assert_eq!(game.board().whats_on_square(square(6)), None);
}

#[test]
fn two_computers_have_no_turn_to_undo() {
    let mut game = game(Player::Computer(Level::Easy), &[1, 4]);
    assert_eq!(game.undo_turn(), None);
    assert_eq!(game.board().free_squares().count(), 7);
}

#[test]
fn all_possible_games_add_up_to_the_published_totals() {
    let mut census = Census::new();
    walk(&Board::new(), Mark::X, &mut census);
    census.assert_published_totals();
}

/// Plays every game that can follow from a board.
fn walk(board: &Board, mark: Mark, census: &mut Census) {
    if let Some(outcome) = board.outcome() {
        let won = |mark| outcome == Outcome::Win(mark);
        return census.count(Ending::of(won(Mark::X), won(Mark::O)));
    }
    for &square in SQUARES {
        if let Some(next) = board.after(square, mark) {
            census.after(square as usize, |census| {
                walk(&next, mark.other(), census)
            });
        }
    }
}

#[test]
fn an_early_draw_counts_whose_turn_it_is() {
    // O could still take the middle row, but the last move is X's.
    let (board, turn) = after(&[1, 3, 2, 5, 7, 4, 8, 9]);
    assert_eq!(DrawRule::Early.outcome(&board, turn), Some(Outcome::Draw));
    assert_eq!(DrawRule::FullBoard.outcome(&board, turn), None);
}

#[test]
fn an_early_draw_comes_just_when_nobody_has_the_moves_for_a_line() {
    for (board, turn) in all_with_a_move() {
        let free = board.free_squares().count();
        let can_fill = |mark, moves_left| {
            LINES.iter().any(|line| {
                let marks = line.map(|square| board.whats_on_square(square));
                let needed = marks.iter().filter(|m| m.is_none()).count();
                !marks.contains(&Some(Mark::other(mark)))
                    && needed <= moves_left
            })
        };
        let is_alive = can_fill(turn, free.div_ceil(2))
            || can_fill(turn.other(), free / 2);
        let expected = (!is_alive).then_some(Outcome::Draw);
        assert_eq!(DrawRule::Early.outcome(&board, turn), expected);
    }
}

#[test]
fn a_win_is_a_win_under_the_early_rule() {
    let (board, turn) = after(&[1, 3, 2, 4, 5, 7, 6, 8, 9]);
    assert_eq!(
        DrawRule::Early.outcome(&board, turn),
        Some(Outcome::Win(Mark::X))
    );
}
