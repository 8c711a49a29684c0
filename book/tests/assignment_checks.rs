//! The assignment checks pass a correct program in other words, and name each
//! mistake in a wrong one.

#[allow(dead_code, reason = "only its reading of lines is tested directly")]
#[path = "../../stage1_functions/tests/support/announcement.rs"]
mod announcement;
#[allow(dead_code, reason = "built by the tests; declared here to be linted")]
#[path = "samples/student.rs"]
mod student;
mod workshop;

use workshop::program::End;
use workshop::{STAGES, Workshop, run};

/// Fails unless one test of a stage's check says this about a mistake.
#[track_caller]
fn assert_caught(
    workshop: &Workshop,
    stage: usize,
    mistake: &str,
    test: &str,
    words: &str,
) {
    let run =
        run(workshop.check_of_sample(STAGES[stage - 1], mistake).arg(test), "");
    assert_eq!(run.end, End::Status(101), "{mistake} was not caught");
    assert!(run.output.contains(words), "{mistake}:\n{}", run.output);
}

#[test]
fn a_correct_program_in_other_words_passes_every_check() {
    let workshop = Workshop::new();
    for stage in &STAGES[..3] {
        let run = run(&mut workshop.check_of_sample(stage, "none"), "");
        assert_eq!(run.end, End::Status(0), "{}", run.output);
        let name = workshop.sample().display().to_string();
        assert!(run.errors.contains(&name), "{}", run.errors);
    }
}

#[test]
fn any_line_missed_for_either_player_is_named() {
    let workshop = Workshop::new();
    let lines = [
        "top row",
        "middle row",
        "bottom row",
        "left column",
        "middle column",
        "right column",
        "diagonal 1, 5, 9",
        "diagonal 3, 5, 7",
    ];
    for (player, mark) in ["X", "O"].into_iter().enumerate() {
        for (index, line) in lines.into_iter().enumerate() {
            let mistake = format!("misses-{player}-{index}");
            assert_caught(
                &workshop,
                1,
                &mistake,
                "eight_lines",
                &format!("{mark} wins with the {line}."),
            );
        }
    }
}

#[test]
fn each_other_mistake_is_named() {
    let workshop = Workshop::new();
    for (stage, mistake, test, words) in [
        (1, "draw-first", "ninth_move", "Got:      a draw"),
        (1, "extra-line", "full_board", "Expected: a draw"),
        (1, "ignores-n", "n_ends", "no other game"),
        (1, "overwrites", "keeps_its_mark", "never overwritten"),
        (1, "taken-loses-turn", "picks_a_taken", "tries again"),
        (1, "bad-number-loses-turn", "bad_number", "tries again"),
        (1, "no-reset", "afresh", "board is empty again"),
        (2, "swaps", "row_and_then", "1 2 is a row and then"),
        (2, "no-bounds", "out_of_bounds", "outside 1 to 3"),
        (2, "ignores-minus-one", "minus_one", "ends the game"),
        (3, "undo-keeps-turn", "turn_back", "moves again"),
        (3, "undo-keeps-mark", "frees", "is free"),
        (3, "undoes-once", "repeated", "one more move"),
        (3, "empty-undo-panics", "empty_board", "changes nothing"),
    ] {
        assert_caught(&workshop, stage, mistake, test, words);
    }
}

#[test]
fn one_square_left_over_from_the_last_game_is_caught() {
    let workshop = Workshop::new();
    for square in 1..=9 {
        assert_caught(
            &workshop,
            1,
            &format!("keeps-{square}"),
            "afresh",
            "board is empty again",
        );
    }
}

#[test]
fn one_square_overlooked_in_the_test_for_a_full_board_is_caught() {
    let workshop = Workshop::new();
    for square in 1..=9 {
        assert_caught(
            &workshop,
            1,
            &format!("overlooks-{square}"),
            "ninth_move",
            "Got:      a draw",
        );
    }
}

#[test]
fn a_winner_is_read_from_a_line_in_many_wordings() {
    use announcement::Announcement::*;
    for (line, result) in [
        ("XENA WINS", XWins),
        ("Your move, OmarOmar wins", OWins),
        ("Xena, your move: Omar (player X) wins", OWins),
        ("Xena wins! Another game, Omar?", XWins),
        ("Player X (Xena) wins", XWins),
        ("Sorry Omar, X wins! Well done Xena", EitherWins),
        ("Three in a row wins", NamelessWin),
    ] {
        assert_eq!(announcement::find_all(line), [result], "{line}");
    }
}

#[test]
fn a_lost_turn_is_not_blamed_on_overwriting() {
    let mut check =
        Workshop::new().check_of_sample(STAGES[0], "taken-loses-turn");
    let output = run(check.arg("keeps_its_mark"), "").output;
    assert!(output.contains("1 passed; 0 failed"), "{output}");
}

#[test]
fn a_failure_shows_what_to_type_and_what_was_printed() {
    let report = "\
Type:     Xena / Omar / 1 / 4 / 2 / 5 / 3 / n
Expected: Xena wins
Got:      no win and no draw
Then:     it printed without end, and was stopped.
Printed:
  | First name:Second name:Drawing the board";
    assert_caught(&Workshop::new(), 1, "misses-0-0", "x_wins", report);
}

#[test]
fn a_program_that_fails_every_plain_game_gets_one_report() {
    let workshop = Workshop::new();
    for (mistake, words) in [
        ("hangs", "it hung, and was stopped after 3 seconds."),
        ("wrong-name", "Got:      Omar wins"),
    ] {
        let run = run(&mut workshop.check_of_sample(STAGES[0], mistake), "");
        assert_eq!(run.end, End::Status(2));
        assert_eq!(run.errors.matches(words).count(), 1, "{}", run.errors);
    }
}

#[test]
fn a_relative_path_starts_at_the_root_or_where_the_check_is_run() {
    let workshop = Workshop::new();
    let mut check = workshop.check_of_sample(STAGES[0], "none");
    workshop.copy(workshop.sample(), "bin/student.exe");
    check.env("TICTACTOE", "bin/student.exe");
    // Cargo runs a test in its package's folder, and names that folder.
    let stage = workshop.folder.join(STAGES[0]);
    std::fs::create_dir(&stage).unwrap();
    check.current_dir(&stage).env("CARGO_MANIFEST_DIR", &stage);
    assert_eq!(run(&mut check, "").end, End::Status(0));
    check.current_dir(&workshop.folder).env_remove("CARGO_MANIFEST_DIR");
    assert_eq!(run(&mut check, "").end, End::Status(0));
}

#[test]
fn a_missing_program_gets_one_plain_message() {
    let mut check = Workshop::new().check_of_sample(STAGES[0], "none");
    for path in ["no/such/game", ""] {
        let run = run(check.env("TICTACTOE", path), "");
        assert_eq!((run.end, run.errors.lines().count()), (End::Status(2), 1));
        assert!(run.errors.contains("there is no file"), "{}", run.errors);
    }
    let run = run(check.env_remove("TICTACTOE"), "");
    assert_eq!(run.errors, "Set TICTACTOE to the program to check.\n");
}
