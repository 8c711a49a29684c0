//! Temporary folders.

use std::path::PathBuf;
use std::sync::atomic::{AtomicU32, Ordering};
use std::{env, fs, io, process};

/// How a folder's name starts. Our process number follows.
pub const PREFIX: &str = "tictactoe-scratch-";

/// A new, empty folder, which is deleted when this is dropped.
pub struct Scratch {
    pub folder: PathBuf,
}

impl Scratch {
    pub fn new() -> Result<Scratch, String> {
        static COUNT: AtomicU32 = AtomicU32::new(0);
        loop {
            let number = COUNT.fetch_add(1, Ordering::Relaxed);
            let name = format!("{PREFIX}{}-{number}", process::id());
            let folder = env::temp_dir().join(name);
            let shown = folder.display().to_string();
            match fs::create_dir(&folder) {
                Ok(()) => return Ok(Scratch { folder }),
                // A run that was killed had the same process number.
                Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {}
                Err(why) => return Err(format!("Cannot make {shown}: {why}")),
            }
        }
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.folder);
    }
}
