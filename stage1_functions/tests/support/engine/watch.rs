//! Tells a program that is at work from one that is waiting for a line. Only
//! Linux says which it is. Elsewhere, all that we can do is wait longer.

use std::path::Path;
use std::time::Duration;

use super::support::threads::{read, threads};

pub struct Watch {
    process: String,
    /// It has been seen waiting for a line, so any other wait is a pause.
    reads_visibly: bool,
    /// How long it has to be idle before we believe it.
    pub quiet: Duration,
}

impl Watch {
    pub fn new(process: u32) -> Watch {
        let can_tell = Path::new("/proc/thread-self/children").exists();
        let quiet = Duration::from_millis(if can_tell { 4 } else { 50 });
        Watch { process: process.to_string(), reads_visibly: false, quiet }
    }

    pub fn is_busy(&self) -> bool {
        let is_working = threads(&self.process).iter().any(|thread| {
            let stat = read(thread, "stat");
            stat.rsplit(") ").next().unwrap_or("").starts_with(['R', 'D'])
        });
        is_working || (self.reads_visibly && !self.is_reading())
    }

    /// Learns how the program looks when it has asked a question.
    pub fn note_question(&mut self) {
        self.reads_visibly |= self.is_reading();
    }

    fn is_reading(&self) -> bool {
        let threads = threads(&self.process);
        threads.iter().any(|thread| read(thread, "wchan").contains("pipe_read"))
    }
}
