//! `snlgen judge`: find the smallest board that a solution gets wrong.

mod args;
mod class;
mod report;

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

pub(super) use args::JudgeArgs;

use super::console::{self, Progress};
use super::input::{Input, InputArgs};
use super::output::SavedBoards;
use super::status::Status;
use super::{parallel, solutions};
use crate::board::Board;
use crate::corpus::corpus_for;
use crate::format::{Entry, Format, jsonl};
use crate::hunt::BOARDS_FOR_EVERY_ANSWER;
use crate::judge::{JudgeError, Runner, Solution, Verdict};
use crate::text::boards;
use crate::trial::{Failure, Search};

const DEFAULT_BOARDS: usize = 20_000;
const DEFAULT_TIME: Duration = Duration::from_secs(10);
const EXPLAIN_TIME: Duration = Duration::from_secs(10);

pub(super) fn run(args: &JudgeArgs) -> anyhow::Result<Status> {
    // The boards are read first, so that a mistake in a file of them does not cost a whole run.
    let (own_boards, board_files) = own_boards(args)?;
    let started = Instant::now();
    let is_for_a_class = args.report.is_some() || args.feedback.is_some();
    let solution = match &args.files[..] {
        [] => Ok(Solution::command(&args.command, args.format().unwrap_or(Format::Grid))),
        [file] if !file.is_dir() && !is_for_a_class => solutions::read(file, args.settings())
            .and_then(|source| Ok(Solution::build(source, args.limits())?)),
        _ => return class::run(args, &search(args, own_boards, 0), &board_files),
    };
    let search = search(args, own_boards, DEFAULT_BOARDS);
    match solution.and_then(|solution| judge_one(args, &solution, &search, started)) {
        Err(error) => match error.downcast()? {
            JudgeError::Compile(diagnostics) => {
                console::print(&match args.json {
                    true => {
                        format!("{}\n", report::without_a_run(Verdict::CompileError, &diagnostics))
                    }
                    false => report::compile_error(&diagnostics),
                })?;
                Ok(Status::CheckFailed)
            }
            trouble => Err(trouble.into()),
        },
        status => status,
    }
}

fn judge_one(
    args: &JudgeArgs,
    solution: &Solution,
    search: &Search,
    started: Instant,
) -> anyhow::Result<Status> {
    solution.notes.iter().for_each(console::note);
    let progress = Progress::new(None, true);
    let report = search
        .run(&mut Runner::new(solution, args.limits(), parallel::jobs(args.jobs)), || {
            progress.advance(1)
        })?;
    drop(progress);
    console::print(&if args.json {
        format!("{}\n", report::json(&report, search))
    } else {
        report::text(&report, solution, search, started.elapsed())
    })?;
    if let (Some(path), Some(failure)) = (&args.save, &report.failure) {
        save(path, failure)?;
    }
    Ok(Status::of_check(report.failure.is_none()))
}

/// The boards of `--boards`, and their files.
fn own_boards(args: &JudgeArgs) -> anyhow::Result<(Vec<Board>, Vec<PathBuf>)> {
    let mut input = Input::new(InputArgs { from: args.from, ..InputArgs::default() });
    let mut files = input.list(&args.boards, |_| false)?;
    // The file that --save adds to has no boards before the first failure.
    if let Some(path) = &args.save
        && SavedBoards::read(path)?.is_empty()
    {
        files.retain(|file| std::path::absolute(file).ok() != std::path::absolute(path).ok());
    }
    let (mut allowed, mut forbidden) = (Vec::new(), 0);
    input.read(&files, |entry, _| {
        match args.site().is_none_or(|site| site.allows(&entry.board)) {
            true => allowed.push(entry.board),
            false => forbidden += 1,
        }
        Ok(())
    })?;
    if forbidden > 0 {
        console::note(format_args!(
            "Leaving out {} that the site's rules forbid.",
            boards(forbidden)
        ));
    }
    Ok((allowed, files))
}

/// Without `--count` or `--time`, it runs `usual` boards, or enough to include every possible
/// roll count if that is more.
fn search(args: &JudgeArgs, mut listed: Vec<Board>, usual: usize) -> Search {
    listed.extend(corpus_for(args.site()).iter().map(|case| case.board.clone()));
    let count = args.count.map(|count| count.try_into().unwrap_or(usize::MAX));
    let (max_boards, generate_time) = match (count, args.time) {
        (None, None) => (usual.max(listed.len() + BOARDS_FOR_EVERY_ANSWER), DEFAULT_TIME),
        (count, time) => (count.unwrap_or(usize::MAX), time.unwrap_or(Duration::MAX)),
    };
    let (seed, shrink_time) = (args.seed, args.shrink_time);
    Search { listed, seed, max_boards, generate_time, shrink_time, explain_time: EXPLAIN_TIME }
}

fn save(path: &Path, failure: &Failure) -> anyhow::Result<()> {
    let (name, why) = match failure.mistake() {
        Some(mistake) => (mistake.name, mistake.wrong),
        None => {
            (Verdict::from(failure.reply.fault()).name(), "A judged solution failed on this board.")
        }
    };
    let mut record = Vec::new();
    jsonl::write(&Entry::named(failure.board.clone(), name, why), &mut record);
    SavedBoards::add(path, &failure.board, &record)
}
