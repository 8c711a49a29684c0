//! Reading and writing lines safely, and ending the program.

use std::io::{self, BufRead, ErrorKind, Read, StdinLock, Take, Write};
use std::process::ExitCode;

const MAX_LINE_BYTES: usize = 4096;
const BYTE_ORDER_MARK: char = '\u{feff}';
const IO_FAILURE: u8 = 1;
const BAD_ARGUMENT: u8 = 2;

/// Why the program has to stop.
#[derive(Debug)]
pub enum Stop {
    Quit,
    ReaderGone,
    CannotWrite(io::Error),
    CannotRead(io::Error),
    LineTooLong,
    UnknownArgument(String),
    /// An option, and what it accepts.
    BadValue(String, &'static str),
}

/// Prints a line.
pub fn say(line: &str) -> Result<(), Stop> {
    write(&format!("{line}\n"))
}

/// Prints text at once, even if it is only part of a line.
pub fn write(text: &str) -> Result<(), Stop> {
    match write!(io::stdout(), "{text}").and_then(|()| io::stdout().flush()) {
        Ok(()) => Ok(()),
        Err(error) if error.kind() == ErrorKind::BrokenPipe => {
            Err(Stop::ReaderGone)
        }
        Err(error) => Err(Stop::CannotWrite(error)),
    }
}

/// Asks until the answer is text, and trims the spaces around it.
pub fn ask(prompt: &str) -> Result<String, Stop> {
    loop {
        write(prompt)?;
        match read_line()? {
            // UTF-16 can pass for UTF-8, but its NUL bytes give it away.
            Some(line) if !line.contains('\0') => {
                return Ok(trim(&line));
            }
            _ => say("That line is not UTF-8 text. Please use UTF-8.")?,
        }
    }
}

/// The next line of input, or `None` if it is not UTF-8.
fn read_line() -> Result<Option<String>, Stop> {
    let room: usize = MAX_LINE_BYTES + "\r\n".len();
    let mut input: Take<StdinLock> = io::stdin().lock().take(room as u64);
    let mut line: String = String::new();
    match input.read_line(&mut line) {
        Ok(0) => {
            say("")?;
            Err(Stop::Quit)
        }
        Ok(_) if without_line_end(&line).len() <= MAX_LINE_BYTES => {
            Ok(Some(line))
        }
        Err(error) if error.kind() != ErrorKind::InvalidData => {
            Err(Stop::CannotRead(error))
        }
        Err(_) if input.limit() > 0 => Ok(None),
        _ => Err(Stop::LineTooLong),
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

/// Says the program's last words, and chooses its exit status.
pub fn finish(result: Result<(), Stop>) -> ExitCode {
    match result {
        Ok(()) | Err(Stop::ReaderGone) => ExitCode::SUCCESS,
        Err(Stop::Quit) => finish(say("Goodbye!")),
        Err(Stop::CannotWrite(error)) => {
            fail(&format!("Cannot write: {error}"), IO_FAILURE)
        }
        Err(Stop::CannotRead(error)) => {
            fail(&format!("Cannot read: {error}"), IO_FAILURE)
        }
        Err(Stop::LineTooLong) => {
            fail("A line may have at most 4,096 bytes.", IO_FAILURE)
        }
        Err(Stop::UnknownArgument(word)) => {
            fail(&format!("{word:?} is unknown. Try --help."), BAD_ARGUMENT)
        }
        Err(Stop::BadValue(option, accepts)) => {
            fail(&format!("{option} takes {accepts}."), BAD_ARGUMENT)
        }
    }
}

/// Puts the reason for a failure on standard error.
fn fail(reason: &str, status: u8) -> ExitCode {
    // If this fails too, there is nowhere left to say so.
    let _ = writeln!(io::stderr(), "{reason}");
    ExitCode::from(status)
}
