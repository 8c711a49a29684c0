//! Reads a Rust program's design. A false accusation is worse than a miss, so
//! what cannot be told for sure is left for a person.

mod code;
mod reading;
mod variant;

use std::path::Path;

use super::programs::Submission;
use super::review::{Point, Seen};
use code::Code;
use reading::*;

/// What a handout asks, how to look for it, why it matters in this game, and
/// the section of that stage's chapter to read.
pub struct Ask(
    &'static str,
    fn(&Code, &Submission) -> Seen,
    &'static str,
    pub &'static str,
);

#[rustfmt::skip]
pub const ASKS: [&[Ask]; 4] = [
    &[
        Ask("Nine global integers hold the board.", |code, _| nine_globals(code),
            "With 1 for X and 10 for O, a line's sum says who holds it.", "Nine cells"),
        Ask("It has the five functions that the handout names.", |code, _| five_functions(code),
            "When the board changes in stage 2, their callers need not.", "Splitting the problem"),
        Ask("It has no array, Vec or type of its own.", |code, _| only_functions(code),
            "Stage 2 shows what an array saves, by replacing the nine cells.", "Better and worse"),
    ],
    &[
        Ask("A 2D array holds the board.", |code, _| grid(code),
            "With rows and columns, one loop replaces the eight lines.", "The board becomes a value"),
        Ask("No global variable is left.", |code, _| no_global(code),
            "Any function can change a global, and a second game finds it full.", "A bug to predict"),
        Ask("It has no struct or enum of its own.", |code, _| no_type(code, "struct|enum"),
            "Stage 3 shows what a struct guards, by starting from a bare array.", "Better and worse"),
    ],
    &[
        Ask("It has the structs Board, Player and Game.", |code, _| has_types(code, "Board Player Game"),
            "Each keeps some data with the rules that guard it.", "Data that travels together"),
        Ask("No code outside can reach their fields.", |code, _| private_fields(code),
            "Code that reaches a field can overwrite a mark, or skip a turn.", "A struct with a private field"),
        Ask("It has no enum of its own.", |code, _| no_type(code, "enum"),
            "Stage 4 shows what an enum rules out, by starting from magic values.", "Better and worse"),
    ],
    &[
        Ask("It has Option<Mark>, Square, Outcome, MoveError and Command.", |code, _| five_types(code),
            "The compiler cannot check a magic value, such as ' ' or 0.", "A type with two values"),
        Ask("The rules do not unwrap, expect or print.", |code, _| quiet_rules(code),
            "Only the caller knows what to tell the player about a refusal.", "`Result`: perhaps a reason"),
        Ask("A new Outcome is noticed.", variant::is_noticed,
            "If you add resigning, the compiler should find where it is announced.", "`match` forgets nothing"),
    ],
];

/// `list` is the compiler's list of the files that it read.
pub fn points(
    handout: usize,
    submission: &Submission,
    main: &Path,
    list: &Path,
) -> Option<Vec<Point>> {
    let code = Code::read(main, list, &submission.folder)?;
    let points = ASKS[handout - 1].iter().map(|Ask(text, look, why, section)| {
        let seen = match look(&code, submission) {
            Seen::Finding(what) => Seen::Finding(format!(
                "{what}\nWhy:      {why}\nRead:     \"{section}\", in the chapter on stage {handout}."
            )),
            other => other,
        };
        Point { text, seen }
    });
    Some(points.collect())
}

pub fn unread() -> Vec<Point> {
    let seen = Seen::Unread("Only source in Rust can be read.".into());
    vec![Point { text: "The design is the handout's.", seen }]
}
