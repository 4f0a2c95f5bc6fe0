//! `snlgen mark`: check students' roll counts and dice.

use std::path::PathBuf;

use anyhow::anyhow;
use clap::{Args, ValueHint};
use serde_json::json;

use super::console;
use super::input::{self, Input, InputArgs};
use super::status::Status;
use crate::mark::{Mark, Question, mark};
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

pub(super) fn run(args: &MarkArgs) -> anyhow::Result<Status> {
    let mut puzzles = Vec::new();
    Input::new(InputArgs::default()).read(std::slice::from_ref(&args.puzzles), |entry, _| {
        puzzles.push(entry);
        Ok(())
    })?;
    let (name, answers) = input::read_text(&args.answers)?;
    let marks = mark(puzzles, &answers).map_err(|error| anyhow!("{name}:{error}"))?;
    console::print(&if args.json {
        marks.iter().map(json_line).collect()
    } else {
        report(&marks)
    })?;
    Ok(Status::of_check(marks.iter().all(|(_, mark)| *mark == Mark::Right)))
}

/// Each set's score and the marks that are not right, and then the whole score.
fn report(marks: &[(Question, Mark)]) -> String {
    let score = |label: &str, marks: &[(Question, Mark)]| {
        let right = marks.iter().filter(|(_, mark)| *mark == Mark::Right).count();
        format!("{STRONG}{label}: {right} of {} right{STRONG:#}\n", marks.len())
    };
    let mut report = String::new();
    for set in marks.chunk_by(|(a, _), (b, _)| a.set == b.set) {
        if let Some(name) = &set[0].0.set {
            report += &score(&format!("Set {}", printable(name)), set);
        }
        for (question, mark) in set.iter().filter(|(_, mark)| *mark != Mark::Right) {
            let why = mark.why().map(|why| format!(": {why}")).unwrap_or_default();
            report += &format!("  Puzzle {}: {}{why}\n", question.puzzle, mark.name());
        }
    }
    report + &score("In all", marks)
}

fn json_line((question, mark): &(Question, Mark)) -> String {
    let set = question
        .set
        .as_ref()
        .map(|set| set.parse::<u64>().map_or(json!(set), |number| json!(number)));
    let object = json!({
        "set": set,
        "puzzle": question.puzzle,
        "result": mark,
        "roll": if let Mark::Illegal { roll, .. } = mark { Some(roll) } else { None },
        "expected": answer_number(min_rolls(&question.board)),
        "detail": mark.why(),
    });
    format!("{object}\n")
}
