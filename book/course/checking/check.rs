//! `cargo course check`: one program against one handout.

use std::path::PathBuf;
use std::time::Duration;
use std::{process, thread};

use super::outcome::Outcome;
use crate::common::arguments::Arguments;
use crate::common::console::{self, say};
use crate::common::files;
use crate::engine::subject::{Place, Subject};

pub const HELP: &str = "\
Usage: cargo course check N PROGRAM [OPTIONS]
       cargo course check N [OPTIONS] -- COMMAND...
Checks a program against handout N, which is 1 to 4. PROGRAM is a .rs, .c, .cpp,
.java or .py file, a folder of such files, a Cargo project, or an executable.

  --seconds N   how long to wait for the program (default: 10)
  --json FILE   also write the result as Gradescope's results.json

The status is 0 if every rule passed, 1 if one failed, and 2 if the program
could not be built or started. It runs with all of your permissions: this is no
sandbox.";

const A_RULE_FAILED: i32 = 1;
/// After this long in silence, a person wonders whether we have hung.
const PATIENCE: Duration = Duration::from_secs(10);

pub fn run(mut arguments: Arguments) -> Result<(), String> {
    let limit = arguments.limit()?;
    let json = arguments.value("--json")?.map(PathBuf::from);
    let handout = arguments.handout()?;
    if let Some(file) = json.as_ref().filter(|file| file.is_file()) {
        if files::text(file).starts_with(|first| first != '{') {
            return Err(format!("{file:?} is not JSON, so it is left alone."));
        }
    }
    thread::spawn(|| {
        thread::sleep(PATIENCE);
        console::warn("Still checking. A program that pauses takes minutes.");
    });
    let words = arguments.command();
    let outcome = if words.is_empty() {
        let path = arguments.last_path("PROGRAM").map_err(|reason| {
            format!("{reason} A command goes after a lone --.")
        })?;
        Outcome::of_path(&path, handout, limit)
    } else {
        arguments.finish()?;
        Outcome::of(Ok(Subject { words, place: Place::Here }), handout, limit)
    };
    if outcome.judged.is_ok() {
        say(&outcome.text());
    }
    if let Some(file) = json {
        files::write(&file, &outcome.json())?;
    }
    let has_passed = outcome.score() == outcome.rules().count();
    outcome.judged?;
    process::exit(if has_passed { 0 } else { A_RULE_FAILED })
}
