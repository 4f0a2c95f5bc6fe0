//! A solution in any language, run under limits as the subject of a trial.

mod build;
mod error;
mod java;
mod language;
mod process;
mod program;
mod reply;
mod subject;

pub(crate) use build::Source;
pub(crate) use error::JudgeError;
pub(crate) use language::Language;
pub(crate) use process::Limits;
pub(crate) use program::Program;
pub(crate) use subject::{InputFormat, Runner, Solution};
