//! `snlgen mark`: check students' roll counts and dice.

use std::io::Write;
use std::path::PathBuf;

use anyhow::Context;
use clap::{Args, ValueHint};

use crate::classroom::mark::answer_files::{self, AnswerFile};
use crate::classroom::mark::{Key, grades, print};
use crate::console;
use crate::output::Transaction;
use crate::status::Status;

#[derive(Args, Debug)]
pub(super) struct MarkArgs {
    /// The puzzles, in any format that snlgen reads, such as the file of --key key.jsonl
    #[arg(value_hint = ValueHint::FilePath)]
    puzzles: PathBuf,

    /// Files or folders of answers: saved from the web page, exported as CSV, or one answer a line
    #[arg(required = true, value_hint = ValueHint::AnyPath)]
    answers: Vec<PathBuf>,

    /// Print one JSON object for each puzzle
    #[arg(long)]
    json: bool,

    /// Also write the grades as CSV, with a row for each student
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    report: Option<PathBuf>,

    /// Replace the file of --report even if it holds something else than mark's grades
    #[arg(long, requires = "report")]
    force: bool,
}

pub(super) fn run(args: &MarkArgs) -> anyhow::Result<Status> {
    let key = Key::read(&args.puzzles)?;
    let files = answer_files::list(&args.answers, &args.puzzles, args.report.as_deref())?;
    let mut transaction = Transaction::new(args.force);
    transaction.refuse_to_overwrite(files.iter().map(AnswerFile::path).chain([&args.puzzles]));
    let grades =
        args.report.as_deref().map(|path| grades::open(path, &mut transaction)).transpose()?;

    let (marking, status) = answer_files::mark_all(&key, &files)?;
    if let Some(mut file) = grades {
        let written = file.write_all(&grades::write(&key, marking.marksheets())?);
        written.context("cannot write the file of --report")?;
    }
    transaction.commit()?;
    let are_all_right = print::marks(marking.marksheets(), args.json)?;
    if status == Status::Error {
        console::error("the marks may be incomplete; see \"not marked\" above");
    }
    Ok(status.max(Status::of_check(are_all_right)))
}
