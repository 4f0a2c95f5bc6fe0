//! Why judging could not go on.

use std::io;
use std::process::Command;

#[derive(Debug, thiserror::Error)]
pub(crate) enum JudgeError {
    /// The solution does not compile or load, which is its own fault and so a verdict. Holds the
    /// compiler's output.
    #[error("{0}")]
    Compile(String),
    /// A language, a library or a kind of file that cannot be judged here. The message says what to
    /// do instead.
    #[error("{0}")]
    Unsupported(String),
    /// The only errors are where our driver calls the function. Holds the message.
    #[error("{0}")]
    OtherSignature(String),
    #[error("{program} was not found; install {install}, or name the program with --toolchain")]
    MissingToolchain { program: String, install: &'static str },
    #[error(
        "the toolchain fails on a right solution too; install {install}, or name the program with \
         --toolchain. If it works outside the judge, see --no-sandbox. It gave:\n{}",
        diagnostics.trim_end()
    )]
    BrokenToolchain { install: &'static str, diagnostics: String },
    #[error("cannot run {program}: {cause}; check its path and permissions")]
    CannotRun { program: String, cause: io::Error },
    #[error("cannot write the judge's temporary files: {0}; set TMPDIR to a writable directory")]
    ScratchDir(#[from] io::Error),
}

impl JudgeError {
    pub(super) fn cannot_run(command: &Command, cause: io::Error) -> Self {
        Self::CannotRun { program: command.get_program().display().to_string(), cause }
    }
}
