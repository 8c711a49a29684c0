//! The words of a command line. Each command takes those that it knows.

use std::ffi::OsString;
use std::path::PathBuf;

pub struct Arguments {
    words: Vec<OsString>,
}

impl Arguments {
    pub fn new(words: impl Iterator<Item = OsString>) -> Arguments {
        Arguments { words: words.collect() }
    }

    /// Takes an option that has no value, and says whether it was there.
    pub fn switch(&mut self, name: &str) -> bool {
        let count: usize = self.words.len();
        self.words.retain(|word| word != name);
        self.words.len() < count
    }

    /// Takes the next word, unless it is an option.
    pub fn word(&mut self) -> Option<OsString> {
        let is_option: bool =
            self.words.first()?.to_string_lossy().starts_with('-');
        (!is_option).then(|| self.words.remove(0))
    }

    /// Takes the last word that a command needs, which is a path.
    pub fn last_path(mut self, name: &str) -> Result<PathBuf, String> {
        let path: Option<OsString> = self.word();
        self.finish()?;
        path.map(PathBuf::from).ok_or(format!("{name} is missing. Try --help."))
    }

    /// Fails if any word has not been taken.
    pub fn finish(self) -> Result<(), String> {
        match self.words.first() {
            Some(word) => Err(format!("{word:?} is unknown. Try --help.")),
            None => Ok(()),
        }
    }
}
