//! Let a player resign. Add a variant `Resign` to `Command`, change nothing
//! else, and run the tests. Mend each place that the compiler names. Resigning
//! ends the game, and the reply is `You resign.` Last, find the place that it
//! did not name.
//!
//! Run: `cargo test --test resign`

#[derive(Clone, Copy)]
enum Command {
    Undo,
    Hint,
    Quit,
}

fn parse(answer: &str) -> Option<Command> {
    match answer {
        "undo" => Some(Command::Undo),
        "hint" => Some(Command::Hint),
        "quit" => Some(Command::Quit),
        _ => None,
    }
}

fn reply(command: Command) -> &'static str {
    match command {
        Command::Undo => "Taken back.",
        Command::Hint => "Try the centre.",
        Command::Quit => "Goodbye!",
    }
}

fn ends_the_game(command: Command) -> bool {
    match command {
        Command::Undo | Command::Hint => false,
        Command::Quit => true,
    }
}

// The tests. Leave them as they are.

/// The reply to an answer, and whether it ends the game.
fn effect(answer: &str) -> Option<(&'static str, bool)> {
    let command = parse(answer)?;
    Some((reply(command), ends_the_game(command)))
}

#[test]
fn resigning_ends_the_game() {
    assert_eq!(effect("resign"), Some(("You resign.", true)));
}

#[test]
fn other_answers_mean_what_they_did() {
    assert_eq!(effect("undo"), Some(("Taken back.", false)));
    assert_eq!(effect("hint"), Some(("Try the centre.", false)));
    assert_eq!(effect("quit"), Some(("Goodbye!", true)));
    assert_eq!(effect("dance"), None);
}
