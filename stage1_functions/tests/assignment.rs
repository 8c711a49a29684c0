//! The rules of the first handout. They are in `support/engine/rules.rs`.

#[allow(dead_code, reason = "`cargo course` uses the rest")]
#[path = "support/engine/mod.rs"]
mod engine;
#[path = "support/variable.rs"]
pub mod variable;

crate::test_rules! { 1:
    a_plain_game_names_its_winner
    x_wins_with_any_of_the_eight_lines
    o_wins_with_any_of_the_eight_lines
    a_full_board_with_no_line_is_a_draw
    a_win_on_the_ninth_move_is_not_a_draw
    a_taken_square_keeps_its_mark
    a_player_who_picks_a_taken_square_tries_again
    a_player_who_types_a_bad_number_tries_again
    a_refused_move_does_not_count_towards_a_draw
    n_ends_the_program
    every_game_starts_afresh
}
