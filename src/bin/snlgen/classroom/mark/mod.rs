//! Marking a class: every student gets their true score, or none until the teacher has looked.
//!
//! All the files are read before anything is marked, and the best attempt counts, so no order matters.
//! What cannot be marked makes each puzzle that it might answer `unreadable`, unless that is right already.

pub(crate) mod answer_files;
mod attempt;
mod cell;
mod class;
mod columns;
mod file;
mod header;
mod key;
mod list;
mod marksheet;
mod reading;
mod records;
pub(crate) mod report;
mod result;
mod role;
mod shared_set;

use std::collections::HashSet;

use answer_files::AnswerFile;
use attempt::{Attempt, Content};
use indexmap::{IndexMap, IndexSet};
use marksheet::Marksheet;
use result::Mark;

use super::directory::Doubt;
use crate::status::Status;

pub(crate) use key::Key;
pub(crate) use role::ColumnChoice;

pub(crate) struct Marking<'a> {
    pub(crate) sheets: Vec<Marksheet<'a>>,
    /// The lines that are not marked, by their file and the reason. A file that is not marked at all has no lines.
    unmarked: IndexMap<(&'a str, String), IndexSet<usize>>,
    /// The students who answered some puzzle more than once.
    repeaters: IndexSet<String>,
}

impl<'a> Marking<'a> {
    pub(crate) fn new(key: &'a Key, files: &'a [AnswerFile]) -> Self {
        let attempts = || {
            files.iter().flat_map(|file| file.attempts.iter().map(|it| (file.name.as_str(), it)))
        };
        let senders: IndexSet<_> = attempts().map(|(_, attempt)| &attempt.sender).collect();
        let (sheets, students) = class::enrol(key, &Vec::from_iter(senders.iter().copied()));
        let mut marking = Self { sheets, unmarked: IndexMap::new(), repeaters: IndexSet::new() };
        let (mut marked, mut unmarked, mut seen) = (Vec::new(), Vec::new(), HashSet::new());
        for (file, attempt) in attempts() {
            let student = &students[senders.get_index_of(&attempt.sender).expect("it was added")];
            if let (&Ok(student), Some(puzzle)) = (student, attempt.content.puzzle())
                && !seen.insert((student, puzzle))
            {
                marking
                    .repeaters
                    .insert(marking.sheets[student].title().unwrap_or("The student".to_owned()));
            }
            let why = match (student, &attempt.content) {
                (_, Content::Blank(_)) => continue,
                (_, Content::Unclear(_, why)) | (Err(Doubt { why, .. }), _) => why.clone(),
                (&Ok(student), Content::Answer(answer)) => {
                    match marking.sheets[student].add(answer) {
                        Ok(()) => {
                            marked.push((student, answer));
                            continue;
                        }
                        Err(why) => why,
                    }
                }
            };
            unmarked.push((file, attempt, student, why));
        }
        shared_set::hold_mistyped(&mut marking.sheets, key.sets.len(), &marked);

        // This comes last, since whom it holds depends on what else they have answered.
        let has_no_answers =
            Vec::from_iter(marking.sheets.iter().map(|sheet| sheet.best.is_empty()));
        let mut tried_on_everyone = HashSet::new();
        for (file, attempt, student, why) in unmarked {
            let suspects = match (student, &attempt.content) {
                // The puzzle is right already, so the teacher need not look.
                (&Ok(student), &Content::Unclear(Some(puzzle), _))
                    if *marking.sheets[student].mark(puzzle) == Mark::Right =>
                {
                    continue;
                }
                (&Ok(student), _) => vec![student],
                (Err(Doubt { suspects: Some(suspects), .. }), _) => suspects.clone(),
                // Trying one answer on the whole class takes long, and once is enough.
                (_, content) if tried_on_everyone.insert(content) => {
                    (0..marking.sheets.len()).collect()
                }
                _ => Vec::new(),
            };
            suspects
                .into_iter()
                .for_each(|it| hold(&mut marking.sheets[it], has_no_answers[it], file, attempt));
            marking.unmarked.entry((file, why)).or_default().extend(attempt.line);
        }
        marking.sheets.sort_by_key(|sheet| sheet.place);
        marking
    }

    /// How the files were taken, who answered twice, and what is not marked.
    pub(crate) fn notes(&self, files: &[AnswerFile]) -> Vec<String> {
        let mut taken: IndexMap<&str, Vec<&str>> = IndexMap::new();
        for file in files {
            file.description.iter().for_each(|it| taken.entry(it).or_default().push(&file.name));
        }
        let taken = taken.iter().map(|(how, files)| match files[..] {
            [first, _, _, ..] => format!("{first} and {} more files: {how}", files.len() - 1),
            _ => format!("{}: {how}", files.join(" and ")),
        });
        let repeats = self
            .repeaters
            .iter()
            .map(|who| format!("{who} has several attempts, and the best at each puzzle counts."));
        let unmarked = self.unmarked.iter().map(|((file, why), lines)| match lines.is_empty() {
            true => format!("not marked: {why}"),
            false => format!(
                "{file}:{}: not marked: {why}",
                Vec::from_iter(lines.iter().map(usize::to_string)).join(",")
            ),
        });
        taken.chain(repeats).chain(unmarked).collect()
    }

    /// How many students' scores wait for the teacher.
    pub(crate) fn held(&self) -> usize {
        self.sheets.iter().filter(|sheet| sheet.is_held()).count()
    }

    pub(crate) fn status(&self) -> Status {
        if self.held() > 0 || !self.unmarked.is_empty() {
            return Status::Error;
        }
        Status::of_check(self.sheets.iter().all(|sheet| sheet.right() == sheet.out_of()))
    }
}

/// Marks as unreadable each puzzle at which an attempt that is not marked could raise this student's score. If
/// the student `has_no_answers`, even a wrong answer would give them a score.
fn hold(sheet: &mut Marksheet, has_no_answers: bool, file: &str, attempt: &Attempt) {
    let puzzles = &sheet.key_set.puzzles;
    for (&number, puzzle) in puzzles {
        let may_answer = match &attempt.content {
            _ if *sheet.mark(number) == Mark::Right => false,
            Content::Answer(answer) if answer.puzzle == number => {
                has_no_answers
                    || answer.mark(puzzle).is_some_and(|it| it == Mark::Right || it.is_unreadable())
            }
            // It has the wrong number, if that is no puzzle's or if it was played on this board.
            Content::Answer(answer) => {
                !puzzles.contains_key(&answer.puzzle)
                    || answer.fingerprint.as_ref() == Some(&puzzle.fingerprint)
            }
            Content::Unclear(only, _) => only.is_none_or(|it| it == number),
            Content::Blank(_) => false,
        };
        if may_answer {
            let line = attempt.line.map(|line| format!(":{line}")).unwrap_or_default();
            sheet.keep_best(
                number,
                Mark::Unreadable { why: format!("{file}{line} is not marked, and may answer it") },
            );
        }
    }
}
