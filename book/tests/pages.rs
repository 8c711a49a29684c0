//! The book says what the code says.

mod code_blocks;
mod workshop;

use workshop::{STAGES, Workshop, read};

#[test]
fn every_block_matches_the_code() {
    let faults = workshop::cores::on_all_cores(&code_blocks::pages(), |page| {
        code_blocks::faults(page, &read(page).unwrap(), &Workshop::new())
    })
    .concat();
    assert!(
        faults.is_empty(),
        "\n{}\n\nIf the code is right, run: cargo test -p book --test rewrite",
        faults.join("\n")
    );
}

#[test]
fn the_only_thing_that_mdbook_includes_is_each_stages_chapter() {
    let mut includes = Vec::new();
    for page in code_blocks::pages() {
        let text = read(&page).unwrap();
        includes.extend(
            text.lines().filter(|line| line.contains("{{#")).map(String::from),
        );
    }
    let chapters =
        STAGES.map(|stage| format!("{{{{#include ../../{stage}/README.md}}}}"));
    assert_eq!(includes, chapters);
}
