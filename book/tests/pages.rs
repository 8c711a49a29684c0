//! The book says what the code says.

use book::common::cores::on_all_cores;
use book::common::repository::{STAGES, list, read};
use book::pages::expected;
use book::workshop::Workshop;

#[test]
fn every_block_matches_the_code() {
    // The page with the most programs starts first, so that no core is idle.
    let mut pages = expected::pages();
    pages.sort_by_key(|page| !page.ends_with("errors.md"));
    let faults = on_all_cores(&pages, |page| {
        expected::faults(page, &read(page).unwrap(), &Workshop::empty())
    })
    .concat();
    assert!(
        faults.is_empty(),
        "\n{}\n\nIf the code is right, run: cargo test -p book --test rewrite",
        faults.join("\n")
    );
}

#[test]
fn mdbook_includes_each_stages_chapter_and_every_file_of_its_source() {
    let mut included = Vec::new();
    for page in list("book/src", ".md") {
        let text = read(&format!("book/src/{page}")).unwrap();
        for include in text.split("{{#include ../../").skip(1) {
            included.extend(include.split([' ', '}']).next().map(String::from));
        }
    }
    let mut files = vec!["stage4_enums/tests/unit/minimax.rs".to_string()];
    for stage in STAGES {
        files.push(format!("{stage}/README.md"));
        for folder in ["src", "exercises"] {
            let names = list(&format!("{stage}/{folder}"), ".rs");
            files.extend(names.iter().map(|n| format!("{stage}/{folder}/{n}")));
        }
    }
    for file in &files {
        assert!(included.contains(file), "no page includes {file}. Left over?");
    }
    assert_eq!(included.len(), files.len(), "{included:?}");
}
