//! The steps from handout 1's skeleton to stage 4, as the pages give them.

pub mod behaviour;
mod git;
pub mod history;
pub mod patch;
pub mod proof;
pub mod record;
pub mod start;

use crate::common::repository::read;
use crate::pages::blocks::{self, Block};
use patch::Source;

/// The pages of steps, in order, and the stage that each arrives at, if any.
pub const PAGES: [(&str, Option<usize>); 5] = [
    ("book/src/steps-1.md", Some(1)),
    ("book/src/diff-1-2.md", Some(2)),
    ("book/src/diff-2-3.md", Some(3)),
    ("book/src/diff-3-4.md", None),
    ("book/src/upgrades.md", Some(4)),
];

#[derive(Clone)]
pub struct Step {
    pub page: &'static str,
    pub title: String,
    pub tag: String,
    pub is_refactoring: bool,
    pub diff: Block,
    /// The stage that is complete after this step.
    pub arrives_at: Option<usize>,
}

impl Step {
    /// The source after this step.
    pub fn apply(&self, source: &Source) -> Result<Source, String> {
        patch::apply(source, &self.diff.body, self.diff.line + 1)
            .map_err(|(line, why)| format!("{}:{line}: {why}", self.page))
    }
}

/// The program that the first step starts from.
pub fn skeleton() -> Result<Source, String> {
    let block = blocks::parse(&read("book/src/handout-1.md")?)
        .into_iter()
        .find(|block| block.kind == "example")
        .ok_or("book/src/handout-1.md has no skeleton")?;
    Ok(Source::from([("src/main.rs".into(), block.body)]))
}

/// The source before the step with this number, and after it.
pub fn around(tag: &str) -> Result<[Source; 2], String> {
    let mut source = skeleton()?;
    for step in all()? {
        let after = step.apply(&source)?;
        if step.tag == tag {
            return Ok([source, after]);
        }
        source = after;
    }
    Err(format!("There is no step {tag:?}. Start with a number such as 2.4."))
}

/// Every step, in order.
pub fn all() -> Result<Vec<Step>, String> {
    let mut steps = Vec::new();
    for (page, stage) in PAGES {
        let mut found = parse(page, &read(page)?)?;
        let last =
            found.last_mut().ok_or(format!("{page}:1: there is no step"))?;
        last.arrives_at = stage;
        steps.extend(found);
    }
    Ok(steps)
}

/// The steps of one page. Each has a heading, then a line such as
/// ``Step `2.1`, a refactoring.``, and further down one `step` block.
pub fn parse(page: &'static str, text: &str) -> Result<Vec<Step>, String> {
    let lines: Vec<&str> = text.lines().collect();
    let mut steps: Vec<Step> = Vec::new();
    for diff in blocks::parse(text) {
        if diff.kind != "step" {
            continue;
        }
        let fault = |why: &str| format!("{page}:{}: {why}", diff.line);
        let (title, tag, is_refactoring) = heading(&lines[..diff.line])
            .ok_or_else(|| fault("this needs a heading and a `Step` line"))?;
        if steps.iter().any(|step| step.tag == tag) {
            return Err(fault(&format!("step {tag} has a diff already")));
        }
        let (title, tag, arrives_at) = (title.into(), tag.into(), None);
        steps.push(Step { page, title, tag, is_refactoring, diff, arrives_at });
    }
    Ok(steps)
}

/// The last heading's title and tag, and whether it is a refactoring.
fn heading<'a>(lines: &[&'a str]) -> Option<(&'a str, &'a str, bool)> {
    let start = lines.iter().rposition(|line| line.starts_with("## "))?;
    let label = lines.get(start + 2)?.strip_prefix("Step `")?;
    let (tag, is_refactoring) = match label.split_once("`, ")? {
        (tag, "a refactoring.") => (tag, true),
        (tag, "a feature.") => (tag, false),
        _ => return None,
    };
    Some((&lines[start][3..], tag, is_refactoring))
}
