//! The tests of the exercise `scoreboard`.

#[path = "../../../stage1_functions/tests/exercises/cases.rs"]
mod cases;

use crate::Scoreboard;
use crate::game::Game;

#[test]
fn each_finished_game_is_counted_in_its_place_and_no_other() {
    let mut positions = cases::positions();
    // This mixes short games with long ones.
    positions.sort_by_key(|position| position.cells);
    for evening in positions.chunks(200) {
        let (mut score, mut results) = (Scoreboard::new(), String::new());
        assert_eq!(score.summary(), "X 0, O 0, draws 0");
        for position in evening {
            let (mut game, moves) = (Game::new("Ann", "Bob"), &position.moves);
            assert!(moves.iter().all(|&square| game.play(square)));
            let before = score.summary();
            assert_eq!(
                score.record(&game),
                position.is_over,
                "recording {moves:?}"
            );
            results.extend(
                position.is_over.then(|| position.winner.unwrap_or('-')),
            );
            let [x, o, draws] =
                ['X', 'O', '-'].map(|c| results.matches(c).count());
            assert_eq!(
                score.summary(),
                format!("X {x}, O {o}, draws {draws}"),
                "from {before:?}, after recording {moves:?}"
            );
        }
    }
}
