//! What earlier runs have left: the user's files are kept, and ours are not.

use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, fs, io};

use super::console::warn;
use crate::engine::scratch;

/// Moves or copies those files that exist into a new, numbered folder under the
/// `earlier` beside them, and says so.
pub fn keep(
    paths: &[PathBuf],
    transfer: fn(&Path, &Path) -> io::Result<()>,
) -> Result<(), String> {
    let paths: Vec<_> =
        paths.iter().filter(|p| p.symlink_metadata().is_ok()).collect();
    let Some(first) = paths.first() else { return Ok(()) };
    let earlier = first.with_file_name("earlier");
    let entries = fs::read_dir(&earlier).into_iter().flatten().flatten();
    let numbers =
        entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok());
    let folder = earlier.join((numbers.max().unwrap_or(0u64) + 1).to_string());
    for path in paths {
        let kept = folder.join(path.file_name().unwrap_or_default());
        let blame = |why| format!("Cannot keep {path:?} in {folder:?}: {why}");
        fs::create_dir_all(&folder).map_err(blame)?;
        transfer(path, &kept).map_err(blame)?;
    }
    warn(&format!("What this run replaces is kept in {}.", folder.display()));
    Ok(())
}

/// Deletes the temporary folders of runs that were cut off. Only Linux says
/// whether a run is over. Elsewhere, a day has to pass.
pub fn tidy_up() {
    const DAY: Duration = Duration::from_secs(86_400);
    for entry in fs::read_dir(env::temp_dir()).into_iter().flatten().flatten() {
        let name = entry.file_name().to_string_lossy().into_owned();
        let Some(rest) = name.strip_prefix(scratch::PREFIX) else { continue };
        let Some((process, _)) = rest.split_once('-') else { continue };
        let age = || entry.metadata().ok()?.modified().ok()?.elapsed().ok();
        if match Path::new("/proc/self").exists() {
            true => !Path::new("/proc").join(process).exists(),
            false => age().is_some_and(|age| age > DAY),
        } {
            let _ = fs::remove_dir_all(entry.path());
        }
    }
}
