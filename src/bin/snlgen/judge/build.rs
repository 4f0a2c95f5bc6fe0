//! The scratch directory of one solution, and the tools that each language builds it with.
//!
//! The names of our source files in it start with `snlgen`, so that copies of the user's other
//! files can keep their own names.

use std::env::consts::EXE_SUFFIX;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;
use std::{fs, io};

use super::error::JudgeError;
use super::missing_feature::MissingFeature;
use super::process::{Limits, Process, Streams, Termination};
use super::source::{Form, Helper, Source};
use crate::cleanup::ScratchDir;

/// For a compiler, or a runtime that is loading the solution.
pub(super) const BUILD_LIMITS: Limits =
    Limits { time: Duration::from_secs(120), memory: 4 << 30, output: 64 << 20 };

/// How to start a solution that has been built.
#[derive(Clone)]
pub(super) struct Launch {
    /// The program and its arguments.
    pub(super) argv: Vec<OsString>,
    pub(super) environment: &'static [(&'static str, &'static str)],
    /// What the user should know about this way of running it.
    pub(super) note: Option<&'static str>,
    /// Errors that this way of running it may cause in a right solution. They give no verdict.
    pub(super) inconclusive_errors: &'static [MissingFeature],
}

impl Launch {
    pub(super) fn new(argv: impl IntoIterator<Item = impl AsRef<OsStr>>) -> Self {
        Self { argv: Vec::new(), environment: &[], note: None, inconclusive_errors: &[] }.with(argv)
    }

    pub(super) fn with(mut self, argv: impl IntoIterator<Item = impl AsRef<OsStr>>) -> Self {
        self.argv.extend(argv.into_iter().map(|word| word.as_ref().to_owned()));
        self
    }

    pub(super) fn command(&self) -> Command {
        let mut command = Command::new(&self.argv[0]);
        command.args(&self.argv[1..]).envs(self.environment.iter().copied());
        command
    }
}

pub(super) struct Build {
    pub(super) source: Source,
    /// A whole program gets no driver, and none of the imports that we add to a function.
    pub(super) is_program: bool,
    /// The memory limit, for runtimes that need to be told.
    pub(super) mebibytes: u64,
    scratch: ScratchDir,
    /// What our copy of the solution has in front of the user's first line.
    preamble: String,
}

impl Build {
    pub(super) fn new(source: Source, form: Form, limits: Limits) -> io::Result<Self> {
        let scratch = ScratchDir::in_temp_dir()?;
        let (is_program, mebibytes) = (form != Form::Function, limits.memory >> 20);
        Ok(Self { source, is_program, mebibytes, scratch, preamble: String::new() })
    }

    pub(super) fn directory(&self) -> &Path {
        self.scratch.path()
    }

    /// The name of the copy of the solution that the toolchain sees.
    pub(super) fn copy_name(&self) -> String {
        format!("snlgen_copy.{}", self.source.language.extensions[0])
    }

    pub(super) fn copy_path(&self) -> PathBuf {
        self.directory().join(self.copy_name())
    }

    pub(super) fn write_copy(&self) -> io::Result<PathBuf> {
        self.write(&self.copy_name(), &self.source.code.text)
    }

    /// No line break follows `preamble`, so that line numbers stay the user's.
    pub(super) fn write_edited_copy(&mut self, preamble: &str, text: &str) -> io::Result<PathBuf> {
        self.preamble = preamble.to_owned();
        self.write(&self.copy_name(), &format!("{preamble}{text}"))
    }

    pub(super) fn write_helpers(&self, helpers: &[Helper]) -> io::Result<Vec<PathBuf>> {
        helpers.iter().map(|helper| self.write(&helper.name, &helper.code.text)).collect()
    }

    pub(super) fn write(&self, name: &str, text: &str) -> io::Result<PathBuf> {
        let path = self.directory().join(name);
        fs::create_dir_all(path.parent().unwrap_or(&path))?;
        fs::write(&path, text).map(|()| path)
    }

    /// Where the compiled solution goes.
    pub(super) fn binary(&self) -> PathBuf {
        self.directory().join(format!("snlgen_binary{EXE_SUFFIX}"))
    }

    /// The program of `--toolchain`, or else the first of `names` on PATH.
    pub(super) fn tool(&self, names: &[&str]) -> Result<PathBuf, JudgeError> {
        match &self.source.settings.toolchain {
            Some(named) if named.is_file() && named.components().count() > 1 => {
                Ok(std::path::absolute(named)?)
            }
            Some(named) => self.find_on_path(&[named]),
            None => self.find_on_path(names),
        }
    }

    /// The first of `names` on PATH, as a path that holds in any working directory.
    pub(super) fn find_on_path(&self, names: &[impl AsRef<OsStr>]) -> Result<PathBuf, JudgeError> {
        let found =
            names.iter().find_map(|name| std::path::absolute(which::which(name).ok()?).ok());
        found.ok_or_else(|| JudgeError::MissingToolchain {
            program: names[0].as_ref().display().to_string(),
            install: self.source.language.install,
        })
    }

    /// Starts a tool or the solution in an empty folder of its own, so that it meets no file of the
    /// user's, of a classmate's or of an earlier run.
    pub(super) fn start(
        &self,
        command: &mut Command,
        streams: Streams,
    ) -> Result<Process, JudgeError> {
        let folder = ScratchDir::new_in(self.directory())?;
        Process::spawn(command, streams, Some(folder))
            .map_err(|cause| JudgeError::cannot_run(command, cause))
    }

    /// Runs a tool to its end, and gives its standard output. If it fails, that is a compile error.
    pub(super) fn run(&self, command: &mut Command) -> Result<String, JudgeError> {
        // Force English compiler messages, which our regexes match.
        let mut process = self.start(command.env("LANGUAGE", "en"), Streams::Apart)?;
        match process.finish(BUILD_LIMITS) {
            Termination::Exited(status) if status.success() => {
                Ok(String::from_utf8_lossy(&process.stdout).into_owned())
            }
            termination => {
                let diagnostics =
                    if process.stderr.is_empty() { &process.stdout } else { &process.stderr };
                Err(JudgeError::Compile(self.error_text(termination, diagnostics)))
            }
        }
    }

    /// What to show of a compiler, or a loading driver, that ended badly and wrote `output`.
    pub(super) fn error_text(&self, termination: Termination, output: &[u8]) -> String {
        let output = String::from_utf8_lossy(output);
        let diagnostics = self.with_user_paths(&output);
        match termination {
            Termination::Exited(status) if diagnostics.trim().is_empty() => format!("It ended without a word ({status})."),
            // The first errors are the ones to mend.
            Termination::Exited(_) => diagnostics.trim_start_matches('\n').lines().take(40).collect::<Vec<_>>().join("\n"),
            Termination::Exceeded(_) => "The solution did not finish compiling or loading. Remove any test code at its top level.".to_owned(),
        }
    }

    /// The error for a solution that may be right, but needs `what`.
    pub(super) fn unsupported_error(&self, what: &str) -> JudgeError {
        JudgeError::Unsupported(format!("{} needs {what}", self.source.name()))
    }

    /// A toolchain's output, with the user's file named in place of our copy, and without our
    /// preamble.
    pub(super) fn with_user_paths(&self, text: &str) -> String {
        let (copy, users) = (self.copy_name(), self.source.path.display().to_string());
        let scratch = self.directory().join("").display().to_string();
        let lines = text.lines().filter(|line| !line.starts_with("In file included from"));
        let mut text = lines.collect::<Vec<_>>().join("\n");
        if !self.preamble.is_empty() {
            text = text.replace(&self.preamble, "");
        }
        text.replace(&scratch, "").replace(&format!("../{copy}"), &copy).replace(&copy, &users)
    }
}

/// The first of the attempts that compiles. If none does, the first one's error is the one to show.
pub(super) fn first_to_compile<Way, T>(
    ways: &[Way],
    mut attempt: impl FnMut(&Way) -> Result<T, JudgeError>,
) -> Result<T, JudgeError> {
    attempt(&ways[0]).or_else(|error| match error {
        JudgeError::Compile(_) => ways[1..].iter().find_map(|way| attempt(way).ok()).ok_or(error),
        error => Err(error),
    })
}
