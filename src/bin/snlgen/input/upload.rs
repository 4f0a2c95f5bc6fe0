//! The files in a folder of solutions, as the judge and the classroom pass them to each other.

use std::fs;
use std::path::{Path, PathBuf};

use super::{folder, read_text};

/// The most that a solution's file may hold.
pub(crate) const MAX_SOLUTION_MIB: usize = 4;

/// A file that was found, or a folder with no file in it.
pub(crate) struct Upload {
    pub(crate) path: PathBuf,
    /// Empty if it cannot be read.
    pub(crate) text: String,
    /// Whether the user named it, and not just a folder above it.
    pub(crate) is_named: bool,
}

/// A student with no solution is reported by the file whose role comes first here.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum FileRole {
    Solution,
    Archive,
    /// A web page or a document, which may have a solution inside.
    Document,
    /// Code without the function, or in a language that the judge cannot build.
    OtherCode,
    /// Code that a solution uses.
    Helper,
    /// Code with a test's name, or that uses a solution.
    Test,
    /// Notes, data or a picture.
    NoCode,
}

/// A file near a solution, which the solution may use.
#[derive(Clone)]
pub(crate) struct SiblingFile {
    pub(crate) path: PathBuf,
    /// The name that its author gave it. Moodle and Canvas add to that.
    pub(crate) name: String,
}

/// A file to judge, with what came with it.
pub(crate) struct SolutionFile {
    pub(crate) path: PathBuf,
    /// The student's other files. `None` if it lies among classmates' files, with nothing to tell
    /// them apart, or if it was named alone.
    pub(crate) other_files: Option<Vec<SiblingFile>>,
    /// Why it is not to be built: the rest of a sentence that starts with the file's name.
    pub(crate) obstacle: Option<&'static str>,
}

impl FileRole {
    /// What a file is that gets no row.
    pub(crate) fn description(self) -> &'static str {
        match self {
            Self::Archive | Self::Document => "was not opened",
            Self::OtherCode => "is code, but no solution that the judge knows",
            Self::Helper => "supports a solution",
            Self::Test => "tests or uses a solution",
            _ => "is no solution",
        }
    }
}

/// The named files, and those in and below the named folders.
pub(crate) fn find(paths: &[PathBuf]) -> anyhow::Result<Vec<Upload>> {
    let mut uploads = Vec::new();
    for named in paths {
        let found = if named.is_dir() { contents(named)? } else { vec![named.clone()] };
        uploads.extend(found.into_iter().map(|path| {
            // A pipe can be read only once, so it is left for when it is judged.
            let text = path.is_file().then(|| read_text(&path, MAX_SOLUTION_MIB).ok()).flatten();
            Upload { is_named: path == *named, text: text.unwrap_or_default().1, path }
        }));
    }
    Ok(uploads)
}

/// The files in and below a folder, and each folder in it that has none. If that is nothing, the
/// folder itself.
fn contents(folder: &Path) -> anyhow::Result<Vec<PathBuf>> {
    let mut found = folder::files(folder)?;
    let inner = fs::read_dir(folder)?.flatten().filter(|entry| !folder::is_left_out(entry));
    let is_empty = |inner: &PathBuf| found.iter().all(|file| !file.starts_with(inner));
    let empty = Vec::from_iter(inner.map(|entry| entry.path()).filter(is_empty));
    found.extend(empty);
    found.sort();
    Ok(if found.is_empty() { vec![folder.to_owned()] } else { found })
}
