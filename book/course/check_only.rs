//! `cargo course` as a class is given it: `check`, and nothing else.

use book::command::Command;
use book::common::arguments::Arguments;
use book::common::console::{fail, say};

fn main() {
    let mut arguments = Arguments::read();
    match Command::take(&mut arguments) {
        Ok(Command::Progress) => say(Command::Check.help()),
        Ok(Command::Check) => {
            Command::Check.run(arguments).unwrap_or_else(|why| fail(&why));
        }
        _ => fail("This folder has only `check`. Try --help."),
    }
}
