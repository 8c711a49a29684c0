//! Tells a student, in plain words, what a check saw.

use std::io::{self, Write};
use std::process;
use std::sync::Mutex;
use std::time::Duration;

use super::announcement::{self, Announcement};
use super::program::{End, Run};

const LINES_SHOWN: usize = 100;
const COLUMNS_SHOWN: usize = 120;

/// Ends all the checks with one message, where each would fail the same way.
pub fn give_up(reason: &str) -> ! {
    static FIRST: Mutex<()> = Mutex::new(());
    let _others_wait = FIRST.lock();
    tell(reason);
    process::exit(2)
}

/// Shows a line at once. The test runner would hold back an `eprintln!`.
pub fn tell(line: &str) {
    io::stderr().write_all(format!("{line}\n").as_bytes()).unwrap();
}

/// The first few results, each said once.
pub fn list(results: &[Announcement]) -> String {
    if results.is_empty() {
        return "no win and no draw".into();
    }
    let mut shown: Vec<_> =
        results.iter().take(5).map(ToString::to_string).collect();
    shown.dedup();
    shown.join(", then ")
}

/// How a run ended.
pub fn ending(end: End, patience: Duration) -> String {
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
pub fn excerpt(run: &Run) -> String {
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
