//! Adds a variant to a student's `Outcome`, in a copy, and asks the compiler.

use std::path::{Component, Path, PathBuf};

use super::code::Code;
use super::reading::unsure;
use crate::checking::build::build;
use crate::checking::programs::Submission;
use crate::checking::review::Seen;
use crate::common::files;
use crate::engine::scratch::Scratch;

pub fn is_noticed(code: &Code, submission: &Submission) -> Seen {
    add_variant(code, submission).unwrap_or_else(|why| unsure(&why))
}

fn add_variant(code: &Code, submission: &Submission) -> Result<Seen, String> {
    let outcome =
        code.first("enum Outcome {").ok_or("there is no enum Outcome")?;
    let (copy, out) = (Scratch::new()?, Scratch::new()?);
    let in_copy = |path: &Path| -> PathBuf {
        let parts = path
            .components()
            .filter(|part| matches!(part, Component::Normal(_)));
        copy.folder.components().chain(parts).collect()
    };
    let folder = submission.folder.canonicalize().map_err(|e| e.to_string())?;
    let handed_in = submission.files.iter().map(|file| folder.join(file));
    for path in handed_in.chain(code.0.iter().map(|file| file.path.clone())) {
        files::copy(&path, &in_copy(&path))?;
    }
    let mut text = files::text(&outcome.0.path);
    text.insert_str(outcome.1[2].start + 1, "AddedByTheCheck,");
    files::write(&in_copy(&outcome.0.path), &text)?;

    let main = &code.0[0].path;
    let main = main
        .strip_prefix(&folder)
        .map_or_else(|_| in_copy(main), PathBuf::from);
    let changed = Submission { folder: in_copy(&folder), ..submission.clone() };
    let Err(failure) = build(&changed, &main, &out.folder) else {
        return Ok(Seen::Finding(format!(
            "{}: With a variant added here, it still compiled, so an arm or an `if` hides the case.",
            outcome.name()
        )));
    };
    let errors = failure.reason().split("error[E0004]").skip(1);
    let places = errors.filter_map(|error| {
        error.split_once("--> ")?.1.lines().next()?.rsplit_once(':')
    });
    let places: Vec<_> =
        places.filter_map(|place| place.0.rsplit(['/', '\\']).next()).collect();
    match places.is_empty() {
        true => {
            Err("a copy with one more variant failed for another reason".into())
        }
        false => {
            Ok(Seen::Kept(format!("The compiler named {}.", places.join(", "))))
        }
    }
}
