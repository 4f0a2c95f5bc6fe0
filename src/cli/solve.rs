//! `snlgen solve`: score boards, and write them in any format.

use std::path::PathBuf;

use clap::{Args, ValueHint};

use super::console;
use super::input::Input;
use super::output::{Output, OutputArgs};
use super::recipe::Recipe;
use super::status::Status;
use super::values;
use crate::format::read::Layout;

#[derive(Args, Debug)]
pub(super) struct SolveArgs {
    /// Files of boards, in any format that snlgen reads; none, or -, is standard input
    #[arg(value_name = "FILE", value_hint = ValueHint::FilePath)]
    files: Vec<PathBuf>,

    /// The input format, in place of detection
    #[arg(long, value_name = "FORMAT", value_parser = values::layout())]
    from: Option<Layout>,

    #[command(flatten)]
    output: OutputArgs,
}

pub(super) fn run(args: &SolveArgs) -> anyhow::Result<Status> {
    let recipe = Recipe::new().word("solve").option("--from", args.from.map(Layout::name));
    let recipe = args.files.iter().map(|file| file.display()).fold(recipe, Recipe::word);
    let (mut input, mut output) = (Input::new(args.from), Output::open(&args.output, recipe)?);
    let outcome = input.read(&args.files, |entry| output.write(entry));
    // The boards before a broken one are results all the same.
    let flushed = output.flush();
    match outcome.and(flushed).and_then(|()| output.finish()) {
        Err(error) if !console::is_closed_pipe(&error) => Err(error),
        _ => Ok(Status::of_check(!input.has_wrong_answer)),
    }
}
