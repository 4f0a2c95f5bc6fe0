//! One solution in any language, built and run under limits as a solver for the harness.

// Each group uses only those above it.
// 1. Processes, and source text in general.
mod code;
mod crash;
mod diagnostics;
mod error;
mod memo;
mod missing_feature;
mod process;
mod sandbox;
mod tool;

// 2. A language's description, a file in a language, and its build folder.
mod build;
mod language;
mod launch;
mod source;

// 3. Building in each language, and telling a file's language.
mod detect;
mod languages;
mod notebook;
mod role;

// 4. Running what was built.
mod function;
mod program;
mod reply;
mod runner;
mod running_line;
mod self_test;
mod solution;

// 5. The verdict.
mod effort;
mod judgement;
pub(crate) mod report;
mod verdict;

pub(crate) use detect::read;
pub(crate) use diagnostics::headline;
pub(crate) use effort::Effort;
pub(crate) use error::JudgeError;
pub(crate) use judgement::Judgement;
pub(crate) use language::Language;
pub(crate) use languages::all as languages;
pub(crate) use process::Limits;
pub(crate) use role::roles;
pub(crate) use runner::Runner;
pub(crate) use sandbox::Sandbox;
pub(crate) use solution::Solution;
pub(crate) use source::{FormatOrigin, Settings};
pub(crate) use verdict::Verdict;
