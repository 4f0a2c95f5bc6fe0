//! `snlgen corpus`: build a corpus, grade a test set, and keep a fuzzer's finds.

mod add_crash;
mod build;
mod grade;

use clap::Subcommand;
use snlgen::internal::harness::{MISTAKES, Mistake};
use snlgen::internal::text::STRONG;

use crate::console;
use crate::status::Status;

#[derive(Debug, Subcommand)]
pub(super) enum CorpusCommand {
    /// Write a regression corpus: boards on which wrong solutions fail
    Build(Box<build::BuildArgs>),

    /// Score a test set by the known mistakes that it exposes; exit 1 for a miss or a wrong answer
    Grade(grade::GradeArgs),

    /// List the known mistakes, with their fixes
    Mistakes,

    /// Add the boards of a fuzzer's crash files to a regression file
    AddCrash(add_crash::CrashArgs),
}

pub(super) fn run(command: &CorpusCommand) -> anyhow::Result<Status> {
    match command {
        CorpusCommand::Build(args) => build::run(args)?,
        CorpusCommand::Grade(args) => return grade::run(args),
        CorpusCommand::Mistakes => {
            console::print(&MISTAKES.iter().map(describe).collect::<String>())?
        }
        CorpusCommand::AddCrash(args) => add_crash::run(args)?,
    }
    Ok(Status::Success)
}

fn describe(mistake: &Mistake) -> String {
    format!("{STRONG}{}{STRONG:#}\n  {}\n  Fix: {}\n", mistake.name, mistake.wrong, mistake.fix)
}
