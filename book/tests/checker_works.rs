//! The check of the book's code blocks catches each kind of drift, and says where it is.

use book::common::repository::read;
use book::pages::{blocks, expected};
use book::workshop::{Workshop, replace_once};

/// A block that opens on its second line.
fn block(comment: &str, language: &str, body: &str) -> String {
    format!("<!-- {comment} -->\n```{language}\n{body}```\n")
}

/// Fails unless the page has one fault, on this line and with these words.
#[track_caller]
fn assert_fault(page: &str, line: usize, words: &str) {
    let faults = expected::faults("page.md", page, &Workshop::empty());
    let [fault] = &faults[..] else { panic!("not one fault: {faults:?}") };
    assert!(fault.starts_with(&format!("page.md:{line}: ")), "{fault}");
    assert!(fault.contains(words), "{fault}");
}

/// Fills in a page, and fails unless it passes until `right` becomes `wrong`.
#[track_caller]
fn assert_drift_is_caught(empty: &str, right: &str, wrong: &str) {
    let workshop = Workshop::empty();
    let page = expected::rewrite(empty, &workshop);
    assert_eq!(expected::faults("page.md", &page, &workshop), [""; 0]);
    let line = 1 + page.lines().position(|line| line.contains(right)).unwrap();
    assert_fault(&replace_once(&page, right, wrong).unwrap(), line, right);
}

const BAD_TYPE: &str = "fn main() { let _: u8 = 'x'; }\n";

#[test]
fn a_stale_listing_is_caught() {
    let page = block("listing 1 board.rs is_full", "rust", "");
    assert_drift_is_caught(&page, "1..=9", "1..9");
}

#[test]
fn a_listing_of_something_that_is_gone_is_caught() {
    assert_fault(
        &block("listing 2 board.rs did_x_win", "rust", ""),
        2,
        "has no `did_x_win`",
    );
    assert_fault(
        &block("listing 1 game.rs play", "rust", ""),
        2,
        "cannot read",
    );
}

#[test]
fn a_stale_transcript_is_caught() {
    let page = block("run 1 : Ann / Bob / ... / 5", "text", "");
    assert_drift_is_caught(
        &page,
        "Ann (X), your move: 5",
        "Ann (X), your move: 6",
    );
    assert_drift_is_caught(&page, "took square 5", "took square 6");
}

#[test]
fn a_transcript_that_types_after_the_end_is_caught() {
    assert_fault(
        &block("run 1 : A / B / q / 5", "text", ""),
        2,
        "nothing asks for `5`",
    );
}

#[test]
fn an_attempt_that_compiles_or_has_another_first_error_is_caught() {
    let attempt = |new| {
        let edit = format!("@@ src/main.rs\n-        _ => -1,\n+{new}\n");
        block("attempt 1.1", "diff", &edit)
    };
    assert_fault(&attempt("_ => -2,"), 2, "this compiles");
    let page = attempt("") + &block("output", "text", "error[E0308]: no\n");
    assert_fault(&page, 9, "E0004");
}

#[test]
fn a_broken_example_is_caught() {
    assert_fault(&block("example", "rust", BAD_TYPE), 2, "E0308");
    assert_fault(
        &block("example", "rust", "fn main() { todo!() }\n"),
        2,
        "panicked",
    );
    let failing_test =
        "fn main() {}\n#[test] fn wrong() { assert_eq!(1, 2); }\n";
    assert_fault(&block("example", "rust", failing_test), 2, "FAILED");
}

#[test]
fn an_examples_stale_output_is_caught() {
    let example =
        block("example", "rust", "fn main() { println!(\"{}\", 6 * 7); }\n");
    assert_drift_is_caught(
        &(example + &block("output", "text", "")),
        "42",
        "43",
    );
}

#[test]
fn an_error_example_that_compiles_or_has_another_code_is_caught() {
    assert_fault(
        &block("error E0308", "rust", "fn main() {}\n"),
        2,
        "this compiles",
    );
    assert_fault(&block("error E0004", "rust", BAD_TYPE), 2, "E0308");
}

#[test]
fn a_fix_that_does_not_apply_or_does_not_cure_is_caught() {
    let page = |fix: &str| {
        block("error E0308", "rust", BAD_TYPE) + &block("fix", "diff", fix)
    };
    assert_fault(&page("-fn other() {}\n"), 6, "0 times");
    assert_fault(&page(&format!(" {BAD_TYPE}+// Mended.\n")), 6, "E0308");
}

#[test]
fn a_compilers_message_is_compared_by_its_code_alone() {
    let page = |message| {
        block("error E0308", "rust", BAD_TYPE)
            + &block("output", "text", message)
    };
    let reworded = page("error[E0308]: other words\n");
    assert_eq!(
        expected::faults("page.md", &reworded, &Workshop::empty()),
        [""; 0]
    );
    assert_fault(&page("error[E0004]: mismatched types\n"), 7, "E0308");
}

#[test]
fn a_stale_report_is_caught() {
    let page = block("report draw-first", "text", "");
    assert_drift_is_caught(&page, "Expected:", "Wanted:");
}

#[test]
fn a_stale_node_count_is_caught() {
    let page = read("book/src/computer.md").unwrap();
    let blocks = blocks::parse(&page);
    let table =
        &blocks.iter().find(|block| block.kind == "benchmark").unwrap().body;
    assert_fault(
        &block("benchmark", "text", &table.replace("549946", "549947")),
        4,
        "549946",
    );
}

#[test]
fn a_block_that_nothing_checks_is_caught() {
    for page in [
        "```rust\nfn main() {}\n```\n",
        "```rust,ignore\nfn main() {}\n```\n",
        "```\nfn main() {}\n```\n",
        "~~~rust\nfn main() {}\n~~~\n",
        "  ```rust\n  fn main() {}\n  ```\n",
        "> ```rust\n> fn main() {}\n> ```\n",
        "```text\nAnn (X) wins!\n```\n",
    ] {
        assert_fault(page, 1, "nothing checks");
    }
    assert_fault(
        &block("lsiting 1 main.rs main", "rust", ""),
        2,
        "nothing checks",
    );
}
