//! Printing with the games' manners.

use std::io::{self, ErrorKind, Write};
use std::process;

/// The exit status of a command that could not do its job.
pub const TROUBLE: u8 = 2;

/// Prints a line. If its reader has gone away, the work still goes on.
pub fn say(line: &str) {
    match writeln!(io::stdout(), "{line}") {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            fail(&format!("Cannot write: {error}"))
        }
        _ => {}
    }
}

/// Ends the program, with the reason on standard error.
pub fn fail(reason: &str) -> ! {
    // If this fails too, there is nowhere left to say so.
    let _ = writeln!(io::stderr(), "{reason}");
    process::exit(TROUBLE.into())
}
