//! A solution in any language, run under limits as the subject of a trial.

mod build;
mod code;
mod crash;
mod error;
mod function;
mod languages;
mod memo;
mod missing_feature;
mod process;
mod program;
mod reply;
mod runner;
mod solution;
mod source;
mod submissions;
mod toolchain;
mod verdict;

pub(crate) use error::{JudgeError, first_error};
pub(crate) use languages::{LANGUAGES, Language};
pub(crate) use process::Limits;
pub(crate) use runner::Runner;
pub(crate) use solution::Solution;
pub(crate) use source::{Container, Settings, Source};
pub(crate) use submissions::{SortedFiles, Student, Submission, Upload};
pub(crate) use verdict::Verdict;
