//! `--tests DIR`: numbered input and answer files.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::ensure;

use super::transaction::Transaction;
use crate::input;

pub(super) struct TestFiles {
    pub(super) folder: PathBuf,
    answer_extension: String,
    /// The numbered tests that are there already.
    pub(super) old: Vec<PathBuf>,
    /// Each input and its answer. They get their names once it is known how many there are.
    drafts: Vec<[PathBuf; 2]>,
}

impl TestFiles {
    pub(super) fn new(
        folder: &Path,
        answer_extension: &str,
        transaction: &mut Transaction,
    ) -> anyhow::Result<Self> {
        let entries = fs::read_dir(folder).into_iter().flatten().flatten();
        let mut old = Vec::from_iter(entries.map(|entry| entry.path()));
        ensure!(
            transaction.is_forced() || old.is_empty(),
            "{} is not empty; name a new folder, or pass --force to replace the numbered tests in it",
            input::name(folder)
        );
        old.retain(|path| is_numbered_test(path));
        transaction.claim_folder(folder)?;
        Ok(Self {
            folder: folder.into(),
            answer_extension: answer_extension.into(),
            old,
            drafts: Vec::new(),
        })
    }

    pub(super) fn add(
        &mut self,
        input: &[u8],
        answer: i64,
        transaction: &mut Transaction,
    ) -> anyhow::Result<()> {
        let answer = transaction.write_draft(&self.folder, format!("{answer}\n").as_bytes())?;
        self.drafts.push([transaction.write_draft(&self.folder, input)?, answer]);
        Ok(())
    }

    /// The old tests go, and then the new ones come.
    pub(super) fn finish(self, transaction: &mut Transaction) -> anyhow::Result<()> {
        self.old.iter().try_for_each(|path| transaction.remove(path))?;
        // Judges sort names as text, so all numbers get the same width.
        let width = self.drafts.len().to_string().len().max(3);
        for (number, drafts) in (1..).zip(self.drafts) {
            for (draft, extension) in drafts.into_iter().zip(["in", &self.answer_extension]) {
                transaction.schedule_move(
                    draft,
                    &self.folder.join(format!("{number:0width$}.{extension}")),
                )?;
            }
        }
        Ok(())
    }
}

fn is_numbered_test(path: &Path) -> bool {
    let name =
        path.file_name().and_then(|name| name.to_str()).and_then(|name| name.split_once('.'));
    matches!(name, Some((number, "in" | "ans" | "out")) if number.parse::<u64>().is_ok())
        && path.is_file()
}
