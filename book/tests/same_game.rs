//! The four stages are one game, whatever is typed.

use std::process::Command;

use book::common::repository::{STAGES, read};
use book::program::End;
use book::workshop::typing::{COMMANDS, PAIRS, PLAIN, typing};
use book::workshop::{Workshop, run};

/// What a stage prints, in a run that has to end well.
fn play(
    workshop: &Workshop,
    stage: &str,
    options: &[&str],
    input: &[u8],
) -> String {
    let mut game = Command::new(workshop.stage(stage).unwrap());
    let run = run(game.args(options), input);
    assert_eq!(
        (run.end, run.errors.as_str()),
        (End::Status(0), ""),
        "{stage}: {}",
        input.escape_ascii()
    );
    run.output
}

/// Fails unless the stages agree on the lines that `matters` picks.
fn assert_same(stages: &[&str], lists: &[&[u8]], matters: fn(&&str) -> bool) {
    let workshop = Workshop::empty();
    let mut everything = String::new();
    for seed in 0..100 {
        let input = typing(seed, lists);
        let outputs: Vec<_> = stages
            .iter()
            .map(|stage| play(&workshop, stage, &[], &input))
            .collect();
        let (first, others) = outputs.split_first().unwrap();
        for (stage, other) in stages[1..].iter().zip(others) {
            if let Some([ours, theirs]) =
                first_difference(first, other, matters)
            {
                panic!(
                    "seed {seed}:\n{}: {ours}\n{stage}: {theirs}",
                    stages[0]
                );
            }
        }
        everything += first;
    }
    for sign_of_play in ["(X) wins!", "(O) wins!", "a draw.", "is taken."] {
        assert!(everything.contains(sign_of_play), "never: {sign_of_play}");
    }
}

/// The first lines that matter and differ.
fn first_difference<'a>(
    first: &'a str,
    second: &'a str,
    matters: fn(&&str) -> bool,
) -> Option<[&'a str; 2]> {
    let lines =
        |text: &'a str| text.lines().filter(matters).chain(["(the end)"]);
    lines(first).zip(lines(second)).find(|(a, b)| a != b).map(Into::into)
}

/// Each stage has its own instructions.
fn is_not_instructions(line: &&str) -> bool {
    !line.starts_with("Type ")
}

#[test]
fn all_stages_make_the_same_moves_with_the_same_results() {
    assert_same(&STAGES, &[PLAIN], |line| {
        ["took", "taken", "wins!", "draw."]
            .iter()
            .any(|word| line.contains(word))
    });
}

#[test]
#[ignore = "slow"]
fn stages_2_to_4_print_the_same_boards_and_results() {
    assert_same(&STAGES[1..], &[PLAIN, PAIRS], is_not_instructions);
}

#[test]
#[ignore = "slow"]
fn stages_3_and_4_undo_alike() {
    assert_same(&STAGES[2..], &[PLAIN, PAIRS, b"undo"], is_not_instructions);
}

#[test]
#[ignore = "slow"]
fn no_typing_makes_a_stage_panic() {
    let workshop = Workshop::empty();
    for seed in 0..50 {
        let input = typing(seed, &[PLAIN, PAIRS, COMMANDS]);
        for stage in STAGES {
            assert!(
                play(&workshop, stage, &[], &input).ends_with("Goodbye!\n")
            );
        }
        for side in ["--computer=x", "--computer=o"] {
            let options = [side, "--early-draw", &format!("--seed={seed}")];
            assert!(
                play(&workshop, STAGES[3], &options, &input)
                    .ends_with("Goodbye!\n")
            );
        }
    }
}

#[test]
fn console_rs_is_the_same_file_in_stages_1_to_3() {
    let console = |stage| read(&format!("{stage}/src/console.rs")).unwrap();
    assert_eq!(console(STAGES[0]), console(STAGES[1]));
    assert_eq!(console(STAGES[0]), console(STAGES[2]));
}
