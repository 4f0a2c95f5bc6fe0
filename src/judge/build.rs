//! The scratch directory of one solution, and the tools that each language builds it with.

use std::env::consts::EXE_SUFFIX;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;
use std::{env, fs, io};

use super::error::JudgeError;
use super::process::{Ending, Limits, Process};
use super::source::Source;
use crate::interrupt::Scratch;

/// For a compiler, or a runtime that is loading the solution.
pub(super) const BUILD_LIMITS: Limits =
    Limits { time: Duration::from_secs(120), memory: 4 << 30, output: 64 << 20 };

/// How to start a *driver*: our program that wraps a solution and feeds it boards.
pub(super) struct Launch {
    /// The program and its arguments. `Program` adds one more, the token that marks the driver's
    /// replies.
    pub(super) words: Vec<OsString>,
    pub(super) environment: &'static [(&'static str, &'static str)],
    /// What the user should know about this way of running it.
    pub(super) note: Option<&'static str>,
    /// Cuts the report of a crash down to what matters. The arguments are the report and the path
    /// of our copy of the solution.
    pub(super) condense: fn(&str, &str) -> String,
}

impl Launch {
    pub(super) fn new(words: impl IntoIterator<Item = impl AsRef<OsStr>>) -> Self {
        let words = words.into_iter().map(|word| word.as_ref().to_owned()).collect();
        Self { words, environment: &[], note: None, condense: |report, _| report.to_owned() }
    }
}

pub(super) struct Build {
    pub(super) source: Source,
    /// The memory limit, for runtimes that need to be told.
    pub(super) mebibytes: u64,
    scratch: Scratch,
    /// What our copy of the solution has in front of the user's first line.
    preamble: String,
}

impl Build {
    pub(super) fn new(source: Source, limits: Limits) -> io::Result<Self> {
        let scratch = Scratch::new_in(&std::path::absolute(env::temp_dir())?)?;
        Ok(Self { source, mebibytes: limits.memory >> 20, scratch, preamble: String::new() })
    }

    pub(super) fn directory(&self) -> &Path {
        self.scratch.path()
    }

    /// The copy of the solution that the toolchain sees.
    pub(super) fn copy(&self) -> PathBuf {
        self.directory().join(self.source.language.file)
    }

    /// Writes the copy. No line break follows `preamble`, so that line numbers stay the user's.
    pub(super) fn write_copy(&mut self, preamble: &str, text: &str) -> io::Result<PathBuf> {
        self.preamble = preamble.to_owned();
        self.write(self.source.language.file, &format!("{preamble}{text}"))
    }

    pub(super) fn write(&self, name: &str, text: &str) -> io::Result<PathBuf> {
        let path = self.directory().join(name);
        fs::write(&path, text).map(|()| path)
    }

    pub(super) fn binary(&self, name: &str) -> PathBuf {
        self.directory().join(format!("{name}{EXE_SUFFIX}"))
    }

    /// The directory of the user's file, where its own imports are.
    pub(super) fn users_directory(&self) -> PathBuf {
        let file = std::path::absolute(&self.source.path).unwrap_or_default();
        file.parent().unwrap_or(Path::new(".")).to_owned()
    }

    /// The program of `--toolchain`, or else the first of `names` on PATH.
    pub(super) fn tool(&self, names: &[&str]) -> Result<PathBuf, JudgeError> {
        self.source.settings.toolchain.clone().map_or_else(|| self.installed(names), Ok)
    }

    /// The first of `names` on PATH.
    pub(super) fn installed(&self, names: &[&str]) -> Result<PathBuf, JudgeError> {
        names.iter().find_map(|name| which::which(name).ok()).ok_or_else(|| self.missing(names[0]))
    }

    pub(super) fn missing(&self, program: &str) -> JudgeError {
        let install = self.source.language.install;
        JudgeError::MissingToolchain { program: program.to_owned(), install }
    }

    pub(super) fn spawn(&self, command: &mut Command) -> Result<Process, JudgeError> {
        // Temporary files that a killed compiler leaves are then removed with the scratch
        // directory.
        Process::spawn(command.env("TMPDIR", self.directory())).map_err(|cause| {
            let program = command.get_program().display().to_string();
            match cause.kind() {
                io::ErrorKind::NotFound => self.missing(&program),
                _ => JudgeError::CannotRun { program, cause },
            }
        })
    }

    /// Runs a tool to its end, and gives its standard output. If it fails, that is a compile error.
    pub(super) fn run(&self, command: &mut Command) -> Result<String, JudgeError> {
        let mut process = self.spawn(command)?;
        match process.finish(BUILD_LIMITS) {
            Ending::Exited(status) if status.success() => {
                Ok(String::from_utf8_lossy(&process.stdout).into_owned())
            }
            ending => Err(self.failure(ending, &process)),
        }
    }

    /// The error for a compiler or a loading driver that ended badly.
    pub(super) fn failure(&self, ending: Ending, process: &Process) -> JudgeError {
        let said = if process.stderr.is_empty() { &process.stdout } else { &process.stderr };
        let said = self.in_users_terms(&String::from_utf8_lossy(said));
        let is_lack = |line: &&str| (self.source.language.names_a_missing_library)(line);
        if let Some(line) = said.lines().find(is_lack) {
            return self.lacks(&format!(
                "a library that is not here ({}); install it, or remove what uses it",
                line.trim()
            ));
        }
        JudgeError::Compile(match ending {
            Ending::Exited(status) if said.is_empty() => format!("The solution did not load ({status})."),
            // The first errors are the ones to mend.
            Ending::Exited(_) => said.lines().take(40).collect::<Vec<_>>().join("\n"),
            _ => "The solution did not finish compiling or loading. Remove any test code at its top level.".to_owned(),
        })
    }

    /// The error for a solution that may be right, but needs `what`.
    pub(super) fn lacks(&self, what: &str) -> JudgeError {
        let message = format!("{} needs {what}", self.source.path.display());
        JudgeError::Unsupported(crate::text::printable(&message))
    }

    /// A toolchain's output, with the user's file named in place of our copy, and without our
    /// preamble.
    pub(super) fn in_users_terms(&self, text: &str) -> String {
        let (file, users) = (self.source.language.file, self.source.path.display().to_string());
        let scratch = self.directory().join("").display().to_string();
        let lines = text.lines().filter(|line| {
            !line.starts_with("In file included from") && !line.contains("RUST_BACKTRACE")
        });
        let mut text = lines.collect::<Vec<_>>().join("\n");
        if !self.preamble.is_empty() {
            text = text.replace(&self.preamble, "");
        }
        text.replace(&scratch, "").replace(&format!("./{file}"), file).replace(file, &users)
    }
}
