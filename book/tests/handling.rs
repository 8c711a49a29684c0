//! The repository survives being copied, renamed and added to. These tests
//! run Cargo on a copy of it, so they are slow.

use std::fs;

use book::common::repository::{STAGES, read};
use book::support::assert_has;
use book::workshop::{Workshop, replace_once};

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
    workshop.cargo("course", "run", 0);
}

#[test]
#[ignore = "slow"]
fn a_built_course_that_has_moved_tests_and_rewrites_its_own_files() {
    const DIALOGUE: &str = "test -p stage1_functions --test dialogue";
    const REWRITE: &str = "test -p book --test rewrite";
    let workshop = course();
    let [old, new] = ["course", "moved"].map(|name| workshop.folder.join(name));
    workshop.cargo("course", DIALOGUE, 0);
    workshop.cargo("course", &format!("{REWRITE} --no-run"), 0);
    fs::rename(&old, &new).unwrap();
    workshop.cargo("moved", DIALOGUE, 0);

    let readme = read("README.md").unwrap();
    let stale = replace_once(&readme, "Goodbye!", "Bye!").unwrap();
    workshop.write("moved/README.md", &stale);
    workshop.cargo("moved", REWRITE, 0);
    assert_eq!(workshop.text("moved/README.md"), readme);

    // With a sound game at the old path, the broken one still has to fail.
    workshop.copy(new.join("target/debug"), "course/target/debug");
    let path = "stage1_functions/src/display.rs";
    let broken = replace_once(&read(path).unwrap(), "a draw", "a tie").unwrap();
    workshop.write(&format!("moved/{path}"), &broken);
    assert_has(&workshop.cargo("moved", DIALOGUE, 101), "1 failed");
}
