//! Tries each program of a submission, and keeps the one that does best.

use std::ffi::OsString;
use std::path::{self, Path, PathBuf};
use std::time::Duration;

use super::build::build;
use super::gather::{gather, is_zip};
use super::outcome::Outcome;
use super::programs::{Language, Submission, language};
use super::tool::Failure;
use super::{design, drawing};
use crate::common::files;
use crate::engine::judge::{Judge, STOPPED};
use crate::engine::scratch::Scratch;
use crate::engine::subject::{Place, Subject};

const MOST_TRIED: usize = 10;

#[derive(Clone, Copy)]
pub struct Trial {
    pub handout: usize,
    pub limit: Duration,
}

impl Trial {
    /// Checks what a command starts.
    pub fn subject(self, subject: Result<Subject, Failure>) -> Outcome {
        let judged = subject.and_then(|subject| {
            let mut judge = Judge::new(subject, self.limit);
            judge.check(self.handout).map_err(|reason| match reason {
                _ if reason.starts_with(STOPPED) => Failure::blame(reason),
                _ => Failure::Markers(reason),
            })?;
            Ok(judge)
        });
        let drawing = judged.iter().map(drawing::point).collect();
        let design = if judged.is_ok() { design::unread() } else { Vec::new() };
        Outcome {
            handout: self.handout,
            program: String::new(),
            judged,
            drawing,
            design,
        }
    }

    /// Checks a folder or a zip as it would be marked, or a file where it is.
    pub fn path(self, path: &Path) -> Outcome {
        if path.is_dir() || is_zip(path) && path.is_file() {
            let name = path.file_name().filter(|_| path.is_file());
            return self
                .uploads(&[(path.into(), name.unwrap_or_default().into())]);
        }
        let fail = |reason: String| self.subject(Err(reason.into()));
        match path::absolute(".") {
            Ok(here) if path.is_file() && language(path).is_some() => {
                let file = Submission::file(&here, path);
                let mut outcome = self.program(&file, path, Place::Scratch);
                if let Err(Failure::Students(words)) = &mut outcome.judged {
                    if words.contains("undefined reference") {
                        *words += "\nIf the program has other files, name their folder.";
                    }
                }
                outcome
            }
            Ok(here) if path.is_file() => {
                match Subject::executable(path, &here) {
                    Ok(subject) => self.subject(Ok(subject)),
                    Err(why) => fail(
                        why + " Or give the command that starts it, after --.",
                    ),
                }
            }
            _ => {
                fail(format!("There is no file or folder {}.", path.display()))
            }
        }
    }

    /// Checks one student's files, in a folder that holds nothing else.
    pub fn uploads(self, uploads: &[(PathBuf, OsString)]) -> Outcome {
        self.best(uploads)
            .unwrap_or_else(|reason| self.subject(Err(reason.into())))
    }

    fn best(self, uploads: &[(PathBuf, OsString)]) -> Result<Outcome, String> {
        let scratch = Scratch::new()?;
        let mut troubles = gather(uploads, &scratch.folder)?;
        let submission = Submission::folder(&scratch.folder);
        if submission.mains.len() > MOST_TRIED {
            troubles.push(format!("It has more than {MOST_TRIED} programs."));
        }
        let mut outcomes = Vec::new();
        for main in submission.mains.iter().take(MOST_TRIED) {
            let place = Place::ScratchLike(home(&submission, main));
            let mut outcome = self.program(&submission, main, place);
            outcome.program = main.display().to_string();
            if outcome.has_passed() {
                return Ok(outcome);
            }
            outcomes.push(outcome);
        }
        // What could not be tried may be the game, and may be right.
        if let Some(trouble) = troubles.into_iter().next() {
            return Err(trouble);
        }
        let best = outcomes.into_iter().rev().max_by_key(|outcome| {
            (
                matches!(outcome.judged, Err(Failure::Markers(_))),
                outcome.score(),
            )
        });
        best.ok_or(
            "The folder has no .rs, .c, .cpp, .java or .py file in it.".into(),
        )
    }

    fn program(
        self,
        submission: &Submission,
        main: &Path,
        place: Place,
    ) -> Outcome {
        match Scratch::new() {
            Ok(out) => {
                let words = build(submission, main, &out.folder);
                // Beside a Rust program, its compiler lists its files.
                let list = words
                    .as_ref()
                    .map(|w| Path::new(&w[0]).with_extension("d"))
                    .ok();
                let mut outcome =
                    self.subject(words.map(|words| Subject { words, place }));
                if let (Some(list), Ok(_), Some(Language::Rust)) =
                    (list, &outcome.judged, language(main))
                {
                    let points =
                        design::points(self.handout, submission, main, &list);
                    outcome.design = points.unwrap_or(outcome.design);
                }
                outcome
            }
            Err(reason) => self.subject(Err(reason.into())),
        }
    }
}

/// Where a program expects its data: inside any folders that only wrap it.
fn home(submission: &Submission, main: &Path) -> PathBuf {
    let mut folder = submission.folder.clone();
    for part in main.with_file_name("").iter() {
        let is_wrapper =
            files::visible(&folder).is_ok_and(|all| all.len() == 1);
        if !is_wrapper && !is_zip(part.as_ref()) {
            break;
        }
        folder.push(part);
    }
    folder
}
