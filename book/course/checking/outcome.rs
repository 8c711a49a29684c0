//! What came of checking one program, as text and as JSON.

use std::path::Path;
use std::time::Duration;

use super::build::build;
use crate::engine::judge::{Judge, Verdict};
use crate::engine::rules::{self, Rule};
use crate::engine::scratch::Scratch;
use crate::engine::subject::Subject;

pub struct Outcome {
    pub handout: usize,
    /// The verdicts, or why the program could not be built or started.
    pub judged: Result<Judge, String>,
}

impl Outcome {
    /// Builds a file or a folder, and checks it.
    pub fn of_path(path: &Path, handout: usize, limit: Duration) -> Outcome {
        match Scratch::new() {
            Ok(out) => Outcome::of(build(path, &out.folder), handout, limit),
            Err(reason) => Outcome { handout, judged: Err(reason) },
        }
    }

    pub fn of(
        subject: Result<Subject, String>,
        handout: usize,
        limit: Duration,
    ) -> Outcome {
        let judged = subject.and_then(|subject| {
            let mut judge = Judge::new(subject, limit);
            judge.check(handout).map(|()| judge)
        });
        Outcome { handout, judged }
    }

    /// Each rule, with its verdict if the program ran.
    pub fn rules(&self) -> impl Iterator<Item = (&Rule, Option<&Verdict>)> {
        rules::up_to(self.handout).enumerate().map(|(index, rule)| {
            (rule, self.judged.as_ref().ok().map(|j| &j.verdicts[index].1))
        })
    }

    pub fn score(&self) -> usize {
        let passed =
            self.rules().filter(|r| matches!(r.1, Some(Verdict::Passed)));
        passed.count()
    }

    /// Such as `9 of 11 rules passed.`, or the first line of the trouble.
    pub fn summary(&self) -> String {
        match &self.judged {
            Ok(_) => {
                let total = self.rules().count();
                format!("{} of {total} rules passed.", self.score())
            }
            Err(reason) => reason.lines().next().unwrap_or("").into(),
        }
    }

    /// A line for each rule, the count, the remarks, and the reports.
    pub fn text(&self) -> String {
        let judge = match &self.judged {
            Ok(judge) => judge,
            Err(reason) => return reason.clone(),
        };
        let mut lines = Vec::new();
        let mut reports = Vec::new();
        for (rule, verdict) in &judge.verdicts {
            lines.push(format!("{:13}{}", word(Some(verdict)), rule.text));
            if let Verdict::Failed(report) = verdict {
                reports.push(format!("\n{}", report.trim_end()));
            }
        }
        lines.push(format!("\n{}", self.summary()));
        if self.score() + reports.len() < judge.verdicts.len() {
            lines.push("Mend what failed, and the rest can be checked.".into());
        }
        lines
            .extend(judge.remarks.iter().map(|text| format!("Remark: {text}")));
        [lines, reports].concat().join("\n")
    }

    /// The form that Gradescope reads as `results.json`.
    pub fn json(&self) -> String {
        let mut tests = Vec::new();
        for (rule, verdict) in self.rules() {
            let output: String = match verdict {
                Some(Verdict::Passed) => "Passed.".into(),
                Some(Verdict::Failed(report)) => report.clone(),
                Some(Verdict::NotChecked(cause)) => {
                    format!("Not checked until this passes: {}", cause.text)
                }
                None => self.text(),
            };
            tests.push(format!(
                r#"    {{"name": {}, "score": {}, "max_score": 1, "output": {}}}"#,
                quote(rule.text),
                u8::from(matches!(verdict, Some(Verdict::Passed))),
                quote(&output),
            ));
        }
        let mut output = vec![self.summary()];
        output.extend(self.judged.iter().flat_map(|j| j.remarks.clone()));
        format!(
            "{{\n  \"output\": {},\n  \"tests\": [\n{}\n  ]\n}}\n",
            quote(&output.join("\n")),
            tests.join(",\n")
        )
    }
}

pub fn word(verdict: Option<&Verdict>) -> &'static str {
    match verdict {
        Some(Verdict::Passed) => "passed",
        Some(Verdict::Failed(_)) => "failed",
        Some(Verdict::NotChecked(_)) | None => "not checked",
    }
}

/// A JSON string. `<` is spelled out too, in case the file lands in a web page.
fn quote(text: &str) -> String {
    let escape = |c: char| match c {
        '\n' => "\\n".to_string(),
        '"' | '\\' => format!("\\{c}"),
        _ if c.is_control() || c == '<' => format!("\\u{:04x}", u32::from(c)),
        _ => c.to_string(),
    };
    format!("\"{}\"", text.chars().map(escape).collect::<String>())
}
