//! Runs the stage with a terminal for its output. The `script` program of
//! Unix systems provides one.

use std::env;
use std::io::{self, ErrorKind, Write};
use std::process::Command;

use super::program::{self, End};

pub const CLEAR: &str = "\x1b[H\x1b[2J";

/// What a shell command such as `NO_COLOR=1 "$GAME"` shows when these lines
/// are typed, or `None` if there is no terminal to be had.
pub fn shown(command: &str, typed: &str) -> Option<String> {
    let command = format!("printf %s \"$TYPED\" | {command}");
    let mut script = Command::new("script");
    if cfg!(target_os = "linux") {
        script.args(["-qec", &command, "/dev/null"]);
    } else {
        script.args(["-q", "/dev/null", "sh", "-c", &command]);
    }
    script.env("GAME", super::stage_path()?).env("TYPED", super::lines(typed));
    script.envs([("SHELL", "/bin/sh"), ("TERM", "xterm"), ("LC_ALL", "C")]);
    match program::run(script.env_remove("NO_COLOR"), b"", super::PATIENCE) {
        Ok(run) => {
            assert_eq!(run.end, End::Status(0), "{}", run.errors);
            Some(run.output.replace("\r\n", "\n"))
        }
        Err(error) => {
            assert_eq!(error.kind(), ErrorKind::NotFound);
            let is_required = cfg!(unix) && env::var_os("CI").is_some();
            assert!(!is_required, "CI needs the `script` program");
            // The test runner would hold back an `eprintln!`.
            let words = b"Skipped a test: it needs the `script` program.\n";
            io::stderr().write_all(words).unwrap();
            None
        }
    }
}

/// Fails unless these, and no other, boards come on a cleared screen.
#[track_caller]
pub fn assert_clears(command: &str, typed: &str, expected: &[bool]) {
    let Some(screen) = shown(command, typed) else { return };
    let mut before_boards: Vec<_> = screen.split("\n       col 1").collect();
    before_boards.pop();
    let found: Vec<_> =
        before_boards.iter().map(|text| text.ends_with(CLEAR)).collect();
    assert_eq!(found, expected, "{screen:?}");
    let clears = expected.iter().filter(|&&yes| yes).count();
    assert_eq!(screen.matches(CLEAR).count(), clears, "{screen:?}");
}
