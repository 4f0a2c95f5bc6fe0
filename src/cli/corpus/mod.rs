//! `snlgen corpus`: build a corpus, grade a test set, and keep a fuzzer's finds.

mod against;
mod answers;
mod build;
mod crash;
mod grade;

use clap::Subcommand;

use super::console;
use super::status::Status;
use crate::corpus::catalogue::{MISTAKES, Mistake};
use crate::text::STRONG;

#[derive(Debug, Subcommand)]
pub(super) enum CorpusCommand {
    /// Write a regression corpus: boards on which wrong solutions fail
    Build(Box<build::BuildArgs>),

    /// Score a test set by the known mistakes that it exposes; exit 1 for a miss or a wrong answer
    Grade(grade::GradeArgs),

    /// List the known mistakes, with their fixes
    Mistakes,

    /// Add the board of a fuzzer's crash file to a regression file
    AddCrash(crash::CrashArgs),
}

pub(super) fn run(command: &CorpusCommand) -> anyhow::Result<Status> {
    match command {
        CorpusCommand::Build(args) => build::run(args)?,
        CorpusCommand::Grade(args) => return grade::run(args),
        CorpusCommand::Mistakes => {
            console::print(&MISTAKES.iter().map(describe).collect::<String>())?
        }
        CorpusCommand::AddCrash(args) => crash::run(args)?,
    }
    Ok(Status::Success)
}

fn describe(mistake: &Mistake) -> String {
    format!("{STRONG}{}{STRONG:#}\n  {}\n  Fix: {}\n", mistake.name, mistake.wrong, mistake.fix)
}
