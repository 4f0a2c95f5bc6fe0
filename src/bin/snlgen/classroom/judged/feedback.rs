//! `--feedback DIR`: a text file for each student, with the full report on each of their solutions.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use indexmap::IndexMap;
use snlgen::internal::text::{printable, without_colour};

use super::JudgedFile;
use crate::classroom::submissions::{Student, Submission};
use crate::output::{Transaction, safe_stem, would_lose};

/// How each file starts. By this we know which files we may replace.
const OPENING: &str = "Feedback from snlgen for ";

pub(crate) struct Feedback<'a> {
    folder: &'a Path,
    paths: IndexMap<&'a Student, PathBuf>,
}

pub(crate) fn is_feedback(text: &str) -> bool {
    text.starts_with(OPENING)
}

impl<'a> Feedback<'a> {
    /// Settles the files' names, so that any trouble with them shows before the judging.
    pub(crate) fn open(
        folder: &'a Path,
        submissions: &'a [Submission],
        files: &mut Transaction,
    ) -> anyhow::Result<Self> {
        files.claim_folder(folder)?;
        let (mut paths, mut taken) = (IndexMap::new(), HashSet::new());
        for Submission { student, .. } in submissions {
            if paths.contains_key(student) {
                continue;
            }
            let has_namesake = |other: &Submission| {
                other.student.name == student.name && other.student != *student
            };
            let number = student.number.as_ref().filter(|_| submissions.iter().any(has_namesake));
            let stem = safe_stem(&format!("{} {}", student.name, number.map_or("", |it| it)));
            // Two names may give one stem, and some file systems ignore case.
            let stem = (1..)
                .map(|count| if count == 1 { stem.clone() } else { format!("{stem}-{count}") })
                .find(|stem| !stem.is_empty() && taken.insert(stem.to_lowercase()));
            let path = folder.join(format!("{}.txt", stem.unwrap_or_default().trim()));
            files.claim(&path, || match fs::read_to_string(&path) {
                Ok(text) if is_feedback(&text) => Ok(()),
                _ => Err(would_lose(
                    &path,
                    "is no feedback that snlgen wrote",
                    "name another folder",
                )),
            })?;
            paths.insert(student, path);
        }
        Ok(Self { folder, paths })
    }

    pub(crate) fn write(self, rows: &[JudgedFile], files: &mut Transaction) -> anyhow::Result<()> {
        for (student, path) in self.paths {
            let own = rows.iter().filter(|row| row.submission.student == *student);
            let sections = String::from_iter(own.map(section));
            let text = format!("{OPENING}{}\n{sections}", printable(&student.name));
            let draft = files.write_draft(self.folder, text.as_bytes())?;
            files.schedule_move(draft, &path)?;
        }
        Ok(())
    }
}

fn section(row: &JudgedFile) -> String {
    let score = row.score.map(|score| format!("Score: {score} of {} boards\n", row.max_score));
    let notes = String::from_iter(row.notes.iter().map(|note| format!("{note}\n")));
    let report = without_colour(&row.full_report);
    format!("\nFile: {}\n{}{notes}\n{report}", row.file(), score.unwrap_or_default())
}
