//! `cargo course record`: the way back from Git's commits to the pages.

use std::path::Path;

use crate::arguments::Arguments;
use crate::console::say;
use crate::git::git;
use crate::patch::{self, Source};
use crate::repository::{read, root};
use crate::steps::{self, PAGES, Step};
use crate::{blocks, files};

pub const HELP: &str = "\
Usage: cargo course record FOLDER
Writes the diffs of a repository that `cargo course history` made back into the
book's pages. Each commit's subject must be its step's heading.";

const DIFF: &str = "diff --no-prefix --no-renames --no-color --no-ext-diff \
                    --histogram --unified=2";

pub fn run(arguments: Arguments) -> Result<(), String> {
    let folder: &Path = &arguments.last_path("FOLDER")?;
    let steps: Vec<Step> = steps::all()?;
    let commits: Vec<String> = commits(folder, &steps)?;
    let mut source: Source = steps::skeleton()?;
    let mut diffs: Vec<String> = Vec::new();
    for (step, commit) in steps.iter().zip(&commits) {
        let diff: String = diff(folder, commit)?;
        source = patch::apply(&source, &diff, 1).map_err(|(_, why)| {
            format!("Step {} would not apply in the book: {why}", step.tag)
        })?;
        diffs.push(diff);
    }

    let mut changed: usize = 0;
    for (page, _) in PAGES {
        let old: String = read(page)?;
        let mut new: String = old.clone();
        // From the bottom up, so that the line numbers above stay right.
        for (step, diff) in steps.iter().zip(&diffs).rev() {
            if step.page == page && step.diff.body != *diff {
                new = blocks::replace(&new, &step.diff, diff);
                changed += 1;
            }
        }
        if new != old {
            files::write(&root().join(page), &new)?;
        }
    }
    say(&format!("Changed {changed} of {} diffs.", steps.len()));
    Ok(())
}

/// Each step's commit. A rebase leaves the tags behind, so subjects are used.
fn commits(folder: &Path, steps: &[Step]) -> Result<Vec<String>, String> {
    if !git(folder, &["status", "--porcelain", "--", "src"])?.is_empty() {
        return Err("Commit the changes in `src` first.".into());
    }
    let log: String = git(folder, &["log", "--reverse", "--format=%H %s"])?;
    let mut log = log.lines().map(blocks::words);
    let [skeleton, _]: [&str; 2] = log.next().unwrap_or_default();
    let main: String =
        git(folder, &["show", &format!("{skeleton}:src/main.rs")])?;
    if main != steps::skeleton()?["src/main.rs"] {
        return Err("The first commit is not handout 1's skeleton.".into());
    }
    let mut commits: Vec<String> = Vec::new();
    for Step { title, page, diff, .. } in steps {
        let [commit, subject] = log.next().unwrap_or(["", "missing"]);
        if subject != title {
            return Err(format!(
                "{page}:{}: this step is {title:?}, but its commit is {subject:?}.",
                diff.line
            ));
        }
        commits.push(commit.into());
    }
    match log.next() {
        Some([_, subject]) => Err(format!("No step is called {subject:?}.")),
        None => Ok(commits),
    }
}

/// A commit's changes, without what only Git needs. New files come first, so
/// that a reader meets a new type before the code that uses it.
fn diff(folder: &Path, commit: &str) -> Result<String, String> {
    let parent: String = format!("{commit}^");
    let mut diff: String = String::new();
    for files in ["--diff-filter=A", "--diff-filter=a"] {
        let mut arguments: Vec<&str> = DIFF.split(' ').collect();
        arguments.extend([files, &parent, commit, "--", "src"]);
        for line in git(folder, &arguments)?.lines() {
            diff += &match line.split_once(" @@") {
                // Git adds the name of a function, often the one before.
                Some((numbers, _)) if line.starts_with('@') => {
                    format!("{numbers} @@\n")
                }
                _ if line.starts_with(char::is_alphabetic) => continue,
                _ if line == " " => "\n".into(),
                _ => format!("{line}\n"),
            };
        }
    }
    Ok(diff)
}
