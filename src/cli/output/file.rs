//! A file that appears whole or not at all.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::drafts::Drafts;
use crate::interrupt::{Scratch, uninterrupted};

/// As many links as Linux follows.
const MOST_LINKS: usize = 40;

/// Writes to a draft beside the file, to be renamed over it.
pub(in crate::cli) struct WholeFile {
    file: File,
    /// The draft's directory and the file to replace. A device or a pipe is written directly.
    draft: Option<(Scratch, PathBuf)>,
}

impl WholeFile {
    const DRAFT: &str = "draft";

    pub(super) fn create(path: &Path) -> io::Result<Self> {
        let (old, target) = (fs::metadata(path).ok(), target_of(path)?);
        let Some(target) = target.filter(|_| old.as_ref().is_none_or(fs::Metadata::is_file)) else {
            return Ok(Self { file: File::options().append(true).open(path)?, draft: None });
        };
        if old.is_some() {
            // A rename would replace even a file that we may not write.
            File::options().append(true).open(path)?;
        }
        // A file made in a scratch directory gets the usual mode, which a temporary file would not.
        let scratch = Scratch::new_in(target.parent().unwrap_or(&target))?;
        let file = uninterrupted(|| File::create(scratch.path().join(Self::DRAFT)))?;
        if let Some(old) = old {
            file.set_permissions(old.permissions())?;
        }
        Ok(Self { file, draft: Some((scratch, target)) })
    }

    pub(super) fn is_a_draft(&self) -> bool {
        self.draft.is_some()
    }

    pub(super) fn finish(self) -> io::Result<Drafts> {
        let Some((scratch, target)) = self.draft else { return Ok(Drafts::default()) };
        self.file.sync_data()?;
        let draft = scratch.path().join(Self::DRAFT);
        Ok(Drafts::new(scratch, vec![(draft, target)]))
    }
}

impl Write for WholeFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.file.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush()
    }
}

/// Whether two paths lead to one file, which need not exist yet.
pub(in crate::cli) fn is_same_file(one: &Path, other: &Path) -> bool {
    let target = |path: &Path| target_of(path).ok().flatten();
    // Opening a pipe to look at it could block.
    let are_linked =
        || one.is_file() && other.is_file() && same_file::is_same_file(one, other).unwrap_or(false);
    target(one).is_some_and(|one| Some(one) == target(other)) || are_linked()
}

/// Where the path's links end, even if no file is there yet. `None` if they lead to an open stream,
/// as `/dev/stderr` does: the file behind that belongs to whoever opened it.
fn target_of(path: &Path) -> io::Result<Option<PathBuf>> {
    let mut path = std::path::absolute(path)?;
    for _ in 0..MOST_LINKS {
        let folder = fs::canonicalize(path.parent().unwrap_or(&path))?;
        if folder == Path::new("/dev/fd") || (folder.starts_with("/proc") && folder.ends_with("fd"))
        {
            return Ok(None);
        }
        match fs::read_link(&path) {
            Ok(link) => path = folder.join(link),
            Err(_) => return Ok(Some(folder.join(path.file_name().unwrap_or_default()))),
        }
    }
    Err(io::Error::other("its links go round in a circle"))
}
