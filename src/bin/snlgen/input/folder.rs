//! The files in a folder that is named as an input.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};

/// Folders that tools fill.
const GENERATED: [&str; 4] = ["__pycache__", "__MACOSX", "node_modules", "target"];

/// All that is in and below a folder, in order of name, but for hidden and generated files.
pub(crate) fn files(folder: &Path) -> anyhow::Result<Vec<PathBuf>> {
    let mut entries = fs::read_dir(folder)
        .and_then(Iterator::collect::<Result<Vec<_>, _>>)
        .with_context(|| format!("cannot list {}", folder.display()))?;
    entries.sort_by_key(fs::DirEntry::file_name);
    let mut found = Vec::new();
    for entry in entries.into_iter().filter(|entry| !is_left_out(entry)) {
        // Such a name would be shown, and taken for a student's, with characters missing.
        ensure!(
            entry.file_name().to_str().is_some(),
            "the name of {:?} is not in UTF-8; rename it",
            entry.path()
        );
        if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
            found.extend(files(&entry.path())?);
        } else {
            found.push(entry.path());
        }
    }
    Ok(found)
}

/// The same, with `a` before `a (1)`, and `9.in` before `10.in`.
pub(crate) fn in_counting_order(folder: &Path) -> anyhow::Result<Vec<PathBuf>> {
    let mut paths = files(folder)?;
    paths.sort_by_cached_key(|path| {
        let chars = Vec::from_iter(path.with_extension("").to_string_lossy().chars());
        let runs = chars.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
        Vec::from_iter(runs.map(String::from_iter).map(|run| (run.parse::<u64>().ok(), run)))
    });
    Ok(paths)
}

pub(super) fn is_left_out(entry: &fs::DirEntry) -> bool {
    let name = entry.file_name();
    // Excel and Word keep a hidden `~$NAME` beside a file that is open.
    [".", "~$"].iter().any(|start| name.as_encoded_bytes().starts_with(start.as_bytes()))
        || GENERATED.iter().any(|&known| name == known)
}
