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
mod key;
mod list;
mod marksheet;
mod reading;
mod records;
pub(crate) mod report;
mod result;
mod role;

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
    /// The lines that are not marked, by their file and the reason. Line 0 is the whole file.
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
        let (mut unclear, mut anyones) = (Vec::new(), HashSet::new());
        for (file, attempt) in attempts() {
            let student = &students[senders.get_index_of(&attempt.sender).expect("it was added")];
            let (why, suspects) = match (student, &attempt.content) {
                (_, Content::Nothing) => continue,
                (&Ok(student), content) => match marking.mark(student, content) {
                    Ok(()) => continue,
                    Err(why) => (why, Some(vec![student])),
                },
                (Err(Doubt { suspects, .. }), Content::Unclear(_, why))
                | (Err(Doubt { suspects, why }), _) => (why.clone(), suspects.clone()),
            };
            marking.unmarked.entry((file, why)).or_default().insert(attempt.line);
            // Trying one answer on the whole class takes long, and once is enough.
            if suspects.is_some() || anyones.insert(&attempt.content) {
                unclear.push((file, attempt, suspects));
            }
        }
        // This comes last, since whom it holds depends on what else they have answered.
        let absent = Vec::from_iter(marking.sheets.iter().map(|sheet| sheet.best.is_empty()));
        for (file, attempt, suspects) in unclear {
            for student in suspects.unwrap_or_else(|| (0..absent.len()).collect()) {
                hold(&mut marking.sheets[student], absent[student], file, attempt);
            }
        }
        marking.sheets.sort_by_key(|sheet| sheet.place);
        marking
    }

    /// The error says why it cannot be marked.
    fn mark(&mut self, student: usize, content: &Content) -> Result<(), String> {
        let answer = match content {
            Content::Answer(answer) => answer,
            Content::Unclear(_, why) => return Err(why.clone()),
            Content::Nothing => return Ok(()),
        };
        let (sheet, number) = (&mut self.sheets[student], answer.puzzle);
        let puzzle = sheet
            .key_set
            .puzzles
            .get(&number)
            .ok_or_else(|| format!("there is no puzzle {number}"))?;
        let mark = answer
            .mark(puzzle)
            .ok_or("it was played on another board than this student's in the key")?;
        if *sheet.mark(number) != Mark::Missing {
            self.repeaters.insert(sheet.title().unwrap_or("The student".to_owned()));
        }
        sheet.keep_best(number, mark);
        Ok(())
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
        let unmarked = self.unmarked.iter().map(|((file, why), lines)| match lines.contains(&0) {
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
/// they are `absent`, even a wrong answer would give them a score.
fn hold(sheet: &mut Marksheet, is_absent: bool, file: &str, attempt: &Attempt) {
    let puzzles = &sheet.key_set.puzzles;
    for (&number, puzzle) in puzzles {
        let may_answer = match &attempt.content {
            _ if *sheet.mark(number) == Mark::Right => false,
            Content::Answer(answer) if answer.puzzle == number => {
                is_absent
                    || answer.mark(puzzle).is_some_and(|it| it == Mark::Right || it.is_unreadable())
            }
            Content::Answer(answer) => !puzzles.contains_key(&answer.puzzle),
            Content::Unclear(only, _) => only.is_none_or(|it| it == number),
            Content::Nothing => false,
        };
        if may_answer {
            let line = if attempt.line > 0 { format!(":{}", attempt.line) } else { String::new() };
            sheet.keep_best(
                number,
                Mark::Unreadable { why: format!("{file}{line} is not marked, and may answer it") },
            );
        }
    }
}
