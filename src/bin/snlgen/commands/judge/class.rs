//! `snlgen judge` on several solutions: a row for each, and grades and feedback if they are asked for.

use std::path::{MAIN_SEPARATOR, PathBuf};

use serde_json::json;
use snlgen::internal::harness::Search;

use super::args::JudgeArgs;
use super::save;
use crate::classroom::feedback::{Feedback, is_feedback};
use crate::classroom::judged::report::{ReportFile, is_report};
use crate::classroom::judged::table::{self, VerdictTable};
use crate::classroom::judged::{JudgedFile, feedback, on_roster};
use crate::classroom::roster;
use crate::classroom::submissions::Submission;
use crate::commands::solutions;
use crate::input::upload::Upload;
use crate::judge::{Effort, Judgement, report};
use crate::output::{Transaction, is_same_file};
use crate::status::Status;
use crate::{console, parallel};

pub(super) fn run(
    args: &JudgeArgs,
    effort: &Effort,
    board_files: &[PathBuf],
) -> anyhow::Result<Status> {
    // Functions and whole programs are scored on the same boards.
    let search = &effort.search(None);
    let roster = args.roster.as_deref().map(roster::read).transpose()?;
    let submissions = solutions::list(&args.files, &args.settings(), |it| is_teachers(it, args))?;
    let solution_files = || submissions.iter().map(|submission| &submission.file);
    let mut files = Transaction::new(args.force);
    files.refuse_to_overwrite(
        solution_files()
            .map(|it| &it.path)
            .chain(board_files)
            .chain(&args.save)
            .chain(&args.roster),
    );
    files.refuse_to_overwrite(
        solution_files().flat_map(|it| it.other_files.iter().flatten()).map(|it| &it.path),
    );
    let report_file = args
        .report
        .as_deref()
        .map(|path| ReportFile::open(path, &args.assignment, &mut files))
        .transpose()?;
    let students = feedback::students(&submissions);
    let feedback_files =
        args.feedback.as_deref().map(|it| Feedback::open(it, &students, &mut files)).transpose()?;

    let table = (!args.json).then(|| VerdictTable::new(&submissions));
    console::print(&table.as_ref().map(VerdictTable::header).unwrap_or_default())?;
    let folder = solutions::folder(&args.files);
    // Each row is printed, and its board saved, as soon as it is known.
    let show = |(index, judgement): (usize, Judgement)| {
        let row = row(&submissions[index], &judgement, search);
        console::print(&match &table {
            Some(table) => table.row(index, &row),
            None => {
                let mut object = judgement.json(search);
                object["student"] = json!(row.submission.student.name);
                format!("{object}\n")
            }
        })?;
        row.notes.iter().for_each(|note| console::note(format_args!("{}: {note}", row.file())));
        let file = &row.submission.file.path;
        let name = file
            .strip_prefix(folder)
            .unwrap_or(file)
            .to_string_lossy()
            .replace(MAIN_SEPARATOR, "/");
        save(args, judgement.failure(), &name).map(|()| row)
    };
    let judge = |file| Judgement::new(file, args.settings(), args.limits(), effort);
    // One solution that hangs must not hold up the other cores.
    let (all, jobs) = (submissions.len(), parallel::jobs(args.jobs));
    let rows: Vec<JudgedFile> =
        parallel::in_order_ahead(all, jobs, solution_files(), judge, |judgements| {
            judgements.enumerate().map(show).collect::<anyhow::Result<_>>()
        })?;

    let (grades, status) =
        roster.as_ref().map(|it| on_roster::grades(it, &rows, search.max_score())).unzip();
    report_file.map_or(Ok(()), |file| file.write(&rows, grades.as_deref()))?;
    feedback_files.map_or(Ok(()), |it| it.write(feedback::texts(&rows), &mut files))?;
    files.commit()?;
    let cut_short = report::cut_short(search.max_score(), search);
    if args.json {
        cut_short.inspect(|text| console::note(text.trim_end()));
    } else {
        console::print(
            &(table::summary(&rows, args.feedback.as_deref()) + &cut_short.unwrap_or_default()),
        )?;
    }
    Ok(rows.iter().map(|row| row.status).chain(status).max().unwrap_or(Status::Success))
}

/// The roster, and an earlier run's feedback or report, may lie among the solutions.
fn is_teachers(Upload { path, text, .. }: &Upload, args: &JudgeArgs) -> bool {
    let is_this_folder = |own| path.is_dir() && same_file::is_same_file(own, path).unwrap_or(false);
    is_feedback(text)
        || args.feedback.as_ref().is_some_and(is_this_folder)
        || args.report.as_ref().is_some_and(|own| is_same_file(own, path))
            && is_report(text, &args.assignment)
        || args.roster.as_ref().is_some_and(|own| is_same_file(own, path))
}

fn row<'a>(submission: &'a Submission, judgement: &Judgement, search: &Search) -> JudgedFile<'a> {
    JudgedFile {
        submission,
        verdict: judgement.verdict().name(),
        status: judgement.status(),
        reason: judgement.reason(),
        score: judgement.score(),
        max_score: search.max_score(),
        notes: judgement.notes.clone(),
        full_report: judgement.full_report.clone(),
    }
}
