//! The marks in colour.

use crate::mark::Mark;
use crate::terminal;

const RED: &str = "\x1b[1;31m";
const CYAN: &str = "\x1b[1;36m";
const HIGHLIGHT: &str = "\x1b[7m";
const RESET: &str = "\x1b[0m";

/// Can the marks be coloured? `NO_COLOR` asks every program not to.
pub fn is_on() -> bool {
    terminal::has_escape_codes() && terminal::setting("NO_COLOR").is_empty()
}

/// A mark inside the escape codes that colour it.
pub fn paint(mark: Mark, in_winning_line: bool) -> String {
    let colour = match mark {
        Mark::X => RED,
        Mark::O => CYAN,
    };
    let highlight = if in_winning_line { HIGHLIGHT } else { "" };
    format!("{colour}{highlight}{mark}{RESET}")
}
