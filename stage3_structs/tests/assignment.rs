//! The rules of `undo`, and the rules of the first two handouts.

#[path = "../../stage2_arrays/tests/assignment.rs"]
mod stage2;

use stage2::variable;

crate::test_rules! { 3:
    undo_gives_the_turn_back
    undo_frees_the_square
    undo_can_be_repeated
    undo_on_an_empty_board_changes_nothing
    a_refused_move_is_not_there_to_be_undone
    a_move_that_was_undone_does_not_count_towards_a_draw
}
