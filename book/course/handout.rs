//! `cargo course handout`: what a class is given, with no answer in it.

use std::path::Path;

use crate::arguments::Arguments;
use crate::console::say;
use crate::repository::{list, read};
use crate::{files, steps};

pub const HELP: &str = "\
Usage: cargo course handout N FOLDER
Writes handout N, which is 1 to 4, with the handouts before it, stage 1's
skeleton and the check. FOLDER must be new or empty.";

/// The files of `cargo course` that `check_only.rs` is built from.
const COMMAND: [&str; 7] = [
    "arguments",
    "build",
    "check",
    "check_only",
    "console",
    "files",
    "outcome",
];
const SUPPORT: &str = "stage1_functions/tests/support";

const MANIFEST: &str = r#"[package]
name = "my_game"
version = "1.0.0"
edition = "2024"
rust-version = "1.85"

[[bin]]
name = "my_game"
path = "my_game/src/main.rs"

# This is `cargo course`. It builds even when your game does not.
[[example]]
name = "course"
path = "check/book/course/check_only.rs"

[workspace]
"#;

pub fn run(mut arguments: Arguments) -> Result<(), String> {
    let handout: usize = arguments.handout()?;
    let folder: &Path = &arguments.last_path("FOLDER")?;
    files::require_empty(folder)?;
    let alias: String =
        read(".cargo/config.toml")?.replace("--package book ", "");
    let mut texts: Vec<(String, String)> = vec![
        ("README.md".into(), readme(handout)),
        ("Cargo.toml".into(), MANIFEST.into()),
        (".cargo/config.toml".into(), alias),
        (".gitignore".into(), "/target\n".into()),
    ];
    for (path, text) in steps::skeleton()? {
        texts.push((format!("my_game/{path}"), text));
    }
    for name in (1..=handout).map(|number| format!("handout-{number}.md")) {
        let page: String = read(&format!("book/src/{name}"))?;
        texts.push((name, standing_alone(&page)));
    }
    let mut check: Vec<String> = vec![format!("{SUPPORT}/program.rs")];
    for name in list(&format!("{SUPPORT}/engine"), ".rs") {
        check.push(format!("{SUPPORT}/engine/{name}"));
    }
    check.extend(COMMAND.map(|name| format!("book/course/{name}.rs")));
    for path in check {
        texts.push((format!("check/{path}"), read(&path)?));
    }
    for (path, text) in texts {
        files::write(&folder.join(path), &text)?;
    }
    say(&format!("Wrote handout {handout} in {}.", folder.display()));
    Ok(())
}

fn readme(handout: usize) -> String {
    format!(
        "# Tic-tac-toe

Your task is in [handout-{handout}.md](handout-{handout}.md).

You need Rust 1.85 or newer, from <https://rustup.rs>, even if you write in
another language. `my_game/src/main.rs` is the skeleton of the first game. If
you have a game already, put it in `my_game` in place of that.

Open a terminal in this folder. These commands play your game, and check it:

```sh
cargo run
cargo course check {handout} my_game
```

For C, C++, Java or Python, name your own file or folder in place of `my_game`.
"
    )
}

/// A handout without what needs the rest of the book: the parts that are marked
/// as such, the numbers of the steps, and the links to other pages.
fn standing_alone(page: &str) -> String {
    let mut text: String = String::new();
    for part in page.split("<!-- in the book -->\n") {
        text += part.split_once("<!-- end -->\n\n").map_or(part, |cut| cut.1);
    }
    let is_step = |rest: &str| rest.starts_with(|c: char| c.is_ascii_digit());
    let lines = text.split_inclusive('\n');
    let mut text: String = lines
        .filter(|line| !line.strip_prefix('[').is_some_and(is_step))
        .collect();
    // Such as ` ([3.2], [3.3])`.
    while let Some(start) = text.find("([") {
        let end: usize =
            text[start..].find(')').map_or(text.len(), |i| start + i + 1);
        text.replace_range(text[..start].trim_end().len()..end, "");
    }
    let mut parts = text.split("](");
    let mut page: String = parts.next().unwrap_or("").into();
    for part in parts {
        match (part.split_once(')'), page.rfind('[')) {
            (Some((target, rest)), Some(start))
                if target.contains(".md") && !target.starts_with("handout") =>
            {
                page.remove(start);
                page += rest;
            }
            _ => page += &format!("]({part}"),
        }
    }
    page
}
