//! `--tests DIR`: numbered input and answer files, which appear all at once.

use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::{fs, io};

use anyhow::{Context, ensure};
use same_file::Handle;

use super::drafts::Drafts;
use crate::interrupt::{Scratch, uninterrupted};

pub(in crate::cli) struct TestFiles {
    pub(super) directory: PathBuf,
    answer_extension: String,
    /// Holds the files until all are written, under numbers that are not yet padded.
    scratch: Scratch,
    count: u64,
    /// The [`identity`] of each test that was there before.
    old_tests: HashSet<u64>,
}

impl TestFiles {
    pub(super) fn create(
        directory: &Path,
        answer_extension: &str,
        force: bool,
    ) -> anyhow::Result<Self> {
        let name = directory.display();
        if directory.exists() {
            let mut entries = fs::read_dir(directory)
                .with_context(|| format!("cannot use {name} as a directory"))?;
            ensure!(
                force || entries.next().is_none(),
                "{name} is not empty; name a new directory, or pass --force to replace the numbered tests in it"
            );
        }
        // The nearest directory that exists is on the same file system, so files can be renamed.
        let nearest =
            directory.ancestors().find(|ancestor| ancestor.exists()).unwrap_or(Path::new("."));
        let scratch =
            Scratch::new_in(nearest).with_context(|| format!("cannot write to {name}"))?;
        Ok(Self {
            directory: directory.to_owned(),
            answer_extension: answer_extension.to_owned(),
            scratch,
            count: 0,
            old_tests: numbered_tests(directory)
                .unwrap_or_default()
                .iter()
                .flat_map(Handle::from_path)
                .map(|test| identity(&test))
                .collect(),
        })
    }

    /// Whether this file is one of the old tests, under any name.
    pub(super) fn replaces(&self, file: &Handle) -> bool {
        self.old_tests.contains(&identity(file))
    }

    pub(super) fn add(&mut self, input: &[u8], answer: i64) -> io::Result<()> {
        self.count += 1;
        uninterrupted(|| {
            fs::write(self.draft(self.count, "in"), input)?;
            fs::write(self.draft(self.count, &self.answer_extension), format!("{answer}\n"))
        })
    }

    fn draft(&self, number: u64, extension: &str) -> PathBuf {
        self.scratch.path().join(format!("{number}.{extension}"))
    }

    pub(super) fn finish(self) -> io::Result<Drafts> {
        fs::create_dir_all(&self.directory)?;
        let moves = self.moves()?;
        Ok(Drafts::new(self.scratch, moves))
    }

    /// The old tests out, and then the new ones in.
    fn moves(&self) -> io::Result<Vec<(PathBuf, PathBuf)>> {
        let mut moves = Vec::new();
        for path in numbered_tests(&self.directory)? {
            moves.push((path, self.draft(moves.len() as u64, "old")));
        }
        // Judges sort names as text, so all numbers get the same width.
        let width = self.count.to_string().len().max(3);
        for number in 1..=self.count {
            for extension in ["in", &self.answer_extension] {
                let name = format!("{number:0width$}.{extension}");
                moves.push((self.draft(number, extension), self.directory.join(name)));
            }
        }
        Ok(moves)
    }
}

/// Identifies a file. Unlike a `Handle` it does not hold the file open, and there may be thousands.
fn identity(file: &Handle) -> u64 {
    let mut hasher = DefaultHasher::new();
    file.hash(&mut hasher);
    hasher.finish()
}

fn numbered_tests(directory: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths =
        fs::read_dir(directory)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.retain(|path| is_numbered_test(path));
    Ok(paths)
}

fn is_numbered_test(path: &Path) -> bool {
    let name =
        path.file_name().and_then(|name| name.to_str()).and_then(|name| name.split_once('.'));
    matches!(name, Some((number, "in" | "ans" | "out")) if number.parse::<u64>().is_ok())
        && path.is_file()
}
