//! The two ways to type a script: all at once, which is quick, or a line at a
//! time, as a person would.

use std::mem;
use std::time::Duration;

use super::model::Script;
use super::program::{Clock, Running};
use super::session::Session;
use super::subject::Subject;

/// How long a person waits for a question that may never come.
const SILENCE: Duration = Duration::from_millis(150);

/// How long to wait for a program.
#[derive(Clone, Copy)]
pub struct Pace {
    /// For it to answer one line.
    pub limit: Duration,
    /// For its first question, on top of `SILENCE`.
    pub startup: Duration,
    /// For it to go on, once it seems idle.
    pub quiet: Duration,
}

/// Types every line at once, and ends the input. All that is printed counts as
/// the reply to the last line.
pub fn paste(
    subject: &Subject,
    script: &Script,
    limit: Duration,
) -> Result<Session, String> {
    let (_folder, mut running) = subject.start(false)?;
    running.send((script.lines.join("\n") + "\n").as_bytes());
    Ok(Session::after(script, script.lines.len()).ending(running.finish(limit)))
}

/// Types each line when the program is ready, and stops at the first reply that
/// differs from the model's.
pub fn play(
    subject: &Subject,
    script: &Script,
    pace: Pace,
) -> Result<Session, String> {
    let (_folder, mut running) = subject.start(true)?;
    running.most_bytes /= 10;
    let mut session = Session::after(script, 0);
    let mut state =
        settle(&mut running, &mut session, pace.startup + SILENCE, pace);
    for line in &script.lines {
        // A program that holds back its replies is judged only at its end.
        let is_prompt =
            !session.replies.iter().rev().take(2).any(String::is_empty);
        let may_stop = is_prompt && !script.may_quit();
        while state == State::Asking && may_stop && !session.agrees() {
            state = settle(&mut running, &mut session, SILENCE, pace);
            if state == State::Silent {
                return Ok(session);
            }
        }
        if matches!(state, State::Over | State::OutOfTime) {
            break;
        }
        running.send(format!("{line}\n").as_bytes());
        session.replies.push(String::new());
        state = settle(&mut running, &mut session, SILENCE, pace);
    }
    // It may only have said "Press Enter to leave".
    running.send(b"\n");
    let patience = pace.limit * u32::from(state != State::OutOfTime);
    let ended = session.clone().ending(running.finish(patience));
    // If it had asked for more, the rest came of ending the input.
    let is_own_end = state != State::Asking || ended.is_right();
    Ok(if is_own_end { ended } else { session })
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    /// It printed something, and stopped.
    Asking,
    Silent,
    Over,
    OutOfTime,
}

/// Waits until the program has nothing more to do, and notes what it printed.
fn settle(
    running: &mut Running,
    session: &mut Session,
    silence: Duration,
    pace: Pace,
) -> State {
    let (mut waited, mut idle) = (Clock::start(), Clock::start());
    let state = loop {
        let is_silent = running.output.is_empty();
        if running.end().is_some() {
            break State::Over;
        } else if waited.elapsed() > pace.limit {
            break State::OutOfTime;
        } else if running.listen() {
            idle = Clock::start();
        } else if idle.elapsed() > if is_silent { silence } else { pace.quiet }
        {
            if running.is_idle() {
                break if is_silent { State::Silent } else { State::Asking };
            }
            idle = Clock::start();
        }
    };
    session.note(&String::from_utf8_lossy(&mem::take(&mut running.output)));
    state
}
