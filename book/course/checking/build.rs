//! Builds one program of a submission. All that is written goes into `out`.

use std::env::consts::EXE_EXTENSION;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::java;
use super::programs::{Language, Submission, language};
use super::tool::{Failure, Tool};
use crate::common::files;
use crate::engine::subject::Subject;

const RUSTC: Tool = Tool(&["rustc"], "Rust");
const CARGO: Tool = Tool(&["cargo"], "Rust");
const C: Tool = Tool(&["gcc", "clang"], "GCC or Clang");
const CPP: Tool = Tool(&["g++", "clang++"], "GCC or Clang");
const PYTHON: Tool = Tool(
    if cfg!(windows) { &["py", "python"] } else { &["python3", "python"] },
    "Python 3",
);

const READ_PYTHON: &str = "import sys; sys.tracebacklimit = 0
compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')";

/// Has C print at once, whenever the engine tells Python to.
const UNBUFFERED: &str = r#"#include <stdio.h>
#include <stdlib.h>
__attribute__((constructor)) static void unbuffer(void) {
    if (getenv("PYTHONUNBUFFERED")) setbuf(stdout, 0);
}"#;

/// The command that starts a program, or why there is none.
pub type Built = Result<Vec<OsString>, Failure>;

pub fn build(submission: &Submission, main: &Path, out: &Path) -> Built {
    let folder = &submission.folder;
    match language(main) {
        None => Ok(Subject::executable(main, folder)?.words),
        Some(Language::Rust) => rust(submission, main, out),
        Some(Language::C | Language::Cpp) => c(submission, main, out),
        Some(Language::Java) => java::build(submission, main, out),
        Some(Language::Python) => {
            let words = ["-c".into(), READ_PYTHON.into(), no_option(main)];
            let (python, _) = PYTHON.run(&words, folder)?;
            Ok(vec![python.into(), "-B".into(), folder.join(main).into()])
        }
    }
}

fn rust(submission: &Submission, main: &Path, out: &Path) -> Built {
    let game = if let Some((package, name)) = cargo_target(submission, main) {
        let mut words = split("build --quiet --bin");
        words.extend([(&name).into(), "--target-dir".into(), out.into()]);
        CARGO.run(&words, &package)?;
        out.join("debug").join(name)
    } else {
        let mut words = split("--edition=2024 --crate-name=game -Awarnings");
        words.extend(split("--emit=link,dep-info --out-dir"));
        words.extend([out.into(), no_option(main)]);
        RUSTC.run(&words, &submission.folder)?;
        out.join("game")
    };
    Ok(vec![game.with_extension(EXE_EXTENSION).into()])
}

pub fn split(words: &str) -> Vec<OsString> {
    words.split(' ').map(OsString::from).collect()
}

/// A name such as `-o.c` or `@list.c` must not be taken for an option.
pub fn no_option(file: &Path) -> OsString {
    Path::new(".").join(file).into()
}

/// The folder of the package that builds this file as a program, and its name.
fn cargo_target(work: &Submission, main: &Path) -> Option<(PathBuf, String)> {
    let is_package = |f: &&Path| work.files.contains(&f.join("Cargo.toml"));
    let package = work.folder.join(main.ancestors().find(is_package)?);
    let words = split("metadata --no-deps --format-version=1");
    let (_, json) = CARGO.run(&words, &package).ok()?;
    let main = work.folder.join(main).canonicalize().ok()?;
    json.split(r#""kind":["bin"]"#).skip(1).find_map(|target| {
        let field = |key| target.split_once(key)?.1.split('"').next();
        let path = field(r#""src_path":""#)?.replace(r"\\", r"\");
        let is_main = Path::new(&path).canonicalize().ok()? == main;
        is_main.then_some((package.clone(), field(r#""name":""#)?.into()))
    })
}

/// Builds `main` with the other files near it, or with all, or with none. If
/// all three fail, the first is reported.
fn c(submission: &Submission, main: &Path, out: &Path) -> Built {
    let game = out.join("game").with_extension(EXE_EXTENSION);
    let (compiler, flags) = match language(main) {
        Some(Language::Cpp) => (CPP, "-w -std=gnu++17 -o"),
        _ => (C, "-w -o"),
    };
    let unbuffered = game.with_extension("c");
    files::write(&unbuffered, UNBUFFERED)?;
    let mut words = split(flags);
    words.extend([(&game).into(), no_option(main), unbuffered.into()]);
    let mut all = Vec::new();
    for file in &submission.files {
        if file.extension().is_some_and(|end| end == "h" || end == "hpp") {
            let folder = no_option(&file.with_file_name(""));
            words.extend(["-idirafter".into(), folder]);
        } else if [language(main), Some(Language::C)].contains(&language(file))
            && !submission.mains.contains(file)
        {
            all.push(file);
        }
    }
    let mut near = all.clone();
    near.retain(|file| file.starts_with(main.with_file_name("")));
    let mut choices = vec![near, all, Vec::new()];
    choices.dedup();
    let mut first = None;
    for others in choices {
        let mut words = words.clone();
        words.extend(others.iter().map(|file| no_option(file)));
        words.push("-lm".into());
        match compiler.run(&words, &submission.folder) {
            Ok(_) => return Ok(vec![game.into()]),
            Err(failure) => first = first.or(Some(failure)),
        }
    }
    Err(first.expect("there is a choice"))
}
