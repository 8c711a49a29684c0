//! Runs a compiler, and decides whose fault it is if that fails.

use std::ffi::OsStr;
use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use crate::engine::report::printable;
use crate::engine::scratch::Scratch;
use crate::program::{self, End, Run};

const LIMIT: Duration = Duration::from_secs(120);
const LINES_SHOWN: usize = 60;
/// More than a small program's build writes.
const ROOM_NEEDED: usize = 20_000_000;

/// How tools say that they lack a header, a library or a linker.
const LACKS: [&str; 8] = [
    ": No such file or directory",
    "file not found\n",
    "does not exist\nimport ",
    "ModuleNotFoundError",
    "error: linker `",
    "error: failed to get `",
    "error: failed to download",
    "error: no matching package",
];

/// Why a program has no verdicts.
#[derive(Clone)]
pub enum Failure {
    /// The program is at fault, and scores 0.
    Students(String),
    /// The game may be right, so there is no score.
    Markers(String),
}

impl From<String> for Failure {
    fn from(reason: String) -> Failure {
        Failure::Markers(reason)
    }
}

impl Failure {
    /// A complaint about a program, unless it shows that we lack something.
    pub fn blame(words: String) -> Failure {
        let Some(place) = LACKS.iter().find_map(|sign| words.find(sign)) else {
            return Failure::Students(words);
        };
        let start = words[..place].rfind('\n').map_or(0, |end| end + 1);
        let line = words[start..].lines().next().unwrap_or_default();
        let cause = line.trim_start_matches([' ', '!']);
        Failure::Markers(format!("It needs what is not here: {cause}\n{words}"))
    }

    pub fn reason(&self) -> &str {
        let (Failure::Students(reason) | Failure::Markers(reason)) = self;
        reason
    }
}

/// The programs that can do one job, and what to install if there is none.
pub struct Tool(pub &'static [&'static str], pub &'static str);

impl Tool {
    /// Runs the first program that works. Returns its name and its output.
    pub fn run(
        &self,
        words: &[impl AsRef<OsStr>],
        folder: &Path,
    ) -> Result<(&'static str, String), Failure> {
        let Tool(names, cure) = self;
        for name in *names {
            let mut tool = Command::new(name);
            tool.current_dir(folder).args(words);
            let run = program::run(&mut tool, b"", LIMIT);
            let Ok(Run { output, errors, end }) = run else { continue };
            if end == End::Status(0) {
                return Ok((name, output));
            } else if end == End::Hung {
                return Err(format!("`{name}` timed out.").into());
            }
            // Windows and macOS have stand-ins that only offer to install it.
            let ask = if *name == "javac" { "-version" } else { "--version" };
            let answer = Command::new(name).arg(ask).output();
            if answer.is_ok_and(|answer| answer.status.success()) {
                require_room()?;
                let lines = errors.lines().chain(output.lines()).map(printable);
                let lines: Vec<_> = lines.take(LINES_SHOWN).collect();
                let lines = lines.join("\n");
                let words = format!("`{name}` could not build it.\n{lines}");
                return Err(Failure::blame(words));
            }
        }
        let names = names.join("` or `");
        let need = format!("It needs `{names}`, which is not installed.");
        Err(format!("{need} Install {cure}.").into())
    }
}

fn require_room() -> Result<(), String> {
    fs::write(Scratch::new()?.folder.join("room"), vec![0; ROOM_NEEDED])
        .map_err(|error| format!("The temporary folder is full: {error}"))
}
