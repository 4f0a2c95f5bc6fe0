//! `--feedback DIR`: a text file for each student.

use std::collections::{HashMap, HashSet};
use std::fs;
use std::path::{Path, PathBuf};

use snlgen::internal::text::printable;

use crate::output::{Transaction, safe_stem, would_lose};

/// How each file starts. By this we know which files we may replace.
const OPENING: &str = "Feedback from snlgen for ";

pub(crate) struct Feedback<'a> {
    folder: &'a Path,
    /// Each student's name and file.
    files: Vec<(String, PathBuf)>,
}

pub(crate) fn is_feedback(text: &str) -> bool {
    text.starts_with(OPENING)
}

impl<'a> Feedback<'a> {
    /// Claims a file for each of the `students`: a name, and what tells it from a namesake's.
    pub(crate) fn open(
        folder: &'a Path,
        students: &[(&str, Option<&str>)],
        transaction: &mut Transaction,
    ) -> anyhow::Result<Self> {
        transaction.claim_folder(folder)?;
        let mut bearers: HashMap<&str, usize> = HashMap::new();
        students.iter().for_each(|(name, _)| *bearers.entry(name).or_default() += 1);
        let (mut files, mut taken) = (Vec::new(), HashSet::new());
        for &(name, number) in students {
            let number = number.filter(|_| bearers[name] > 1).unwrap_or_default();
            let stem = safe_stem(&format!("{name} {number}"));
            // Two names may give one stem, and some file systems ignore case.
            let stem = (1..)
                .map(|count| if count == 1 { stem.clone() } else { format!("{stem}-{count}") })
                .find(|stem| !stem.is_empty() && taken.insert(stem.to_lowercase()));
            let path = folder.join(format!("{}.txt", stem.unwrap_or_default().trim()));
            transaction.claim(&path, || match fs::read_to_string(&path) {
                Ok(text) if is_feedback(&text) => Ok(()),
                _ => Err(would_lose(
                    &path,
                    "is no feedback that snlgen wrote",
                    "name another folder",
                )),
            })?;
            files.push((printable(name), path));
        }
        Ok(Self { folder, files })
    }

    /// `texts` has one for each student, in the same order.
    pub(crate) fn write(
        self,
        texts: impl Iterator<Item = String>,
        transaction: &mut Transaction,
    ) -> anyhow::Result<()> {
        for ((name, path), text) in self.files.into_iter().zip(texts) {
            let draft = transaction
                .write_draft(self.folder, format!("{OPENING}{name}\n{text}").as_bytes())?;
            transaction.schedule_move(draft, &path)?;
        }
        Ok(())
    }
}
