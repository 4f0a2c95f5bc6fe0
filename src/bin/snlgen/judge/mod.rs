//! One solution in any language, built and run under limits as a solver for the harness.

// Each group uses only those above it. First come processes, and source text in general,
mod code;
mod crash;
mod error;
mod memo;
mod missing_feature;
mod process;

// then what a language is, a file in one, and the folder that it is built in,
mod build;
mod language;
mod source;

// then each language's own way to build, and how a file's language is told,
mod detect;
mod languages;
mod notebook;
mod role;

// then running what was built,
mod function;
mod program;
mod reply;
mod runner;
mod solution;
mod toolchain;

// and last the verdict.
mod effort;
mod judgement;
pub(crate) mod report;
mod verdict;

pub(crate) use detect::read;
pub(crate) use effort::Effort;
pub(crate) use error::JudgeError;
pub(crate) use judgement::Judgement;
pub(crate) use language::Language;
pub(crate) use languages::all as languages;
pub(crate) use process::Limits;
pub(crate) use role::roles;
pub(crate) use runner::Runner;
pub(crate) use solution::Solution;
pub(crate) use source::Settings;
pub(crate) use verdict::Verdict;
