//! A class whose solutions have been judged: its table, its gradebook or JUnit report, and feedback.

pub(crate) mod feedback;
mod junit;
pub(crate) mod on_roster;
pub(crate) mod report;
pub(crate) mod table;

use super::submissions::Submission;
use crate::input;
use crate::status::Status;

/// What the judge found in one submission.
pub(crate) struct JudgedFile<'a> {
    pub(crate) submission: &'a Submission,
    /// Such as `wrong-answer`.
    pub(crate) verdict: &'static str,
    pub(crate) status: Status,
    /// The best explanation that fits one line. Empty for an accepted solution.
    pub(crate) reason: String,
    /// How many boards it passed. `None` if it was not judged.
    pub(crate) score: Option<usize>,
    pub(crate) max_score: usize,
    /// How it was read and run.
    pub(crate) notes: Vec<String>,
    /// What the judge prints for this file alone, in colour.
    pub(crate) full_report: String,
}

impl JudgedFile<'_> {
    pub(crate) fn file(&self) -> String {
        input::name(&self.submission.file.path)
    }
}

fn count(rows: &[JudgedFile], status: Status) -> usize {
    rows.iter().filter(|row| row.status == status).count()
}
