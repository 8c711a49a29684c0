//! The rules that the second handout adds, and the rules of the first.

#[path = "../../stage1_functions/tests/assignment.rs"]
mod stage1;

pub use stage1::variable;

crate::test_rules! { 2:
    a_move_can_be_a_row_and_then_a_column
    a_row_or_a_column_out_of_bounds_is_refused
    a_taken_row_and_column_is_refused
    minus_one_for_the_row_or_the_column_ends_the_game
}
