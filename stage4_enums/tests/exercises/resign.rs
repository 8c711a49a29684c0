//! The tests of the exercise `resign`.

use crate::{ends_the_game, parse, reply};

const ANSWERS: [(&str, &str, bool); 4] = [
    ("resign", "You resign.", true),
    ("undo", "Taken back.", false),
    ("hint", "Try the centre.", false),
    ("quit", "Goodbye!", true),
];

#[test]
fn each_command_has_its_reply_and_its_effect() {
    for (answer, words, ends) in ANSWERS {
        let effect = parse(answer).map(|c| (reply(c), ends_the_game(c)));
        assert_eq!(effect, Some((words, ends)), "for {answer:?}");
    }
}

#[test]
fn a_word_with_more_or_fewer_letters_is_no_command() {
    for (answer, _, _) in ANSWERS {
        let shorter = (0..answer.len()).map(|end| answer[..end].to_string());
        for text in shorter.chain([format!("{answer}s"), format!("a{answer}")])
        {
            assert!(parse(&text).is_none(), "{text:?} is no command");
        }
    }
}
