//! What changed between two stages. Like `git diff -w`, this does not count a
//! change of indentation.

use super::blocks::{Block, words};
use super::{items, stage};
use crate::workshop;

const CONTEXT: usize = 3;

/// `STAGE FILE ITEM, ITEM`: how those items differ from the stage before.
/// With no items: whatever no other block of the page shows of the file.
pub fn of_block(block: &Block, page: &[Block]) -> Result<String, String> {
    let [number, file, names] = words(&block.arguments);
    let before = number.parse::<i8>().map_or(0, |number| number - 1);
    let source = |stage| workshop::read(&format!("{stage}/src/{file}"));
    let mut new = source(stage(number)?)?;
    let mut old = source(stage(&before.to_string())?).unwrap_or_default();

    if names.is_empty() {
        let prefix = format!("{} ", block.arguments);
        let diffs = page.iter().filter(|other| other.kind == "diff");
        let shown =
            diffs.filter_map(|other| other.arguments.strip_prefix(&prefix));
        for name in shown.flat_map(|names| names.split(", ")) {
            (old, new) =
                (items::remove(&old, name)?, items::remove(&new, name)?);
        }
    } else {
        let (mut old_items, mut new_items) = (Vec::new(), Vec::new());
        for name in names.split(", ") {
            let (was, is) =
                (items::text(&old, name)?, items::text(&new, name)?);
            if was == is {
                return Err(format!("`{name}` did not change, or is missing"));
            }
            old_items.extend(was);
            new_items.extend(is);
        }
        (old, new) = (items::join(&old_items), items::join(&new_items));
    }
    match changes(&old, &new) {
        changes if changes.is_empty() => Err("nothing changed".into()),
        changes => Ok(format!(
            "@@ {file}, stage {before} to stage {number}\n{changes}"
        )),
    }
}

/// The changed lines and those near them, with `@@` where some are left out.
pub fn changes(old: &str, new: &str) -> String {
    let lines = align(
        &old.lines().collect::<Vec<_>>(),
        &new.lines().collect::<Vec<_>>(),
    );
    let is_near_a_change = |i: usize| {
        let near = i.saturating_sub(CONTEXT)..lines.len().min(i + CONTEXT + 1);
        lines[near].iter().any(|&(sign, _)| sign != ' ')
    };
    let mut text = String::new();
    for (i, (sign, line)) in lines.iter().enumerate() {
        if is_near_a_change(i) {
            if !text.is_empty() && !is_near_a_change(i - 1) {
                text += "@@\n";
            }
            text += format!("{sign}{line}").trim_end();
            text += "\n";
        }
    }
    text
}

/// Every line with its sign, keeping as much text unchanged as possible.
fn align<'a>(old: &[&'a str], new: &[&'a str]) -> Vec<(char, &'a str)> {
    // Long lines weigh more, so that a lone brace never outbids real code.
    let weight = |i: usize, j: usize| {
        let is_same = old[i].trim() == new[j].trim();
        is_same.then(|| {
            2 * old[i].trim().len() + 1 + usize::from(old[i] == new[j])
        })
    };
    // `kept[i][j]` is the most that `old[i..]` and `new[j..]` can share.
    let mut kept = vec![vec![0; new.len() + 1]; old.len() + 1];
    for i in (0..old.len()).rev() {
        for j in (0..new.len()).rev() {
            let both =
                weight(i, j).map_or(0, |weight| weight + kept[i + 1][j + 1]);
            kept[i][j] = both.max(kept[i + 1][j]).max(kept[i][j + 1]);
        }
    }
    let (mut i, mut j, mut lines) = (0, 0, Vec::new());
    while i < old.len() && j < new.len() {
        if weight(i, j).is_some_and(|w| kept[i][j] == w + kept[i + 1][j + 1]) {
            lines.push((' ', new[j]));
            (i, j) = (i + 1, j + 1);
        } else if kept[i][j] == kept[i + 1][j] {
            lines.push(('-', old[i]));
            i += 1;
        } else {
            lines.push(('+', new[j]));
            j += 1;
        }
    }
    lines.extend(old[i..].iter().map(|&line| ('-', line)));
    lines.extend(new[j..].iter().map(|&line| ('+', line)));
    lines
}
