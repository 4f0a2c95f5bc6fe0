//! `snlgen mark`: check students' roll counts and dice.

mod answers;
mod verdict;

use std::collections::HashMap;
use std::fmt::Write;
use std::path::PathBuf;

use answers::Answer;
use anyhow::{Context, bail};
use clap::{Args, ValueHint};
use serde_json::{Value, json};

use super::console;
use super::input::{self, Input, InputArgs};
use super::status::Status;
use crate::board::Board;
use crate::solve::{answer_number, min_rolls};
use crate::text::{STRONG, printable};

#[derive(Args, Debug)]
pub(super) struct MarkArgs {
    /// The puzzles, in any format that snlgen reads, such as the file of --key key.jsonl
    #[arg(value_hint = ValueHint::FilePath)]
    puzzles: PathBuf,

    /// One answer a line: a roll count, or dice. Or JSON Lines or CSV with set, puzzle, and rolls or dice
    #[arg(value_hint = ValueHint::FilePath)]
    answers: PathBuf,

    /// Print one JSON object for each puzzle
    #[arg(long)]
    json: bool,
}

#[derive(Clone)]
struct Question {
    set: Option<String>,
    puzzle: usize,
    board: Board,
}

pub(super) fn run(args: &MarkArgs) -> anyhow::Result<Status> {
    let mut questions = Vec::new();
    Input::new(InputArgs::default()).read(std::slice::from_ref(&args.puzzles), |entry| {
        let puzzle = entry.number_in_set().unwrap_or(questions.len() + 1);
        questions.push(Question {
            set: entry.set.map(|set| set.to_string()),
            puzzle,
            board: entry.board,
        });
        Ok(())
    })?;
    let (name, text) = input::read_text(&args.answers)?;
    let answers = answers::parse(&name, &text)?;
    let questions = for_each_student(questions, &answers);
    let answers = pair_up(&questions, answers, &name)?;

    let (mut report, mut right, mut marked) = (String::new(), 0, questions.iter().zip(&answers));
    for set in questions.chunk_by(|a, b| a.set == b.set) {
        let label = set[0].set.as_deref().map(|set| format!("Set {}", printable(set)));
        let (before, mut faults) = (right, String::new());
        for (question, answer) in marked.by_ref().take(set.len()) {
            let mark = verdict::mark(&question.board, answer);
            right += usize::from(mark.result == "right");
            if args.json {
                writeln!(report, "{}", object(question, &mark))?;
            } else if mark.result != "right" {
                let line =
                    format!("  Puzzle {}: {}: {}", question.puzzle, mark.result, mark.detail);
                writeln!(faults, "{}", line.trim_end_matches([':', ' ']))?;
            }
        }
        if !args.json {
            report.extend(label.map(|label| {
                format!("{STRONG}{label}: {} of {} right{STRONG:#}\n", right - before, set.len())
            }));
            report += &faults;
        }
    }
    if !args.json {
        writeln!(report, "{STRONG}In all: {right} of {} right{STRONG:#}", questions.len())?;
    }
    console::print(&report)?;
    Ok(Status::of_check(right == questions.len()))
}

fn object(question: &Question, mark: &verdict::Mark) -> Value {
    let set = question
        .set
        .as_ref()
        .map(|set| set.parse::<u64>().map_or(json!(set), |number| json!(number)));
    json!({
        "set": set,
        "puzzle": question.puzzle,
        "result": mark.result,
        "roll": mark.roll,
        "expected": answer_number(min_rolls(&question.board)),
        "detail": Some(&mark.detail).filter(|detail| !detail.is_empty()),
    })
}

/// Where the puzzles are in no sets but the answers are, everyone had the same sheet.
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
    let sheet = |set: &String| {
        questions
            .iter()
            .map(|question| Question { set: Some(set.clone()), ..question.clone() })
            .collect::<Vec<_>>()
    };
    students.into_iter().flat_map(sheet).collect()
}

/// The answer to each question. One that names no puzzle is for the next, in its set if it names one.
fn pair_up(
    questions: &[Question],
    answers: Vec<Answer>,
    name: &str,
) -> anyhow::Result<Vec<Answer>> {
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
        let line = answer.line;
        let slot = &mut paired[place.with_context(|| format!("{name}:{line}: this answer matches none of the puzzles; check its set and its number, or remove it"))?];
        if slot.line > 0 {
            bail!("{name}:{line}: line {} answers the same puzzle; keep one", slot.line);
        }
        *slot = answer;
    }
    Ok(paired)
}
