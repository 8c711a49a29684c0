//! Checks one rule of an assignment on any program.

use std::fmt::{self, Debug, Formatter};
use std::process::Command;
use std::sync::Once;

use super::announcement::Announcement::{self, OWins, XWins};
use super::announcement::{self, O_NAME, X_NAME};
use super::program::{self, End};
use super::report::{ending, excerpt, give_up, list};
use super::subject::PROGRAM;

pub type Verdict = Result<(), Failure>;

pub struct Failure(String);

/// A test that returns an error shows it with `Debug`.
impl Debug for Failure {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// Checks a rule, unless the program cannot get through a plain game.
pub fn check(rule: &str, moves: &str, expected: &[Announcement]) -> Verdict {
    static BASICS: Once = Once::new();
    BASICS.call_once(check_basics);
    try_game(rule, moves, expected)
}

/// If two different wins both fail, every check would, each blaming its own
/// rule. One report is more use.
fn check_basics() {
    let rule = "Read two names, one move a line, then y or n. End at n.
          Announce a win with the winner's name and the word \"wins\".";
    if let Err(Failure(report)) = try_game(rule, "1/4/2/5/3", &[XWins]) {
        if try_game(rule, "1/2/3/5/4/8", &[OWins]).is_err() {
            give_up(&format!("No other check can pass while {report}"));
        }
    }
}

/// Types two names, the moves and `n`, and expects these results.
fn try_game(rule: &str, moves: &str, expected: &[Announcement]) -> Verdict {
    let (path, patience) = &*PROGRAM;
    let typed = format!("{X_NAME}/{O_NAME}/{moves}/n");
    let input = super::lines(&typed);
    let run =
        program::run(&mut Command::new(path), input.as_bytes(), *patience)
            .unwrap_or_else(|error| {
                give_up(&format!("Cannot run {}: {error}", path.display()))
            });

    let found = announcement::find_all(&run.output);
    let did_end = matches!(run.end, End::Status(_));
    if did_end && announcement::agree(&found, expected) {
        return Ok(());
    }
    Err(Failure(format!(
        "this check fails.\n\
         Rule:     {rule}\n\
         Type:     {}\n\
         Expected: {}\n\
         Got:      {}\n\
         Then:     {}\n\
         Printed:\n{}",
        typed.replace('/', " / "),
        list(expected),
        list(&found),
        ending(run.end, *patience),
        excerpt(&run),
    )))
}
