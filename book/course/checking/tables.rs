//! The two tables of marks: `marks.csv` for scripts, `gradebook.csv` for people.

use super::download::Student;
use super::outcome::{Outcome, word};
use super::review::cell;
use super::tool::Failure;
use crate::engine::report::printable;
use crate::engine::rules;

pub const NAMES: [&str; 2] = ["marks.csv", "gradebook.csv"];

/// How each table starts. The byte-order mark tells Excel that it is UTF-8.
pub fn headings(handout: usize) -> [String; 2] {
    let mut marks = vec!["submission"];
    marks.extend(rules::up_to(handout).map(|rule| rule.text));
    marks.extend(["total", "note"]);
    let gradebook =
        "student,id,late,total,out of,program,needs a look,drawing,design";
    let gradebook: Vec<_> = gradebook.split(',').collect();
    [row(&marks), format!("\u{feff}{}", row(&gradebook))]
}

/// A student's row in each table. `look` says why it needs one, or is empty.
pub fn rows(student: &Student, outcome: &Outcome, look: &str) -> [String; 2] {
    let (total, note) = match &outcome.judged {
        Ok(judge) => (outcome.score().to_string(), judge.remarks.join(" ")),
        Err(Failure::Students(_)) => ("0".into(), outcome.summary()),
        Err(Failure::Markers(_)) => (String::new(), outcome.summary()),
    };
    let label = student.label.to_string_lossy();
    let mut marks = vec![&*label];
    marks.extend(outcome.rules().map(|(_, verdict)| word(verdict)));
    marks.extend([&*total, if look.is_empty() { &note } else { look }]);
    let late = if student.is_late { "yes" } else { "" };
    let out_of = outcome.rules().count().to_string();
    let (drawing, design) = (cell(&outcome.drawing), cell(&outcome.design));
    let mut gradebook = vec![&*student.name, &student.id, late, &total];
    gradebook.extend([&*out_of, &outcome.program, look, &drawing, &design]);
    [row(&marks), row(&gradebook)]
}

/// A line of CSV in which a spreadsheet will find no formula.
fn row(cells: &[&str]) -> String {
    let quote = |cell: &&str| {
        let text = printable(cell).replace('"', "\"\"");
        let is_formula = text.trim_start().starts_with(['=', '+', '-', '@']);
        format!("\"{}{text}\"", if is_formula { "'" } else { "" })
    };
    cells.iter().map(quote).collect::<Vec<_>>().join(",") + "\r\n"
}
