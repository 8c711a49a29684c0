//! `cargo course mark`: a folder of programs against one handout.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use super::outcome::{Outcome, word};
use crate::common::arguments::Arguments;
use crate::common::console::{self, say};
use crate::common::cores::on_all_cores;
use crate::common::files;
use crate::engine::report::printable;
use crate::engine::rules;

pub const HELP: &str = "\
Usage: cargo course mark N FOLDER [OPTIONS]
Checks each file or folder in FOLDER against handout N, which is 1 to 4. Writes a
report on each, and marks.csv.

  --out FOLDER   where to write them (default: reports)
  --seconds N    how long to wait for a program (default: 10)

The programs run with all of your permissions: this is no sandbox.";

pub fn run(mut arguments: Arguments) -> Result<(), String> {
    let limit = arguments.limit()?;
    let out: PathBuf =
        arguments.value("--out")?.unwrap_or("reports".into()).into();
    let handout = arguments.handout()?;
    let folder = arguments.last_path("FOLDER")?;
    let paths = submissions(&folder, &out)?;
    let table = out.join("marks.csv");
    fs::create_dir_all(&out)
        .map_err(|error| format!("Cannot make {out:?}: {error}"))?;

    let done = AtomicUsize::new(0);
    let rows = on_all_cores(&paths, |path| {
        let row = mark(path, handout, limit, &out);
        console::progress(
            done.fetch_add(1, Ordering::Relaxed) + 1,
            paths.len(),
        );
        row
    });
    let mut heading = vec!["submission"];
    heading.extend(rules::up_to(handout).map(|rule| rule.text));
    heading.extend(["total", "note"]);
    files::write(&table, &(row(&heading) + &rows.concat()))?;
    say(&format!("Wrote {}, and a report on each.", table.display()));
    Ok(())
}

/// What is in the folder, but for hidden files and our own reports.
fn submissions(folder: &Path, out: &Path) -> Result<Vec<PathBuf>, String> {
    let out = out.canonicalize().ok();
    let is_out = |path: &Path| out.is_some() && path.canonicalize().ok() == out;
    if is_out(folder) {
        return Err("The reports need a folder of their own.".into());
    }
    let mut paths = files::visible(folder)?;
    paths.retain(|path| !is_out(path));
    if paths.is_empty() {
        return Err(format!("{folder:?} has nothing in it to mark."));
    }
    Ok(paths)
}

/// Checks one submission, writes its report, and returns its row.
fn mark(path: &Path, handout: usize, limit: Duration, out: &Path) -> String {
    let outcome = Outcome::of_path(path, handout, limit);
    let mut report = path.file_name().unwrap().to_os_string();
    let name: String = report.to_string_lossy().into();
    report.push(".txt");
    let note = match (
        files::write(&out.join(report), &(outcome.text() + "\n")),
        &outcome.judged,
    ) {
        (Err(reason), _) => reason,
        (_, Err(_)) => outcome.summary(),
        (_, Ok(judge)) => judge.remarks.join(" "),
    };
    let total = outcome.score().to_string();
    let mut cells = vec![name.as_str()];
    cells.extend(outcome.rules().map(|(_, verdict)| word(verdict)));
    cells.extend([total.as_str(), &note]);
    row(&cells)
}

/// A line of CSV in which a spreadsheet will find no formula.
fn row(cells: &[&str]) -> String {
    let quote = |cell: &&str| -> String {
        let text = printable(cell).replace('"', "\"\"");
        let is_formula = text.trim_start().starts_with(['=', '+', '-', '@']);
        format!("\"{}{text}\"", if is_formula { "'" } else { "" })
    };
    cells.iter().map(quote).collect::<Vec<String>>().join(",") + "\r\n"
}
