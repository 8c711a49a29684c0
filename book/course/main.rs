//! `cargo course`.

use book::command::Command;
use book::common::arguments::Arguments;
use book::common::console::fail;

fn main() {
    let mut arguments = Arguments::read();
    Command::take(&mut arguments)
        .and_then(|command| command.run(arguments))
        .unwrap_or_else(|reason| fail(&reason));
}
