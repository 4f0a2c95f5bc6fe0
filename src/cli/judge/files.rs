//! The files that hold solutions.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};

use super::args::JudgeArgs;
use crate::cli::{console, input};
use crate::judge::{Solution, Source, may_be_a_solution};
use crate::text::printable;

/// Folders that tools fill.
const GENERATED: [&str; 4] = ["__pycache__", "__MACOSX", "node_modules", "target"];

pub(super) fn build(path: &Path, args: &JudgeArgs) -> anyhow::Result<Solution> {
    let source = Source::new(path, &input::read_text(path)?.1, args.settings())?;
    Ok(Solution::build(source, args.limits())?)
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
    let mut entries = fs::read_dir(folder)
        .and_then(Iterator::collect::<Result<Vec<_>, _>>)
        .with_context(|| format!("cannot list {}", folder.display()))?;
    entries.sort_by_key(fs::DirEntry::file_name);
    for entry in entries {
        let (path, name) = (entry.path(), entry.file_name());
        if name.as_encoded_bytes().starts_with(b".") || GENERATED.iter().any(|&known| name == known)
        {
            continue;
        }
        if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
            add_folder(&path, files)?;
        } else if path.is_file()
            && may_be_a_solution(&path, &input::read_text(&path).unwrap_or_default().1)
        {
            files.push(path);
        } else {
            let name = printable(&path.display().to_string());
            console::note(format_args!("Passing over {name}, which is no solution."));
        }
    }
    Ok(())
}
