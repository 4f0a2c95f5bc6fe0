//! A class as a table, printed a row at a time.

use snlgen::internal::text::{STRONG, printable};
use unicode_width::UnicodeWidthStr;

use super::JudgedFile;
use crate::classroom::submissions::Submission;
use crate::input;
use crate::input::upload::SolutionFile;
use crate::status::Status;
use std::path::Path;

pub(crate) struct VerdictTable {
    heading: &'static str,
    /// The first cell of each row.
    labels: Vec<String>,
    width: usize,
}

impl VerdictTable {
    /// The paths in a download from Moodle or Canvas are long, so its rows go by student.
    pub(crate) fn new(submissions: &[Submission]) -> Self {
        let is_download = submissions.iter().any(|one| one.student.number.is_some());
        let label = |Submission { student, file: SolutionFile { path, .. }, .. }: &Submission| {
            let same_name =
                || submissions.iter().filter(|other| other.student.name == student.name);
            let file = path.file_name().unwrap_or_default().to_string_lossy();
            let which = match &student.number {
                _ if !is_download => return input::name(path),
                _ if same_name().count() == 1 => return printable(&student.name),
                Some(number) if same_name().filter(|it| it.student == *student).count() == 1 => {
                    number
                }
                _ => &*file,
            };
            printable(&format!("{} ({which})", student.name))
        };
        let heading = if is_download { "Student" } else { "File" };
        let labels = Vec::from_iter(submissions.iter().map(label));
        let width = labels.iter().map(|label| label.width()).fold(heading.len(), usize::max);
        Self { heading, labels, width }
    }

    pub(crate) fn header(&self) -> String {
        format!("{STRONG}{}{STRONG:#}\n", self.line([self.heading, "Verdict", "Corpus", "Mistake"]))
    }

    pub(crate) fn row(&self, index: usize, row: &JudgedFile) -> String {
        let score = row.score.map_or("-".to_owned(), |score| format!("{score}/{}", row.max_score));
        self.line([&self.labels[index], row.verdict, &score, &row.reason]) + "\n"
    }

    fn line(&self, [label, verdict, score, reason]: [&str; 4]) -> String {
        let padding = " ".repeat(self.width - label.width());
        format!("{label}{padding}  {verdict:<13}  {score:>7}  {reason}").trim_end().to_owned()
    }
}

/// The line below the table. `feedback` is the folder of the full reports.
pub(crate) fn summary(rows: &[JudgedFile], feedback: Option<&Path>) -> String {
    let count = |status| super::count(rows, status);
    let not_judged = match count(Status::Error) {
        0 => String::new(),
        count => format!(", {count} not judged"),
    };
    let reports = match feedback {
        Some(folder) => format!("The full reports are in {}.", input::name(folder)),
        None => "For the full reports, add --feedback DIR.".to_owned(),
    };
    format!("\n{} of {} accepted{not_judged}. {reports}\n", count(Status::Success), rows.len())
}
