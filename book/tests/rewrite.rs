//! Brings the book's blocks up to date: `cargo test -p book --test rewrite`

mod code_blocks;
mod proof;
mod workshop;

use workshop::{Workshop, read, root};

#[test]
fn rewrite_the_pages() {
    let workshop = Workshop::new();
    let mut faults = Vec::new();
    for page in code_blocks::pages() {
        let old = read(&page).unwrap();
        let new = code_blocks::rewrite(&old, &workshop);
        if new != old {
            std::fs::write(root().join(&page), &new).unwrap();
        }
        faults.extend(code_blocks::faults(&page, &new, &workshop));
    }
    assert!(faults.is_empty(), "mend these by hand:\n{}", faults.join("\n"));
    proof::all_arrive().unwrap_or_else(|why| panic!("{why}\n{}", proof::CURE));
}
