//! Checks one rule of an assignment on any program, and explains a failure.

use std::env::{self, consts::EXE_EXTENSION};
use std::fmt::{self, Debug, Formatter};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::{self, Command};
use std::sync::{LazyLock, Mutex, Once};
use std::time::Duration;

use super::announcement::Announcement::{self, OWins, XWins};
use super::announcement::{self, O_NAME, X_NAME};
use super::program::{self, End, Run};

const SECONDS_ALLOWED: u64 = 3;
const LINES_SHOWN: usize = 100;
const COLUMNS_SHOWN: usize = 120;

/// The program to check, and how long each run of it may take.
static PROGRAM: LazyLock<(PathBuf, Duration)> = LazyLock::new(|| {
    let (path, patience) = match (env::var_os("TICTACTOE"), super::stage_path())
    {
        (Some(path), _) => {
            (locate(path.as_ref()), Duration::from_secs(SECONDS_ALLOWED))
        }
        (None, Some(path)) => (path.into(), super::PATIENCE),
        (None, None) => give_up("Set TICTACTOE to the program to check."),
    };
    tell(&format!("Checking {}", path.display()));
    (path, patience)
});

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

/// The file that `TICTACTOE` names.
fn locate(named: &Path) -> PathBuf {
    // Cargo runs tests in the stage's folder, one below the repository's root.
    let root = match env::var_os("CARGO_MANIFEST_DIR") {
        Some(stage) => Path::new(&stage).parent().unwrap().to_path_buf(),
        None => env::current_dir().unwrap(),
    };
    let path = root.join(named);
    if path.is_file() {
        path
    } else if cfg!(windows) && path.with_extension(EXE_EXTENSION).is_file() {
        path.with_extension(EXE_EXTENSION)
    } else {
        give_up(&format!(
            "TICTACTOE should name a program, but there is no file {}",
            path.display()
        ))
    }
}

/// Ends all the checks with one message, where each would fail the same way.
fn give_up(reason: &str) -> ! {
    static FIRST: Mutex<()> = Mutex::new(());
    let _others_wait = FIRST.lock();
    tell(reason);
    process::exit(2)
}

/// Shows a line at once. The test runner would hold back an `eprintln!`.
fn tell(line: &str) {
    io::stderr().write_all(format!("{line}\n").as_bytes()).unwrap();
}

fn list(results: &[Announcement]) -> String {
    if results.is_empty() {
        return "no win and no draw".into();
    }
    let mut shown: Vec<_> =
        results.iter().take(5).map(ToString::to_string).collect();
    shown.dedup();
    shown.join(", then ")
}

fn ending(end: End, patience: Duration) -> String {
    match end {
        End::Status(status) => format!("it ended with status {status}."),
        End::Crashed => "it crashed.".into(),
        End::Hung => format!(
            "it hung, and was stopped after {} seconds.",
            patience.as_secs()
        ),
        End::Flooded => "it printed without end, and was stopped.".into(),
    }
}

/// The start of each output, made safe to show in a terminal.
fn excerpt(run: &Run) -> String {
    let mut shown = String::new();
    for (margin, text) in [('|', &run.output), ('!', &run.errors)] {
        let text = announcement::without_escape_codes(text);
        let mut lines: Vec<_> = text.lines().collect();
        lines.dedup();
        for line in lines.iter().take(LINES_SHOWN) {
            let line: String = line
                .replace(char::is_control, " ")
                .chars()
                .take(COLUMNS_SHOWN)
                .collect();
            shown += &format!("  {margin} {line}\n");
        }
        if lines.len() > LINES_SHOWN {
            shown += "  (and more)\n";
        }
    }
    shown
}
