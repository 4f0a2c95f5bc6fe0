//! The files in a folder that a class handed in.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Context;

/// Folders that tools fill.
const GENERATED: [&str; 4] = ["__pycache__", "__MACOSX", "node_modules", "target"];

/// All that is in and below a folder, in order of name, but for hidden and generated files.
pub(super) fn files(folder: &Path) -> anyhow::Result<Vec<PathBuf>> {
    let mut entries = fs::read_dir(folder)
        .and_then(Iterator::collect::<Result<Vec<_>, _>>)
        .with_context(|| format!("cannot list {}", folder.display()))?;
    entries.sort_by_key(fs::DirEntry::file_name);
    let mut found = Vec::new();
    for entry in entries.into_iter().filter(|entry| !is_left_out(entry)) {
        if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
            found.extend(files(&entry.path())?);
        } else {
            found.push(entry.path());
        }
    }
    Ok(found)
}

pub(super) fn is_left_out(entry: &fs::DirEntry) -> bool {
    let name = entry.file_name();
    name.as_encoded_bytes().starts_with(b".") || GENERATED.iter().any(|&known| name == known)
}
