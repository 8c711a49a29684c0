//! The rules that the second assignment adds, in any wording, and the rules
//! of the first. To check a program of your own, set `TICTACTOE` to its path.

#[path = "../../stage1_functions/tests/assignment.rs"]
pub mod stage1;

use stage1::support::announcement::Announcement::XWins;
use stage1::support::check::{Verdict, check};

#[test]
fn a_move_can_be_a_row_and_then_a_column() -> Verdict {
    // Games of pairs alone would not show rows and columns being swapped.
    for (square, moves) in [
        ("1 1", "2/4/3/5"),
        ("1 2", "1/4/3/5"),
        ("1 3", "1/4/2/5"),
        ("2 1", "5/1/6/2"),
        ("2 2", "4/1/6/2"),
        ("2 3", "4/1/5/2"),
        ("3 1", "8/1/9/2"),
        ("3 2", "7/1/9/2"),
        ("3 3", "7/1/8/2"),
    ] {
        let rule =
            format!("{square} is a row and then a column, counted from 1.");
        check(&rule, &format!("{moves}/{square}"), &[XWins])?;
    }
    Ok(())
}

#[test]
fn a_row_or_a_column_out_of_bounds_is_refused() -> Verdict {
    let rule =
        "A row or a column outside 1 to 3 is refused, and costs no turn.";
    for pair in ["0 1", "4 1", "3 0", "1 4"] {
        check(rule, &format!("1/7/{pair}/2/8/3"), &[XWins])?;
    }
    Ok(())
}

#[test]
fn a_taken_row_and_column_is_refused() -> Verdict {
    let rule =
        "A taken row and column is refused, and the same player tries again.";
    check(rule, "1/1 1/4/2/5/3", &[XWins])
}

#[test]
fn minus_one_for_the_row_or_the_column_ends_the_game() -> Verdict {
    // A program that plays on will take the 3, and announce a win.
    let rule = "-1 for the row or the column ends the game, with no result.";
    check(rule, "1/4/2/5/-1 2/3", &[])?;
    check(rule, "1/4/2/5/2 -1/3", &[])
}
