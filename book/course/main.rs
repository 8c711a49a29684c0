//! `cargo course`. It builds without any stage's `src`.

mod arguments;
#[allow(dead_code, reason = "the book's tests use the rest")]
mod blocks;
mod book;
mod build;
mod check;
mod console;
mod cores;
#[allow(dead_code, reason = "the stages' tests use the rest")]
#[path = "../../stage1_functions/tests/support/engine/mod.rs"]
mod engine;
mod files;
mod git;
mod handout;
mod history;
mod mark;
mod outcome;
mod patch;
#[path = "../../stage1_functions/tests/support/program.rs"]
mod program;
mod progress;
mod record;
mod repository;
#[allow(dead_code, reason = "the book's tests use the rest")]
mod steps;

const HELP: &str = "\
Usage: cargo course [COMMAND]
Alone, it lists the exercises that you have solved, and says what to do next.

  check N PROGRAM    check a program against handout N
  mark N FOLDER      check a folder of programs, and write their marks
  handout N FOLDER   write what a class is given
  book               build the book, with games to play in its pages
  history FOLDER     make a Git repository of the book's steps
  record FOLDER      write that repository's diffs back into the book

Each command answers --help.";

fn main() {
    arguments::dispatch(&[
        ("", HELP, progress::run),
        ("check", check::HELP, check::run),
        ("mark", mark::HELP, mark::run),
        ("handout", handout::HELP, handout::run),
        ("book", book::HELP, book::run),
        ("history", history::HELP, history::run),
        ("record", record::HELP, record::run),
    ]);
}
