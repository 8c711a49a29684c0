//! Each exercise fails as given, passes once solved, and rejects a plausible
//! wrong answer. A student's work would upset this, so it runs only by name:
//! `cargo test -p book --test exercises`

mod workshop;

use std::process::Command;

use workshop::program::End;
use workshop::{STAGES, Workshop, list, read, replace_once};

const TESTS_START: &str = "// The tests.";

/// An exercise, some of its solution, and what a student might write instead.
const WRONG_ANSWERS: &[(&str, &str, &str)] = &[
    ("whose_turn", "in 1..=9", "in 1..9"),
    ("one_winner", "== 3 * mark", "== 3"),
    ("one_winner", "is_line(3, 5, 7, mark)", "is_line(3, 5, 9, mark)"),
    (
        "winning_square",
        "board::move_to_square(square, EMPTY);",
        "if !wins { board::move_to_square(square, EMPTY); }",
    ),
    ("winning_square", "board::whats_on_square(square) == EMPTY", "true"),
    ("mirror", "row.swap(0, 2);", "row[0] = row[2];"),
    ("grid_lines", "(square - 1) % 3 * 2", "(square - 1) % 3"),
    ("grid_lines", "row.contains(&' ')", "row[0] == ' '"),
    ("any_size", "board[N - 1 - i][i]", "board[i][i]"),
    ("any_size", "for j in 0..N", "for j in 0..N.min(3)"),
    ("undo_limit", "self.undos_left -= 1;", ""),
    ("scoreboard", "!board.is_over()", "false"),
    (
        "scoreboard",
        "if board.did_win(X) {",
        "if board.did_win(X) && !board.is_full() {",
    ),
    ("redo", "self.undone.clear();", ""),
    ("redo", "if square == 0 {", "if false {"),
    (
        "resign",
        "Command::Quit | Command::Resign => true",
        "Command::Quit => true, Command::Resign => false",
    ),
    ("chess_names", "Square::at(row, column)", "Square::at(4 - row, column)"),
    ("chess_names", "letters.next().is_some()", "false"),
    ("replay", "board.outcome().is_some()", "false"),
    (
        "replay",
        "board.move_to_square(square, mark)?;",
        "let _ = board.move_to_square(square, mark);",
    ),
];

#[test]
fn every_exercise_is_sound() {
    let workshop = Workshop::new();
    for stage in STAGES {
        workshop.copy(&format!("{stage}/src"), "src");
        let files = list(&format!("{stage}/exercises"), ".rs");
        assert_eq!(files.len(), 3, "{stage}");
        assert_eq!(files, list(&format!("{stage}/solutions"), ".rs"));
        for file in files {
            check(stage, file.trim_end_matches(".rs"), &workshop);
        }
    }
}

fn check(stage: &str, name: &str, workshop: &Workshop) {
    let [exercise, solution] = ["exercises", "solutions"]
        .map(|folder| read(&format!("{stage}/{folder}/{name}.rs")).unwrap());
    let [given_tests, solved_tests] = [&exercise, &solution]
        .map(|text| text.split_once(TESTS_START).unwrap().1);
    assert_eq!(given_tests, solved_tests, "{name} has other tests once solved");
    assert!(!passes(&exercise, workshop), "{name} passes as given");
    assert!(passes(&solution, workshop), "{name}'s solution fails");

    let wrong_answers: Vec<_> =
        WRONG_ANSWERS.iter().filter(|row| row.0 == name).collect();
    assert!(!wrong_answers.is_empty(), "{name} has no wrong answer");
    for (_, right, wrong) in wrong_answers {
        let (answer, _) = solution.split_once(TESTS_START).unwrap();
        let answer = replace_once(answer, right, wrong).unwrap();
        assert!(
            !passes(&format!("{answer}//{given_tests}"), workshop),
            "{name} accepts `{wrong}`"
        );
    }

    let chapter = read(&format!("{stage}/README.md")).unwrap();
    assert!(
        chapter.contains(&format!("<summary>Hint for {name}</summary>")),
        "{name} has no hint"
    );
    let target = format!("path = \"exercises/{name}.rs\"\ntest = false\n");
    assert!(
        read(&format!("{stage}/Cargo.toml")).unwrap().contains(&target),
        "{name} needs {target}"
    );
}

/// Do the tests in this text pass? It has to compile either way.
fn passes(text: &str, workshop: &Workshop) -> bool {
    workshop.write("exercises/answer.rs", text);
    let tests = workshop
        .build("answer", "exercises/answer.rs", &["--test"])
        .unwrap_or_else(|messages| panic!("{messages}"));
    workshop::run(&mut Command::new(tests), "").end == End::Status(0)
}
