//! Finds the results of games in any program's output, whatever its wording.

use std::fmt::{self, Display, Formatter};

use Announcement::*;

pub const X_NAME: &str = "Xena";
pub const O_NAME: &str = "Omar";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Announcement {
    XWins,
    OWins,
    Draw,
    /// Both names are on the line, and neither is just before "wins".
    EitherWins,
    NamelessWin,
}

impl Announcement {
    /// Can this be read as the expected result?
    fn fits(self, expected: Announcement) -> bool {
        self == expected || (self == EitherWins && expected != Draw)
    }
}

impl Display for Announcement {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            XWins => write!(f, "{X_NAME} wins"),
            OWins => write!(f, "{O_NAME} wins"),
            Draw => write!(f, "a draw"),
            EitherWins => write!(f, "a win"),
            NamelessWin => write!(f, "\"wins\" with no name on its line"),
        }
    }
}

/// Are these the expected results? A program may say a result more than
/// once, so no script expects the same one twice in a row.
pub fn agree(found: &[Announcement], expected: &[Announcement]) -> bool {
    let [result, later @ ..] = expected else { return found.is_empty() };
    let repeats = found.iter().take_while(|one| one.fits(*result)).count();
    (1..=repeats).any(|used| agree(&found[used..], later))
}

/// Every result in the output, in order.
pub fn find_all(output: &str) -> Vec<Announcement> {
    let mut found = Vec::new();
    for line in without_escape_codes(output).lines() {
        let line = line.to_lowercase();
        for word in words(&line) {
            match word.as_str() {
                "wins" => found.push(winner(&line)),
                "draw" => found.push(Draw),
                _ => {}
            }
        }
    }
    found
}

/// Who won. A prompt may share the line, so both names may be on it.
fn winner(line: &str) -> Announcement {
    let (x, o) = (X_NAME.to_lowercase(), O_NAME.to_lowercase());
    let mut before = line.rsplit_once("wins").unwrap().0.trim_end();
    // In `Xena (X) wins`, the name still counts as just before.
    if before.ends_with(')') {
        before = before.rsplit_once('(').unwrap_or_default().0.trim_end();
    }
    match (line.contains(&x), line.contains(&o)) {
        (false, false) => NamelessWin,
        (true, false) => XWins,
        (false, true) => OWins,
        (true, true) if before.ends_with(&x) => XWins,
        (true, true) if before.ends_with(&o) => OWins,
        (true, true) => EitherWins,
    }
}

/// The words of a lower-case line. A name is a word of its own even if a
/// prompt runs straight into it.
fn words(line: &str) -> Vec<String> {
    let mut line = line.to_string();
    for name in [X_NAME, O_NAME].map(str::to_lowercase) {
        line = line.replace(&name, &format!(" {name} "));
    }
    line.split(|c: char| !c.is_alphabetic())
        .filter(|word| !word.is_empty())
        .map(String::from)
        .collect()
}

/// Text with a space for each escape code. A code ends at its first letter.
pub fn without_escape_codes(text: &str) -> String {
    let mut parts = text.split('\x1b');
    let mut plain = parts.next().unwrap_or("").to_string();
    for part in parts {
        plain.push(' ');
        plain +=
            part.split_once(char::is_alphabetic).map_or("", |(_, rest)| rest);
    }
    plain
}
