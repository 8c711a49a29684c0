//! Joins a stage to the web page. A stage is built with this in place of `std`,
//! which it is but for the keyboard, the screen, the arguments, the clock and
//! the exit. `book/theme/run.js` is the other side.

pub use std::*;

mod page {
    // These take and give only numbers, so calling them is safe.
    #[link(wasm_import_module = "page")]
    unsafe extern "C" {
        /// With nothing left to read, the page stops the program.
        pub safe fn read_byte() -> u8;
        pub safe fn write_byte(byte: u8);
        /// A byte of the command line, or 0 past its end.
        pub safe fn argument_byte(index: usize) -> u8;
        pub safe fn milliseconds() -> f64;
        pub safe fn stop(status: i32) -> !;
    }
}

pub mod io {
    pub use std::io::*;

    pub struct Console;
    pub type StdinLock = BufReader<Console>;

    pub fn stdout() -> Console {
        Console
    }

    pub use self::{stdout as stderr, stdout as stdin};

    impl Console {
        /// Its buffer holds one byte, so that it never reads past a line.
        pub fn lock(self) -> StdinLock {
            BufReader::with_capacity(1, self)
        }
    }

    impl Read for Console {
        fn read(&mut self, bytes: &mut [u8]) -> Result<usize> {
            let Some(first) = bytes.first_mut() else { return Ok(0) };
            *first = crate::page::read_byte();
            Ok(1)
        }
    }

    impl Write for Console {
        fn write(&mut self, bytes: &[u8]) -> Result<usize> {
            bytes.iter().for_each(|&byte| crate::page::write_byte(byte));
            Ok(bytes.len())
        }

        fn flush(&mut self) -> Result<()> {
            Ok(())
        }
    }

    /// The page obeys no escape codes.
    pub trait IsTerminal {
        fn is_terminal(&self) -> bool {
            false
        }
    }

    impl IsTerminal for Console {}
}

pub mod env {
    pub use std::env::*;
    use std::ffi::OsString;

    pub fn args_os() -> std::vec::IntoIter<OsString> {
        let bytes = (0..).map(|index| crate::page::argument_byte(index));
        let line: String =
            bytes.take_while(|&b| b != 0).map(char::from).collect();
        let words: Vec<OsString> =
            line.split(' ').map(OsString::from).collect();
        words.into_iter()
    }
}

pub mod process {
    pub use std::process::*;

    pub fn exit(status: i32) -> ! {
        crate::page::stop(status)
    }
}

pub mod time {
    pub use std::time::*;

    pub struct Epoch;
    pub const UNIX_EPOCH: Epoch = Epoch;

    impl Epoch {
        pub fn elapsed(&self) -> Result<Duration, SystemTimeError> {
            Ok(Duration::from_millis(crate::page::milliseconds() as u64))
        }
    }
}
