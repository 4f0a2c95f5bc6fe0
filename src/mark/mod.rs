//! Marking a class: which answer is for which puzzle, and whether it is right.

mod answers;
mod result;

use std::collections::HashMap;

use answers::Answer;
pub(crate) use result::Mark;

use crate::board::Board;
use crate::format::Entry;

/// One puzzle of one student.
#[derive(Clone)]
pub(crate) struct Question {
    pub(crate) set: Option<String>,
    pub(crate) puzzle: usize,
    pub(crate) board: Board,
}

/// What is wrong with a line of the answers, and how to mend it.
#[derive(Debug, thiserror::Error)]
#[error("{line}: {message}")]
pub(crate) struct AnswerError {
    line: usize,
    message: String,
}

/// Marks the text of a file of answers. Each question gets a mark, answered or not.
pub(crate) fn mark(
    puzzles: Vec<Entry>,
    answers: &str,
) -> Result<Vec<(Question, Mark)>, AnswerError> {
    let question = |(number, entry): (usize, Entry)| Question {
        puzzle: entry.number_in_set().unwrap_or(number),
        set: entry.set.map(|set| set.to_string()),
        board: entry.board,
    };
    let answers = answers::parse(answers)?;
    let questions = for_each_student((1..).zip(puzzles).map(question).collect(), &answers);
    let answers = pair_up(&questions, answers)?;
    let marked = |(question, answer): (Question, Answer)| {
        let mark = Mark::of(&question.board, &answer);
        (question, mark)
    };
    Ok(questions.into_iter().zip(answers).map(marked).collect())
}

/// If the answers name sets and the puzzles do not, each set gets a copy of the puzzles.
fn for_each_student(questions: Vec<Question>, answers: &[Answer]) -> Vec<Question> {
    let mut students: Vec<&String> = Vec::new();
    for set in answers.iter().filter_map(|answer| answer.set.as_ref()) {
        if !students.contains(&set) {
            students.push(set);
        }
    }
    if students.is_empty() || questions.iter().any(|question| question.set.is_some()) {
        return questions;
    }
    let copy_for = |set: &String| {
        questions
            .iter()
            .map(|question| Question { set: Some(set.clone()), ..question.clone() })
            .collect::<Vec<_>>()
    };
    students.into_iter().flat_map(copy_for).collect()
}

/// The answer to each question. An answer with no puzzle number goes by its place: the third answer
/// of a set is for that set's third puzzle.
fn pair_up(questions: &[Question], answers: Vec<Answer>) -> Result<Vec<Answer>, AnswerError> {
    let places: HashMap<_, usize> = questions
        .iter()
        .enumerate()
        .map(|(index, question)| ((question.set.clone(), question.puzzle), index))
        .collect();
    let mut paired: Vec<Answer> = questions.iter().map(|_| Answer::default()).collect();
    let mut counts: HashMap<Option<String>, usize> = HashMap::new();
    for answer in answers {
        let count = *counts.entry(answer.set.clone()).and_modify(|count| *count += 1).or_insert(1);
        let place = match (&answer.set, answer.puzzle) {
            (None, None) => Some(count - 1).filter(|&index| index < questions.len()),
            (set, puzzle) => places.get(&(set.clone(), puzzle.unwrap_or(count))).copied(),
        };
        let error = |message: String| AnswerError { line: answer.line, message };
        let unmatched =
            "this answer matches none of the puzzles; check its set and its number, or remove it";
        let slot = &mut paired[place.ok_or_else(|| error(unmatched.to_owned()))?];
        if slot.line > 0 {
            return Err(error(format!("line {} answers the same puzzle; keep one", slot.line)));
        }
        *slot = answer;
    }
    Ok(paired)
}
