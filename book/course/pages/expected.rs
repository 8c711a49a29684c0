//! Works out what each code block of a page should hold. The book's page
//! "Changing the repository" lists the kinds of block.

use super::blocks::{self, Block};
use super::{items, programs};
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
    let mut faults = Vec::new();
    for (block, expected) in expectations(text, workshop) {
        match expected {
            Err(reason) => {
                faults.push(format!("{page}:{}: {reason}", block.line))
            }
            Ok(body) if body != block.body => {
                let pairs = body.lines().zip(block.body.lines());
                let same = pairs.take_while(|(a, b)| a == b).count();
                let line = block.line + 1 + same;
                let right = body.lines().nth(same).unwrap_or("```");
                faults.push(format!(
                    "{page}:{line}: out of date; expected: {right}"
                ));
            }
            Ok(_) => {}
        }
    }
    faults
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
    let mut printed = None;
    let mut expect = |block: &Block| {
        let (arguments, body) = (block.arguments.as_str(), &block.body);
        let above = printed.take();
        match (block.kind.as_str(), block.language.as_str()) {
            ("listing", "rust") => listing(arguments),
            ("run", "text") => programs::transcript(arguments, workshop),
            ("example" | "error", "rust") => {
                printed = Some(programs::example(block, workshop)?);
                Ok(body.clone())
            }
            ("fix", "diff") => {
                let mut above =
                    blocks.iter().rev().filter(|b| b.line < block.line);
                let error = above.find(|block| block.kind == "error");
                printed = Some(programs::fix(body, error, workshop)?);
                Ok(body.clone())
            }
            ("output", "text") => programs::output(above, body),
            ("benchmark", "text") => programs::benchmark(body, workshop),
            ("report", "text") => programs::report(arguments, workshop),
            ("attempt", "diff") => {
                printed = Some(programs::attempt(block, workshop)?);
                Ok(body.clone())
            }
            // `slips.rs` makes each slip, and `steps.rs` takes each step.
            ("slip" | "step", "diff") => Ok(body.clone()),
            // mdBook fills these in, and `pages.rs` checks which there are.
            ("file", "rust") if body.starts_with("{{#include ") => {
                Ok(body.clone())
            }
            ("", "sh" | "powershell") => Ok(body.clone()),
            _ => Err("nothing checks this block".into()),
        }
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
    let names: Vec<_> = names.split(", ").collect();
    let enclosing = |name| items::enclosing(&source, name);
    let mut shown = Vec::new();
    for group in names.chunk_by(|a, b| enclosing(a) == enclosing(b)) {
        let mut texts = Vec::new();
        for name in group {
            texts.push(
                items::text(&source, name)?
                    .ok_or(format!("{path} has no `{name}`"))?,
            );
        }
        shown.push(items::inside(enclosing(group[0]), &items::join(&texts)));
    }
    Ok(format!("// {path}\n{}", items::join(&shown)))
}
