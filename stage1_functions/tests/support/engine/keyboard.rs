//! The two ways to type a game: all at once, which is quick, or a line at a
//! time, as a person would.

use std::process::Command;
use std::sync::LazyLock;
use std::time::{Duration, Instant};

use super::announcement::find_all;
use super::program::{End, Run, Running};
use super::subject::Subject;
use super::watch::Watch;

/// How long a person waits for a prompt that may never come.
const SILENCE: Duration = Duration::from_millis(150);

/// What languages print when an error ends a program.
const LAST_WORDS: [&str; 8] = [
    "panicked at",
    "Traceback (most recent call last)",
    "Exception",
    "terminate called",
    "goroutine ",
    "Error)",
    "\n    at ",
    "Segmentation fault",
];

/// What came of typing some lines.
pub struct Session {
    pub run: Run,
    /// The lines that were typed before the program ended.
    pub typed: Vec<String>,
    /// After the last line, it asked for more.
    pub wanted_more: bool,
    /// If `y` or `n` was typed with no result in sight, it may have been taken
    /// for a move. This is the session up to there.
    pub before_overrun: Option<Box<Session>>,
    pub took: Duration,
}

impl Session {
    pub fn has_crashed(&self) -> bool {
        match self.run.end {
            End::Crashed => true,
            End::Status(0) | End::Hung | End::Flooded | End::Bloated => false,
            End::Status(status) => {
                // A shell reports a signal this way, and Windows any fault.
                matches!(status as u32, 132..=139 | 0x8000_0000..0xF000_0000)
                    || LAST_WORDS.iter().any(|w| self.run.errors.contains(w))
            }
        }
    }

    pub fn has_ended_well(&self) -> bool {
        matches!(self.run.end, End::Status(_)) && !self.has_crashed()
    }
}

/// Types every line at once, and ends the input.
pub fn paste(
    subject: &Subject,
    lines: Vec<String>,
    limit: Duration,
) -> Result<Session, String> {
    let started = Instant::now();
    let (_folder, mut running) = subject.start(&[])?;
    running.send((lines.join("\n") + "\n").as_bytes());
    let run = running.finish(limit);
    let took = started.elapsed();
    Ok(Session {
        run,
        typed: lines,
        wanted_more: false,
        before_overrun: None,
        took,
    })
}

/// Types each line when the program is ready, and shows it in the output as a
/// terminal would. The first waits as long as `startup` for a prompt.
pub fn type_slowly(
    subject: &Subject,
    lines: Vec<String>,
    limit: Duration,
    startup: Duration,
) -> Result<Session, String> {
    // Without `stdbuf`, C that was built elsewhere holds back what it prints.
    static HAS_STDBUF: LazyLock<bool> = LazyLock::new(|| {
        let trial = Command::new("stdbuf").args(["-o0", "true"]).output();
        trial.is_ok_and(|trial| trial.status.success())
    });
    let started = Instant::now();
    let launcher: &[&str] = if *HAS_STDBUF { &["stdbuf", "-o0"] } else { &[] };
    let (_folder, mut running) = subject.start(launcher)?;
    let mut watch = Watch::new(running.child.id());
    let mut typed = Vec::new();
    let mut before_overrun = None;
    let mut game_start = 0;
    let mut state = settle(&mut running, &mut watch, startup + SILENCE, limit);
    for line in lines {
        if matches!(state, State::Over | State::OutOfTime) {
            break;
        } else if state == State::Asking && (line == "y" || line == "n") {
            let game = String::from_utf8_lossy(&running.output[game_start..]);
            if before_overrun.is_none() && find_all(&game).is_empty() {
                before_overrun = Some(waiting(&running, &typed).into());
            }
            game_start = running.output.len();
        }
        running.send(format!("{line}\n").as_bytes());
        running.output.extend(format!("{line}\n").bytes());
        typed.push(line);
        state = settle(&mut running, &mut watch, SILENCE, limit);
    }
    let so_far = waiting(&running, &typed);
    // It may only have said "Press Enter to leave".
    running.send(b"\n");
    let run = running.finish(if state == State::OutOfTime {
        Duration::ZERO
    } else {
        limit
    });
    let (wanted_more, took) = (state == State::Asking, started.elapsed());
    let mut session = Session { run, typed, wanted_more, before_overrun, took };
    if wanted_more && !session.has_ended_well() {
        // The rest came of ending the input, which a person would not do.
        session.run = so_far.run;
    }
    Ok(session)
}

/// A session that ends here, with the program waiting for a line.
fn waiting(running: &Running, typed: &[String]) -> Session {
    let output: String = String::from_utf8_lossy(&running.output).into();
    Session {
        run: Run { output, errors: String::new(), end: End::Hung },
        typed: typed.into(),
        wanted_more: true,
        before_overrun: None,
        took: Duration::ZERO,
    }
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    /// It printed something, and stopped.
    Asking,
    Silent,
    Over,
    OutOfTime,
}

/// Waits until the program has nothing more to do.
fn settle(
    running: &mut Running,
    watch: &mut Watch,
    silence: Duration,
    limit: Duration,
) -> State {
    let started = Instant::now();
    let (mut last_active, mut has_printed) = (started, false);
    while started.elapsed() < limit {
        if running.end().is_some() {
            return State::Over;
        } else if running.listen() {
            (last_active, has_printed) = (Instant::now(), true);
        } else if watch.is_busy() {
            last_active = Instant::now();
        } else if last_active.elapsed() > watch.quiet && running.end().is_none()
        {
            if has_printed {
                watch.note_question();
                return State::Asking;
            } else if started.elapsed() > silence {
                return State::Silent;
            }
        }
    }
    State::OutOfTime
}
