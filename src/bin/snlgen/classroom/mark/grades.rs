//! The marks as CSV, with a row for each student.

use std::collections::HashMap;

use indexmap::IndexSet;

use super::key::Key;
use super::marksheet::Marksheet;
use crate::classroom::gradebook;
use crate::input;
use crate::output::{Transaction, would_lose};
use anyhow::ensure;
use std::fs::File;
use std::path::Path;

pub(crate) fn write<'a>(
    key: &Key,
    marksheets: impl Iterator<Item = Marksheet<'a>>,
) -> csv::Result<Vec<u8>> {
    // The roster's own columns come first, where Canvas looks for them.
    let headings =
        key.sets.iter().flat_map(|set| &set.gradebook).map(|(heading, _)| heading.as_str());
    let headings: IndexSet<&str> = headings.filter(|&heading| heading != "student").collect();
    let numbers = key.numbers();
    let puzzles = numbers.iter().map(|number| format!("Puzzle {number}"));
    let header = headings.iter().map(|&heading| heading.to_owned()).chain(["student".into()]);
    let header = Vec::from_iter(header.chain(puzzles).chain(["score".into(), "of".into()]));
    let row = |marksheet: Marksheet| {
        let own =
            |heading: &&str| marksheet.key_set.gradebook.iter().find(|(own, _)| own == heading);
        let cell = |heading| own(heading).map(|(_, cell)| cell.clone()).unwrap_or_default();
        let mut row = Vec::from_iter(headings.iter().map(cell));
        row.push(marksheet.student.clone().or_else(|| marksheet.title()).unwrap_or_default());
        let is_blank = marksheet.is_blank();
        let results: HashMap<usize, &str> = marksheet
            .marks()
            .filter(|_| !is_blank)
            .map(|(puzzle, mark)| (puzzle.number, mark.name()))
            .collect();
        row.extend(
            numbers.iter().map(|number| results.get(number).copied().unwrap_or("").to_owned()),
        );
        row.push(if is_blank { String::new() } else { marksheet.score().to_string() });
        row.push(marksheet.out_of().to_string());
        row
    };
    gradebook::write([header].into_iter().chain(marksheets.map(row)))
}

/// Whether a text is what [`write`] gives.
pub(crate) fn is_grades_file(text: &str) -> bool {
    text.lines()
        .next()
        .is_some_and(|header| header.contains("student,Puzzle ") && header.ends_with(",score,of"))
}

/// Whether the file at a path is what [`write`] gives.
pub(super) fn is_at(path: &Path) -> bool {
    const MAX_MIB: usize = 64;
    input::read_text(path, MAX_MIB).is_ok_and(|(_, text)| is_grades_file(&text))
}

/// Claims the file of `--report`.
pub(crate) fn open(path: &Path, transaction: &mut Transaction) -> anyhow::Result<File> {
    ensure!(
        path != Path::new("-")
            && path.extension().is_none_or(|extension| extension.eq_ignore_ascii_case("csv")),
        "--report writes a CSV file, so name it FILE.csv, not {}",
        path.display()
    );
    let foreign = || {
        would_lose(
            path,
            "is no report of snlgen mark, or its header was changed",
            "name a new file",
        )
    };
    transaction.claim(path, || if is_at(path) { Ok(()) } else { Err(foreign()) })?;
    transaction.open_draft(path)
}
