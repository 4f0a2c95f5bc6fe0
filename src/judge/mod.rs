//! A solution in any language, run under limits as the subject of a trial.

mod build;
mod crash;
mod error;
mod languages;
mod process;
mod program;
mod reply;
mod runner;
mod solution;
mod source;
mod verdict;

pub(crate) use error::JudgeError;
pub(crate) use languages::{LANGUAGES, Language};
pub(crate) use process::Limits;
pub(crate) use runner::Runner;
pub(crate) use solution::Solution;
pub(crate) use source::{Settings, Source, may_be_a_solution};
pub(crate) use verdict::Verdict;
