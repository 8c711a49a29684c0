//! Stage 3's exact instructions. No other stage runs this.

#[path = "../../stage1_functions/tests/support/mod.rs"]
mod support;

use support::{assert_has, play, printed};

#[test]
fn the_first_board_is_followed_by_what_can_be_typed() {
    let instructions = "
Type a square from 1 to 9, or a row and a column such as 2 3.
Type undo to take back a move, or -1 to quit.
Ann (X), your move: ";
    assert_has(&play("q"), instructions);
}

#[test]
fn help_names_this_stage() {
    assert_has(&printed(&["--help"], ""), "Usage: stage3_structs ");
}
