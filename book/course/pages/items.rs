//! Finds a function, a type or a constant by name. This relies on `rustfmt`:
//! an item ends at the first `;` or `}` that is indented like its start.

use std::ops::Range;

/// The lines of an item, with its doc comment and attributes.
fn find(lines: &[&str], name: &str) -> Result<Option<Range<usize>>, String> {
    let starts: Vec<_> =
        (0..lines.len()).filter(|&i| declares(lines[i], name)).collect();
    let start = match starts[..] {
        [] => return Ok(None),
        [start] => start,
        _ => return Err(format!("more than one item is called `{name}`")),
    };
    let is_last = |line: &&str| {
        indent(line) == indent(lines[start]) && line.ends_with([';', '}'])
    };
    let length = lines[start..]
        .iter()
        .position(is_last)
        .ok_or(format!("`{name}` has no end"))?;
    let heading = lines[..start].iter().rev().take_while(|line| {
        line.trim_start().starts_with("///")
            || line.trim_start().starts_with("#[")
    });
    Ok(Some(start - heading.count()..start + 1 + length))
}

/// Does the line start this item?
fn declares(line: &str, name: &str) -> bool {
    let line = line.trim_start().trim_start_matches("pub ");
    let keywords: &[&str] = match name {
        _ if name.ends_with('!') => &[""],
        _ if name.contains(" for ") => &["impl "],
        _ => &["fn ", "const ", "type ", "struct ", "enum "],
    };
    keywords
        .iter()
        .filter_map(|keyword| line.strip_prefix(keyword)?.strip_prefix(name))
        .any(|rest| rest.starts_with([' ', '(', '<', ':']))
}

fn indent(line: &str) -> usize {
    line.len() - line.trim_start().len()
}

/// An item's text, moved to the left margin.
pub fn text(source: &str, name: &str) -> Result<Option<String>, String> {
    let lines: Vec<_> = source.lines().collect();
    Ok(find(&lines, name)?.map(|range| {
        let margin = indent(lines[range.start]);
        lines[range]
            .iter()
            .map(|line| format!("{}\n", line.get(margin..).unwrap_or("")))
            .collect()
    }))
}

/// The first line of the `impl` block that an item is in, if it is in one.
pub fn enclosing<'a>(source: &'a str, name: &str) -> Option<&'a str> {
    let lines: Vec<_> = source.lines().collect();
    let start = find(&lines, name).ok()??.start;
    let outer = lines[..=start]
        .iter()
        .rfind(|line| !line.is_empty() && indent(line) == 0);
    outer.copied().filter(|_| indent(lines[start]) > 0)
}

/// Items one after another, with blank lines unless each is a single line.
pub fn join(items: &[String]) -> String {
    let are_short = items.iter().all(|item| item.lines().count() == 1);
    items.join(if are_short { "" } else { "\n" })
}

/// Items inside the block that this line opens, if there is one.
pub fn inside(opening: Option<&str>, items: &str) -> String {
    let Some(opening) = opening else { return items.into() };
    let lines =
        items.lines().map(|line| format!("    {line}").trim_end().to_string());
    format!("{opening}\n{}\n}}\n", lines.collect::<Vec<_>>().join("\n"))
}
