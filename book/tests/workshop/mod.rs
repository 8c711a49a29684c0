//! Reading the repository, and building programs from it. Cargo builds no
//! stage for this package, so its tests call `rustc` themselves.

#![allow(dead_code, reason = "each test file uses only some of this")]

#[path = "../../../stage1_functions/tests/support/program.rs"]
pub mod program;

use std::env::{self, consts::EXE_EXTENSION};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;
use std::{fs, thread};

use program::Run;

pub const STAGES: [&str; 4] =
    ["stage1_functions", "stage2_arrays", "stage3_structs", "stage4_enums"];

/// The repository's top folder.
pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

/// A file of the repository, with `\n` line ends.
pub fn read(path: &str) -> Result<String, String> {
    match fs::read_to_string(root().join(path)) {
        Ok(text) => Ok(text.replace("\r\n", "\n")),
        Err(error) => Err(format!("cannot read {path}: {error}")),
    }
}

/// The names in a folder of the repository that end this way, in order.
pub fn list(folder: &str, ending: &str) -> Vec<String> {
    let mut names: Vec<_> = fs::read_dir(root().join(folder))
        .unwrap_or_else(|error| panic!("cannot list {folder}: {error}"))
        .map(|entry| entry.unwrap().file_name().into_string().unwrap())
        .filter(|name| name.ends_with(ending))
        .collect();
    names.sort();
    names
}

/// The text with its one `old` replaced.
pub fn replace_once(
    text: &str,
    old: &str,
    new: &str,
) -> Result<String, String> {
    match text.matches(old).count() {
        1 => Ok(text.replace(old, new)),
        count => Err(format!("this is in the source {count} times:\n{old}")),
    }
}

/// Runs a program with this input.
pub fn run(command: &mut Command, input: impl AsRef<[u8]>) -> Run {
    program::run(command, input.as_ref(), Duration::from_secs(120)).unwrap()
}

/// The error codes in the compiler's messages, each once.
pub fn error_codes(messages: &str) -> Vec<&str> {
    let mut codes: Vec<_> = messages
        .lines()
        .filter_map(|line| line.strip_prefix("error[")?.get(..5))
        .collect();
    codes.sort();
    codes.dedup();
    codes
}

/// A folder in which one test may copy, change and build things.
pub struct Workshop {
    pub folder: PathBuf,
}

impl Workshop {
    /// An empty folder named after the running test.
    pub fn new() -> Workshop {
        let test = thread::current().name().unwrap().replace(':', "_");
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(test);
        if folder.exists() {
            fs::remove_dir_all(&folder).unwrap();
        }
        fs::create_dir_all(folder.join("bin")).unwrap();
        Workshop { folder }
    }

    pub fn write(&self, path: &str, text: &str) {
        let path = self.folder.join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    /// Copies the Rust files of one of the repository's folders.
    pub fn copy(&self, from: &str, to: &str) {
        for name in list(from, ".rs") {
            self.write(
                &format!("{to}/{name}"),
                &read(&format!("{from}/{name}")).unwrap(),
            );
        }
    }

    /// Builds a program with this name, or returns the compiler's messages.
    pub fn build(
        &self,
        name: &str,
        source: impl AsRef<Path>,
        flags: &[&str],
    ) -> Result<PathBuf, String> {
        let program = self.program(name);
        let mut rustc =
            Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()));
        // What is built here has to build without Cargo's variables.
        for (name, _) in env::vars_os() {
            let name = name.to_string_lossy();
            if name.starts_with("CARGO_") && name != "CARGO_HOME" {
                rustc.env_remove(&*name);
            }
        }
        rustc.current_dir(&self.folder).arg(source.as_ref()).args(flags);
        rustc.args(["--edition", "2024", "-A", "warnings", "-o"]).arg(&program);
        let output = rustc.output().unwrap();
        if output.status.success() {
            Ok(program)
        } else {
            Err(String::from_utf8_lossy(&output.stderr).into())
        }
    }

    /// A stage's game, built the first time that it is asked for.
    pub fn stage(&self, stage: &str) -> Result<PathBuf, String> {
        if self.program(stage).exists() {
            return Ok(self.program(stage));
        }
        self.build(stage, root().join(stage).join("src/main.rs"), &[])
    }

    /// A command that runs a stage's assignment check, built with no `src/`
    /// in sight, on the sample student's program.
    pub fn check_of_sample(&self, stage: &str, mistake: &str) -> Command {
        let name = format!("check_{stage}");
        if !self.program(&name).exists() {
            for folder in STAGES.map(|stage| format!("{stage}/tests")) {
                self.copy(&folder, &folder);
            }
            self.copy(
                "stage1_functions/tests/support",
                "stage1_functions/tests/support",
            );
            self.build(
                &name,
                format!("{stage}/tests/assignment.rs"),
                &["--test"],
            )
            .unwrap();
            self.build(
                "student",
                root().join("book/tests/samples/student.rs"),
                &[],
            )
            .unwrap();
        }
        let mut command = Command::new(self.program(&name));
        command
            .env("TICTACTOE", self.program("student"))
            .env("MISTAKE", mistake);
        command.env_remove("RUST_TEST_NOCAPTURE");
        command
    }

    fn program(&self, name: &str) -> PathBuf {
        self.folder.join("bin").join(name).with_extension(EXE_EXTENSION)
    }
}
