//! `snlgen judge`: find the smallest board that a solution gets wrong.

mod args;
mod class;

use std::path::PathBuf;

use snlgen::Board;
use snlgen::internal::format::Format;
use snlgen::internal::harness::Failure;
use snlgen::internal::text::boards;

use crate::console::{self, Progress};
use crate::input::{Input, InputArgs};
use crate::judge::{self, Effort, JudgeError, Runner, Solution, Verdict, report};
use crate::output::SavedBoards;
use crate::parallel;
use crate::status::Status;

pub(super) use args::JudgeArgs;

pub(super) fn run(args: &JudgeArgs) -> anyhow::Result<Status> {
    // The boards are read first, so that a mistake in a file of them does not cost a whole run.
    let (own_boards, board_files) = own_boards(args)?;
    let effort = args.effort(own_boards);
    args.solution_args.check_sandbox(&args.files, effort.is_class)?;
    let solution = match args.files.first() {
        _ if effort.is_class => return class::run(args, &effort, &board_files),
        Some(file) => judge::read(file, args.settings())
            .and_then(|source| Ok(Solution::build(source, args.limits())?)),
        None => Ok(Solution::command(&args.command, args.format().unwrap_or(Format::Grid))),
    };
    match solution.and_then(|solution| judge_one(args, &solution, &effort)) {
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

fn judge_one(args: &JudgeArgs, solution: &Solution, effort: &Effort) -> anyhow::Result<Status> {
    solution.notes.iter().for_each(console::note);
    let progress = Progress::new(None, true);
    let search = &effort.search(solution.boards_per_input());
    let mut runner = Runner::new(solution, args.limits(), parallel::jobs(args.jobs));
    let report = runner.judge(search, || progress.advance(1))?;
    drop(progress);
    console::print(&if args.json {
        format!("{}\n", report::json(&report, search))
    } else {
        report::text(&report, solution, search)
    })?;
    save(args, report.failure.as_ref(), &args.solution_name())?;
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

/// Adds the failing board to the file of `--save`.
fn save(args: &JudgeArgs, failure: Option<&Failure>, solution: &str) -> anyhow::Result<()> {
    let Some((path, failure)) = args.save.as_deref().zip(failure) else { return Ok(()) };
    SavedBoards::add(path, &failure.board, &report::record(failure, solution))
}
