//! Sorts a folder of submissions by student. Canvas, Moodle and Blackboard put
//! the student in each name. Any other file or folder is a student of its own.

use std::collections::{BTreeMap, HashSet};
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use crate::common::files;

/// A file or folder, and the name that the student gave it.
pub type Upload = (PathBuf, OsString);

#[derive(Default)]
pub struct Student {
    /// What their row and their report are called. No two are the same.
    pub label: OsString,
    pub name: String,
    pub id: String,
    pub is_late: bool,
    pub uploads: Vec<Upload>,
    /// The time of a Blackboard attempt.
    stamp: String,
}

pub fn students(paths: &[PathBuf]) -> Vec<Student> {
    // Canvas gives each file a number of its own, as `cs_101_2026_ann` does not.
    let mut numbers = HashSet::new();
    let stamps = paths.iter().filter_map(|path| Some(canvas(path)?.1));
    let is_canvas = stamps.filter(|s| is_number(s)).all(|s| numbers.insert(s));

    let mut uploads: BTreeMap<OsString, Vec<Student>> = BTreeMap::new();
    for path in paths {
        let upload = moodle(path)
            .or_else(|| blackboard(path))
            .or_else(|| Some(canvas(path).filter(|_| is_canvas)?.0))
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

fn plain(path: &Path) -> Student {
    let label: OsString = path.file_name().unwrap_or_default().into();
    let upload = upload(path, &label.to_string_lossy(), "", "");
    Student { label, ..upload }
}

fn upload(path: &Path, name: &str, id: &str, own_name: &str) -> Student {
    // Whatever a file is called, it stays inside its student's folder.
    let own_name = Path::new(own_name).file_name();
    let own_name = own_name.or(path.file_name().filter(|_| !path.is_dir()));
    Student {
        label: format!("{name}_{id}").into(),
        name: name.into(),
        id: id.into(),
        uploads: vec![(path.into(), own_name.unwrap_or_default().into())],
        ..Student::default()
    }
}

/// `name[_LATE]_userid_fileid_original`, or `name_userid_text.html`. The part
/// after `userid` is returned too.
fn canvas(path: &Path) -> Option<(Student, &str)> {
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
    let original = original.join("_");
    let original = without_count(&original).unwrap_or(original);
    Some((Student { is_late, ..upload(path, &name, id, &original) }, stamp))
}

/// A name that was uploaded before comes back as `game-1.py`.
fn without_count(name: &str) -> Option<String> {
    let (stem, rest) = name.rsplit_once('-')?;
    let (count, ending) = rest.split_once('.')?;
    is_number(count).then(|| format!("{stem}.{ending}"))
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
    let original = original.strip_prefix('_').unwrap_or("");
    let upload = upload(path, name, id, original);
    let upload = Student { label: who.into(), stamp: time.into(), ..upload };
    time.split('-').all(is_number).then_some(upload)
}

fn is_number(text: &str) -> bool {
    text.parse::<u64>().is_ok()
}
