//! The rules of `undo`, in any wording, and the rules of stages 1 and 2. To
//! check a program of your own, set `TICTACTOE` to its path.

#[path = "../../stage2_arrays/tests/assignment.rs"]
mod stage2;

use stage2::stage1::support::announcement::Announcement::{OWins, XWins};
use stage2::stage1::support::check::{Verdict, check};

#[test]
fn undo_gives_the_turn_back() -> Verdict {
    let rule = "After undo, the player whose move was taken back moves again.";
    check(rule, "1/4/9/undo/2/5/3", &[XWins])?;
    check(rule, "1/9/undo/4/2/5/3", &[XWins])
}

#[test]
fn undo_frees_the_square() -> Verdict {
    let rule = "After undo, the square that was taken back is free.";
    check(rule, "1/3/undo/4/2/5/3", &[XWins])?;
    check(rule, "4/undo/1/4/2/5/9/6", &[OWins])
}

#[test]
fn undo_can_be_repeated() -> Verdict {
    let rule = "Each undo takes back one more move.";
    check(rule, "4/1/undo/undo/1/4/2/5/3", &[XWins])?;
    check(rule, "4/1/undo/undo/1/4/2/5/9/6", &[OWins])
}

#[test]
fn undo_on_an_empty_board_changes_nothing() -> Verdict {
    let rule = "On an empty board, undo changes nothing.";
    check(rule, "undo/1/4/2/5/3", &[XWins])?;
    check(rule, "1/4/2/5/3/y/undo/4/1/5/2/7/3", &[XWins, OWins])
}

#[test]
fn a_refused_move_is_not_there_to_be_undone() -> Verdict {
    let rule =
        "Undo takes back the last move that was made, not a refused one.";
    check(rule, "1/3/1/undo/4/2/5/3", &[XWins])
}

#[test]
fn a_move_that_was_undone_does_not_count_towards_a_draw() -> Verdict {
    let rule = "A move that was taken back does not count towards a draw.";
    check(rule, "9/undo/1/3/2/4/5/7/6/8/9", &[XWins])
}
