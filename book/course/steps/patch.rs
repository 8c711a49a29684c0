//! Applies a diff in Git's format. Nothing is allowed to be approximate.

use std::collections::BTreeMap;

/// A program: the text of each file, by a path such as `src/main.rs`.
pub type Source = BTreeMap<String, String>;

/// A line of a page, and its number.
type Line<'a> = (usize, &'a str);

/// The number of the line at fault, and what is wrong with it.
type Fault = (usize, String);

/// The source after a diff whose first line has this number in its page.
pub fn apply(
    source: &Source,
    diff: &str,
    first_line: usize,
) -> Result<Source, Fault> {
    let lines: Vec<Line> = (first_line..).zip(diff.lines()).collect();
    if lines.is_empty() {
        return Err((first_line, "the diff is empty".into()));
    }
    let mut source = source.clone();
    for file in lines.chunk_by(|_, next| !next.1.starts_with("--- ")) {
        let bad_heading =
            (file[0].0, "expected `--- src/...` and `+++ src/...`".into());
        let [(line, old), (_, new), hunks @ ..] = file else {
            return Err(bad_heading);
        };
        let (Some(old), Some(new)) = (path(old, "--- "), path(new, "+++ "))
        else {
            return Err(bad_heading);
        };
        let text = match source.remove(old) {
            Some(text) => text,
            None if old == NO_FILE => String::new(),
            None => return Err((*line, format!("there is no {old}"))),
        };
        let text = apply_hunks(&text, hunks)?;
        if new != NO_FILE && source.insert(new.into(), text).is_some() {
            return Err((*line, format!("{new} is there already")));
        }
    }
    Ok(source)
}

/// What a diff calls the other side of a new or deleted file.
const NO_FILE: &str = "/dev/null";

fn path<'a>(line: &'a str, sign: &str) -> Option<&'a str> {
    let path = line.strip_prefix(sign)?;
    let is_inside = path.starts_with("src/") && !path.contains("..");
    (is_inside || path == NO_FILE).then_some(path)
}

fn apply_hunks(text: &str, hunks: &[Line]) -> Result<String, Fault> {
    let old: Vec<&str> = text.lines().collect();
    let mut new = Vec::new();
    let mut used = 0;
    for hunk in hunks.chunk_by(|_, next| !next.1.starts_with("@@ ")) {
        let (number, heading) = hunk[0];
        let bad_numbers = || (number, "the line numbers are wrong".to_string());
        let [from, to] = ranges(heading).ok_or_else(bad_numbers)?;
        new.extend(old.get(used..from.0).ok_or_else(bad_numbers)?);
        used = from.0;
        let start = new.len();
        for &(number, line) in &hunk[1..] {
            // An unchanged blank line is stored without its space.
            let (sign, code) = line.split_at_checked(1).unwrap_or((" ", line));
            match (sign, old.get(used)) {
                ("+", _) => new.push(code),
                (" " | "-", Some(&found)) if found == code => {
                    new.extend((sign == " ").then_some(code));
                    used += 1;
                }
                (_, found) => {
                    let found = found.unwrap_or(&"(the end of the file)");
                    return Err((number, format!("the source has: {found}")));
                }
            }
        }
        if (from.1, to) != (used, (start, new.len())) {
            return Err(bad_numbers());
        }
    }
    new.extend(&old[used..]);
    Ok(new.iter().map(|line| format!("{line}\n")).collect())
}

/// The old and new lines of `@@ -3,4 +3,5 @@`: each start and end, from 0.
fn ranges(heading: &str) -> Option<[(usize, usize); 2]> {
    let (old, rest) = heading.strip_prefix("@@ -")?.split_once(" +")?;
    let range = |text: &str| -> Option<(usize, usize)> {
        let (first, count) = text.split_once(',').unwrap_or((text, "1"));
        let count: usize = count.parse().ok()?;
        let start = first.parse::<usize>().ok()?.checked_sub(count.min(1))?;
        Some((start, start.checked_add(count)?))
    };
    Some([range(old)?, range(rest.split_once(" @@")?.0)?])
}
