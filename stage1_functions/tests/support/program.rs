//! Runs a program that may never end, or never stop printing.

use std::io::{self, Read, Write};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};
use std::{fs, thread};

use super::threads::{has_stopped, is_working, kilobytes};

/// Far more than any test's games print.
const MAX_OUTPUT_BYTES: usize = 1_000_000;
const MAX_KILOBYTES: u64 = 1_000_000;
const WEIGHING_GAP: Duration = Duration::from_millis(50);
const TICK: Duration = Duration::from_millis(1);
/// How long a program's last output may take to arrive after it has ended.
const LAST_WORDS: Duration = Duration::from_secs(2);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum End {
    Status(i32),
    Crashed,
    Hung,
    Flooded,
    Bloated,
}

pub struct Run {
    pub output: String,
    pub errors: String,
    pub end: End,
}

/// Gives a program its input, and stops it if it outlasts our patience.
pub fn run(
    command: &mut Command,
    input: &[u8],
    patience: Duration,
) -> io::Result<Run> {
    let mut running = Running::start(command)?;
    running.send(input);
    Ok(running.finish(patience))
}

/// Measures a wait, but for any time in which we were suspended or starved.
pub struct Clock(Instant, Duration);

impl Clock {
    pub fn start() -> Clock {
        Clock(Instant::now(), Duration::ZERO)
    }

    pub fn elapsed(&mut self) -> Duration {
        *self = Clock(Instant::now(), self.1 + self.0.elapsed().min(TICK * 20));
        self.1
    }
}

/// A piece of what is typed or printed. One type serves both channels, because
/// a second would be compiled again into every test program.
enum Piece {
    Text(Vec<u8>),
    Errors(Vec<u8>),
}

/// A program that has started. Dropping it stops all that it started.
pub struct Running {
    pub child: Child,
    pub output: Vec<u8>,
    pub most_bytes: usize,
    /// Where Linux describes our thread that reads the output.
    reader: Arc<OnceLock<PathBuf>>,
    /// Its thread that was last seen waiting for a line.
    listener: Option<PathBuf>,
    errors: Vec<u8>,
    input: Option<Sender<Piece>>,
    pieces: Receiver<Piece>,
    warden: Option<Child>,
    /// When its memory was last measured, if it ever is, and what that showed.
    weighed: Option<(Instant, u64)>,
}

impl Running {
    pub fn start(command: &mut Command) -> io::Result<Running> {
        let mut warden = warden(command);
        let mut child = start(command).inspect_err(|_| {
            let _ = warden.as_mut().map(Child::wait);
        })?;
        let (input, lines) = mpsc::channel();
        let mut keyboard = child.stdin.take().unwrap();
        thread::spawn(move || {
            while let Ok(Piece::Text(bytes)) = lines.recv() {
                let _ = keyboard.write_all(&bytes);
            }
        });
        let (sender, pieces) = mpsc::channel();
        let screen = Box::new(child.stdout.take().unwrap());
        let reader = forward(screen, Piece::Text, sender.clone());
        forward(Box::new(child.stderr.take().unwrap()), Piece::Errors, sender);
        let (output, errors, input) = (Vec::new(), Vec::new(), Some(input));
        Ok(Running {
            child,
            output,
            reader,
            errors,
            input,
            pieces,
            warden,
            weighed: None,
            listener: None,
            most_bytes: MAX_OUTPUT_BYTES,
        })
    }

    pub fn with_memory_limit(mut self) -> Running {
        self.weighed = Some((Instant::now(), 0));
        self
    }

    /// Gives the program more input, whether or not it will ever read it.
    pub fn send(&mut self, bytes: &[u8]) {
        let piece = Piece::Text(bytes.to_vec());
        let _ = self.input.as_ref().map(|input| input.send(piece));
    }

    /// Waits a moment for output. Was there any?
    pub fn listen(&mut self) -> bool {
        self.receive(TICK).unwrap_or_else(|| {
            thread::sleep(TICK / 10);
            false
        })
    }

    /// Has it stopped work, and have we heard all that it printed?
    pub fn is_idle(&mut self) -> bool {
        has_stopped(self.child.id(), &mut self.listener)
            && self.reader.get().is_some_and(|thread| !is_working(thread))
            && self.receive(Duration::ZERO) != Some(true)
            && self.end().is_none()
    }

    /// Was there output in this time? `None` means that there never will be.
    fn receive(&mut self, time: Duration) -> Option<bool> {
        match self.pieces.recv_timeout(time) {
            Ok(Piece::Text(bytes)) => self.output.extend(bytes),
            Ok(Piece::Errors(bytes)) => self.errors.extend(bytes),
            Err(RecvTimeoutError::Timeout) => return Some(false),
            Err(RecvTimeoutError::Disconnected) => return None,
        }
        Some(true)
    }

    /// How the run has ended, if it has.
    pub fn end(&mut self) -> Option<End> {
        if self.output.len() + self.errors.len() > self.most_bytes {
            return Some(End::Flooded);
        }
        match self.weighed {
            Some((_, size)) if size > MAX_KILOBYTES => {
                return Some(End::Bloated);
            }
            Some((time, _)) if time.elapsed() > WEIGHING_GAP => {
                let size = kilobytes(&self.child.id().to_string());
                self.weighed = Some((Instant::now(), size));
            }
            _ => {}
        }
        let status = self.child.try_wait().ok()??;
        Some(status.code().map_or(End::Crashed, End::Status))
    }

    /// Ends the input, and waits for the program to end.
    pub fn finish(mut self, patience: Duration) -> Run {
        self.input = None;
        let mut started = Clock::start();
        while self.end().is_none() && started.elapsed() < patience {
            self.listen();
        }
        let mut ended = Clock::start();
        while matches!(self.end(), Some(End::Status(_) | End::Crashed))
            && ended.elapsed() < LAST_WORDS
            && self.receive(TICK).is_some()
        {}
        let end = self.end().unwrap_or(End::Hung);
        if let (End::Crashed, Ok(Some(signal))) = (end, self.child.try_wait()) {
            self.errors.extend(format!("{signal}\n").bytes());
        }
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        Run { output: text(&self.output), errors: text(&self.errors), end }
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        if cfg!(windows) && matches!(self.child.try_wait(), Ok(None)) {
            let id = self.child.id().to_string();
            let tree = ["/F", "/T", "/PID", &id];
            let _ = Command::new("taskkill").args(tree).output();
        }
        // Waiting for the warden closes its input.
        let _ = self.warden.as_mut().map(Child::wait);
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// Starts a shell that shares a process group with the command, and kills the
/// group when its own input closes. That happens even if we are killed.
#[cfg(unix)]
fn warden(command: &mut Command) -> Option<Child> {
    use std::os::unix::process::CommandExt;
    let mut sh = Command::new("/bin/sh");
    sh.args(["-c", "read line; kill -s KILL 0"]).process_group(0);
    let warden = start(&mut sh).ok()?;
    command.process_group(warden.id() as i32);
    Some(warden)
}

#[cfg(not(unix))]
fn warden(_: &mut Command) -> Option<Child> {
    None
}

/// Starts a program with pipes for its input and both its outputs.
pub fn start(command: &mut Command) -> io::Result<Child> {
    let pipe = Stdio::piped;
    command.stdin(pipe()).stdout(pipe()).stderr(pipe()).spawn()
}

/// Passes on what comes out of a pipe, from a thread of its own.
fn forward(
    mut pipe: Box<dyn Read + Send>,
    wrap: fn(Vec<u8>) -> Piece,
    sender: Sender<Piece>,
) -> Arc<OnceLock<PathBuf>> {
    let place = Arc::new(OnceLock::new());
    let own_place = Arc::clone(&place);
    thread::spawn(move || {
        let thread = fs::canonicalize("/proc/thread-self");
        own_place.get_or_init(|| thread.unwrap_or_default());
        let mut buffer = [0; 8192];
        while let Ok(count @ 1..) = pipe.read(&mut buffer) {
            if sender.send(wrap(buffer[..count].to_vec())).is_err() {
                break;
            }
        }
    });
    place
}
