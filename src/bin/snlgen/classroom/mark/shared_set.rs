//! Two students on one set. Without a roster they may have shared a sheet, or one may have mistyped its number.

use std::collections::{HashMap, HashSet};

use super::attempt::Answer;
use super::key::KeySet;
use super::marksheet::Marksheet;
use super::result::Mark;

/// Each is tried on each student who shares. Past this many, any student who shares is held.
const MAX_UNUSED_SETS: usize = 100;

/// Holds each student who shares a set and would score more on one that nobody answered. `answers` come
/// with their student's place in `sheets`. Where students outnumber the `set_count`, they had to share.
pub(super) fn hold_mistyped(
    sheets: &mut [Marksheet],
    set_count: usize,
    answers: &[(usize, &Answer)],
) {
    let (unused, students): (Vec<_>, Vec<_>) = sheets.iter().partition(|it| it.best.is_empty());
    if unused.is_empty() || students.len() > set_count {
        return;
    }
    let mut students_on: HashMap<&Option<String>, usize> = HashMap::new();
    students.iter().for_each(|it| *students_on.entry(&it.set).or_default() += 1);
    let mut answers_of: HashMap<usize, Vec<&Answer>> = HashMap::new();
    for &(student, answer) in answers {
        if students_on.get(&sheets[student].set).is_some_and(|&count| count > 1) {
            answers_of.entry(student).or_default().push(answer);
        }
    }
    answers_of.retain(|&student, answers| {
        unused.len() > MAX_UNUSED_SETS
            || unused.iter().any(|it| score(answers, it.key_set) > sheets[student].right())
    });
    let why = "another student names this set too, and these answers may be for an unused one; correct \
               the set, or if it is right, mark this student in a run of their own";
    for (student, answers) in answers_of {
        for answer in answers {
            sheets[student].keep_best(answer.puzzle, Mark::Unreadable { why: why.to_owned() });
        }
    }
}

fn score(answers: &[&Answer], set: &KeySet) -> usize {
    let is_right = |answer: &&&Answer| {
        set.puzzles.get(&answer.puzzle).and_then(|it| answer.mark(it)) == Some(Mark::Right)
    };
    HashSet::<_>::from_iter(answers.iter().filter(is_right).map(|it| it.puzzle)).len()
}
