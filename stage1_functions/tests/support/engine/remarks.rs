//! Things worth telling a student, which cost no marks.

use super::announcement::Announcement::{EitherWins, OWins, XWins};
use super::announcement::{O_NAME, X_NAME, find_all, without_escape_codes};
use super::judge::{Judge, has_results};
use super::keyboard::Session;
use super::program::End;
use super::rules::{O_GAME, Topic, game};

/// Adds the remarks that go with one handout's rules.
pub fn add(judge: &mut Judge, handout: usize) -> Result<(), String> {
    // These games would fail for a reason that has been reported.
    let is_sound =
        judge.failure(&[Topic::Basics, Topic::Wins, Topic::Ending]).is_none();
    if handout == 1 && is_sound {
        for (line, name) in [("abc", "abc"), ("", "an empty line")] {
            // Twice, so that the game ends even if each costs a turn.
            let game = game(&format!("1/{line}/{line}/4/2/5/3"), &[XWins]);
            let session = judge.glance(&game)?;
            if !session.has_ended_well() {
                let verb =
                    if session.has_crashed() { "crashes" } else { "loops" };
                judge.remarks.push(format!("It {verb} on {name} as a move."));
            }
        }
    }
    if let (1, Some(Session { run, .. })) = (handout, &judge.good_run) {
        if let (End::Status(status), true) = (run.end, is_sound) {
            judge.remarks.extend((status != 0).then(|| {
                format!(
                    "It ends with status {status}. 0 means that all is well."
                )
            }));
        }
        if find_all(&run.output).contains(&EitherWins) {
            judge.remarks.push(
                "The winner was not checked. Both names are on the line, so put \
                 the winner's just before \"wins\"."
                    .into(),
            );
        }
        if !has_drawing(&run.output) {
            judge.remarks.push("No board seems to be drawn.".into());
        }
    }
    if handout == 2 && is_sound {
        let game = game(&format!("1/4/-1 2/y/{O_GAME}"), &[OWins]);
        if judge.failure(&[Topic::Quitting, Topic::Pairs]).is_none()
            && has_results(&judge.glance(&game)?, &game)
        {
            judge.remarks.push(
                "-1 ends only the round. Handout 2 says to end the program."
                    .into(),
            );
        }
    }
    Ok(())
}

/// A drawing has lines that are mostly marks, numbers and grid.
fn has_drawing(output: &str) -> bool {
    let is_drawn = |line: &&str| {
        let letters = line.chars().filter(|c| c.is_alphabetic());
        line.trim().chars().count() >= 3
            && letters.filter(|&c| !"XOxo".contains(c)).count() <= 3
            && line.trim() != O_NAME
            && line.trim() != X_NAME
    };
    without_escape_codes(output, "").lines().filter(is_drawn).nth(2).is_some()
}
