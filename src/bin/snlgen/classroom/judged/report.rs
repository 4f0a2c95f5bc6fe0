//! `--report FILE`: a class's verdicts as a gradebook, or as JUnit XML for a CI server.

use std::fs::File;
use std::io::Write;
use std::path::Path;

use anyhow::{Context, ensure};

use super::JudgedFile;
use super::junit::{self, SUITE};
use crate::classroom::gradebook::{self, Grade};
use crate::input;
use crate::output::{Transaction, would_lose};

/// The columns between the student and the score. With a roster there is no `number`.
const DETAILS: [&str; 4] = ["number", "file", "verdict", "reason"];
/// The most that an old report may hold.
const MAX_MIB: usize = 64;

pub(crate) struct ReportFile<'a> {
    file: File,
    is_junit: bool,
    /// The heading of the scores.
    assignment: &'a str,
}

pub(crate) fn is_report(text: &str, assignment: &str) -> bool {
    let suite = format!("<testsuite name=\"{SUITE}\"");
    DETAILS[..2].iter().any(|first| gradebook::is_report(text, first, assignment))
        || text.lines().take(2).any(|it| it.starts_with(&suite))
}

impl<'a> ReportFile<'a> {
    pub(crate) fn open(
        path: &Path,
        assignment: &'a str,
        files: &mut Transaction,
    ) -> anyhow::Result<Self> {
        ensure!(
            input::has_extension(path, "csv xml"),
            "--report writes FILE.csv, a gradebook, or FILE.xml, JUnit XML; not {}",
            input::name(path)
        );
        files.claim(path, || match input::read_text(path, MAX_MIB) {
            Ok((_, text)) if is_report(&text, assignment) => Ok(()),
            _ => Err(would_lose(
                path,
                "is no report of snlgen judge, or has another header",
                "name a new file",
            )),
        })?;
        Ok(Self {
            file: files.open_draft(path)?,
            is_junit: input::has_extension(path, "xml"),
            assignment,
        })
    }

    /// A gradebook has the `grades` of a roster, or else a row for each solution.
    pub(crate) fn write(
        mut self,
        rows: &[JudgedFile],
        grades: Option<&[Grade]>,
    ) -> anyhow::Result<()> {
        let details = DETAILS.map(str::to_owned);
        let bytes = match grades {
            _ if self.is_junit => junit::write(rows)?,
            Some(grades) => gradebook::report(grades, &details[1..], self.assignment)?,
            None => gradebook::report(
                &Vec::from_iter(rows.iter().map(grade)),
                &details,
                self.assignment,
            )?,
        };
        self.file.write_all(&bytes).context("cannot write the file of --report")
    }
}

fn grade(row: &JudgedFile) -> Grade<'static> {
    let student = row.submission.student.clone();
    let details = vec![
        student.number.unwrap_or_default(),
        row.file(),
        row.verdict.to_owned(),
        row.reason.clone(),
    ];
    Grade { gradebook: &[], student: student.name, details, score: row.score, of: row.max_score }
}
