//! `snlgen corpus`: build a corpus, grade a test set, and keep a fuzzer's finds.

mod add_crash;
mod against;
mod build;
mod grade;

use anyhow::ensure;
use clap::Subcommand;
use snlgen::internal::Site;
use snlgen::internal::format::Format;
use snlgen::internal::harness::{MISTAKES, Mistake};
use snlgen::internal::text::STRONG;

use crate::console;
use crate::status::Status;

#[derive(Debug, Subcommand)]
pub(super) enum CorpusCommand {
    /// Write a regression corpus: boards on which wrong solutions fail
    Build(Box<build::BuildArgs>),

    /// Validate a test set, and find the mistakes and solutions that it lets through; exit 1 for any
    Grade(Box<grade::GradeArgs>),

    /// List the known mistakes, with their fixes
    Mistakes,

    /// Add the boards of a fuzzer's crash files to a regression file
    AddCrash(add_crash::CrashArgs),
}

pub(super) fn run(command: CorpusCommand) -> anyhow::Result<Status> {
    match command {
        CorpusCommand::Build(args) => build::run(&args)?,
        CorpusCommand::Grade(args) => return grade::run(*args),
        CorpusCommand::Mistakes => {
            console::print(&MISTAKES.iter().map(describe).collect::<String>())?
        }
        CorpusCommand::AddCrash(args) => add_crash::run(&args)?,
    }
    Ok(Status::Success)
}

/// The site of `--site`, or of a format that belongs to one.
fn site(named: Option<Site>, format: Option<Format>) -> anyhow::Result<Option<Site>> {
    let of_format = format.and_then(Format::site);
    if let (Some(site), Some(other)) = (named, of_format) {
        ensure!(
            site == other,
            "the site is {site}, but the format is {other}'s; leave one of them out"
        );
    }
    Ok(named.or(of_format))
}

fn describe(mistake: &Mistake) -> String {
    format!("{STRONG}{}{STRONG:#}\n  {}\n  Fix: {}\n", mistake.name, mistake.wrong, mistake.fix)
}
