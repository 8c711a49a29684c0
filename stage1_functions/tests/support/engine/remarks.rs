//! Things worth telling a student, which cost no marks.

use super::announcement::Announcement::{EitherWins, OWins};
use super::announcement::{agree, find_all};
use super::judge::Judge;
use super::keyboard::{paste, play};
use super::model::Script;
use super::program::End;
use super::rules::Topic::{Basics, Ending, Pairs, Quitting, Wins};

const BOTH_NAMES: &str = "The winner was not checked. Both names are on the \
    line, so put the winner's just before \"wins\".";
const ROUND: &str =
    "-1 ends only the round. Handout 2 says to end the program.";

/// The remarks that go with one handout's rules.
pub fn on(judge: &Judge, handout: usize) -> Result<Vec<String>, String> {
    let mut remarks = Vec::new();
    let wins = find_all(&judge.known.wordings.join("\n"));
    if handout == 1 && wins.contains(&EitherWins) {
        remarks.push(BOTH_NAMES.into());
    }
    // Otherwise these games would fail for a reason that has been reported.
    let is_sound = judge.failure(&[Basics, Wins, Ending]).is_none();
    if is_sound && handout == 1 {
        // Each comes twice, so that the game ends even if it costs a turn.
        for moves in ["1/abc/abc///4/2/5/3", "1///4/2/5/3"] {
            let session =
                play(&judge.subject, &Script::new(moves), judge.pace)?;
            let last = session.typed().last().map_or("", String::as_str);
            let name = if last.is_empty() { "an empty line" } else { last };
            match session.end {
                None | Some(End::Status(0)) => {}
                Some(End::Status(status)) if session.has_ended_well() => {
                    let remark = format!(
                        "It ends with status {status}. 0 means that all is well."
                    );
                    remarks.extend(session.is_right().then_some(remark));
                }
                Some(End::Status(_) | End::Crashed) => {
                    remarks.push(format!("It crashes on {name} as a move."))
                }
                Some(_) => {
                    remarks.push(format!("It loops on {name} as a move."))
                }
            }
            if last != "abc" {
                break;
            }
        }
    } else if is_sound
        && handout == 2
        && judge.failure(&[Quitting, Pairs]).is_none()
    {
        let script = Script::new("1/4/-1 2/y/4/1/5/2/7/3");
        let results =
            paste(&judge.subject, &script, judge.pace.limit)?.results();
        remarks.extend(agree(&results, &[OWins]).then(|| ROUND.into()));
    }
    Ok(remarks)
}
