//! Where an output's bytes go: standard output, a file, or a folder of tests or of sets.

use std::fmt;
use std::fs::File;
use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Context;

use super::test_files::TestFiles;

pub(super) enum Sink {
    Stdout,
    File(File, PathBuf),
    Tests(TestFiles),
    Split(PathBuf),
}

impl Sink {
    /// Adds to a stream or a file. Tests and sets are added one by one instead.
    pub(super) fn send(&mut self, bytes: &[u8]) -> anyhow::Result<()> {
        match self {
            Self::Stdout => io::stdout().write_all(bytes).and_then(|()| io::stdout().flush()),
            Self::File(file, _) => file.write_all(bytes),
            Self::Tests(_) | Self::Split(_) => Ok(()),
        }
        .with_context(|| format!("cannot write {self}"))
    }
}

impl fmt::Display for Sink {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Stdout => f.write_str("standard output"),
            Self::File(_, path) | Self::Split(path) => path.display().fmt(f),
            Self::Tests(tests) => tests.folder.display().fmt(f),
        }
    }
}
