//! Which file a path leads to, through links and under other names.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::{fs, io};

use same_file::Handle;

/// As many links as Linux follows.
const MAX_LINKS: usize = 40;

/// Equal for two paths that lead to one file, which need not exist yet. Unlike a `Handle` it holds
/// no file open, and there may be thousands.
#[derive(PartialEq, Eq, Hash)]
pub(super) enum FileId {
    File(u64),
    Place(PathBuf),
}

impl FileId {
    /// `None` for a device or a pipe. `-` is standard input.
    pub(super) fn of(path: &Path) -> Option<Self> {
        match path.try_exists() {
            _ if path == Path::new("-") => Self::of_handle(Handle::stdin()),
            // Opening a pipe to look at it could block.
            Ok(true) => path.is_file().then(|| Self::of_handle(Handle::from_path(path)))?,
            _ => target_of(path).ok()?.map(Self::Place),
        }
    }

    pub(super) fn of_handle(handle: io::Result<Handle>) -> Option<Self> {
        let handle =
            handle.ok().filter(|it| it.as_file().metadata().is_ok_and(|it| it.is_file()))?;
        let mut hasher = DefaultHasher::new();
        handle.hash(&mut hasher);
        Some(Self::File(hasher.finish()))
    }
}

pub(crate) fn is_same_file(one: &Path, other: &Path) -> bool {
    FileId::of(one).is_some_and(|one| Some(one) == FileId::of(other))
}

/// Where the path's links end, even if no file or folder is there yet. `None` if they lead to an open
/// stream, as `/dev/stderr` does: the file behind that belongs to whoever opened it.
pub(super) fn target_of(path: &Path) -> io::Result<Option<PathBuf>> {
    let mut path = std::path::absolute(path)?;
    for _ in 0..MAX_LINKS {
        let existing = existing_folder(&path);
        let folder = fs::canonicalize(existing)?;
        if folder == Path::new("/dev/fd") || (folder.starts_with("/proc") && folder.ends_with("fd"))
        {
            return Ok(None);
        }
        match fs::read_link(&path) {
            Ok(link) => path = folder.join(link),
            Err(_) => return Ok(Some(folder.join(path.strip_prefix(existing).unwrap_or(&path)))),
        }
    }
    Err(io::Error::other("its links go round in a circle"))
}

/// The nearest folder above an absolute path that exists.
pub(super) fn existing_folder(path: &Path) -> &Path {
    path.ancestors().skip(1).find(|folder| folder.exists()).unwrap_or(path)
}
