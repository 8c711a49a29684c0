//! Everything that depends on the system and on its terminal.

use std::env;
use std::io::{self, IsTerminal};
use std::process::Command;

use crate::console::{self, Stop};

/// The escape codes for "go to the top left" and "erase the screen".
const CLEAR: &str = "\x1b[H\x1b[2J";

/// Clears the screen, if there is one.
pub fn clear() -> Result<(), Stop> {
    if has_escape_codes() {
        console::write(CLEAR)?;
    } else if has_screen() {
        // Only an older Windows console gets here. If `cls` fails, play on.
        let _ = Command::new("cmd").args(["/C", "cls"]).status();
    }
    Ok(())
}

/// Can the grid be drawn with box-drawing characters?
pub fn has_smooth_lines() -> bool {
    let locale: [String; 3] =
        [setting("LC_ALL"), setting("LC_CTYPE"), setting("LANG")];
    shows_smooth_lines(has_screen(), cfg!(windows), &locale)
}

/// Can the marks be coloured?
pub fn has_colour() -> bool {
    shows_colour(has_escape_codes(), &setting("NO_COLOR"))
}

/// Will escape codes be obeyed?
fn has_escape_codes() -> bool {
    obeys_escape_codes(has_screen(), cfg!(windows), &setting("WT_SESSION"))
}

/// Does the output go to a screen?
fn has_screen() -> bool {
    is_screen(io::stdout().is_terminal(), &setting("TERM"))
}

/// An environment variable, or an empty text if it is not set.
fn setting(name: &str) -> String {
    env::var_os(name).unwrap_or_default().to_string_lossy().into()
}

/// A screen is a terminal that can do more than print plain lines.
pub fn is_screen(is_terminal: bool, term: &str) -> bool {
    is_terminal && term != "dumb"
}

/// Under Windows, only Windows Terminal can be trusted with escape codes.
pub fn obeys_escape_codes(screen: bool, windows: bool, session: &str) -> bool {
    screen && (!windows || !session.is_empty())
}

/// Outside Windows, box-drawing characters need a UTF-8 locale.
pub fn shows_smooth_lines(
    screen: bool,
    windows: bool,
    locale: &[String; 3],
) -> bool {
    screen && (windows || is_utf8(locale))
}

/// Colour needs escape codes, and `NO_COLOR` turns it off.
pub fn shows_colour(escape_codes: bool, no_color: &str) -> bool {
    escape_codes && no_color.is_empty()
}

/// Does the first locale setting that is not empty name UTF-8?
fn is_utf8(locale: &[String; 3]) -> bool {
    for value in locale {
        if !value.is_empty() {
            return value.split(['.', '@']).any(names_utf8);
        }
    }
    false
}

/// Is this part of a setting such as `en_GB.UTF-8` a spelling of UTF-8?
fn names_utf8(part: &str) -> bool {
    part.eq_ignore_ascii_case("UTF-8") || part.eq_ignore_ascii_case("UTF8")
}
