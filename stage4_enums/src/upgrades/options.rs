//! The command line.

use std::{env, process};

use super::computer::{Computer, Level};
use super::draw_rule::DrawRule;
use super::random::Random;
use crate::console::{self, BAD_ARGUMENT};
use crate::mark::Mark;

const USAGE: &str = "\
Usage: stage4_enums [OPTIONS]
Plays tic-tac-toe. The game says what to type.

  --computer x|o|both          let the computer play that side
  --level easy|medium|perfect  how well it plays (default: perfect)
  --seed N                     repeat the same random choices
  --early-draw                 call a draw as soon as nobody can win
  --help                       show this text
  --version                    show the version";

/// Written out, because a stage has to build without Cargo too.
const VERSION: &str = "stage4_enums 1.0.0";

pub struct Options {
    pub computer: Computer,
    pub draw_rule: DrawRule,
}

/// The options that the program was started with. A bad one ends the program,
/// and so do `--help` and `--version`, once they are answered.
pub fn read() -> Options {
    let mut marks: &[Mark] = &[];
    let mut level: Level = Level::Perfect;
    let mut seed: Option<u64> = None;
    let mut draw_rule: DrawRule = DrawRule::FullBoard;
    let mut reply: Option<&str> = None;
    let mut words: Vec<String> = arguments();
    while !words.is_empty() {
        let word: String = words.remove(0);
        let name: &str = name_of(&word);
        match name {
            "--computer" => marks = parse_marks(&value_of(&word, &mut words)),
            "--level" => level = parse_level(&value_of(&word, &mut words)),
            "--seed" => seed = Some(parse_seed(&value_of(&word, &mut words))),
            "--early-draw" | "--help" | "--version" if name != word => {
                refuse(&format!("{name} takes no value."))
            }
            "--early-draw" => draw_rule = DrawRule::Early,
            "--help" => reply = Some(USAGE),
            "--version" => reply = Some(VERSION),
            _ => refuse(&format!("{word:?} is unknown. Try --help.")),
        }
    }
    if let Some(text) = reply {
        console::say(text);
        process::exit(0);
    }
    let computer: Computer = Computer::new(marks, level, Random::new(seed));
    Options { computer, draw_rule }
}

/// The words that were typed after the program's name.
fn arguments() -> Vec<String> {
    let mut words: Vec<String> = Vec::new();
    for word in env::args_os().skip(1) {
        words.push(word.to_string_lossy().into());
    }
    words
}

/// The `--level` in `--level=easy`, or all of a word with no `=`.
fn name_of(word: &str) -> &str {
    match word.split_once('=') {
        Some((name, _)) => name,
        None => word,
    }
}

/// What follows the word's `=`, or else the next word, in lower case.
fn value_of(word: &str, later_words: &mut Vec<String>) -> String {
    match word.split_once('=') {
        Some((_, value)) => value.to_lowercase(),
        None if later_words.is_empty() => String::new(),
        None => later_words.remove(0).to_lowercase(),
    }
}

/// The marks that `--computer` names.
fn parse_marks(value: &str) -> &'static [Mark] {
    match value {
        "x" => &[Mark::X],
        "o" => &[Mark::O],
        "both" => &[Mark::X, Mark::O],
        _ => refuse("--computer takes x, o or both."),
    }
}

/// The level that `--level` names.
fn parse_level(value: &str) -> Level {
    match value {
        "easy" => Level::Easy,
        "medium" => Level::Medium,
        "perfect" => Level::Perfect,
        _ => refuse("--level takes easy, medium or perfect."),
    }
}

/// The number that `--seed` gives.
fn parse_seed(value: &str) -> u64 {
    let Ok(seed) = value.parse() else {
        refuse("--seed takes a whole number from 0 to 18446744073709551615.")
    };
    seed
}

/// Ends the program because of a bad argument.
fn refuse(reason: &str) -> ! {
    console::fail(reason, BAD_ARGUMENT)
}
