//! The scratch directory of one solution, and the tools that each language builds it with.
//!
//! The names of our source files in it start with `snlgen`, so that copies of the user's other
//! files can keep their own names.

mod tools;

use std::env::consts::EXE_SUFFIX;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Mutex;
use std::{fs, io};

use super::diagnostics::{without_driver_errors, without_preamble};
use super::error::JudgeError;
use super::memo::{lock, regex};
use super::process::{BUILD_LIMITS, Limits, Process, Streams, Termination};
use super::sandbox::Access;
use super::source::{Form, Helper, Source};
use super::tool::Tool;
use crate::cleanup::ScratchDir;

pub(super) struct Build {
    pub(super) source: Source,
    /// A whole program gets no driver, and none of the imports that we add to a function.
    pub(super) is_program: bool,
    /// The memory limit, for runtimes that need to be told.
    pub(super) mebibytes: u64,
    scratch: ScratchDir,
    /// What our copy of the solution has in front of the user's first line.
    preamble: String,
    tools: Mutex<Vec<Tool>>,
    /// What a confined process may read, besides the scratch directory.
    readable: Mutex<Vec<PathBuf>>,
}

impl Build {
    pub(super) fn new(source: Source, form: Form, limits: Limits) -> io::Result<Self> {
        let scratch = ScratchDir::in_temp_dir()?;
        let (is_program, mebibytes) = (form != Form::Function, limits.memory >> 20);
        let own_files = source.settings.sandbox.as_ref().map(|_| source.own_files());
        let readable = Mutex::new(own_files.unwrap_or_default());
        let (preamble, tools) = Default::default();
        Ok(Self { source, is_program, mebibytes, scratch, preamble, tools, readable })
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
        self.write(self.copy_name(), &self.source.code.text)
    }

    /// No line break follows `preamble`, so that line numbers stay the user's.
    pub(super) fn write_edited_copy(&mut self, preamble: &str, text: &str) -> io::Result<PathBuf> {
        self.preamble = preamble.to_owned();
        self.write(self.copy_name(), format!("{preamble}{text}"))
    }

    pub(super) fn write_helpers(&self, helpers: &[Helper]) -> io::Result<Vec<PathBuf>> {
        helpers.iter().map(|helper| self.write(&helper.name, &helper.code.text)).collect()
    }

    pub(super) fn write(
        &self,
        name: impl AsRef<Path>,
        text: impl AsRef<[u8]>,
    ) -> io::Result<PathBuf> {
        let path = self.directory().join(name);
        fs::create_dir_all(path.parent().unwrap_or(&path))?;
        fs::write(&path, text).map(|()| path)
    }

    /// Where the compiled solution goes.
    pub(super) fn binary(&self) -> PathBuf {
        self.directory().join(format!("snlgen_binary{EXE_SUFFIX}"))
    }

    /// Starts the solution in an empty folder of its own, so that it meets no file of the user's, of a
    /// classmate's or of an earlier run. Confined, it can write only there and in `writable`.
    pub(super) fn start(
        &self,
        command: &mut Command,
        streams: Streams,
        writable: Option<&Path>,
    ) -> Result<Process, JudgeError> {
        let write = Vec::from_iter(writable.map(Path::to_owned));
        self.spawn(command, streams, Access { write, ..Access::default() })
    }

    fn spawn(
        &self,
        command: &mut Command,
        streams: Streams,
        mut access: Access,
    ) -> Result<Process, JudgeError> {
        let folder = ScratchDir::new_in(self.directory())?;
        access.read = [&lock(&self.readable)[..], &[self.directory().to_owned()]].concat();
        access.write.push(folder.path().to_owned());
        let access = self.source.settings.sandbox.is_some().then_some(access);
        Process::spawn(command, streams, Some(folder), access.as_ref())
            .map_err(|cause| JudgeError::cannot_run(command, cause))
    }

    /// Runs a tool to its end. If it fails, that is a compile error.
    pub(super) fn run(&self, command: &mut Command) -> Result<String, JudgeError> {
        let caches = Vec::from_iter(lock(&self.tools).iter().filter_map(|tool| tool.cache.clone()));
        let write = [caches, vec![self.directory().to_owned()]].concat();
        self.run_with(command, Access { write, is_for_a_tool: true, ..Access::default() })
    }

    /// The same with this `access`. The default is for a tool that may run the user's code.
    pub(super) fn run_with(
        &self,
        command: &mut Command,
        access: Access,
    ) -> Result<String, JudgeError> {
        // Force English compiler messages, which our regexes match.
        let mut process = self.spawn(command.env("LANGUAGE", "en"), Streams::Apart, access)?;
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

    /// What a compiler, or a loading driver, said when it ended badly and wrote `output`.
    pub(super) fn error_text(&self, termination: Termination, output: &[u8]) -> String {
        let diagnostics = self.with_user_paths(&String::from_utf8_lossy(output));
        match termination {
            Termination::Exited(status) if diagnostics.trim().is_empty() => format!("It ended without a word ({status})."),
            Termination::Exited(_) => diagnostics,
            Termination::Exceeded(_) => "The solution did not finish compiling or loading. Remove any test code at its top level.".to_owned(),
        }
    }

    /// An error of the build as the user sees it: without those in our driver, and with the versions.
    pub(super) fn reword(&self, error: JudgeError) -> JudgeError {
        let JudgeError::Compile(diagnostics) = &error else { return error };
        let Some(users) = without_driver_errors(diagnostics) else {
            return self.source.does_not_fit_the_driver();
        };
        // The first errors are the ones to mend.
        let first = Vec::from_iter(users.trim_start_matches('\n').lines().take(40)).join("\n");
        JudgeError::Compile(self.add_versions(&first))
    }

    /// The error, and a line more if the toolchain is older than LeetCode's.
    pub(super) fn add_versions(&self, error: &str) -> String {
        let older = lock(&self.tools).iter().find_map(Tool::versions_if_older);
        older.map_or(error.to_owned(), |older| format!("{}\n{older}", error.trim_end()))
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
            text = without_preamble(&text, &self.preamble);
        }
        // The folder that it ran in has a random name.
        let text =
            regex(r"\.snlgen-\w+").replace_all(&text.replace(&scratch, ""), ".").into_owned();
        text.replace(&format!("../{copy}"), &copy).replace(&copy, &users)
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
