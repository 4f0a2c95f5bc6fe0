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

    /// The format that every file must have exactly [default: that of most test files]
    #[arg(short, long, value_parser = flags::command_format())]
    format: Option<Format>,

    /// Grade only by the mistakes that show within a contest site's limits, and suggest only boards
    /// that it allows [default: the site of the tests' format, if it has one]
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
    args.take_files_after_dashes();
    args.take_globbed_solutions();
    let mut input = Input::new(args.input);
    input.lists_answers = true;
    let mut files = input.list(&args.files, |_| false)?;
    files.retain(|file| !input.is_optional(file) || !args.is_under_against(file));
    let site = super::site(super::site(args.site, args.format)?, args.solutions.reads)?;
    let reader = Reader { site, format: args.format, is_for_solutions: args.solutions.is_given() };
    let mut set = reader.read(&files, &mut input)?;

    let format = args.solutions.reads.or(set.format).or(site.map(Format::of_site));
    if format != set.format {
        set.tests.iter_mut().for_each(|test| test.file = None);
    }
    let trials = args.solutions.build(&args.solutions.files()?, format);
    let review = Review::new(set, trials);
    if !args.json {
        console::print(&review.details())?;
    }
    review.messages().iter().for_each(console::note);
    console::print(&if args.json { format!("{}\n", review.json()) } else { review.summary() })?;
    Ok(review.status().max(input.status))
}

impl GradeArgs {
    /// A `--` with no test before it only ends the flags.
    fn take_files_after_dashes(&mut self) {
        if self.files.is_empty() {
            self.files.extend(self.solutions.command.drain(..).map(PathBuf::from));
        }
    }

    /// `--against` takes one path, so that the tests may follow it. But a shell turns `wrong/*.py`
    /// into several, so source code beside a file of `--against` is a solution too. If that would
    /// leave no test, the code is there for the boards that it holds.
    fn take_globbed_solutions(&mut self) {
        let against = &mut self.solutions.against;
        let is_globbed = |file: &PathBuf| {
            let is_beside = |other: &PathBuf| other.is_file() && other.parent() == file.parent();
            is_source_code(file) && against.iter().any(is_beside)
        };
        let (globbed, tests): (Vec<_>, Vec<_>) = self.files.iter().cloned().partition(is_globbed);
        if !tests.is_empty() {
            against.extend(globbed);
            self.files = tests;
        }
    }

    /// Whether a file in a folder of tests is among the solutions, or is code in their folder.
    fn is_under_against(&self, file: &Path) -> bool {
        let is_in = |named: &PathBuf| {
            Some(file.canonicalize().ok()?.starts_with(named.canonicalize().ok()?))
        };
        is_source_code(file)
            && self.solutions.against.iter().any(|named| is_in(named) == Some(true))
    }
}
