//! Everything that depends on the system and on its terminal.

use std::env;
use std::io::{self, IsTerminal};
use std::process::Command;

use crate::console;

/// The escape codes for "go to the top left" and "erase the screen".
const CLEAR: &str = "\x1b[H\x1b[2J";

/// Clears the screen, if there is one.
pub fn clear() {
    if has_escape_codes() {
        console::write(CLEAR);
    } else if has_screen() {
        // A Windows console that we do not know. If `cls` fails, play on.
        let _ = Command::new("cmd").args(["/C", "cls"]).status();
    }
}

/// Can the grid be drawn with box-drawing characters?
pub fn has_smooth_lines() -> bool {
    let locale = [setting("LC_ALL"), setting("LC_CTYPE"), setting("LANG")];
    shows_smooth_lines(has_screen(), cfg!(windows), &locale)
}

/// Will escape codes be obeyed?
pub fn has_escape_codes() -> bool {
    let signs =
        [setting("WT_SESSION"), setting("TERM"), setting("TERM_PROGRAM")];
    obeys_escape_codes(has_screen(), cfg!(windows), &signs)
}

/// Does the output go to a screen?
fn has_screen() -> bool {
    is_screen(io::stdout().is_terminal(), &setting("TERM"))
}

/// An environment variable, or an empty text if it is not set.
pub fn setting(name: &str) -> String {
    env::var_os(name).unwrap_or_default().to_string_lossy().into()
}

/// A screen is a terminal that can do more than print plain lines.
pub fn is_screen(is_terminal: bool, term: &str) -> bool {
    is_terminal && term != "dumb"
}

/// Under Windows, a terminal is trusted if it has set any of the signs.
pub fn obeys_escape_codes(
    screen: bool,
    windows: bool,
    signs: &[String; 3],
) -> bool {
    screen && (!windows || signs != &["", "", ""])
}

/// Outside Windows, box-drawing characters need a UTF-8 locale.
pub fn shows_smooth_lines(
    screen: bool,
    windows: bool,
    locale: &[String; 3],
) -> bool {
    screen && (windows || is_utf8(locale))
}

/// Does the first locale setting that is not empty name UTF-8?
fn is_utf8(locale: &[String; 3]) -> bool {
    let first = locale.iter().find(|value| !value.is_empty());
    first.is_some_and(|value| value.split(['.', '@']).any(names_utf8))
}

/// Is this part of a setting such as `en_GB.UTF-8` a spelling of UTF-8?
fn names_utf8(part: &str) -> bool {
    part.eq_ignore_ascii_case("UTF-8") || part.eq_ignore_ascii_case("UTF8")
}
