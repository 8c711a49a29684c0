//! The rules of the first assignment, in any wording. To check a program of
//! your own, set `TICTACTOE` to its path.

pub mod support;

use support::announcement::Announcement::{Draw, OWins, XWins};
use support::check::{Verdict, check};

/// Each line, and three other squares that are not a line.
const LINES: [(&str, [u8; 3], [u8; 3]); 8] = [
    ("the top row", [1, 2, 3], [4, 5, 7]),
    ("the middle row", [4, 5, 6], [1, 2, 7]),
    ("the bottom row", [7, 8, 9], [1, 2, 4]),
    ("the left column", [1, 4, 7], [2, 3, 5]),
    ("the middle column", [2, 5, 8], [1, 3, 4]),
    ("the right column", [3, 6, 9], [1, 2, 4]),
    ("the diagonal 1, 5, 9", [1, 5, 9], [2, 3, 4]),
    ("the diagonal 3, 5, 7", [3, 5, 7], [1, 2, 4]),
];

/// A win on the ninth move, with each square as the last.
const NINTH_MOVE_WINS: [&str; 9] = [
    "1/3/2/6/4/7/5/8/9",
    "1/3/2/4/5/7/6/9/8",
    "1/3/2/5/4/8/6/9/7",
    "1/2/3/4/8/5/9/7/6",
    "1/3/2/6/4/7/9/8/5",
    "1/3/2/5/6/8/7/9/4",
    "1/5/2/6/4/7/8/9/3",
    "1/5/3/6/4/7/8/9/2",
    "2/5/3/6/4/8/7/9/1",
];

/// A game for each board that is a draw. A line that is not one shows here.
const DRAWS: [&str; 16] = [
    "1/3/2/4/5/8/6/9/7",
    "1/3/2/4/6/5/7/9/8",
    "1/3/2/4/6/5/7/8/9",
    "1/2/3/6/4/7/5/9/8",
    "1/2/3/5/4/7/6/9/8",
    "1/2/3/5/4/6/8/7/9",
    "1/2/3/4/5/7/6/9/8",
    "1/2/3/4/6/5/7/9/8",
    "1/2/5/3/6/4/7/9/8",
    "2/1/3/6/4/7/5/8/9",
    "2/1/3/5/4/6/7/8/9",
    "2/1/3/5/4/6/8/7/9",
    "2/1/4/3/5/6/7/8/9",
    "2/1/4/3/6/5/7/8/9",
    "2/1/5/3/6/4/7/8/9",
    "3/1/4/2/5/6/8/7/9",
];

/// The six moves in which O takes a line.
fn o_takes([a, b, c]: [u8; 3], [p, q, r]: [u8; 3]) -> String {
    format!("{p}/{a}/{q}/{b}/{r}/{c}")
}

#[test]
fn x_wins_with_any_of_the_eight_lines() -> Verdict {
    for (name, [a, b, c], [p, q, _]) in LINES {
        let rule = format!("X wins with {name}.");
        check(&rule, &format!("{a}/{p}/{b}/{q}/{c}"), &[XWins])?;
    }
    Ok(())
}

#[test]
fn o_wins_with_any_of_the_eight_lines() -> Verdict {
    for (name, line, others) in LINES {
        let rule = format!("O wins with {name}.");
        check(&rule, &o_takes(line, others), &[OWins])?;
    }
    Ok(())
}

#[test]
fn a_full_board_with_no_line_is_a_draw() -> Verdict {
    let rule = "A full board with no line is a draw.";
    DRAWS.into_iter().try_for_each(|moves| check(rule, moves, &[Draw]))
}

#[test]
fn a_win_on_the_ninth_move_is_not_a_draw() -> Verdict {
    let rule = "A win on the ninth move is a win, and not a draw.";
    NINTH_MOVE_WINS
        .into_iter()
        .try_for_each(|moves| check(rule, moves, &[XWins]))
}

#[test]
fn a_taken_square_keeps_its_mark() -> Verdict {
    // With two refusals, a program that only loses turns still passes.
    let rule = "A taken square is never overwritten.";
    check(rule, "1/4/4/1/2/5/3", &[XWins])?;
    check(rule, "1/1/1/4/2/5/3", &[XWins])
}

#[test]
fn a_player_who_picks_a_taken_square_tries_again() -> Verdict {
    let rule = "A taken square is refused, and the same player tries again.";
    check(rule, "1/1/4/2/5/3", &[XWins])?;
    check(rule, "1/4/4/2/5/3", &[XWins])?;
    check(rule, "1/4/1/2/5/3", &[XWins])?;
    check(rule, "1/4/2/4/5/3", &[XWins])
}

#[test]
fn a_player_who_types_a_bad_number_tries_again() -> Verdict {
    let rule = "A bad number is refused, and the same player tries again.";
    check(rule, "4/1/10/5/2/6", &[XWins])?;
    check(rule, "1/0/4/2/5/3", &[XWins])
}

#[test]
fn a_refused_move_does_not_count_towards_a_draw() -> Verdict {
    let rule = "A refused move does not count towards a draw.";
    check(rule, "4/4/4/4/4/1/5/2/7/3", &[OWins])
}

#[test]
fn n_ends_the_program() -> Verdict {
    let rule = "After n, there is no other game.";
    check(rule, &format!("1/4/2/5/3/n/{}", DRAWS[0]), &[XWins])
}

#[test]
fn every_game_starts_afresh() -> Verdict {
    let rule = "After y, the board is empty again and X moves first.";
    check(rule, "1/4/2/5/3/y/4/1/5/2/7/3", &[XWins, OWins])?;
    check(rule, "4/1/5/2/7/3/y/1/4/2/5/3", &[OWins, XWins])?;
    check(rule, &format!("{}/y/1/4/2/5/3", DRAWS[0]), &[Draw, XWins])?;
    // A full board, then each row: one forgotten square is enough to show.
    for (_, row, others) in &LINES[..3] {
        let moves = format!("1/3/2/4/5/7/6/8/9/y/{}", o_takes(*row, *others));
        check(rule, &moves, &[XWins, OWins])?;
    }
    Ok(())
}
