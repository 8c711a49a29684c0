//! The words of a command line. Each command takes those that it knows.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;
use std::{env, mem};

use crate::console;
use crate::engine::judge::USUAL_LIMIT;

/// A command's name, its help, and the function that carries it out.
type Command<'a> = (&'a str, &'a str, fn(Arguments) -> Result<(), String>);

/// Runs the command that the first word names, or shows its help.
pub fn dispatch(commands: &[Command]) {
    let mut all = env::args_os().skip(1);
    let mut words: Vec<OsString> =
        all.by_ref().take_while(|word| word != "--").collect();
    let wants_help: bool = words.contains(&"--help".into());
    words.retain(|word| word != "--help");
    let mut arguments: Arguments = Arguments { words, command: all.collect() };
    let name: OsString = arguments.word().unwrap_or_default();
    match commands.iter().find(|command| name == command.0) {
        None => console::fail(&format!("{name:?} is unknown. Try --help.")),
        Some((_, help, _)) if wants_help => console::say(help),
        Some((_, _, run)) => {
            run(arguments).unwrap_or_else(|reason| console::fail(&reason))
        }
    }
}

pub struct Arguments {
    words: Vec<OsString>,
    /// What follows a lone `--`.
    command: Vec<OsString>,
}

impl Arguments {
    /// Takes `--name VALUE` or `--name=VALUE`. The last one counts.
    pub fn value(&mut self, name: &str) -> Result<Option<OsString>, String> {
        let mut value: Option<OsString> = None;
        let mut words = mem::take(&mut self.words).into_iter();
        while let Some(word) = words.next() {
            match word.to_str().and_then(|word| word.strip_prefix(name)) {
                Some("") => value = Some(words.next().unwrap_or_default()),
                Some(rest) if rest.starts_with('=') => {
                    value = Some(rest[1..].into())
                }
                _ => self.words.push(word),
            }
        }
        match value {
            Some(value) if value.is_empty() || is_option(&value) => {
                Err(format!("{name} needs a value. Try --help."))
            }
            _ => Ok(value),
        }
    }

    /// Takes `--seconds N`.
    pub fn limit(&mut self) -> Result<Duration, String> {
        let Some(word) = self.value("--seconds")? else {
            return Ok(USUAL_LIMIT);
        };
        match word.to_string_lossy().parse() {
            Ok(seconds @ 1..=86_400) => Ok(Duration::from_secs(seconds)),
            _ => Err(format!("--seconds is 1 to 86400, and not {word:?}.")),
        }
    }

    /// Takes a handout's number.
    pub fn handout(&mut self) -> Result<usize, String> {
        match self.word().unwrap_or_default().to_string_lossy().parse() {
            Ok(number @ 1..=4) => Ok(number),
            _ => {
                Err("Start with the handout's number, 1 to 4. Try --help."
                    .into())
            }
        }
    }

    /// Takes what follows a lone `--`.
    pub fn command(&mut self) -> Vec<OsString> {
        mem::take(&mut self.command)
    }

    /// Takes the next word, unless it is an option.
    fn word(&mut self) -> Option<OsString> {
        (!is_option(self.words.first()?)).then(|| self.words.remove(0))
    }

    /// Takes the last word that a command needs, which is a path.
    pub fn last_path(mut self, name: &str) -> Result<PathBuf, String> {
        let path: Option<OsString> = self.word();
        self.finish()?;
        path.map(PathBuf::from).ok_or(format!("{name} is missing. Try --help."))
    }

    /// Fails if any word has not been taken.
    pub fn finish(self) -> Result<(), String> {
        match self.words.iter().chain(&self.command).next() {
            Some(word) => Err(format!("{word:?} is unknown. Try --help.")),
            None => Ok(()),
        }
    }
}

fn is_option(word: &OsString) -> bool {
    word.to_string_lossy().starts_with("--")
}
