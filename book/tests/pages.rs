//! The book says what the code says.

mod checker;
mod workshop;

use checker::{blocks, diff};
use workshop::{STAGES, Workshop, read};

#[test]
fn every_block_matches_the_code() {
    let workshop = Workshop::new();
    let mut faults = Vec::new();
    for page in checker::pages() {
        faults.extend(checker::faults(&page, &read(&page).unwrap(), &workshop));
    }
    assert!(
        faults.is_empty(),
        "\n{}\n\nIf the code is right, run: cargo test -p book --test rewrite",
        faults.join("\n")
    );
}

#[test]
fn the_diff_pages_leave_out_no_changed_file() {
    for number in 2..=4 {
        let page = format!("book/src/diff-{}-{number}.md", number - 1);
        let blocks = blocks::parse(&read(&page).unwrap());
        let [old, new] =
            [number - 2, number - 1].map(|i| format!("{}/src", STAGES[i]));
        for file in
            [&old, &new].map(|folder| workshop::list(folder, ".rs")).concat()
        {
            let [was, is] = [&old, &new].map(|folder| {
                read(&format!("{folder}/{file}")).unwrap_or_default()
            });
            let arguments = format!("{number} {file}");
            let is_shown =
                blocks.iter().any(|block| block.arguments == arguments);
            assert!(
                file != "try.rs",
                "a `try.rs` is left over in {old} or {new}: delete it"
            );
            assert!(
                is_shown || diff::changes(&was, &is).is_empty(),
                "{page}:1: there is no `<!-- diff {arguments} -->`"
            );
        }
    }
}

#[test]
fn the_only_thing_that_mdbook_includes_is_each_stages_chapter() {
    let mut includes = Vec::new();
    for page in checker::pages() {
        let text = read(&page).unwrap();
        includes.extend(
            text.lines().filter(|line| line.contains("{{#")).map(String::from),
        );
    }
    let chapters =
        STAGES.map(|stage| format!("{{{{#include ../../{stage}/README.md}}}}"));
    assert_eq!(includes, chapters);
}
