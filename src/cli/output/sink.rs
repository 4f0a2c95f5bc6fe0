//! Where an output's bytes go: standard output, a file, or a directory of tests or of sets.

use std::fmt;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use same_file::Handle;

use super::args::OutputArgs;
use super::drafts::Drafts;
use super::file::{WholeFile, is_same_file};
use super::split::SplitFiles;
use super::test_files::TestFiles;
use crate::format::Format;

pub(in crate::cli) enum Sink {
    Stdout,
    File(WholeFile, PathBuf),
    Tests(TestFiles),
    Split(SplitFiles),
}

impl Sink {
    pub(super) fn open(args: &OutputArgs, format: Format) -> anyhow::Result<Self> {
        Ok(match (&args.tests, &args.split, args.file()) {
            (Some(directory), ..) => {
                Self::Tests(TestFiles::create(directory, &args.answer_ext, args.force)?)
            }
            (_, Some(directory), _) => Self::Split(SplitFiles::create(directory, format)?),
            (.., Some(path)) => Self::file(path)?,
            (None, None, None) => Self::Stdout,
        })
    }

    pub(in crate::cli) fn file(path: &Path) -> anyhow::Result<Self> {
        let file =
            WholeFile::create(path).with_context(|| format!("cannot write {}", path.display()))?;
        Ok(Self::File(file, path.into()))
    }

    /// Whether it is the file of this name, which need not exist yet.
    pub(super) fn is_file(&self, path: &Path) -> bool {
        match self {
            Self::File(_, own) => is_same_file(own, path),
            Self::Stdout => is_same_file(Path::new("/dev/stdout"), path),
            Self::Tests(_) | Self::Split(_) => false,
        }
    }

    /// Whether it would replace an input, where `-` is standard input. Appending to one is an error.
    pub(super) fn replaces(&self, input: &Path) -> anyhow::Result<bool> {
        // Opening a pipe to look at it could block.
        let handle = |path: &Path| path.is_file().then(|| Handle::from_path(path).ok())?;
        let is_file =
            |handle: &Handle| handle.as_file().metadata().is_ok_and(|data| data.is_file());
        let read = if input == Path::new("-") { Handle::stdin().ok() } else { handle(input) };
        let Some(read) = read.filter(is_file) else { return Ok(false) };
        let is_read = |written: Option<Handle>| written.as_ref() == Some(&read);
        let is_added_to = match self {
            Self::Tests(tests) => return Ok(tests.replaces(&read)),
            Self::File(file, path) if file.is_a_draft() => return Ok(is_read(handle(path))),
            Self::File(_, path) => is_read(handle(path)),
            Self::Split(_) => false,
            Self::Stdout => is_read(Handle::stdout().ok()),
        };
        ensure!(
            !is_added_to,
            "{} is both read and added to, which would never end; write to another file",
            input.display()
        );
        Ok(false)
    }

    /// Adds to a stream or a file. Tests and sets are added one by one instead.
    pub(in crate::cli) fn send(&mut self, bytes: &[u8]) -> anyhow::Result<()> {
        match self {
            Self::Stdout => io::stdout().write_all(bytes).and_then(|()| io::stdout().flush()),
            Self::File(file, _) => file.write_all(bytes),
            Self::Tests(_) | Self::Split(_) => Ok(()),
        }
        .with_context(|| format!("cannot write {self}"))
    }

    pub(in crate::cli) fn finish(self) -> anyhow::Result<Drafts> {
        let name = self.to_string();
        match self {
            Self::Stdout => Ok(Drafts::default()),
            Self::File(file, _) => file.finish(),
            Self::Tests(tests) => tests.finish(),
            Self::Split(files) => Ok(files.finish()),
        }
        .with_context(|| format!("cannot write {name}"))
    }
}

impl fmt::Display for Sink {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Stdout => f.write_str("standard output"),
            Self::File(_, path) => path.display().fmt(f),
            Self::Split(files) => files.directory.display().fmt(f),
            Self::Tests(tests) => tests.directory.display().fmt(f),
        }
    }
}
