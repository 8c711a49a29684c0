//! What Linux says of a running program. Other systems say nothing.

use std::fs;
use std::path::{Path, PathBuf};

/// The threads of a process, and of those that it started.
pub fn threads(process: &str) -> Vec<PathBuf> {
    let mut all = Vec::new();
    let entries = fs::read_dir(format!("/proc/{process}/task"));
    for thread in entries.into_iter().flatten().flatten().map(|e| e.path()) {
        all.extend(
            read(&thread, "children").split_whitespace().flat_map(threads),
        );
        all.push(thread);
    }
    all
}

pub fn read(thread: &Path, file: &str) -> String {
    fs::read_to_string(thread.join(file)).unwrap_or_default()
}

/// The memory that a process, and those that it started, are using.
pub fn kilobytes(process: &str) -> u64 {
    let sizes = threads(process).into_iter().filter_map(|thread| {
        // A process's first thread has its number, and speaks for the rest.
        let is_first = thread.file_name() == thread.iter().nth(2);
        let status = is_first.then(|| read(&thread, "status"))?;
        status
            .split_once("VmRSS:")?
            .1
            .split_whitespace()
            .next()?
            .parse::<u64>()
            .ok()
    });
    sizes.sum()
}
