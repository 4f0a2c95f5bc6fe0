//! A compiler or an interpreter, and what it says about itself.
//!
//! A tool is asked before it is confined, since only it knows where its files are. The question
//! involves no code of the user's.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use super::diagnostics::IS_OLDER;
use super::memo::Memo;
use super::process::{BUILD_LIMITS, Process, Streams, Termination};
use crate::cleanup::ScratchDir;

/// How to find and question one kind of tool.
pub(super) struct ToolKind {
    /// The programs to look for, in order.
    pub(super) names: &'static [&'static str],
    pub(super) question: &'static [&'static str],
    /// Reads all that it printed. `None` if that is no answer, or the tool is unfit.
    pub(super) read: fn(&str) -> Option<Tool>,
}

#[derive(Clone, Default)]
pub(super) struct Tool {
    /// The program itself, where the one that was asked is a version manager's stand-in for it.
    /// [`ToolKind::read`] may leave it empty.
    pub(super) program: PathBuf,
    /// Such as `17.0.2`, if it is known.
    pub(super) version: String,
    /// Its name and LeetCode's version of it, if that is known.
    pub(super) on_leetcode: Option<(&'static str, &'static str)>,
    /// What it reads.
    pub(super) folders: Vec<PathBuf>,
    /// Where it keeps what it has compiled.
    pub(super) cache: Option<PathBuf>,
}

impl ToolKind {
    /// An error is what the program printed, or that it is unfit.
    pub(super) fn ask(&self, program: &Path) -> Result<Tool, String> {
        static ANSWERS: Memo<(PathBuf, &[&str]), Result<String, String>> = Memo::new();
        let answer = ANSWERS.get((program.to_owned(), self.question), || {
            let mut command = Command::new(program);
            command.args(self.question).env("LANGUAGE", "en").env("PYTHONUTF8", "1");
            let spawn = |folder| Process::spawn(&mut command, Streams::Merged, Some(folder), None);
            let process = ScratchDir::in_temp_dir().and_then(spawn);
            let mut process = process.map_err(|cause| format!("{}: {cause}", program.display()))?;
            let ending = process.finish(BUILD_LIMITS);
            let answer = String::from_utf8_lossy(&process.stdout).replace('\r', "");
            let has_started = matches!(ending, Termination::Exited(status) if status.success());
            if has_started { Ok(answer) } else { Err(answer) }
        })?;
        let unfit = || format!("{} is another program, or another version.", program.display());
        let mut tool = (self.read)(&answer).ok_or_else(unfit)?;
        if !tool.program.is_file() {
            tool.program = program.to_owned();
        }
        tool.folders.extend(installed_with(&tool.program));
        tool.folders.retain(|folder| folder.is_absolute());
        Ok(tool)
    }
}

impl Tool {
    /// Reads an answer of our own form: the version, the program, and then a folder on each line.
    /// Each of those lines starts with `tool:`, which sets it apart from any warning.
    pub(super) fn from_lines(answer: &str) -> Option<Self> {
        let mut lines = answer.lines().filter_map(|line| line.strip_prefix("tool:"));
        let (version, program) = (lines.next()?.to_owned(), lines.next()?.into());
        Some(Self {
            version,
            program,
            folders: lines.map(PathBuf::from).collect(),
            ..Self::default()
        })
    }

    pub(super) fn is_older_than(&self, version: &str) -> bool {
        let numbers = |version: &str| -> Vec<u32> {
            version.split(|ch: char| !ch.is_ascii_digit()).map_while(|it| it.parse().ok()).collect()
        };
        !self.version.is_empty() && numbers(&self.version) < numbers(version)
    }

    /// A sentence with both versions, if LeetCode's is newer.
    pub(super) fn versions_if_older(&self) -> Option<String> {
        let (name, theirs) = self.on_leetcode.filter(|(_, theirs)| self.is_older_than(theirs))?;
        Some(format!("{IS_OLDER}{name} {} here, and {theirs} there.", self.version))
    }
}

/// A program, with the libraries that were installed beside it or that the system would load for it.
pub(super) fn installed_with(program: &Path) -> Vec<PathBuf> {
    let program = program.canonicalize().unwrap_or_else(|_| program.to_owned());
    let prefix = program.parent().filter(|folder| folder.ends_with("bin")).and_then(Path::parent);
    let parts = ["bin", "lib", "lib64", "libexec", "include"];
    let beside = prefix.into_iter().flat_map(|prefix| parts.map(|part| prefix.join(part)));
    let packages =
        program.ancestors().filter(|it| it.ends_with("node_modules")).map(Path::to_owned);
    let loaded = env::var_os("LD_LIBRARY_PATH").unwrap_or_default();
    beside.chain(packages).chain(env::split_paths(&loaded)).chain([program.clone()]).collect()
}
