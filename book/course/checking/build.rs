//! Turns what a student hands in into a program that can be started.

use std::ffi::OsString;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;
use std::{env, fs, path};

use crate::common::files;
use crate::engine::report::printable;
use crate::engine::subject::{Place, Subject};
use crate::program::{self, End, Run};

const LIMIT: Duration = Duration::from_secs(120);
const LINES_SHOWN: usize = 60;
const GAME: &str = if cfg!(windows) { "game.exe" } else { "game" };
const PYTHONS: &[&str] =
    if cfg!(windows) { &["py", "python"] } else { &["python3", "python"] };
const READ_PYTHON: &str = "import sys; sys.tracebacklimit = 0
for name in sys.argv[1:]: compile(open(name, 'rb').read(), name, 'exec')";

#[derive(Clone, Copy, PartialEq)]
enum Language {
    Rust,
    C,
    Cpp,
    Java,
    Python,
}

fn language(file: &Path) -> Option<Language> {
    match file.extension()?.to_str()?.to_lowercase().as_str() {
        "rs" => Some(Language::Rust),
        "c" => Some(Language::C),
        "cpp" | "cc" | "cxx" => Some(Language::Cpp),
        "java" => Some(Language::Java),
        "py" => Some(Language::Python),
        _ => None,
    }
}

/// Builds a file or a folder. All that is written goes into `out`.
pub fn build(path: &Path, out: &Path) -> Result<Subject, String> {
    let here = env::current_dir().map_err(|e| e.to_string())?;
    if path.is_dir() {
        let copy = out.join("source");
        files::copy_source(path, &copy)?;
        let words = build_folder(&copy, out)?;
        return Ok(Subject { words, place: Place::ScratchLike(copy) });
    } else if !path.is_file() {
        return Err(format!("There is no file or folder {}.", path.display()));
    }
    let Some(language) = language(path) else {
        return Subject::executable(path, &here).map_err(|reason| {
            format!("{reason} Or give the command that starts it, after --.")
        });
    };
    let words =
        compile(language, &[path.into()], &here, out).map_err(|words| {
            let signs = ["undefined reference", "cannot find symbol"];
            match signs.iter().any(|sign| words.contains(sign)) {
                true => {
                    words
                        + "\nIf the program has other files, name their folder."
                }
                false => words,
            }
        })?;
    Ok(Subject { words, place: Place::Scratch })
}

fn build_folder(folder: &Path, out: &Path) -> Result<Vec<OsString>, String> {
    let all = files::below(folder);
    if let Some(manifest) = all.iter().find(|f| f.ends_with("Cargo.toml")) {
        return cargo(&folder.join(manifest), out);
    }
    let first = all.iter().find_map(|file| language(file));
    let first = first
        .ok_or("The folder has no .rs, .c, .cpp, .java or .py file in it.")?;
    let sources: Vec<PathBuf> =
        all.into_iter().filter(|file| language(file).is_some()).collect();
    if sources.iter().any(|file| language(file) != Some(first)) {
        return Err("The folder mixes languages. Keep one in it.".into());
    }
    compile(first, &sources, folder, out)
}

/// Builds source files, whose paths start at `folder`. Returns the command that
/// starts the result.
fn compile(
    language: Language,
    sources: &[PathBuf],
    folder: &Path,
    out: &Path,
) -> Result<Vec<OsString>, String> {
    // A name such as `-o.c` or `@list.c` must not be taken for an option.
    let names: Vec<OsString> =
        sources.iter().map(|file| Path::new(".").join(file).into()).collect();
    let game: OsString = out.join(GAME).into();
    let to_game: [OsString; 2] = ["-o".into(), game.clone()];
    match language {
        Language::Rust => {
            let main = main_file(&names, folder, "fn main(")?;
            let flags = ["--edition=2024", "--crate-name=game", "-Awarnings"];
            tool(
                &["rustc"],
                &flags,
                &[&[main], &to_game[..]].concat(),
                folder,
            )?;
        }
        Language::C | Language::Cpp => {
            let tools = match language {
                Language::C => ["gcc", "clang"],
                _ => ["g++", "clang++"],
            };
            let words = [&names[..], &to_game, &["-lm".into()]].concat();
            tool(&tools, &["-w"], &words, folder)?;
        }
        Language::Java => return java(&names, folder, out),
        Language::Python => {
            let python = tool(PYTHONS, &["-c", READ_PYTHON], &names, folder)?;
            let main = main_file(&names, folder, "__main__")?;
            return Ok(vec![python, "-B".into(), folder.join(main).into()]);
        }
    }
    Ok(vec![game])
}

/// The only file, or the one called `main`, or the one that has these words, or
/// the one whose name no other mentions.
fn main_file(
    names: &[OsString],
    folder: &Path,
    words: &str,
) -> Result<OsString, String> {
    let text = |name: &OsString| files::text(&folder.join(name));
    let stem = |name: &OsString| files::stem(name.as_ref());
    let tests: [&dyn Fn(&OsString) -> bool; 4] = [
        &|_| true,
        &|name| stem(name) == "main",
        &|name| text(name).contains(words),
        &|name| {
            names.iter().all(|n| n == name || !text(n).contains(&stem(name)))
        },
    ];
    for test in tests {
        if let [main] = names.iter().filter(|n| test(n)).collect::<Vec<_>>()[..]
        {
            return Ok(main.clone());
        }
    }
    Err("Which file starts the program? Name it, or call it `main`.".into())
}

fn cargo(manifest: &Path, out: &Path) -> Result<Vec<OsString>, String> {
    let flags = ["install", "--quiet", "--debug", "--path=.", "--root"];
    let words: [OsString; 3] =
        [out.into(), "--target-dir".into(), out.join("target").into()];
    tool(&["cargo"], &flags, &words, manifest.parent().unwrap())?;
    match &files::below(&out.join("bin"))[..] {
        [game] => Ok(vec![out.join("bin").join(game).into()]),
        _ => {
            Err("The project has several programs. Build it, and name one."
                .into())
        }
    }
}

fn java(
    names: &[OsString],
    folder: &Path,
    out: &Path,
) -> Result<Vec<OsString>, String> {
    /// Short runs start sooner with these.
    const QUICK: [&str; 2] = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"];
    let classes = out.join("classes");
    let mut words = Vec::new();
    words.extend(QUICK.map(|flag| format!("-J{flag}").into()));
    words.extend(["-d".into(), classes.clone().into(), "-sourcepath".into()]);
    words.push(Path::new(&names[0]).parent().unwrap().into());
    for name in names {
        // Java wants a public class in a file of its name, and the file may
        // have been renamed when it was handed in.
        let text = files::text(&folder.join(name));
        let class = text.lines().find_map(|line| {
            let rest = line.strip_prefix("public class ")?;
            rest.split([' ', '{', '<']).next()
        });
        match class.filter(|&class| class != files::stem(name.as_ref())) {
            Some(class) if class.chars().all(char::is_alphanumeric) => {
                let renamed = out.join(format!("{class}.java"));
                files::write(&renamed, &text)?;
                words.push(renamed.into());
            }
            _ => words.push(name.clone()),
        }
    }
    let flags = ["-encoding", "UTF-8", "-nowarn", "-proc:none"];
    tool(&["javac"], &flags, &words, folder)?;

    let mut mains = files::below(&classes);
    mains.retain(|class| {
        // How a class file lists the name `main`.
        let bytes = fs::read(classes.join(class)).unwrap_or_default();
        bytes.windows(7).any(|part| part == b"\x01\0\x04main")
    });
    mains.sort_by_key(|class| !class.ends_with("Main.class"));
    let main = mains.first().ok_or("No class has a `main` method.")?;
    let main = main.with_extension("").display().to_string();
    let mut words = vec!["java".into()];
    words.extend(QUICK.map(OsString::from));
    words.extend(["-cp".into(), classes.into()]);
    words.push(main.replace(path::is_separator, ".").into());
    Ok(words)
}

/// Runs the first of these tools that is installed, and returns its name.
fn tool(
    tools: &[&str],
    flags: &[&str],
    words: &[OsString],
    folder: &Path,
) -> Result<OsString, String> {
    for name in tools {
        let mut tool = Command::new(name);
        tool.current_dir(folder).args(flags).args(words);
        let Run { output, errors, end } =
            match program::run(&mut tool, b"", LIMIT) {
                Ok(Run { end: End::Status(0), .. }) => return Ok(name.into()),
                Ok(run) => run,
                Err(error) if error.kind() == ErrorKind::NotFound => continue,
                Err(error) => {
                    return Err(format!("Cannot start `{name}`: {error}"));
                }
            };
        let verb =
            if end == End::Hung { "timed out" } else { "could not build it" };
        let lines = errors.lines().chain(output.lines()).take(LINES_SHOWN);
        let lines: Vec<String> = lines.map(printable).collect();
        return Err(format!("`{name}` {verb}.\n{}", lines.join("\n")));
    }
    Err(format!("It needs `{}`, which is not installed.", tools.join("` or `")))
}
