//! `cargo course step`: a student's way into any step, with no need of Git.

use std::path::Path;
use std::process;

use super::patch::Source;
use crate::common::arguments::Arguments;
use crate::common::console::say;
use crate::common::files;
use crate::common::repository::{read, root};
use crate::common::tokens::{Token, start_with, tokens};

pub const HELP: &str = "\
Usage: cargo course step N FOLDER [--compare]
Writes a package with the source as it stands before step N, such as 2.4. FOLDER
must be new or empty.

  --compare   write nothing, but say whether FOLDER matches the end of step N,
              apart from comments and spacing. If not, the status is 1.";

const DIFFERS: i32 = 1;

const MANIFEST: &str = r#"[package]
name = "tictactoe"
version = "1.0.0"
edition = "2024"

# This package stands alone, even inside the course's folder.
[workspace]
"#;

pub fn run(mut arguments: Arguments) -> Result<(), String> {
    let compares = arguments.switch("--compare");
    let tag = arguments.word().unwrap_or_default();
    let tag = tag.to_string_lossy();
    let [before, after] = super::around(&tag)?;
    let folder = arguments.last_path("FOLDER")?;
    if compares {
        files::visible(&folder.join("src"))?;
        let Some(difference) = difference(&folder, &after) else {
            say(&format!("It matches the end of step {tag}."));
            return Ok(());
        };
        say(&format!("It differs from the end of step {tag}.\n\n{difference}"));
        process::exit(DIFFERS);
    }
    files::require_empty(&folder)?;
    let beside = Path::new(".").join(&folder).with_file_name("").canonicalize();
    if files::stem(&folder).starts_with("stage")
        && beside.ok() == root().canonicalize().ok()
    {
        return Err(
            "Cargo would take that for a stage. Use another name.".into()
        );
    }
    write_package(&folder, &before)?;
    let name = folder.display();
    say(&format!(
        "Wrote the start of step {tag} in {name}. Type `cargo run` inside it.\n\
         When you have made the step, come back here and type:\n\n    \
         cargo course step {tag} {name} --compare"
    ));
    Ok(())
}

/// Writes a step's source, and what Cargo needs to run it and to test it.
pub fn write_package(folder: &Path, source: &Source) -> Result<(), String> {
    let rest = [
        ("Cargo.toml", MANIFEST),
        (".gitignore", "/target\n/Cargo.lock\n"),
        (".rustfmt.toml", &read(".rustfmt.toml")?),
        (
            "tests/unit/mod.rs",
            "//! The place for unit tests, from stage 1 on.\n",
        ),
    ];
    let source = source.iter().map(|(path, text)| (&path[..], &text[..]));
    source
        .chain(rest)
        .try_for_each(|(path, text)| files::write(&folder.join(path), text))
}

/// The first place at which a folder's source is not ours.
fn difference(folder: &Path, source: &Source) -> Option<String> {
    for (path, ours) in source {
        if !folder.join(path).is_file() {
            return Some(format!("You have no {path}."));
        }
        let yours = files::text(&folder.join(path));
        let [a, b] = [&yours, ours].map(|text| code(text));
        let same =
            a.iter().zip(&b).take_while(|(a, b)| a.text == b.text).count();
        let show = |text: &str, tokens: &[Token]| match tokens.get(same) {
            Some(Token { line, .. }) => {
                format!(
                    "line {line}: {}",
                    text.lines().nth(line - 1).unwrap_or("").trim()
                )
            }
            None => "the end of the file".into(),
        };
        if same < a.len().max(b.len()) {
            return Some(format!(
                "In {path}:\n  Yours, {}\n  Ours,  {}",
                show(&yours, &a),
                show(ours, &b)
            ));
        }
    }
    let extra = files::below(&folder.join("src")).into_iter().find(|file| {
        let is_ours = source
            .keys()
            .any(|path| Path::new("src").join(file) == Path::new(path));
        file.extension().is_some_and(|ending| ending == "rs") && !is_ours
    });
    extra.map(|file| format!("We have no src/{}.", file.display()))
}

/// A comma at the end of a list comes and goes with its spacing.
fn code(text: &str) -> Vec<Token> {
    let all = tokens(text);
    let kept = (0..all.len()).filter(|&i| !start_with(&all[i..], ", )|]|}"));
    kept.map(|index| all[index].clone()).collect()
}
