//! The repository survives being copied, renamed and added to. These tests
//! run Cargo on a copy of it, so they are slow.

use std::fs;
use std::path::Path;
use std::process::Command;

use book::common::repository::{STAGES, read};
use book::program::{End, Run};
use book::workshop::{Workshop, replace_once, run};

/// Runs Cargo in a folder, with that folder's own `target`.
fn cargo(folder: &Path, arguments: &str) -> Run {
    let mut cargo = Command::new("cargo");
    cargo.current_dir(folder).env_remove("CARGO_TARGET_DIR");
    run(cargo.args(arguments.split(' ')), "")
}

#[track_caller]
fn assert_passes(folder: &Path, arguments: &str) {
    let run = cargo(folder, arguments);
    assert_eq!(run.end, End::Status(0), "{}{}", run.output, run.errors);
}

/// A workshop with the course in its folder `course`.
fn course() -> Workshop {
    let workshop = Workshop::empty();
    for name in STAGES.into_iter().chain(["book", "Cargo.toml", "README.md"]) {
        workshop.copy(name, format!("course/{name}"));
    }
    workshop
}

#[test]
#[ignore = "slow"]
fn stages_can_be_copied_and_later_ones_deleted() {
    let workshop = course();
    let folder = workshop.folder.join("course");
    fs::create_dir(folder.join("stage1_notes")).unwrap();
    workshop.copy(STAGES[0], "course/stage1_backup");
    workshop.copy(STAGES[0], "course/stage1_functions copy");
    for stage in &STAGES[1..] {
        fs::remove_dir_all(folder.join(stage)).unwrap();
    }
    assert_passes(&folder, "run");
}

#[test]
#[ignore = "slow"]
fn a_built_course_that_has_moved_tests_and_rewrites_its_own_files() {
    const DIALOGUE: &str = "test -p stage1_functions --test dialogue";
    const REWRITE: &str = "test -p book --test rewrite";
    let workshop = course();
    let [old, new] = ["course", "moved"].map(|name| workshop.folder.join(name));
    assert_passes(&old, DIALOGUE);
    assert_passes(&old, &format!("{REWRITE} --no-run"));
    fs::rename(&old, &new).unwrap();
    assert_passes(&new, DIALOGUE);

    let readme = read("README.md").unwrap();
    let stale = replace_once(&readme, "Goodbye!", "Bye!").unwrap();
    workshop.write("moved/README.md", &stale);
    assert_passes(&new, REWRITE);
    assert_eq!(fs::read_to_string(new.join("README.md")).unwrap(), readme);

    // With a sound game at the old path, the broken one still has to fail.
    workshop.copy(new.join("target/debug"), "course/target/debug");
    let path = "stage1_functions/src/display.rs";
    let broken = replace_once(&read(path).unwrap(), "a draw", "a tie").unwrap();
    workshop.write(&format!("moved/{path}"), &broken);
    let output = cargo(&new, DIALOGUE).output;
    assert!(output.contains("1 failed"), "{output}");
}
