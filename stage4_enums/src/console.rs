//! Reading and writing lines safely, and ending the program.

use std::io::{self, BufRead, ErrorKind, Read, Write};
use std::process;

const MAX_LINE_BYTES: usize = 4096;
const BYTE_ORDER_MARK: char = '\u{feff}';
const IO_FAILURE: u8 = 1;
pub const BAD_ARGUMENT: u8 = 2;

/// Prints a line.
pub fn say(line: &str) {
    write(&format!("{line}\n"));
}

/// Prints text at once, even if it is only part of a line.
pub fn write(text: &str) {
    match write!(io::stdout(), "{text}").and_then(|()| io::stdout().flush()) {
        Ok(()) => {}
        Err(error) if error.kind() == ErrorKind::BrokenPipe => process::exit(0),
        Err(error) => fail(&format!("Cannot write: {error}"), IO_FAILURE),
    }
}

/// Asks until the answer is text, and trims the spaces around it.
pub fn ask(prompt: &str) -> String {
    loop {
        write(prompt);
        match read_line() {
            // UTF-16 can pass for UTF-8, but its NUL bytes give it away.
            Some(line) if !line.contains('\0') => {
                return trim(&line);
            }
            _ => say("That line is not UTF-8 text. Please use UTF-8."),
        }
    }
}

/// The next line, or `None` if it is not UTF-8. With no line left, it quits.
fn read_line() -> Option<String> {
    let room = MAX_LINE_BYTES + "\r\n".len();
    let mut input = io::stdin().lock().take(room as u64);
    let mut line = String::new();
    match input.read_line(&mut line) {
        Ok(0) => {
            say("");
            quit()
        }
        Ok(_) if without_line_end(&line).len() <= MAX_LINE_BYTES => Some(line),
        Err(error) if error.kind() != ErrorKind::InvalidData => {
            fail(&format!("Cannot read: {error}"), IO_FAILURE)
        }
        Err(_) if input.limit() > 0 => None,
        _ => fail("A line may have at most 4,096 bytes.", IO_FAILURE),
    }
}

/// A line without the spaces around it, or a byte-order mark before it.
fn trim(line: &str) -> String {
    line.trim_start_matches(BYTE_ORDER_MARK).trim().into()
}

/// A line without its final `\n` or `\r\n`.
fn without_line_end(line: &str) -> &str {
    line.lines().next().unwrap_or("")
}

/// Text without control characters, which a terminal would take as orders.
pub fn printable(text: &str) -> String {
    text.replace(char::is_control, "").trim().into()
}

/// Says goodbye and ends the program.
pub fn quit() -> ! {
    say("Goodbye!");
    process::exit(0)
}

/// Ends the program, with the reason on standard error.
pub fn fail(reason: &str, status: u8) -> ! {
    // If this fails too, there is nowhere left to say so.
    let _ = writeln!(io::stderr(), "{reason}");
    process::exit(status.into())
}
