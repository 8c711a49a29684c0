//! Finds a function, a type or a constant by name. This relies on `rustfmt`:
//! an item ends at the first `;` or `}` that is indented like its start.

pub struct Item<'a> {
    /// Its lines, with its doc comment and attributes.
    text: String,
    /// The first line of the `impl` block that it is in, if it is in one.
    opening: Option<&'a str>,
}

pub fn find<'a>(
    source: &'a str,
    name: &str,
) -> Result<Option<Item<'a>>, String> {
    let lines: Vec<_> = source.lines().collect();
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
    let text =
        lines[start - heading.count()..=start + length].join("\n") + "\n";
    let is_outer = |line: &&str| !line.is_empty() && indent(line) == 0;
    let outer = lines[..start].iter().copied().rfind(is_outer);
    Ok(Some(Item { text, opening: outer.filter(|_| indent(lines[start]) > 0) }))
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

/// Items one after another. Neighbours from one `impl` block share it.
pub fn show(items: &[Item]) -> String {
    let groups = items.chunk_by(|a, b| a.opening == b.opening).map(|group| {
        let text = join(group.iter().map(|item| item.text.clone()).collect());
        match group[0].opening {
            Some(opening) => format!("{opening}\n{text}}}\n"),
            None => text,
        }
    });
    join(groups.collect())
}

/// Texts with blank lines between them, unless each is a single line.
fn join(texts: Vec<String>) -> String {
    let are_short = texts.iter().all(|text| text.lines().count() == 1);
    texts.join(if are_short { "" } else { "\n" })
}
