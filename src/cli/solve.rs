//! `snlgen solve`: score boards, and write them in any format.

use std::path::PathBuf;

use anyhow::ensure;
use clap::{Args, ValueHint};

use super::console;
use super::input::{self, Input, InputArgs};
use super::output::{Output, OutputArgs};
use super::recipe::Recipe;
use super::status::Status;
use crate::format::Format;

#[derive(Args, Debug)]
pub(super) struct SolveArgs {
    /// Files of boards, in any format that snlgen reads; none, or -, is standard input
    #[arg(value_name = "FILE", value_hint = ValueHint::FilePath)]
    files: Vec<PathBuf>,

    /// Rate each board from 1 to 5 stars, by the decisions that its shortest game needs
    #[arg(long)]
    stars: bool,

    #[command(flatten)]
    input: InputArgs,

    #[command(flatten)]
    output: OutputArgs,
}

pub(super) fn run(args: &SolveArgs) -> anyhow::Result<Status> {
    let recipe = Recipe::new()
        .word("solve")
        .flag("--stars", args.stars)
        .option("--from", args.input.from.map(Format::name))
        .option("--size", args.input.size);
    let recipe = args.files.iter().map(|file| file.display()).fold(recipe, Recipe::word);
    let (mut input, mut output) = (Input::new(args.input), Output::open(&args.output, recipe)?);
    let files = if args.files.is_empty() { vec![PathBuf::from("-")] } else { args.files.clone() };
    let format = output.format();
    input.rates_all = args.stars;
    if args.stars && !args.output.shows_stars(format) {
        console::note(
            "--stars has no effect on this output; stars show in jsonl, text, and drawings without --bare.",
        );
    }
    for file in &files {
        if output.replaces(file)? {
            ensure!(
                format.notation().is_some(),
                "{} would be replaced by {} output, which cannot be read back; name another file, or pass -f jsonl",
                input::name(file),
                format.name()
            );
            input.replaced.insert(file.clone());
        }
    }
    let replaced = input.replaced.clone();
    let outcome = input.read(&files, |entry, file| {
        ensure!(
            format == Format::Jsonl || !entry.has_labels() || !replaced.contains(file),
            "replacing {} would lose its records' names and other fields; write somewhere else, or pass -f jsonl",
            input::name(file)
        );
        output.write(entry)
    });
    // The boards before a broken one are results all the same.
    let flushed = output.flush();
    match outcome.and(flushed).and_then(|()| output.finish()) {
        Err(error) if !console::is_closed_pipe(&error) => Err(error),
        _ => Ok(input.status),
    }
}
