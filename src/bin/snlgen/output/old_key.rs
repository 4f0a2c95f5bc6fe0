//! Whose each set is, by the key that a run is about to replace.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use snlgen::internal::format::read::{self, Options, Reading};
use snlgen::internal::format::{Entry, Format, Set};
use snlgen::internal::text::fingerprint;

use super::choose::format_of_file;

/// In a PDF or SVG key's hidden metadata, this comes before the seed and the students.
const PREFIX: &str = "snlgen students of seed ";

pub(crate) struct OldKey {
    pub(crate) path: PathBuf,
    /// For each set, the [`student_trace`] of its student's name, and of each of their gradebook's cells.
    pub(crate) students: BTreeMap<u64, Vec<String>>,
}

/// Stands for a student's cell under a `heading`, or with none, for their name. Keys hold these, so it
/// must never change.
pub(crate) fn student_trace(heading: &str, text: &str) -> String {
    fingerprint(&format!("{heading}\n{text}"))
}

impl OldKey {
    /// `None` unless the file is a key to a roster's sets, with this seed.
    pub(crate) fn read(path: &Path, seed: u64) -> Option<Self> {
        let bytes = fs::read(Some(path).filter(|it| it.is_file())?).ok()?;
        let students = if format_of_file(path).is_some_and(Format::is_drawing) {
            let text = String::from_utf8_lossy(&bytes);
            let list = text.split_once(&format!("{PREFIX}{seed}: "))?.1.split('.').next()?;
            let set = |text: &str| {
                let mut words = text.split_whitespace();
                Some((words.next()?.parse().ok()?, words.map(str::to_owned).collect()))
            };
            list.split(',').filter_map(set).collect()
        } else {
            let entry =
                |reading| if let Reading::Board(it) = reading { Some(it.entry) } else { None };
            let entries =
                read::all(&bytes[..], Options::default()).ok()?.into_iter().filter_map(entry);
            students(&Vec::from_iter(entries.filter(|it| it.seed == Some(seed))))
        };
        (!students.is_empty()).then(|| Self { path: path.to_owned(), students })
    }
}

/// What a drawn key must hold for [`OldKey::read`]. It is empty without a roster.
pub(super) fn stamp(entries: &[Entry], seed: u64) -> String {
    let sets = Vec::from_iter(
        students(entries).iter().map(|(set, traces)| format!("{set} {}", traces.join(" "))),
    );
    if sets.is_empty() { String::new() } else { format!("; {PREFIX}{seed}: {}.", sets.join(", ")) }
}

fn students(entries: &[Entry]) -> BTreeMap<u64, Vec<String>> {
    let student = |entry: &Entry| {
        let Some(Set::Number(set)) = entry.set else { return None };
        let cells = entry.gradebook.iter().map(|(heading, cell)| student_trace(heading, cell));
        Some((set, cells.chain([student_trace("", entry.student.as_ref()?)]).collect()))
    };
    entries.iter().filter_map(student).collect()
}
