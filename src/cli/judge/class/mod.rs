//! Several solutions at once: a row for each, and grades and feedback if they are asked for.

mod feedback;
mod grades;
mod row;
mod table;

use std::path::PathBuf;

use feedback::{Feedback, is_feedback};
use grades::{Grades, is_report};
use row::JudgedFile;
use table::VerdictTable;

use super::args::JudgeArgs;
use super::{report, save};
use crate::cli::output::{Transaction, is_same_file};
use crate::cli::status::Status;
use crate::cli::{console, input, parallel, solutions};
use crate::judge::Upload;
use crate::trial::Search;

pub(super) fn run(
    args: &JudgeArgs,
    search: &Search,
    board_files: &[PathBuf],
) -> anyhow::Result<Status> {
    let is_ours = |Upload { path, text, .. }: &Upload| {
        is_feedback(text)
            || args.feedback.as_ref().is_some_and(|own| {
                path.is_dir() && same_file::is_same_file(own, path).unwrap_or(false)
            })
            || args.report.as_ref().is_some_and(|own| is_same_file(own, path)) && is_report(text)
    };
    let submissions = solutions::list(&args.files, &args.settings(), is_ours)?;
    let mut files = Transaction::new(args.force);
    files.refuse_to_overwrite(
        submissions.iter().map(|it| &it.path).chain(board_files).chain(&args.save),
    );
    files.refuse_to_overwrite(
        submissions.iter().flat_map(|it| it.other_files.iter().flatten()).map(|it| &it.path),
    );
    let grades = args.report.as_deref().map(|path| Grades::open(path, &mut files)).transpose()?;
    let feedback = args.feedback.as_deref().map(|it| Feedback::open(it, &submissions, &mut files));
    let feedback = feedback.transpose()?;

    let table = (!args.json).then(|| VerdictTable::new(&submissions));
    console::print(&table.as_ref().map(VerdictTable::header).unwrap_or_default())?;
    let judge = |submission| JudgedFile::judge(submission, args, search);
    let rows: Vec<JudgedFile> =
        parallel::in_order(parallel::jobs(args.jobs), submissions.iter(), judge, |rows| {
            let show = |(index, row)| show(index, &row, table.as_ref(), args, search).map(|()| row);
            rows.enumerate().map(show).collect::<anyhow::Result<_>>()
        })?;

    grades.map_or(Ok(()), |grades| grades.write(&rows))?;
    feedback.map_or(Ok(()), |feedback| feedback.write(&rows, &mut files))?;
    files.commit()?;

    let cut_short = report::cut_short(search.top_score(), search);
    if args.json {
        cut_short.inspect(|text| console::note(text.trim_end()));
    } else {
        console::print(&(summary(&rows, args) + &cut_short.unwrap_or_default()))?;
    }
    Ok(rows.iter().map(JudgedFile::status).max().unwrap_or(Status::Success))
}

/// Prints a row as soon as it is known, and saves its board.
fn show(
    index: usize,
    row: &JudgedFile,
    table: Option<&VerdictTable>,
    args: &JudgeArgs,
    search: &Search,
) -> anyhow::Result<()> {
    let json = || format!("{}\n", row.json(search));
    console::print(&table.map_or_else(json, |table| table.row(index, row)))?;
    row.notes.iter().for_each(|note| console::note(format_args!("{}: {note}", row.file())));
    args.save.as_deref().zip(row.failure()).map_or(Ok(()), |(path, failure)| save(path, failure))
}

fn summary(rows: &[JudgedFile], args: &JudgeArgs) -> String {
    let count = |status| rows.iter().filter(|row| row.status() == status).count();
    let not_judged = match count(Status::Error) {
        0 => String::new(),
        count => format!(", {count} not judged"),
    };
    let reports = match &args.feedback {
        Some(folder) => format!("The full reports are in {}.", input::name(folder)),
        None => "For the full reports, add --feedback DIR.".to_owned(),
    };
    format!("\n{} of {} accepted{not_judged}. {reports}\n", count(Status::Success), rows.len())
}
