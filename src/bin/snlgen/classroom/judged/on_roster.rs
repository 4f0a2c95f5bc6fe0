//! `--roster`: one grade for each student, by the rules of marking. The best solution counts, and one that
//! is unclear holds back any score that it could raise.

use std::cmp::Reverse;

use snlgen::internal::text::quoted;

use super::JudgedFile;
use crate::classroom::directory::{Directory, Student};
use crate::classroom::gradebook::Grade;
use crate::classroom::roster::RosterEntry;
use crate::classroom::sender::Id;
use crate::status::Status;
use crate::{console, input};

/// The details of each grade are its `file`, `verdict` and `reason`. The status is an error if some
/// solution is nobody's for certain, or a score is held back.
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

    let mut is_unclear = doubts().next().is_some();
    let grade = |(place, student): (usize, &'a RosterEntry)| {
        let own = Vec::from_iter(
            matched().filter(|(_, it)| it.as_ref().ok() == Some(&place)).map(|(row, _)| row),
        );
        let best = own.iter().copied().min_by_key(|row| (Reverse(row.score), row.status));
        let score = best.and_then(|row| row.score);
        let maybe = doubts()
            .filter(|(_, doubt)| doubt.suspects.as_ref().is_none_or(|it| it.contains(&place)));
        let others = own.iter().copied().chain(maybe.map(|(row, _)| row));
        // What was not judged may get full marks.
        let archives = own.iter().filter_map(|row| row.submission.unopened.as_deref());
        let mut rivals = (others.map(|row| (row.file(), row.score.unwrap_or(of))))
            .chain(archives.map(|path| (input::name(path), of)));
        let unclear = rivals.find(|&(_, rival)| score.is_some_and(|score| rival > score));
        is_unclear |= unclear.is_some();
        let name = quoted(student.name.as_str());
        match (&unclear, own.len()) {
            (Some((file, _)), _) => console::note(format_args!(
                "{name} has no score yet, since {file} may raise it; mend or remove that file."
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
    let grades = roster.iter().enumerate().map(grade).collect();
    (grades, if is_unclear { Status::Error } else { Status::Success })
}
