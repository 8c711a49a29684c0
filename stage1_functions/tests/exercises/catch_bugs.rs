//! Runs the student's tests of the exercise `catch_bugs` on each planted slip.

#[path = "planted.rs"]
mod planted;

use std::{env, process::Command};

pub use planted::play;

#[test]
fn your_tests_catch_every_slip() {
    let pass_with = |slip: &str| {
        let mut tests = Command::new(env::current_exe().unwrap());
        tests.args(["--skip", "your_tests_catch_every_slip"]).env("SLIP", slip);
        tests.output().unwrap().status.success()
    };
    assert!(pass_with(""), "One of your tests expects a wrong answer.");
    let missed: Vec<_> =
        planted::SLIPS.into_iter().filter(|s| pass_with(s)).collect();
    assert!(missed.is_empty(), "These got through:\n  {}", missed.join("\n  "));
}
