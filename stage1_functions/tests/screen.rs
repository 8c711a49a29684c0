//! Stage 1's exact screen. Later stages draw more, so they do not run this.

mod support;

use support::{assert_has, play, printed};

#[test]
fn the_first_screens_look_like_this() {
    let screen = "\
Who plays X? Who plays O?\x20
  1  |  2  |  3
-----+-----+-----
  4  |  5  |  6
-----+-----+-----
  7  |  8  |  9

Type a square from 1 to 9, or -1 to quit.
Ann (X), your move: A square is 1 to 9.
Ann (X), your move: Goodbye!
";
    assert_eq!(play("2 3/q"), screen);
}

#[test]
fn help_names_this_stage() {
    assert_has(&printed(&["--help"], ""), "Usage: stage1_functions ");
}
