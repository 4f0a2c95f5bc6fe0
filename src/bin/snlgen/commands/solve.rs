//! `snlgen solve`: score boards, and write them in any format.

use std::path::{Path, PathBuf};

use clap::{Args, ValueHint, value_parser};
use snlgen::internal::format::{Entry, Format};

use crate::input::{Input, InputArgs};
use crate::output::{BoardOrigin, CommandLine, Output, OutputArgs, is_same_file};
use crate::status::Status;
use crate::{console, parallel};

#[derive(Args, Debug)]
pub(super) struct SolveArgs {
    /// Files or folders of boards, in any format that snlgen reads; none, or -, is standard input
    #[arg(value_name = "FILE_OR_DIR", value_hint = ValueHint::AnyPath)]
    files: Vec<PathBuf>,

    /// Rate each board from 1 to 5 stars, by the decisions that its shortest game needs
    #[arg(long)]
    stars: bool,

    /// Puzzles in the earlier parts of a book, which this one numbers on from
    #[arg(long, value_name = "N", requires = "book")]
    start: Option<u32>,

    /// Threads; the output does not depend on it [default: all cores]
    #[arg(short, long, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    jobs: Option<u16>,

    #[command(flatten)]
    input: InputArgs,

    #[command(flatten)]
    output: OutputArgs,
}

pub(super) fn run(args: &SolveArgs) -> anyhow::Result<Status> {
    let command_line = CommandLine::new()
        .word("solve")
        .flag("--stars", args.stars)
        .option("--start", args.start)
        .option("--from", args.input.from.map(Format::name))
        .option("--size", args.input.size);
    let command_line =
        args.files.iter().map(|file| file.display()).fold(command_line, CommandLine::word);
    let mut input = Input::new(args.input);
    (input.rates_all, input.jobs) = (args.stars, parallel::jobs(args.jobs));
    let is_output = |path: &Path| args.output.file().is_some_and(|own| is_same_file(own, path));
    let files = if args.files.is_empty() {
        vec!["-".into()]
    } else {
        input.list(&args.files, is_output)?
    };
    let mut output =
        Output::open(&args.output, command_line, BoardOrigin::Files(input.options()), &files)?;
    output.start_book_at(args.start.unwrap_or(0).into());
    let format = output.format();
    if args.stars && !args.output.shows_stars(format) {
        console::note(
            "--stars has no effect on this output; stars show in jsonl, text, and drawings without --bare.",
        );
    }
    // `text` numbers its boards, so it is written in turn.
    let outcome = match output.stream_encoder().filter(|_| format != Format::Text) {
        Some(encoder) => {
            let encode = |entries: Vec<Entry>| {
                let mut bytes = Vec::new();
                entries.iter().try_for_each(|entry| encoder.encode(entry, 0, &mut bytes))?;
                anyhow::Ok((bytes, entries.len() as u64))
            };
            input.read_in_batches(&files, encode, |batch, _| {
                batch.and_then(|(bytes, boards)| output.write_encoded(&bytes, boards))
            })
        }
        None => input.read(&files, |entry, _| output.write(entry)),
    };
    // The boards before a broken one are results all the same.
    let flushed = output.flush();
    match outcome.and(flushed).and_then(|()| output.finish()) {
        Err(error) if !console::is_closed_pipe(&error) => Err(error),
        _ => Ok(input.status),
    }
}
