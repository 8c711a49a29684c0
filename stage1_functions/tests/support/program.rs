//! Runs a program that may never end, or never stop printing.

use std::io::{self, Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

/// Far more than any test's games print.
const MAX_OUTPUT_BYTES: usize = 1_000_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum End {
    Status(i32),
    Crashed,
    Hung,
    Flooded,
}

pub struct Run {
    pub output: String,
    pub errors: String,
    pub end: End,
}

/// A piece of what a program printed.
enum Piece {
    Output(Vec<u8>),
    Errors(Vec<u8>),
}

/// Gives a program its input, and stops it if it outlasts our patience.
pub fn run(
    command: &mut Command,
    input: &[u8],
    patience: Duration,
) -> io::Result<Run> {
    let mut child = start(command)?;
    let deadline = Instant::now() + patience;
    let (mut keyboard, input) = (child.stdin.take().unwrap(), input.to_vec());
    thread::spawn(move || keyboard.write_all(&input));
    let (sender, pieces) = mpsc::channel();
    forward(child.stdout.take().unwrap(), Piece::Output, sender.clone());
    forward(child.stderr.take().unwrap(), Piece::Errors, sender);

    let (mut output, mut errors) = (Vec::new(), Vec::new());
    let end = loop {
        let time_left = deadline.saturating_duration_since(Instant::now());
        match pieces.recv_timeout(time_left) {
            Ok(Piece::Output(bytes)) => output.extend(bytes),
            Ok(Piece::Errors(bytes)) => errors.extend(bytes),
            Err(RecvTimeoutError::Timeout) => break End::Hung,
            Err(RecvTimeoutError::Disconnected) => {
                break wait(&mut child, deadline)?;
            }
        }
        if output.len() + errors.len() > MAX_OUTPUT_BYTES {
            break End::Flooded;
        }
    };
    child.kill()?;
    child.wait()?;
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    Ok(Run { output: text(&output), errors: text(&errors), end })
}

/// Starts a program with pipes for its input and both its outputs.
pub fn start(command: &mut Command) -> io::Result<Child> {
    command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
}

/// Waits for a program to end, but not past the deadline.
pub fn wait(child: &mut Child, deadline: Instant) -> io::Result<End> {
    while Instant::now() < deadline {
        match child.try_wait()? {
            Some(status) => {
                return Ok(status.code().map_or(End::Crashed, End::Status));
            }
            None => thread::sleep(Duration::from_micros(100)),
        }
    }
    Ok(End::Hung)
}

/// Passes on what comes out of a pipe, from a thread of its own.
fn forward(
    mut pipe: impl Read + Send + 'static,
    wrap: fn(Vec<u8>) -> Piece,
    sender: Sender<Piece>,
) {
    thread::spawn(move || {
        let mut buffer = [0; 8192];
        while let Ok(count @ 1..) = pipe.read(&mut buffer) {
            if sender.send(wrap(buffer[..count].to_vec())).is_err() {
                break;
            }
        }
    });
}
