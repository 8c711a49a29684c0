//! `cargo course`. It builds without any stage's `src`.

mod arguments;
#[allow(dead_code, reason = "the book's tests use the rest")]
mod blocks;
mod console;
mod files;
mod git;
mod history;
mod patch;
mod record;
#[allow(dead_code, reason = "the book's tests use the rest")]
mod repository;
#[allow(dead_code, reason = "the book's tests use the rest")]
mod steps;

use std::env;
use std::ffi::OsString;

use arguments::Arguments;

const HELP: &str = "\
Usage: cargo course COMMAND

  history FOLDER   make a Git repository of the book's steps
  record FOLDER    write that repository's diffs back into the book

Each command answers --help.";

type Command = fn(Arguments) -> Result<(), String>;

fn main() {
    let mut arguments: Arguments = Arguments::new(env::args_os().skip(1));
    let wants_help: bool = arguments.switch("--help");
    let name: OsString = arguments.word().unwrap_or_default();
    let (help, command): (&str, Command) = match name.to_str() {
        Some("") => {
            (HELP, |arguments| arguments.finish().and(Err(HELP.into())))
        }
        Some("history") => (history::HELP, history::run),
        Some("record") => (record::HELP, record::run),
        _ => console::fail(&format!("{name:?} is unknown. Try --help.")),
    };
    if wants_help {
        console::say(help);
    } else if let Err(reason) = command(arguments) {
        console::fail(&reason);
    }
}
