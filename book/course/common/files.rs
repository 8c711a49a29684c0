//! Reading and writing the files and folders that the user named.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

/// Fails unless the folder is empty or does not exist yet.
pub fn require_empty(folder: &Path) -> Result<(), String> {
    let name = folder.display().to_string();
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

/// A file's text, as far as it has any.
pub fn text(path: &Path) -> String {
    String::from_utf8_lossy(&fs::read(path).unwrap_or_default()).into()
}

/// A file's name, without its folder or its ending.
pub fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into()
}

/// What is in a folder and is not hidden, in order.
pub fn visible(folder: &Path) -> Result<Vec<PathBuf>, String> {
    let entries = fs::read_dir(folder).map_err(|error| {
        format!("Cannot read the folder {folder:?}: {error}")
    })?;
    let mut paths: Vec<PathBuf> = entries.flatten().map(|e| e.path()).collect();
    // Unpacking a zip file from a Mac leaves `__MACOSX`.
    paths.retain(|path| {
        !stem(path).starts_with('.') && stem(path) != "__MACOSX"
    });
    paths.sort();
    Ok(paths)
}

/// The visible files in and below a folder, nearest first, but for those that a
/// tool made. Each path starts inside that folder.
pub fn below(folder: &Path) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for path in visible(folder).unwrap_or_default() {
        let name: &Path = path.file_name().unwrap().as_ref();
        if path.is_file() {
            files.push(name.into());
        } else if !path.is_symlink() && !is_generated(&path) {
            files.extend(below(&path).iter().map(|file| name.join(file)));
        }
    }
    files.sort_by_key(|file| file.components().count());
    files
}

/// Is this a folder of Cargo's, CMake's or Python's own?
fn is_generated(folder: &Path) -> bool {
    let signs = ["CACHEDIR.TAG", "CMakeCache.txt", "pyvenv.cfg"];
    signs.iter().any(|sign| folder.join(sign).exists())
}

/// Copies those files of a folder.
pub fn copy_source(from: &Path, to: &Path) -> Result<(), String> {
    for file in below(from) {
        let copy = to.join(&file);
        fs::create_dir_all(copy.parent().unwrap())
            .and_then(|()| fs::copy(from.join(&file), copy))
            .map_err(|error| format!("Cannot copy {file:?}: {error}"))?;
    }
    Ok(())
}
