//! The files that hold solutions.

use std::path::{Path, PathBuf};

use anyhow::{anyhow, ensure};

use super::{console, folder, input};
use crate::judge::{Limits, Settings, Solution, Source, may_be_a_solution};
use crate::text::printable;

/// The most that a solution's file may hold.
const MOST_MIB: usize = 4;

pub(super) fn build(path: &Path, settings: Settings, limits: Limits) -> anyhow::Result<Solution> {
    let (_, text) = input::read_text(path, MOST_MIB).map_err(|error| {
        match error.downcast::<input::TooLong>() {
            Ok(too_long) => anyhow!("{too_long}, or if it is a program to judge, put -- before it"),
            Err(error) => error,
        }
    })?;
    let source = Source::new(path, &text, settings)?;
    Ok(Solution::build(source, limits)?)
}

/// Each file as it was named, and the solutions in and below each folder, in order of name.
pub(super) fn list(paths: &[PathBuf]) -> anyhow::Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for path in paths {
        let before = files.len();
        if path.is_dir() {
            add_folder(path, &mut files)?
        } else {
            files.push(path.clone())
        }
        ensure!(
            files.len() > before,
            "{} holds no solution; name a folder of source files",
            path.display()
        );
    }
    Ok(files)
}

fn add_folder(folder: &Path, files: &mut Vec<PathBuf>) -> anyhow::Result<()> {
    for path in folder::files(folder)? {
        if path.is_file()
            && may_be_a_solution(&path, &input::read_text(&path, MOST_MIB).unwrap_or_default().1)
        {
            files.push(path);
        } else {
            let name = printable(&path.display().to_string());
            console::note(format_args!("Passing over {name}, which is no solution."));
        }
    }
    Ok(())
}
