//! Each student's feedback: the full report on each of their solutions.

use indexmap::IndexSet;
use snlgen::internal::text::without_colour;

use super::JudgedFile;
use crate::classroom::submissions::{Student, Submission};

/// Each student once, as a name and what tells it from a namesake's.
pub(crate) fn students(submissions: &[Submission]) -> Vec<(&str, Option<&str>)> {
    let students = IndexSet::<&Student>::from_iter(submissions.iter().map(|it| &it.student));
    students.into_iter().map(|it| (it.name.as_str(), it.number.as_deref())).collect()
}

/// A text for each of the [`students`].
pub(crate) fn texts(rows: &[JudgedFile]) -> impl Iterator<Item = String> {
    let students = IndexSet::<&Student>::from_iter(rows.iter().map(|it| &it.submission.student));
    students.into_iter().map(|student| {
        rows.iter().filter(|row| row.submission.student == *student).map(section).collect()
    })
}

fn section(row: &JudgedFile) -> String {
    let score = row.score.map(|score| format!("Score: {score} of {} boards\n", row.max_score));
    let notes = String::from_iter(row.notes.iter().map(|note| format!("{note}\n")));
    let report = without_colour(&row.full_report);
    format!("\nFile: {}\n{}{notes}\n{report}", row.file(), score.unwrap_or_default())
}
