//! `cargo course` as a class is given it: `check`, and nothing else.

#![allow(dead_code, reason = "the course's other commands use the rest")]

mod arguments;
mod build;
mod check;
mod console;
#[path = "../../stage1_functions/tests/support/engine/mod.rs"]
mod engine;
mod files;
mod outcome;
#[path = "../../stage1_functions/tests/support/program.rs"]
mod program;

fn main() {
    arguments::dispatch(&[
        ("", check::HELP, |rest| {
            rest.finish().map(|()| console::say(check::HELP))
        }),
        ("check", check::HELP, check::run),
    ]);
}
