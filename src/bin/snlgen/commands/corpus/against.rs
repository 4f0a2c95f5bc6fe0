//! The flags that `corpus grade` and `corpus build` share for the user's own solutions.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::{Args, ValueHint, value_parser};
use snlgen::internal::format::Format;
use snlgen::internal::text::printable;

use crate::commands::solutions::{self, SolutionArgs};
use crate::corpus::against::{Trial, Trials};
use crate::input::upload::SolutionFile;
use crate::judge::{FormatOrigin, Settings, Solution};
use crate::{console, flags, input, parallel};

#[derive(Args, Debug)]
#[command(next_help_heading = "Your solutions")]
pub(super) struct AgainstArgs {
    /// Run these solutions on the tests, and look for a board that fails each that passes them all:
    /// functions as on LeetCode, or whole programs; may be repeated
    #[arg(long, value_name = "FILE_OR_DIR", value_hint = ValueHint::AnyPath)]
    pub(super) against: Vec<PathBuf>,

    /// One more solution, as a command that reads a test and prints its answer
    #[arg(last = true)]
    pub(super) command: Vec<OsString>,

    /// What whole programs read; a site's format implies the site [default: the format of the
    /// tests, else grid]
    #[arg(long, value_name = "FORMAT", value_parser = flags::command_format())]
    pub(super) reads: Option<Format>,

    /// Solutions to run at once [default: all cores]
    #[arg(short, long, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    jobs: Option<u16>,

    #[command(flatten)]
    solution: SolutionArgs,
}

impl AgainstArgs {
    pub(super) fn is_given(&self) -> bool {
        !self.against.is_empty() || !self.command.is_empty()
    }

    pub(super) fn files(&self) -> anyhow::Result<Vec<SolutionFile>> {
        if self.against.is_empty() {
            return Ok(Vec::new());
        }
        self.solution.check_sandbox(&self.against, false)?;
        // With a format, whichever it is, whole programs are listed too.
        let submissions =
            solutions::list(&self.against, &self.settings(Some(Format::Grid)), |_| false)?;
        let (code, others): (Vec<_>, Vec<_>) = submissions.into_iter().partition(|it| it.is_code);
        others.iter().for_each(|other| solutions::pass_over(&other.file.path, "is no solution"));
        anyhow::ensure!(
            !code.is_empty(),
            "--against names no solution; name a folder of source files"
        );
        Ok(code.into_iter().map(|submission| submission.file).collect())
    }

    /// Builds those files, and adds the command. Whole programs read `format`, if that is known.
    pub(super) fn build(&self, files: &[SolutionFile], format: Option<Format>) -> Trials {
        let (limits, jobs) = (self.solution.limits(), parallel::jobs(self.jobs));
        let build = |file: &SolutionFile| {
            let solution = Solution::of_submission(file, self.settings(format), limits);
            Trial::new(input::name(&file.path), solution.map(Solution::without_idle_process))
        };
        let mut all: Vec<Trial> =
            parallel::in_order(jobs, files.iter(), build, |all| all.collect());
        for Trial { name, solution, .. } in &all {
            let notes = solution.iter().flat_map(|solution| &solution.notes);
            notes.for_each(|note| console::note(format_args!("{name}: {note}")));
        }
        if !self.command.is_empty() {
            let name = printable(&self.command.join(" ".as_ref()).to_string_lossy());
            let solution = Solution::command(&self.command, format.unwrap_or(Format::Grid));
            all.push(Trial::new(name, Ok(solution)));
        }
        Trials { all, limits, jobs }
    }

    fn settings(&self, format: Option<Format>) -> Settings {
        let format_origin =
            if format.is_some() { FormatOrigin::OfTheTests } else { FormatOrigin::Assumed };
        Settings {
            format_origin,
            ..self.solution.settings(&self.against, format.or(Some(Format::Grid)))
        }
    }
}
