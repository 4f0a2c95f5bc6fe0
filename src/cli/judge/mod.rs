//! `snlgen judge`: find the smallest board that a solution gets wrong.

mod report;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Context, ensure};
use clap::{ArgGroup, Args, ValueHint, value_parser};

use super::console::{self, Progress};
use super::input::{self, Input};
use super::parallel;
use super::save::SavedBoards;
use super::status::Status;
use super::values;
use crate::board::Board;
use crate::corpus;
use crate::format::read::{Decoder, Layout};
use crate::format::{Entry, jsonl};
use crate::judge::{InputFormat, JudgeError, Language, Limits, Program, Runner, Solution, Source};
use crate::trial::{Failure, Trial};

const DEFAULT_BOARDS: u64 = 20_000;
const DIAGNOSIS_TIME: Duration = Duration::from_secs(10);
const DEFAULT_TIME: Duration = Duration::from_secs(10);

#[derive(Args, Debug)]
#[command(group = ArgGroup::new("subject").required(true), override_usage = "snlgen judge [OPTIONS] <FILE>\n       snlgen judge [OPTIONS] -- <COMMAND>...")]
pub(super) struct JudgeArgs {
    /// A solution as pasted from LeetCode, in Python, C++, Java, JavaScript or Rust
    #[arg(group = "subject", value_hint = ValueHint::FilePath)]
    file: Option<PathBuf>,

    /// A program that reads one board and prints its answer
    #[arg(group = "subject", last = true)]
    command: Vec<OsString>,

    /// The file's language [default: by its extension, else by its text]
    #[arg(short, long, value_parser = values::language(), conflicts_with = "command")]
    language: Option<Language>,

    /// The compiler or interpreter to use [default: the usual one on PATH]
    #[arg(long, value_name = "PROGRAM", conflicts_with = "command", value_hint = ValueHint::CommandName)]
    toolchain: Option<PathBuf>,

    /// How a command gets its board
    #[arg(short, long, default_value = "grid", value_parser = values::command_format(), conflicts_with = "file")]
    format: InputFormat,

    /// Try these boards too, after the regression corpus; may be repeated
    #[arg(short, long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    boards: Vec<PathBuf>,

    /// The format of the --boards files, in place of detection
    #[arg(long, value_name = "FORMAT", value_parser = values::layout(), requires = "boards")]
    from: Option<Layout>,

    /// Add the failing board to this jsonl file, unless it is there
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    save: Option<PathBuf>,

    /// Print one JSON object
    #[arg(long)]
    json: bool,

    /// Stop after this many boards [default: 20000, unless --time is given]
    #[arg(short, long, value_parser = value_parser!(u64).range(1..), help_heading = "Effort")]
    count: Option<u64>,

    /// Stop after this many seconds [default: 10, unless --count is given]
    #[arg(short, long, value_name = "SECONDS", value_parser = seconds, help_heading = "Effort")]
    time: Option<Duration>,

    /// Seconds to spend on shrinking a failing board
    #[arg(long, value_name = "SECONDS", default_value = "5", value_parser = seconds, help_heading = "Effort")]
    shrink_time: Duration,

    /// Seed of the generated boards
    #[arg(long, value_name = "N", default_value_t = 909, help_heading = "Effort")]
    seed: u64,

    /// Copies of a command to run at once [default: all cores]
    #[arg(short, long, value_name = "N", value_parser = value_parser!(u16).range(1..=1024), help_heading = "Effort")]
    jobs: Option<u16>,

    /// Seconds for one board
    #[arg(long, value_name = "SECONDS", default_value = "2", value_parser = seconds, help_heading = "Limits")]
    time_limit: Duration,

    /// Resident memory, in MiB
    #[arg(long, value_name = "MIB", default_value_t = 512, value_parser = value_parser!(u32).range(1..), help_heading = "Limits")]
    memory_limit: u32,

    /// Output for one board, in MiB
    #[arg(long, value_name = "MIB", default_value_t = 16, value_parser = value_parser!(u32).range(1..), help_heading = "Limits")]
    output_limit: u32,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.strip_suffix('s').unwrap_or(text).parse().ok();
    seconds
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok())
        .ok_or("write seconds, as in 2 or 0.5")
}

pub(super) fn run(args: &JudgeArgs) -> anyhow::Result<Status> {
    // Every file is read first, so that a mistake in one does not cost a whole run.
    let mut own_boards = Vec::new();
    if !args.boards.is_empty() {
        Input::new(args.from).read(&args.boards, |entry| {
            own_boards.push(entry.board);
            Ok(())
        })?;
    }
    args.save.as_deref().map(SavedBoards::read).transpose()?;
    let source = args.file.as_deref().map(|path| read_source(path, args)).transpose()?;

    let started = Instant::now();
    let outcome = prepare(args, source, own_boards).and_then(|(solution, limits, trial)| {
        let progress = Progress::new(None, true);
        let mut runner = Runner::new(&solution, limits, parallel::jobs(args.jobs));
        let report = trial.run(&mut runner, || progress.advance(1))?;
        drop(runner);
        Ok((solution, trial, report))
    });
    let (solution, trial, mut report) = match outcome {
        Err(JudgeError::Compile(said)) => {
            console::print(&report::compile_error(&said, args.json))?;
            return Ok(Status::CheckFailed);
        }
        other => other?,
    };
    if let Some(failure) = &mut report.failure {
        solution.locate_crash(failure);
    }
    console::print(&if args.json {
        report::json(&report)
    } else {
        report::text(&report, &solution, &trial, started.elapsed())
    })?;
    if let (Some(path), Some(failure)) = (&args.save, &report.failure) {
        save(path, failure)?;
    }
    Ok(Status::of_check(report.failure.is_none()))
}

fn read_source(path: &Path, args: &JudgeArgs) -> anyhow::Result<Source> {
    const LONGEST: usize = 4 << 20;
    let (name, file) = input::open(path)?;
    let (mut decoder, mut text) = (Decoder::new(file), String::new());
    while decoder.read_into(&mut text).with_context(|| format!("cannot read {name}"))? {
        ensure!(
            text.len() < LONGEST,
            "{name} is too long for a solution; to judge a program, put -- before it"
        );
    }
    let language = args.language.or_else(|| Language::detect(path, &text)).with_context(|| {
        format!(
            "cannot tell the language of {name}; name it with --language, or judge a whole program \
             with `snlgen judge -- COMMAND`"
        )
    })?;
    Ok(Source { path: path.to_owned(), text, language, toolchain: args.toolchain.clone() })
}

fn prepare(
    args: &JudgeArgs,
    source: Option<Source>,
    own_boards: Vec<Board>,
) -> Result<(Solution, Limits, Trial), JudgeError> {
    let mebibytes = |count: u32| u64::from(count) << 20;
    let limits = Limits {
        time: args.time_limit,
        memory: mebibytes(args.memory_limit),
        output: mebibytes(args.output_limit),
    };
    let solution = match source {
        Some(source) => Solution::Function(Box::new(Program::build(source, limits)?)),
        None => Solution::Command(args.command.clone(), args.format),
    };
    let forbidden = own_boards.iter().filter(|board| !solution.allows(board)).count();
    if forbidden > 0 {
        console::note(format_args!(
            "Leaving out {} that the site's rules forbid.",
            crate::text::boards(forbidden as u64)
        ));
    }
    let corpus = corpus::corpus().iter().map(|case| case.board.clone());
    let listed: Vec<Board> =
        corpus.chain(own_boards).filter(|board| solution.allows(board)).collect();
    let (most_boards, hunt_time) = match (args.count, args.time) {
        (None, None) => (DEFAULT_BOARDS.max(listed.len() as u64), DEFAULT_TIME),
        (count, time) => (count.unwrap_or(u64::MAX), time.unwrap_or(Duration::MAX)),
    };
    let most_boards = most_boards.try_into().unwrap_or(usize::MAX);
    let (seed, shrink_time, diagnosis_time) = (args.seed, args.shrink_time, DIAGNOSIS_TIME);
    Ok((
        solution,
        limits,
        Trial { listed, seed, most_boards, hunt_time, shrink_time, diagnosis_time },
    ))
}

fn save(path: &Path, failure: &Failure) -> anyhow::Result<()> {
    let (name, why) = match failure.mistake() {
        Some(mistake) => (mistake.name, mistake.wrong),
        None => (failure.reply.fault().verdict, "A judged solution failed on this board."),
    };
    let mut record = Vec::new();
    jsonl::write(&Entry::named(failure.board.clone(), name, why), &mut record);
    SavedBoards::add(path, &failure.board, &record)
}
