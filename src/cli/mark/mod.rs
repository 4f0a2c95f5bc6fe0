//! `snlgen mark`: check students' roll counts and dice.

mod files;
mod print;

use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow, ensure};
use clap::{Args, ValueHint};
use files::AnswerFile;

use super::console;
use super::input::{self, Input, InputArgs};
use super::output::{Transaction, format_of_file, would_lose};
use super::status::Status;
use crate::format::Format;
use crate::mark::{Key, Marking, grades};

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
    let key = read_key(&args.puzzles)?;
    let files = files::list(args)?;
    let mut transaction = Transaction::new(args.force);
    transaction.refuse_to_overwrite(files.iter().map(AnswerFile::path).chain([&args.puzzles]));
    let grades =
        args.report.as_deref().map(|path| open_grades(path, &mut transaction)).transpose()?;

    let (mut marking, mut status) = (Marking::new(&key), Status::Success);
    for file in &files {
        match file.add_to(&mut marking) {
            // What one student handed in must not stop the class.
            Err(error) if file.is_from_folder() => {
                console::note(format_args!("not marked: {error:#}"));
                status = Status::Error;
            }
            outcome => outcome?,
        }
    }
    marking.notes().for_each(console::note);
    if marking.has_unmatched() {
        status = Status::Error;
    }
    ensure!(
        status == Status::Success || marking.has_answers(),
        "no answer could be marked; the lines above say why"
    );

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

fn read_key(path: &Path) -> anyhow::Result<Key> {
    let name = input::name(path);
    ensure!(
        !format_of_file(path).is_some_and(Format::is_drawing),
        "{name} is for people to read; use the .jsonl key, which --key key.jsonl writes"
    );
    let (mut input, mut entries) = (Input::new(InputArgs::default()), Vec::new());
    input.read(&[path.to_owned()], |entry, _| {
        entries.push(entry);
        Ok(())
    })?;
    ensure!(
        input.status == Status::Success,
        "{name} stores a wrong answer, so its boards may not be those that were handed out; make \
         the key again, or if the boards are right, mend it with snlgen solve"
    );
    Key::new(entries).map_err(|error| anyhow!("{name}: {error}"))
}

fn open_grades(path: &Path, transaction: &mut Transaction) -> anyhow::Result<File> {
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
    transaction
        .claim(path, || if files::is_grades_file(path) { Ok(()) } else { Err(foreign()) })?;
    transaction.create(path)
}
