//! The one way that files are replaced.
//!
//! A run names its inputs, and then claims each output file or folder, all before its work starts.
//! What it writes goes to drafts, and `commit` puts them all in place or none. Without that, no
//! file changes.

use std::collections::hash_map::Entry::{Occupied, Vacant};
use std::collections::{HashMap, HashSet};
use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, bail, ensure};
use same_file::Handle;

use super::paths::{FileId, existing_folder, target_of};
use crate::cleanup::{ScratchDir, uninterrupted};
use crate::input;

#[derive(Default)]
pub(crate) struct Transaction {
    force: bool,
    /// Each file that the run reads, with what messages call it.
    inputs: HashMap<FileId, String>,
    outputs: HashSet<FileId>,
    /// The claimed folders. Only they are made, if they are missing.
    folders: Vec<PathBuf>,
    /// The folder of drafts for each folder that gets files. A rename stays on one file system.
    scratches: HashMap<PathBuf, ScratchDir>,
    drafts: u64,
    /// From and to, in order.
    moves: Vec<(PathBuf, PathBuf)>,
    /// The drafts that are still being written.
    open: Vec<(File, PathBuf)>,
}

impl Transaction {
    pub(crate) fn new(force: bool) -> Self {
        Self { force, ..Self::default() }
    }

    pub(super) fn is_forced(&self) -> bool {
        self.force
    }

    /// No output may replace these files, even with `--force`.
    pub(crate) fn refuse_to_overwrite<'a>(&mut self, paths: impl IntoIterator<Item = &'a PathBuf>) {
        let named = |path: &PathBuf| Some((FileId::of(path)?, input::name(path)));
        self.inputs.extend(paths.into_iter().filter_map(named));
    }

    /// Lets an output replace this file after all, and tells whether it is an input.
    pub(super) fn allow_overwrite(&mut self, path: &Path) -> bool {
        FileId::of(path).and_then(|file| self.inputs.remove(&file)).is_some()
    }

    /// Refuses a file that the run reads or writes already.
    fn reserve(&mut self, file: Option<FileId>, name: &str) -> anyhow::Result<()> {
        let Some(file) = file else { return Ok(()) };
        if let Some(input) = self.inputs.get(&file) {
            bail!(
                "an output would replace {input}, which this run reads; give it a file of its own"
            );
        }
        ensure!(
            self.outputs.insert(file),
            "two outputs are both {name}; give each a file of its own"
        );
        Ok(())
    }

    /// Standard output may have been sent to a file too.
    pub(super) fn claim_stdout(&mut self) -> anyhow::Result<()> {
        self.reserve(FileId::of_handle(Handle::stdout()), "standard output")
    }

    /// Takes a path for an output. If a file with contents is there and `--force` is not given,
    /// `guard` may refuse to have it replaced, with [`would_lose`].
    pub(crate) fn claim(
        &mut self,
        path: &Path,
        guard: impl FnOnce() -> anyhow::Result<()>,
    ) -> anyhow::Result<()> {
        let name = input::name(path);
        ensure!(!name.ends_with(std::path::is_separator), "{name} is a folder; name a file");
        self.reserve(FileId::of(path), &name)?;
        let Ok(old) = fs::metadata(path) else { return Ok(()) };
        if old.is_file() || old.is_dir() {
            // A rename would replace even a file that we may not write.
            File::options().append(true).open(path).with_context(|| cannot_write(path))?;
        }
        let is_replaced = old.is_file() && old.len() > 0 && target_of(path)?.is_some();
        if is_replaced && !self.force { guard() } else { Ok(()) }
    }

    /// Checks that a folder, which need not exist yet, can get files.
    pub(crate) fn claim_folder(&mut self, folder: &Path) -> anyhow::Result<()> {
        let name = input::name(folder);
        ensure!(!folder.exists() || folder.is_dir(), "{name} is a file; name a folder");
        self.folders.extend(target_of(folder).with_context(|| cannot_write(folder))?);
        self.new_draft(&folder.join("file")).map(drop).with_context(|| cannot_write(folder))
    }

    /// Opens the draft of a claimed file. A device or a pipe is written directly.
    pub(crate) fn open_draft(&mut self, path: &Path) -> anyhow::Result<File> {
        let mut open = || {
            let target = target_of(path)?.filter(|_| !path.exists() || path.is_file());
            let Some(target) = target else { return File::options().append(true).open(path) };
            let parent = target.parent().unwrap_or(&target);
            if !self.folders.iter().any(|claimed| claimed.starts_with(parent)) {
                fs::metadata(parent)?;
            }
            let draft = self.new_draft(&target)?;
            let file = uninterrupted(|| File::create(&draft))?;
            self.open.push((file.try_clone()?, path.into()));
            self.moves.push((draft, target));
            Ok(file)
        };
        open().with_context(|| cannot_write(path))
    }

    /// Writes the whole draft of a file in a claimed folder, and gives it for [`Self::schedule_move`].
    pub(crate) fn write_draft(&mut self, folder: &Path, bytes: &[u8]) -> anyhow::Result<PathBuf> {
        let draft = self.new_draft(&folder.join("file")).and_then(|draft| {
            uninterrupted(|| File::create(&draft))?.write_all(bytes).map(|()| draft)
        });
        draft.with_context(|| cannot_write(folder))
    }

    /// A link at `path` is replaced, not followed: the user named only its folder.
    pub(crate) fn schedule_move(&mut self, draft: PathBuf, path: &Path) -> anyhow::Result<()> {
        if path.is_file() {
            sync(&File::options().append(true).open(&draft)?)
                .with_context(|| cannot_write(path))?;
        }
        self.moves.push((draft, path.into()));
        Ok(())
    }

    /// Schedules a file's deletion. It is only moved to the folder of drafts, so that a failed
    /// commit can restore it.
    pub(super) fn remove(&mut self, path: &Path) -> anyhow::Result<()> {
        let trash = self.new_draft(path).with_context(|| cannot_write(path))?;
        self.moves.push((path.into(), trash));
        Ok(())
    }

    /// Drafts are ordinary files in a private folder. A `tempfile` would keep its mode of 0600 once
    /// renamed.
    fn new_draft(&mut self, target: &Path) -> io::Result<PathBuf> {
        let folder = existing_folder(&std::path::absolute(target)?).to_owned();
        let scratch = match self.scratches.entry(folder.clone()) {
            Occupied(scratch) => scratch.into_mut(),
            Vacant(place) => place.insert(ScratchDir::new_in(&folder)?),
        };
        self.drafts += 1;
        Ok(scratch.path().join(self.drafts.to_string()))
    }

    /// Ctrl-C waits until every move is made. If one fails, those before it are undone.
    pub(crate) fn commit(self) -> anyhow::Result<()> {
        for (file, path) in self.open {
            sync(&file).with_context(|| cannot_write(&path))?;
        }
        let moves = &self.moves;
        uninterrupted(|| {
            moves.iter().enumerate().try_for_each(|(done, (from, to))| {
                let undo = |_: &_| moves[..done].iter().rev().for_each(undo);
                replace(from, to).inspect_err(undo).with_context(|| cannot_write(to))
            })
        })
    }
}

/// The error of a guard, for a file that cannot be made again. `reason` is the rest of a sentence
/// that starts with its name.
pub(crate) fn would_lose(path: &Path, reason: &str, advice: &str) -> anyhow::Error {
    let name = input::name(path);
    anyhow::anyhow!(
        "{name} {reason}, so it is not replaced; {advice}, or pass --force to replace it"
    )
}

fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", input::name(path))
}

/// Some file systems have no full sync, such as a network share on macOS. The data is written all the
/// same, so only an error that says otherwise counts.
fn sync(file: &File) -> io::Result<()> {
    const EIO: i32 = 5;
    file.sync_data().or_else(|error| match error.kind() {
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge => Err(error),
        _ if cfg!(unix) && error.raw_os_error() == Some(EIO) => Err(error),
        _ => Ok(()),
    })
}

fn replace(from: &Path, to: &Path) -> io::Result<()> {
    if let Ok(old) = fs::metadata(to) {
        if old.permissions() != fs::metadata(from)?.permissions() {
            fs::set_permissions(from, old.permissions())?;
        }
        // Not every file system has links.
        fs::hard_link(to, backup_of(from)).or_else(|_| fs::copy(to, backup_of(from)).map(drop))?;
    }
    fs::create_dir_all(to.parent().unwrap_or(to))?;
    fs::rename(from, to)
}

/// Brings back the file that was replaced. If there was none, the move is made backwards.
fn undo((from, to): &(PathBuf, PathBuf)) {
    _ = fs::rename(backup_of(from), to).or_else(|_| fs::rename(to, from));
}

/// Where the file that a draft replaces is kept, until all are in place.
fn backup_of(draft: &Path) -> PathBuf {
    draft.with_extension("snlgen-replaced")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_move_that_fails_brings_back_the_files_before_it() {
        let (folder, mut transaction) = (tempfile::tempdir().unwrap(), Transaction::new(false));
        let at = |name: &str| folder.path().join(name);
        ["old", "gone"].iter().for_each(|name| fs::write(at(name), name).unwrap());
        transaction.remove(&at("gone")).unwrap();
        for name in ["old", "new", "blocked"] {
            transaction.open_draft(&at(name)).unwrap().write_all(b"draft").unwrap();
        }
        fs::create_dir(at("blocked")).unwrap();
        assert!(transaction.commit().is_err());
        assert_eq!(["old", "gone"].map(|it| fs::read_to_string(at(it)).unwrap()), ["old", "gone"]);
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 3);
    }

    #[cfg(target_os = "linux")]
    #[test]
    fn a_file_that_cannot_be_synced_is_no_failure() {
        let file = File::open("/dev/null").unwrap();
        assert!(file.sync_data().is_err() && sync(&file).is_ok());
    }
}
