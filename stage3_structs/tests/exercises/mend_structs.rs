//! The tests of the exercise `mend_structs`.

#[path = "../../../stage1_functions/tests/exercises/cases.rs"]
mod cases;

use crate::announce;

#[test]
fn each_function_still_does_what_its_comment_says() {
    for position in cases::positions().iter().filter(|p| !p.is_over) {
        let (mut game, heading) = announce("Cup".to_string());
        assert_eq!(heading, "Cup\n===");
        let after = format!("after the moves {:?}", position.moves);
        let labels = ["Ann (X)", "Bob (O)"].into_iter().cycle();
        for (&square, label) in position.moves.iter().zip(labels) {
            assert_eq!(game.play(square), label, "who tried {square}, {after}");
        }
        if !position.moves.contains(&5) {
            game.play(5);
            assert_eq!(
                game.centre(),
                position.next,
                "the centre, {after} and 5"
            );
            game.take_back();
        }
        assert_eq!(game.centre(), position.cells[4], "the centre, {after}");
        assert_eq!([game.title(), game.title()], ["Cup", "Cup"]);
    }
}
