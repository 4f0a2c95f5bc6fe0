//! `--roster`: one grade for each student, by the rules of marking. The best solution counts, and one that
//! is unclear holds back any score that it could raise.

use std::cmp::Reverse;

use snlgen::internal::text::quoted;

use super::JudgedFile;
use crate::classroom::directory::{Directory, Student};
use crate::classroom::gradebook::Grade;
use crate::classroom::roster::RosterEntry;
use crate::classroom::sender::Id;
use crate::console;
use crate::status::Status;

/// The details of each grade are its `file`, `verdict` and `reason`. The status is an error if some
/// solution is nobody's for certain.
pub(crate) fn grades<'a>(
    roster: &'a [RosterEntry],
    rows: &[JudgedFile],
    of: usize,
) -> (Vec<Grade<'a>>, Status) {
    let student = |it: &RosterEntry| Student {
        name: Some(it.name.clone()),
        ids: Id::of_gradebook(&it.gradebook),
        set: None,
    };
    let senders = Vec::from_iter(rows.iter().map(|row| &row.submission.sender));
    let found = Directory::of_roster(roster.iter().map(student)).identify(&senders);
    let matched = || rows.iter().zip(&found);
    let doubts = || matched().filter_map(|(row, found)| Some((row, found.as_ref().err()?)));
    doubts().for_each(|(row, doubt)| {
        console::note(format_args!("{}: no student's grade: {}", row.file(), doubt.why))
    });

    let grade = |(place, student): (usize, &'a RosterEntry)| {
        let own = Vec::from_iter(
            matched().filter(|(_, it)| it.as_ref().ok() == Some(&place)).map(|(row, _)| row),
        );
        let best = own.iter().copied().min_by_key(|row| (Reverse(row.score), row.status));
        let score = best.and_then(|row| row.score);
        let maybe = doubts()
            .filter(|(_, doubt)| doubt.suspects.as_ref().is_none_or(|it| it.contains(&place)));
        let mut others = own.iter().copied().chain(maybe.map(|(row, _)| row));
        let unclear = others.find(|row| score.is_some_and(|score| row.score.unwrap_or(of) > score));
        let name = quoted(student.name.as_str());
        match (unclear, own.len()) {
            (Some(row), _) => console::note(format_args!(
                "{name} has no score yet, since {} may raise it.",
                row.file()
            )),
            (None, 0) => console::note(format_args!("{name} has no solution.")),
            (None, 1) => {}
            (None, _) => {
                console::note(format_args!("{name} has several solutions, and the best counts."))
            }
        }
        Grade {
            gradebook: &student.gradebook,
            student: student.name.as_str().to_owned(),
            details: best.map_or(vec![String::new(); 3], |row| {
                vec![row.file(), row.verdict.to_owned(), row.reason.clone()]
            }),
            score: score.filter(|_| unclear.is_none()),
            of,
        }
    };
    (
        roster.iter().enumerate().map(grade).collect(),
        if doubts().next().is_some() { Status::Error } else { Status::Success },
    )
}
