//! Brings the book's blocks up to date: `cargo test -p book --test rewrite`

mod checker;
mod workshop;

use workshop::{Workshop, read, root};

#[test]
fn rewrite_the_pages() {
    let workshop = Workshop::new();
    let mut faults = Vec::new();
    for page in checker::pages() {
        let old = read(&page).unwrap();
        let new = checker::rewrite(&old, &workshop);
        if new != old {
            std::fs::write(root().join(&page), &new).unwrap();
        }
        faults.extend(checker::faults(&page, &new, &workshop));
    }
    assert!(faults.is_empty(), "mend these by hand:\n{}", faults.join("\n"));
}
