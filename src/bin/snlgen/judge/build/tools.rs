//! Choosing the programs that a solution is built with, and opening their files in the sandbox.

use std::ffi::OsStr;
use std::path::PathBuf;
use std::process::Command;

use super::Build;
use crate::judge::error::JudgeError;
use crate::judge::memo::lock;
use crate::judge::tool::{Tool, ToolKind, installed_with};

impl Build {
    /// The program of `--toolchain`, or else the first of its kind that starts.
    pub(in crate::judge) fn tool(&self, kind: &ToolKind) -> Result<Tool, JudgeError> {
        let Some(named) = &self.source.settings.toolchain else { return self.tool_on_path(kind) };
        let tool = self.first_that_starts(kind, &[named])?;
        // A script may add flags of its own, so it is kept if it works in the sandbox too. It is likely
        // to start the usual program.
        let named = find(named).unwrap_or_default();
        let programs = kind.names.iter().filter_map(find).chain([named.clone()]);
        self.allow(programs.flat_map(|program| installed_with(&program)));
        let works_as_named =
            named != tool.program && self.run(Command::new(&named).args(kind.question)).is_ok();
        Ok(if works_as_named { Tool { program: named, ..tool } } else { tool })
    }

    pub(in crate::judge) fn tool_on_path(&self, kind: &ToolKind) -> Result<Tool, JudgeError> {
        self.first_that_starts(kind, kind.names)
    }

    fn first_that_starts(
        &self,
        kind: &ToolKind,
        names: &[impl AsRef<OsStr>],
    ) -> Result<Tool, JudgeError> {
        let (install, mut first_error) = (self.source.language.install, None);
        for program in names.iter().filter_map(find) {
            match kind.ask(&program) {
                Ok(tool) => {
                    self.allow(tool.folders.clone());
                    lock(&self.tools).push(tool.clone());
                    return Ok(tool);
                }
                Err(diagnostics) => _ = first_error.get_or_insert(diagnostics),
            }
        }
        Err(match first_error {
            Some(diagnostics) => JudgeError::BrokenToolchain { install, diagnostics },
            None => JudgeError::MissingToolchain {
                program: names[0].as_ref().display().to_string(),
                install,
            },
        })
    }

    /// Lets a confined process read these folders of a toolchain. Any call also opens the system's.
    pub(in crate::judge) fn allow(&self, folders: impl IntoIterator<Item = PathBuf>) {
        if let Some(sandbox) = &self.source.settings.sandbox {
            lock(&self.readable).extend(sandbox.public_parts(folders.into_iter()));
        }
    }
}

/// A program on PATH, or the file itself if `name` has a folder, as a path that holds anywhere.
fn find(name: impl AsRef<OsStr>) -> Option<PathBuf> {
    std::path::absolute(which::which(name).ok()?).ok()
}
