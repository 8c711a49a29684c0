//! The command line.

use std::env;

use crate::computer::Level;
use crate::console::Stop;
use crate::draw_rule::DrawRule;
use crate::mark::Mark;

/// What the program was started to do.
pub enum Action {
    Play,
    Help,
    Version,
}

pub struct Options {
    pub action: Action,
    /// The marks that the computer plays.
    pub computer: &'static [Mark],
    pub level: Level,
    pub seed: Option<u64>,
    pub draw_rule: DrawRule,
}

/// The options that the program was started with.
pub fn read() -> Result<Options, Stop> {
    let mut options: Options = Options {
        action: Action::Play,
        computer: &[],
        level: Level::Perfect,
        seed: None,
        draw_rule: DrawRule::FullBoard,
    };
    let mut arguments = env::args_os()
        .skip(1)
        .map(|argument| argument.to_string_lossy().into_owned());
    while let Some(argument) = arguments.next() {
        let (name, attached): (&str, Option<&str>) =
            match argument.split_once('=') {
                Some((name, value)) => (name, Some(value)),
                None => (&argument, None),
            };
        let mut value =
            || attached.map(String::from).or_else(|| arguments.next());
        match (name, attached) {
            ("--computer", _) => options.computer = parse_computer(value())?,
            ("--level", _) => options.level = parse_level(value())?,
            ("--seed", _) => options.seed = Some(parse_seed(value())?),
            ("--early-draw", None) => options.draw_rule = DrawRule::Early,
            ("--help", None) => options.action = Action::Help,
            ("--version", None) => options.action = Action::Version,
            ("--early-draw" | "--help" | "--version", Some(_)) => {
                return Err(Stop::BadValue(name.into(), "no value"));
            }
            _ => return Err(Stop::UnknownArgument(argument)),
        }
    }
    Ok(options)
}

/// The marks that `--computer` names.
fn parse_computer(value: Option<String>) -> Result<&'static [Mark], Stop> {
    match value.map(|text| text.to_lowercase()).as_deref() {
        Some("x") => Ok(&[Mark::X]),
        Some("o") => Ok(&[Mark::O]),
        Some("both") => Ok(&[Mark::X, Mark::O]),
        _ => Err(Stop::BadValue("--computer".into(), "x, o or both")),
    }
}

/// The level that `--level` names.
fn parse_level(value: Option<String>) -> Result<Level, Stop> {
    match value.map(|text| text.to_lowercase()).as_deref() {
        Some("easy") => Ok(Level::Easy),
        Some("medium") => Ok(Level::Medium),
        Some("perfect") => Ok(Level::Perfect),
        _ => Err(Stop::BadValue("--level".into(), "easy, medium or perfect")),
    }
}

/// The number that `--seed` gives.
fn parse_seed(value: Option<String>) -> Result<u64, Stop> {
    const SEEDS: &str = "a whole number from 0 to 18446744073709551615";
    value
        .and_then(|text| text.parse().ok())
        .ok_or(Stop::BadValue("--seed".into(), SEEDS))
}
