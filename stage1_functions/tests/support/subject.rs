//! Finds the program to check: the one that `TICTACTOE` names, or the stage.

use std::env::{self, consts::EXE_EXTENSION};
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::time::Duration;

use super::report::{give_up, tell};

const SECONDS_ALLOWED: u64 = 3;

/// The program to check, and how long each run of it may take.
pub static PROGRAM: LazyLock<(PathBuf, Duration)> = LazyLock::new(|| {
    let (path, patience) = match (env::var_os("TICTACTOE"), super::stage_path())
    {
        (Some(path), _) => {
            (locate(path.as_ref()), Duration::from_secs(SECONDS_ALLOWED))
        }
        (None, Some(path)) => (path, super::PATIENCE),
        (None, None) => give_up("Set TICTACTOE to the program to check."),
    };
    tell(&format!("Checking {}", path.display()));
    (path, patience)
});

/// The file that `TICTACTOE` names.
fn locate(named: &Path) -> PathBuf {
    // Cargo runs tests in the stage's folder, one below the repository's root.
    let root = match env::var_os("CARGO_MANIFEST_DIR") {
        Some(stage) => Path::new(&stage).parent().unwrap().to_path_buf(),
        None => env::current_dir().unwrap(),
    };
    let path = root.join(named);
    if path.is_file() {
        path
    } else if cfg!(windows) && path.with_extension(EXE_EXTENSION).is_file() {
        path.with_extension(EXE_EXTENSION)
    } else {
        give_up(&format!(
            "TICTACTOE should name a program, but there is no file {}",
            path.display()
        ))
    }
}
