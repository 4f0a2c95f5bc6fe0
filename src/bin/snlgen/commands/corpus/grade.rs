//! `snlgen corpus grade`: validate a test set, score it, and run the user's solutions on it.

use std::path::{Path, PathBuf};

use clap::{Args, ValueHint};
use snlgen::internal::Site;
use snlgen::internal::format::Format;

use super::against::AgainstArgs;
use crate::corpus::{Reader, Review};
use crate::input::{Input, InputArgs};
use crate::output::is_source_code;
use crate::status::Status;
use crate::{console, flags};

#[derive(Args, Debug)]
pub(crate) struct GradeArgs {
    /// Test files with their answer files, other files of boards, or folders; - is standard input
    #[arg(value_name = "FILE_OR_DIR", required_unless_present = "command", value_hint = ValueHint::AnyPath)]
    files: Vec<PathBuf>,

    /// The format that every file must have exactly, and that whole programs read [default: that
    /// of most test files]
    #[arg(short, long, value_parser = flags::command_format())]
    format: Option<Format>,

    /// Grade only by the mistakes that show within a contest site's limits, and suggest only boards
    /// that it allows [default: the site of -f, if it has one]
    #[arg(long, value_parser = flags::site(), ignore_case = true)]
    site: Option<Site>,

    #[command(flatten)]
    input: InputArgs,

    /// Print one JSON object
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    solutions: AgainstArgs,
}

pub(super) fn run(mut args: GradeArgs) -> anyhow::Result<Status> {
    args.sort_out_paths();
    let mut input = Input::new(args.input);
    input.lists_answers = true;
    let mut files = input.list(&args.files, |_| false)?;
    files.retain(|file| !input.is_optional(file) || !args.is_a_solution(file));
    let site = super::site(args.site, args.format)?;
    let reader = Reader { site, format: args.format, is_for_solutions: args.solutions.is_given() };
    let set = reader.read(&files, &mut input)?;

    let format = set.format.or(site.map(Format::of_site));
    let submissions = args.solutions.build(&args.solutions.files()?, format);
    let review = Review::new(set, submissions);
    if !args.json {
        console::print(&review.details())?;
    }
    review.messages().iter().for_each(console::note);
    console::print(&if args.json { format!("{}\n", review.json()) } else { review.summary() })?;
    Ok(review.status().max(input.status))
}

impl GradeArgs {
    /// `--against` takes one path, so that the tests may follow it. But a shell turns `wrong/*.py`
    /// into several, so source code beside a file of `--against` is a solution too. And a `--` with
    /// no test before it only ends the flags.
    fn sort_out_paths(&mut self) {
        let against = &mut self.solutions.against;
        if self.files.is_empty() {
            self.files.extend(self.solutions.command.drain(..).map(PathBuf::from));
        }
        let is_solution = |file: &mut PathBuf| {
            let is_beside = |other: &PathBuf| other.is_file() && other.parent() == file.parent();
            is_source_code(file) && against.iter().any(is_beside)
        };
        if !self.files.clone().iter_mut().all(is_solution) {
            let more = Vec::from_iter(self.files.extract_if(.., is_solution));
            against.extend(more);
        }
    }

    /// Whether a file in a folder of tests is among the solutions, or is code in their folder.
    fn is_a_solution(&self, file: &Path) -> bool {
        let is_in = |named: &PathBuf| {
            Some(file.canonicalize().ok()?.starts_with(named.canonicalize().ok()?))
        };
        is_source_code(file)
            && self.solutions.against.iter().any(|named| is_in(named) == Some(true))
    }
}
