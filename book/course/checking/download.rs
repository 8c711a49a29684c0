//! Sorts a folder of submissions by student. Canvas, Moodle and Blackboard put
//! the student in each name. Any other file or folder is a student of its own.

use std::collections::{BTreeMap, HashSet};
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use crate::common::files;

#[derive(Default)]
pub struct Student {
    /// What their row and their report are called. No two are the same.
    pub label: OsString,
    pub name: String,
    pub id: String,
    pub is_late: bool,
    /// Each file or folder, and the name that the student gave it.
    pub uploads: Vec<(PathBuf, OsString)>,
    /// The time of a Blackboard attempt, or the number of a Canvas file.
    stamp: String,
}

pub fn students(paths: &[PathBuf]) -> Vec<Student> {
    // Canvas gives each file a number of its own, as `cs_101_2026_ann` does not.
    let mut numbers = HashSet::new();
    let from_canvas = paths.iter().filter_map(|path| canvas(path));
    let is_canvas = from_canvas
        .filter(|upload| is_number(&upload.stamp))
        .all(|upload| numbers.insert(upload.stamp));

    let mut uploads: BTreeMap<OsString, Vec<Student>> = BTreeMap::new();
    for path in paths {
        let upload = moodle(path)
            .or_else(|| blackboard(path))
            .or_else(|| canvas(path).filter(|_| is_canvas).map(without_stamp))
            .unwrap_or_else(|| plain(path));
        uploads.entry(upload.label.clone()).or_default().push(upload);
    }
    uploads.into_values().filter_map(last_attempt).collect()
}

/// Joins the uploads that have the latest stamp.
fn last_attempt(uploads: Vec<Student>) -> Option<Student> {
    let last = uploads.iter().map(|upload| upload.stamp.clone()).max()?;
    let uploads = uploads.into_iter().filter(|upload| upload.stamp == last);
    uploads.reduce(|mut student, mut upload| {
        // `part-1.py` and `part-2.py` were not both called `part.py`.
        let (path, name) = &mut upload.uploads[0];
        if student.uploads.iter().any(|earlier| earlier.1 == *name) {
            *name = path.file_name().unwrap_or_default().into();
        }
        student.uploads.append(&mut upload.uploads);
        student
    })
}

fn without_stamp(upload: Student) -> Student {
    Student { stamp: String::new(), ..upload }
}

fn plain(path: &Path) -> Student {
    let label: OsString = path.file_name().unwrap_or_default().into();
    let own_name = if path.is_dir() { OsString::new() } else { label.clone() };
    let uploads = vec![(path.into(), own_name)];
    Student {
        name: label.to_string_lossy().into(),
        label,
        uploads,
        ..Student::default()
    }
}

fn upload(path: &Path, name: &str, id: &str, own_name: &str) -> Student {
    // Whatever a file is called, it stays inside its student's folder.
    let own_name = Path::new(own_name).file_name().map(OsString::from);
    let plain = plain(path).uploads.remove(0);
    Student {
        label: format!("{name}_{id}").into(),
        name: name.into(),
        id: id.into(),
        uploads: vec![(plain.0, own_name.unwrap_or(plain.1))],
        ..Student::default()
    }
}

/// `name[_LATE]_userid_fileid_original`, or `name_userid_text.html`.
fn canvas(path: &Path) -> Option<Student> {
    let file = path.file_name()?.to_str().filter(|_| path.is_file())?;
    let parts: Vec<_> = file.split('_').collect();
    let index = parts.iter().skip(1).position(|part| is_number(part))? + 1;
    let (name, [id, stamp, original @ ..]) = parts.split_at(index) else {
        return None;
    };
    let is_file = is_number(stamp) && stamp.len() > 3 && !original.is_empty();
    if !is_file && !["text.html", "link.html"].contains(stamp) {
        return None;
    }
    let is_late = index > 1 && name[index - 1].eq_ignore_ascii_case("late");
    let name = name[..index - usize::from(is_late)].join("_");
    // A name that was uploaded before comes back as `game-1.py`.
    let mut original = original.join("_");
    if let Some((stem, rest)) = original.rsplit_once('-') {
        if let Some((_, ending)) =
            rest.split_once('.').filter(|r| is_number(r.0))
        {
            original = format!("{stem}.{ending}");
        }
    }
    Some(Student {
        is_late,
        stamp: stamp.to_string(),
        ..upload(path, &name, id, &original)
    })
}

/// `Full Name_id_assignsubmission_kind[_original]`.
fn moodle(path: &Path) -> Option<Student> {
    let (who, rest) =
        path.file_name()?.to_str()?.split_once("_assignsubmission_")?;
    let (name, id) = who.rsplit_once('_')?;
    Some(upload(path, name, id, rest.split_once('_').unwrap_or_default().1))
}

/// `Task_username_attempt_YYYY-MM-DD-HH-MM-SS_original`. Its receipt, which has
/// no `_original`, starts with `Name: Full Name (username)`.
fn blackboard(path: &Path) -> Option<Student> {
    let (who, rest) = path.file_name()?.to_str()?.split_once("_attempt_")?;
    let (time, original) =
        rest.split_at_checked("YYYY-MM-DD-HH-MM-SS".len())?;
    let receipt =
        files::text(&path.with_file_name(format!("{who}_attempt_{time}.txt")));
    let named = receipt.lines().next().and_then(|line| {
        line.split_once(": ")?.1.strip_suffix(')')?.rsplit_once(" (")
    });
    let username = who.rsplit('_').next()?;
    let (name, id) = named.unwrap_or((username, username));
    let upload =
        upload(path, name, id, original.strip_prefix('_').unwrap_or(""));
    let upload = Student { label: who.into(), stamp: time.into(), ..upload };
    time.split('-').all(is_number).then_some(upload)
}

fn is_number(text: &str) -> bool {
    text.parse::<u64>().is_ok()
}
