//! The flags of `snlgen judge`.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::builder::NonEmptyStringValueParser;
use clap::{Arg, ArgGroup, Args, ValueHint, value_parser};
use snlgen::Board;
use snlgen::internal::Site;
use snlgen::internal::format::Format;

use crate::commands::solutions::{SolutionArgs, are_many, seconds};
use crate::flags;
use crate::judge::{Effort, Limits, Settings};

#[derive(Args, Debug)]
#[command(group = ArgGroup::new("solution").required(true), mut_args = only_for_files, override_usage = "snlgen judge [OPTIONS] <FILE_OR_DIR>...\n       snlgen judge [OPTIONS] -- <COMMAND>...")]
pub(crate) struct JudgeArgs {
    /// A solution as pasted from LeetCode, or a whole program with --site; several, or a folder,
    /// give a table
    #[arg(group = "solution", value_name = "FILE_OR_DIR", value_hint = ValueHint::AnyPath)]
    pub(super) files: Vec<PathBuf>,

    /// A program that reads one board and prints its answer
    #[arg(group = "solution", last = true)]
    pub(super) command: Vec<OsString>,

    #[command(flatten)]
    pub(super) solution_args: SolutionArgs,

    /// Judge whole programs for this site, on boards that it allows
    #[arg(long, value_parser = flags::site(), conflicts_with = "format")]
    site: Option<Site>,

    /// What a whole program reads [default for a command: grid]
    #[arg(short, long, value_parser = flags::command_format())]
    format: Option<Format>,

    /// Try these boards first, before the regression corpus; may be repeated
    #[arg(short, long, value_name = "FILE_OR_DIR", value_hint = ValueHint::AnyPath)]
    pub(super) boards: Vec<PathBuf>,

    /// The format of the --boards files, in place of detection
    #[arg(long, value_name = "FORMAT", value_parser = flags::read_format(), requires = "boards")]
    pub(super) from: Option<Format>,

    /// Add the failing board to this jsonl file, named after the solution and its mistake
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub(super) save: Option<PathBuf>,

    /// Print one JSON object for each solution
    #[arg(long)]
    pub(super) json: bool,

    /// Judge as a class, and write its rows: FILE.csv is a gradebook, FILE.xml is JUnit XML
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath, conflicts_with = "command")]
    pub(super) report: Option<PathBuf>,

    /// Judge as a class, and give --report a row for each student of this class list or gradebook
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath, conflicts_with = "command")]
    pub(super) roster: Option<PathBuf>,

    /// The heading of the report's scores, by which a gradebook knows the assignment
    #[arg(long, value_name = "NAME", default_value = "score", value_parser = NonEmptyStringValueParser::new(), requires = "report")]
    pub(super) assignment: String,

    /// Judge as a class, and write each student's full report, as a text file in this folder
    #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath, conflicts_with = "command")]
    pub(super) feedback: Option<PathBuf>,

    /// Replace the files of --report and --feedback even if the judge did not write them
    #[arg(long, conflicts_with = "command")]
    pub(super) force: bool,

    /// Stop after this many boards, even inside the corpus [default: 20000 for one function, and
    /// fewer for a class or a whole program; no limit with --time]
    #[arg(short, long, value_parser = value_parser!(u64).range(1..), help_heading = "Effort")]
    pub(super) count: Option<u64>,

    /// Try generated boards for this many seconds, in place of a count; the result then depends on
    /// the machine
    #[arg(short, long, value_name = "SECONDS", value_parser = seconds, help_heading = "Effort")]
    pub(super) time: Option<Duration>,

    /// Seconds to spend on shrinking a failing board, in place of a count
    #[arg(long, value_name = "SECONDS", value_parser = seconds, help_heading = "Effort")]
    pub(super) shrink_time: Option<Duration>,

    /// Seed of the generated boards
    #[arg(long, value_name = "N", default_value_t = 909, help_heading = "Effort")]
    pub(super) seed: u64,

    /// Files, or copies of a whole program, to run at once [default: all cores]
    #[arg(short, long, value_name = "N", value_parser = value_parser!(u16).range(1..=1024), help_heading = "Effort")]
    pub(super) jobs: Option<u16>,
}

/// A command is built and run by the user.
fn only_for_files(flag: Arg) -> Arg {
    let is_for_files =
        ["language", "toolchain", "function", "no_sanitize"].contains(&flag.get_id().as_str());
    if is_for_files { flag.conflicts_with("command") } else { flag }
}

impl JudgeArgs {
    pub(super) fn format(&self) -> Option<Format> {
        self.site.map(Format::of_site).or(self.format)
    }

    pub(super) fn site(&self) -> Option<Site> {
        self.format()?.site()
    }

    /// The name of the one file that is judged. Of a command, it is the last file that it names, or else
    /// the program.
    pub(super) fn solution_name(&self) -> String {
        let words = self.command.iter().map(Path::new);
        let path = self.files.first().map(PathBuf::as_path);
        let path = path.or(words.clone().rfind(|word| word.is_file())).or(words.clone().next());
        path.and_then(Path::file_name).unwrap_or_default().to_string_lossy().into_owned()
    }

    pub(super) fn is_class(&self) -> bool {
        are_many(&self.files)
            || self.report.is_some()
            || self.feedback.is_some()
            || self.roster.is_some()
    }

    pub(super) fn effort(&self, own_boards: Vec<Board>) -> Effort {
        Effort {
            site: self.site(),
            own_boards,
            is_class: self.is_class(),
            count: self.count.map(|count| count.try_into().unwrap_or(usize::MAX)),
            time: self.time,
            shrink_time: self.shrink_time,
            seed: self.seed,
        }
    }

    pub(super) fn limits(&self) -> Limits {
        self.solution_args.limits()
    }

    pub(super) fn settings(&self) -> Settings {
        self.solution_args.settings(&self.files, self.format())
    }
}
