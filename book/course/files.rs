//! Writing into a folder that the user named.

use std::fs;
use std::io::ErrorKind;
use std::path::Path;

/// Fails unless the folder is empty or does not exist yet.
pub fn require_empty(folder: &Path) -> Result<(), String> {
    let name: String = folder.display().to_string();
    match fs::read_dir(folder).map(Iterator::count) {
        _ if name.is_empty() => Err("The folder's name is empty.".into()),
        Ok(0) => Ok(()),
        Ok(_) => Err(format!("{name} has files in it. Name a new folder.")),
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
        Err(error) => Err(format!("Cannot use {name} as a folder: {error}")),
    }
}

/// Writes a file, and makes any folders that it needs.
pub fn write(path: &Path, text: &str) -> Result<(), String> {
    fs::create_dir_all(path.parent().unwrap_or(path))
        .and_then(|()| fs::write(path, text))
        .map_err(|error| format!("Cannot write {}: {error}", path.display()))
}
