//! Works out what each code block of a page should hold. The book's page
//! "Changing the repository" lists the kinds of block.

use super::blocks::{self, Block};
use super::items;
use super::programs::{
    attempt, benchmark, example, fix, output, report, transcript,
};
use crate::common::repository::{STAGES, list, read};
use crate::workshop::Workshop;

/// Every page, by its path from the repository's top folder.
pub fn pages() -> Vec<String> {
    let mut pages = vec!["README.md".to_string()];
    pages.extend(STAGES.map(|stage| format!("{stage}/README.md")));
    let names = list("book/src", ".md");
    pages.extend(names.iter().map(|name| format!("book/src/{name}")));
    pages
}

/// What is wrong with a page: one message a fault, with the page and line.
pub fn faults(page: &str, text: &str, workshop: &Workshop) -> Vec<String> {
    let fault = |(block, expected): (Block, Result<String, String>)| {
        let body = match expected {
            Ok(body) if body == block.body => return None,
            Ok(body) => body,
            Err(why) => return Some(format!("{page}:{}: {why}", block.line)),
        };
        let pairs = body.lines().zip(block.body.lines());
        let same = pairs.take_while(|(a, b)| a == b).count();
        let line = block.line + 1 + same;
        let right = body.lines().nth(same).unwrap_or("```");
        Some(format!("{page}:{line}: out of date; expected: {right}"))
    };
    expectations(text, workshop).into_iter().filter_map(fault).collect()
}

/// The page with every block that can be worked out brought up to date.
pub fn rewrite(text: &str, workshop: &Workshop) -> String {
    let mut page = text.to_string();
    for (block, expected) in expectations(text, workshop).into_iter().rev() {
        if let Ok(body) = expected {
            page = blocks::replace(&page, &block, &body);
        }
    }
    page
}

/// Each block, with what it should hold or why that cannot be said.
fn expectations(
    text: &str,
    workshop: &Workshop,
) -> Vec<(Block, Result<String, String>)> {
    let blocks = blocks::parse(text);
    let (mut printed, mut error) = (None, None);
    let mut expect = |block: &Block| {
        let (arguments, body) = (block.arguments.as_str(), &block.body);
        let above = printed.take();
        if block.kind == "error" {
            error = Some(block.clone());
        }
        match (block.kind.as_str(), block.language.as_str()) {
            ("listing", "rust") => return listing(arguments),
            ("run", "text") => return transcript(arguments, workshop),
            ("output", "text") => return output(above, body),
            ("benchmark", "text") => return benchmark(body, workshop),
            ("report", "text") => return report(arguments, workshop),
            // The rest are written by hand, and stand unless they fail.
            ("example" | "error", "rust") => {
                printed = Some(example(block, workshop)?)
            }
            ("fix", "diff") => printed = Some(fix(body, &error, workshop)?),
            ("attempt", "diff") => printed = Some(attempt(block, workshop)?),
            // `one_change.rs`, `slips.rs` and `steps.rs` apply these.
            ("change" | "slip" | "step", "diff") => {}
            ("", "sh" | "powershell") => {}
            // mdBook fills these in, and `pages.rs` checks which there are.
            ("file", "rust") if body.starts_with("{{#include ") => {}
            _ => return Err("nothing checks this block".into()),
        }
        Ok(body.clone())
    };
    blocks.iter().map(|block| (block.clone(), expect(block))).collect()
}

/// The folder of the stage with this number.
pub fn stage(number: &str) -> Result<&'static str, String> {
    let found =
        STAGES.iter().find(|name| name.starts_with(&format!("stage{number}_")));
    found.copied().ok_or(format!("there is no stage {number:?}"))
}

/// `STAGE FILE ITEM, ITEM`: the named items, under their file's name.
fn listing(arguments: &str) -> Result<String, String> {
    let [number, file, names] = blocks::words(arguments);
    let folder = if file.starts_with("tests/") { "" } else { "src/" };
    let path = format!("{}/{folder}{file}", stage(number)?);
    let source = read(&path)?;
    let mut found = Vec::new();
    for name in names.split(", ") {
        let item = items::find(&source, name)?;
        found.push(item.ok_or(format!("{path} has no `{name}`"))?);
    }
    Ok(format!("// {path}\n{}", items::show(&found)))
}
