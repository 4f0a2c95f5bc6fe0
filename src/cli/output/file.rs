//! A file that appears whole or not at all.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::interrupt::{Scratch, uninterrupted};

/// Writes to a draft beside the file, which [`commit`](Self::commit) renames over it.
pub(crate) struct WholeFile {
    file: File,
    /// The draft's directory and the file to replace. A device or a pipe is written directly.
    draft: Option<(Scratch, PathBuf)>,
}

impl WholeFile {
    const DRAFT: &str = "draft";

    pub(crate) fn create(path: &Path) -> io::Result<Self> {
        let old = fs::metadata(path).ok();
        if old.is_some() {
            // Opening it also refuses a directory, or a file that we may not write.
            let file = File::options().append(true).open(path)?;
            if !file.metadata()?.is_file()
                || path.starts_with("/dev/fd")
                || path == Path::new("/dev/stdout")
            {
                return Ok(Self { file, draft: None });
            }
        }
        // Write through a link, not over it.
        let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        // A file made in a scratch directory gets the usual mode, which a temporary file would not.
        let scratch = Scratch::new_in(parent_of(&target))?;
        let file = uninterrupted(|| File::create(scratch.path().join(Self::DRAFT)))?;
        if let Some(old) = old {
            file.set_permissions(old.permissions())?;
        }
        Ok(Self { file, draft: Some((scratch, target)) })
    }

    pub(crate) fn commit(self) -> io::Result<()> {
        let Some((scratch, target)) = &self.draft else { return Ok(()) };
        self.file.sync_data()?;
        uninterrupted(|| fs::rename(scratch.path().join(Self::DRAFT), target))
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

fn parent_of(path: &Path) -> &Path {
    path.parent().filter(|parent| *parent != Path::new("")).unwrap_or(Path::new("."))
}
