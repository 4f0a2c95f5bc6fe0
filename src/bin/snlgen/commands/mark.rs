//! `snlgen mark`: check students' roll counts and dice.

use std::path::PathBuf;

use clap::builder::NonEmptyStringValueParser;
use clap::{Args, ValueHint};
use snlgen::internal::text::counted;

use crate::classroom::mark::{ColumnChoice, Key, Marking, answer_files, report};
use crate::console;
use crate::output::Transaction;
use crate::status::Status;

#[derive(Args, Debug)]
pub(super) struct MarkArgs {
    /// The puzzles, in any format that snlgen reads, such as the file of --key key.jsonl
    #[arg(value_hint = ValueHint::FilePath)]
    puzzles: PathBuf,

    /// Files or folders of answers: from the web page, a form's CSV or .xlsx, or one answer a line
    #[arg(required = true, value_hint = ValueHint::AnyPath)]
    answers: Vec<PathBuf>,

    /// What a column holds: name, id, set, puzzle, answer, ignore or a puzzle's number; may be repeated
    #[arg(long, value_name = "HEADING=ROLE", allow_hyphen_values = true)]
    column: Vec<ColumnChoice>,

    /// Print one JSON object for each puzzle
    #[arg(long)]
    json: bool,

    /// Also write the grades as CSV, with a row for each student, for Canvas or Moodle to import
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    report: Option<PathBuf>,

    /// The heading of the report's scores, by which a gradebook knows the assignment
    #[arg(long, value_name = "NAME", default_value = "score", value_parser = NonEmptyStringValueParser::new(), requires = "report")]
    assignment: String,

    /// Write each student's results, as a text file in this folder
    #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath)]
    feedback: Option<PathBuf>,

    /// Replace the files of --report and --feedback even if snlgen did not write them
    #[arg(long)]
    force: bool,
}

pub(super) fn run(args: &MarkArgs) -> anyhow::Result<Status> {
    let key = Key::read(&args.puzzles)?;
    let files =
        answer_files::read(&args.answers, (&key, &args.puzzles), &args.column, &args.assignment)?;
    let marking = Marking::new(&key, &files);
    marking.notes(&files).iter().for_each(console::note);

    let mut transaction = Transaction::new(args.force);
    transaction.refuse_to_overwrite(files.iter().map(|file| &file.path).chain([&args.puzzles]));
    if let Some(folder) = &args.feedback {
        report::write_feedback(folder, &marking.sheets, &mut transaction)?;
    }
    if let Some(path) = &args.report {
        report::write_grades(path, &key, &marking.sheets, &args.assignment, &mut transaction)?;
    }
    transaction.commit()?;

    if args.json {
        report::print_json(&marking.sheets)?
    } else {
        report::print_text(&marking.sheets)?
    }
    if marking.status() == Status::Error {
        let held = match marking.held() {
            0 => String::new(),
            count => format!(", so there is no score yet for {}", counted(count as u64, "student")),
        };
        console::error(format_args!(
            "something is \"unreadable\" or \"not marked\"{held}; mend it, and mark again"
        ));
    }
    Ok(marking.status())
}
