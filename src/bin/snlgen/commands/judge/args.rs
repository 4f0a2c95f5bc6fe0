//! The flags of `snlgen judge`.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use clap::builder::{PossibleValue, TypedValueParser};
use clap::{ArgGroup, Args, ValueHint, value_parser};
use snlgen::internal::Site;
use snlgen::internal::format::Format;

use crate::flags;
use crate::judge::{self, Effort, Language, Limits, Settings};

#[derive(Args, Debug)]
#[command(group = ArgGroup::new("solution").required(true), override_usage = "snlgen judge [OPTIONS] <FILE_OR_DIR>...\n       snlgen judge [OPTIONS] -- <COMMAND>...")]
pub(crate) struct JudgeArgs {
    /// A solution as pasted from LeetCode, or a whole program with --site; several, or a folder,
    /// give a table
    #[arg(group = "solution", value_name = "FILE_OR_DIR", value_hint = ValueHint::AnyPath)]
    pub(super) files: Vec<PathBuf>,

    /// A program that reads one board and prints its answer
    #[arg(group = "solution", last = true)]
    pub(super) command: Vec<OsString>,

    /// The file's language [default: by its extension, else by its text]
    #[arg(short, long, value_parser = language(), conflicts_with = "command")]
    pub(super) language: Option<&'static Language>,

    /// The compiler or interpreter to use [default: the usual one on PATH]
    #[arg(long, value_name = "PROGRAM", conflicts_with = "command", value_hint = ValueHint::CommandName)]
    pub(super) toolchain: Option<PathBuf>,

    /// The function to judge, in place of snakesAndLadders; it may stand outside any class
    #[arg(long, value_name = "NAME", value_parser = identifier, conflicts_with = "command")]
    pub(super) function: Option<String>,

    /// Build C and C++ without AddressSanitizer and UBSan
    #[arg(long, conflicts_with = "command")]
    pub(super) no_sanitize: bool,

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

    /// Add the failing board to this jsonl file, unless it is there
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub(super) save: Option<PathBuf>,

    /// Print one JSON object for each solution
    #[arg(long)]
    pub(super) json: bool,

    /// Judge as a class, and write its rows: FILE.csv is a gradebook, FILE.xml is JUnit XML
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath, conflicts_with = "command")]
    pub(super) report: Option<PathBuf>,

    /// Judge as a class, and write each student's full report, as a text file in this folder
    #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath, conflicts_with = "command")]
    pub(super) feedback: Option<PathBuf>,

    /// Replace the files of --report and --feedback even if the judge did not write them
    #[arg(long, conflicts_with = "command")]
    pub(super) force: bool,

    /// Stop after this many boards, even inside the corpus [default: 20000, or about 2600 each in
    /// a class; no limit with --time]
    #[arg(short, long, value_parser = value_parser!(u64).range(1..), help_heading = "Effort")]
    pub(super) count: Option<u64>,

    /// Seconds for generated boards, after your own and the corpus [default: 10, unless --count is given]
    #[arg(short, long, value_name = "SECONDS", value_parser = seconds, help_heading = "Effort")]
    pub(super) time: Option<Duration>,

    /// Seconds to spend on shrinking a failing board
    #[arg(long, value_name = "SECONDS", default_value = "5", value_parser = seconds, help_heading = "Effort")]
    pub(super) shrink_time: Duration,

    /// Seed of the generated boards
    #[arg(long, value_name = "N", default_value_t = 909, help_heading = "Effort")]
    pub(super) seed: u64,

    /// Files, or copies of a whole program, to run at once [default: all cores]
    #[arg(short, long, value_name = "N", value_parser = value_parser!(u16).range(1..=1024), help_heading = "Effort")]
    pub(super) jobs: Option<u16>,

    /// Seconds of processor time for one board
    #[arg(long, value_name = "SECONDS", default_value = "2", value_parser = seconds, help_heading = "Limits")]
    pub(super) time_limit: Duration,

    /// Resident memory, in MiB
    #[arg(long, value_name = "MIB", default_value_t = Limits::DEFAULT.memory >> 20, value_parser = value_parser!(u64).range(1..=u32::MAX.into()), help_heading = "Limits")]
    pub(super) memory_limit: u64,

    /// Output for one board, in MiB
    #[arg(long, value_name = "MIB", default_value_t = Limits::DEFAULT.output >> 20, value_parser = value_parser!(u64).range(1..=u32::MAX.into()), help_heading = "Limits")]
    pub(super) output_limit: u64,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.strip_suffix('s').unwrap_or(text).parse().ok();
    seconds
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok())
        .ok_or("write seconds, as in 2 or 0.5")
}

fn identifier(text: &str) -> Result<String, &'static str> {
    let is_name = text.chars().all(|ch| ch.is_alphanumeric() || ch == '_')
        && text.starts_with(|ch: char| !ch.is_numeric());
    is_name.then(|| text.to_owned()).ok_or("write the function's name alone, as in min_rolls")
}

impl JudgeArgs {
    pub(super) fn format(&self) -> Option<Format> {
        self.site.map(Format::of_site).or(self.format)
    }

    pub(super) fn site(&self) -> Option<Site> {
        self.format()?.site()
    }

    pub(super) fn effort(&self) -> Effort {
        Effort {
            count: self.count,
            time: self.time,
            shrink_time: self.shrink_time,
            seed: self.seed,
        }
    }

    pub(super) fn limits(&self) -> Limits {
        Limits {
            time: self.time_limit,
            memory: self.memory_limit << 20,
            output: self.output_limit << 20,
        }
    }

    pub(super) fn settings(&self) -> Settings {
        Settings {
            language: self.language,
            toolchain: self.toolchain.clone(),
            function: self.function.clone(),
            no_sanitize: self.no_sanitize,
            format: self.format(),
        }
    }
}

fn language() -> impl TypedValueParser<Value = &'static Language> {
    flags::one_of(judge::languages().map(|language| {
        (language, PossibleValue::new(language.names[0]).aliases(&language.names[1..]))
    }))
}
