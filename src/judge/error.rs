//! Why judging could not go on.

use std::io;

#[derive(Debug, thiserror::Error)]
pub(crate) enum JudgeError {
    /// The solution's fault, and so a verdict. It holds the compiler's words.
    #[error("{0}")]
    Compile(String),
    /// A language, a library or a form that cannot be judged here, and the way forward.
    #[error("{0}")]
    Unsupported(String),
    #[error("{program} was not found; install {install}, or name the program with --toolchain")]
    MissingToolchain { program: String, install: &'static str },
    #[error("cannot run {program}: {cause}; check its path and permissions")]
    CannotRun { program: String, cause: io::Error },
    #[error("cannot write the judge's temporary files: {0}; set TMPDIR to a writable directory")]
    Scratch(#[from] io::Error),
}
