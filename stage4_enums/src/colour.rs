//! The marks in colour.

use crate::mark::Mark;

const RED: &str = "\x1b[1;31m";
const CYAN: &str = "\x1b[1;36m";
const HIGHLIGHT: &str = "\x1b[7m";
const RESET: &str = "\x1b[0m";

/// A mark inside the escape codes that colour it.
pub fn paint(mark: Mark, in_winning_line: bool) -> String {
    let colour: &str = match mark {
        Mark::X => RED,
        Mark::O => CYAN,
    };
    let highlight: &str = if in_winning_line { HIGHLIGHT } else { "" };
    format!("{colour}{highlight}{mark}{RESET}")
}
