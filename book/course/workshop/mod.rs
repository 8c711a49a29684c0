//! A place in which a test builds and runs programs. Cargo builds no stage for
//! this package, so the tests call `rustc` themselves.

pub mod typing;

use std::env::{self, consts::EXE_EXTENSION};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{LazyLock, Mutex};
use std::time::Duration;
use std::{fs, iter, process};

use crate::common::files;
use crate::common::repository::{list, read, root};
use crate::engine::scratch::Scratch;
use crate::program::{self, End, Run};
use crate::steps::patch::Source;
use crate::support::assert_has;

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

/// Makes a hand-written edit: a line with a file's path, and then lines that
/// start with `-`, `+` or a space.
pub fn edit(source: &mut Source, edit: &str) -> Result<(), String> {
    let (path, diff) = edit.split_once('\n').unwrap_or_default();
    let side = |other_sign| -> String {
        let lines = diff.split_inclusive('\n');
        let lines = lines.filter(|line| !line.starts_with(other_sign));
        lines
            .map(|line| line.strip_prefix([' ', '+', '-']).unwrap_or(line))
            .collect()
    };
    let text = source.get_mut(path).ok_or(format!("there is no {path}"))?;
    *text = replace_once(text, &side('+'), &side('-'))?;
    Ok(())
}

/// The source of a program such as students hand in.
pub fn sample(name: &str) -> String {
    read(&format!("book/tests/samples/{name}")).unwrap()
}

/// Runs a program with this input.
pub fn run(command: &mut Command, input: impl AsRef<[u8]>) -> Run {
    program::run(command, input.as_ref(), Duration::from_secs(300)).unwrap()
}

/// All that a command prints, in a run that has to end with this status.
#[track_caller]
pub fn printed(command: &mut Command, status: i32) -> String {
    let Run { output, errors, end } = run(command, "");
    assert_eq!(end, End::Status(status), "{output}{errors}");
    output + &errors
}

/// What a program prints when it is given this input, if it ends well.
pub fn succeed(command: &mut Command, input: &str) -> Result<String, String> {
    let Run { output, errors, end } = run(command, input);
    match end {
        End::Status(0) => Ok(output),
        _ => Err(format!("it ended with {end:?}:\n{output}{errors}")),
    }
}

/// What a tool prints, or else its complaint. It may take as long as it needs.
pub fn output(tool: &mut Command) -> Result<String, String> {
    let name: String = tool.get_program().to_string_lossy().into();
    let output =
        tool.output().map_err(|e| format!("Cannot start `{name}`: {e}"))?;
    match output.status.success() {
        true => Ok(String::from_utf8_lossy(&output.stdout).into()),
        false => Err(String::from_utf8_lossy(&output.stderr).into()),
    }
}

/// The compiler. The one beside Cargo starts sooner than rustup's stand-in.
pub fn rustc() -> Command {
    let cargo = PathBuf::from(env::var_os("CARGO").unwrap_or_default());
    let beside = cargo.with_file_name("rustc").with_extension(EXE_EXTENSION);
    let usual = if beside.is_file() { beside } else { "rustc".into() };
    let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or(usual.into()));
    rustc.arg("--edition=2024");
    rustc
}

/// The error codes in the compiler's messages, each once. An error that has no
/// code counts as `uncoded`.
pub fn error_codes(messages: &str) -> Vec<&str> {
    let mut codes: Vec<_> = messages
        .lines()
        .filter(|line| !line.starts_with("error: aborting"))
        .filter_map(|line| {
            match line.strip_prefix("error")?.split_at_checked(1)? {
                ("[", rest) => rest.get(..5),
                (":", _) => Some("uncoded"),
                _ => None,
            }
        })
        // Rust 1.85 has a code of its own for an unknown type.
        .map(|code| if code == "E0412" { "E0425" } else { code })
        .collect();
    // It also goes on from a missing lifetime to the borrow that lacks one.
    if codes.contains(&"E0106") {
        codes.retain(|&code| code != "E0515");
    }
    codes.sort();
    codes.dedup();
    codes
}

/// A folder in which one test may copy, change and build things.
pub struct Workshop {
    pub folder: PathBuf,
    _scratch: Scratch,
}

impl Workshop {
    /// An empty folder that no other test, in any run, is using.
    pub fn empty() -> Workshop {
        let scratch = Scratch::new().unwrap();
        fs::create_dir(scratch.folder.join("bin")).unwrap();
        Workshop { folder: scratch.folder.clone(), _scratch: scratch }
    }

    pub fn write(&self, path: &str, text: &str) {
        files::write(&self.folder.join(path), text).unwrap();
    }

    pub fn text(&self, path: &str) -> String {
        fs::read_to_string(self.folder.join(path)).unwrap()
    }

    /// Writes a file that may be run.
    #[cfg(unix)]
    pub fn script(&self, path: &str, text: &str) {
        self.write(path, text);
        let mode = std::os::unix::fs::PermissionsExt::from_mode(0o755);
        fs::set_permissions(self.folder.join(path), mode).unwrap();
    }

    /// Makes this program the only thing in `src`.
    pub fn write_source(&self, source: &Source) {
        let _ = fs::remove_dir_all(self.folder.join("src"));
        source.iter().for_each(|(path, text)| self.write(path, text));
    }

    /// Copies a file or a folder of the repository.
    pub fn copy(&self, from: impl AsRef<Path>, to: impl AsRef<Path>) {
        files::copy(&root().join(from), &self.folder.join(to)).unwrap();
    }

    /// Builds a program with this name, or returns the compiler's messages.
    pub fn build(
        &self,
        name: &str,
        source: impl AsRef<Path>,
        flags: &[&str],
    ) -> Result<PathBuf, String> {
        let program =
            self.folder.join("bin").join(name).with_extension(EXE_EXTENSION);
        self.compile(source.as_ref(), flags, &program).map(|()| program)
    }

    fn compile(
        &self,
        source: &Path,
        flags: &[&str],
        program: &Path,
    ) -> Result<(), String> {
        let mut rustc = rustc();
        // What is built here has to build without Cargo's variables.
        for (name, _) in env::vars_os() {
            let name = name.to_string_lossy();
            if name.starts_with("CARGO_") && name != "CARGO_HOME" {
                rustc.env_remove(&*name);
            }
        }
        rustc.current_dir(&self.folder).arg(source).args(flags);
        if !flags.contains(&"-Dwarnings") {
            rustc.arg("-Awarnings");
        }
        output(rustc.arg("-Cstrip=symbols").arg("-o").arg(program)).map(drop)
    }

    /// Builds a program of the repository, unless some test has built it since
    /// the files in these folders last changed.
    pub fn build_once(
        &self,
        source: &str,
        flags: &[&str],
        folders: &[&str],
    ) -> Result<PathBuf, String> {
        static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());
        let mut hasher = DefaultHasher::new();
        (source, flags).hash(&mut hasher);
        for folder in folders {
            for file in list(folder, ".rs") {
                (read(&format!("{folder}/{file}"))?, file).hash(&mut hasher);
            }
        }
        let name = format!("built-{:x}", hasher.finish());
        let beside_this_test = env::current_exe().unwrap().with_file_name(name);
        let program = beside_this_test.with_extension(EXE_EXTENSION);
        let _turn = ONE_AT_A_TIME.lock();
        if !program.exists() {
            // Another run sees either no file or a whole one.
            let draft = program.with_extension(process::id().to_string());
            self.compile(&root().join(source), flags, &draft)?;
            fs::rename(draft, &program).unwrap();
        }
        Ok(program)
    }

    /// A stage's game.
    pub fn stage(&self, stage: &str) -> Result<PathBuf, String> {
        let src = format!("{stage}/src");
        self.build_once(&format!("{src}/main.rs"), &[], &[&src])
    }

    /// `cargo course` with these arguments, to be run in this folder.
    pub fn course(&self, arguments: &str) -> Command {
        // Unless this test was run by name, Cargo has built it already.
        static COURSE: LazyLock<PathBuf> = LazyLock::new(|| {
            let test = env::current_exe().unwrap();
            let target = test.ancestors().nth(3).unwrap();
            let mut cargo = Command::new("cargo");
            cargo.args([
                "build",
                "--profile=test",
                "-p=book",
                "--example=course",
            ]);
            printed(cargo.arg("--target-dir").arg(target), 0);
            target.join("debug/examples/course").with_extension(EXE_EXTENSION)
        });
        let mut command = Command::new(&*COURSE);
        command.current_dir(&self.folder).args(arguments.split_whitespace());
        // A test may put a stand-in for any tool in `bin`.
        let usual = env::var_os("PATH").unwrap_or_default();
        let path =
            iter::once(self.folder.join("bin")).chain(env::split_paths(&usual));
        command.env("PATH", env::join_paths(path).unwrap());
        command
    }

    /// What `cargo course` prints. It has to end with this status, and to have
    /// these words in it.
    #[track_caller]
    pub fn says(&self, arguments: &str, status: i32, words: &str) -> String {
        let output = printed(&mut self.course(arguments), status);
        assert_has(&output, words);
        output
    }

    /// What Cargo prints in one of our folders, with that folder's own `target`.
    #[track_caller]
    pub fn cargo(&self, folder: &str, arguments: &str, status: i32) -> String {
        let mut cargo = Command::new("cargo");
        cargo.current_dir(self.folder.join(folder)).args(arguments.split(' '));
        printed(cargo.env_remove("CARGO_TARGET_DIR"), status)
    }

    /// The sample student's program.
    pub fn sample(&self) -> PathBuf {
        let folder = "book/tests/samples";
        self.build_once(&format!("{folder}/student.rs"), &[], &[folder])
            .unwrap()
    }

    /// A command that checks the sample, which makes this mistake.
    pub fn check_sample(&self, handout: usize, mistake: &str) -> Command {
        let mut check = self.course(&format!("check {handout}"));
        check.arg(self.sample()).env("MISTAKE", mistake);
        check
    }
}
