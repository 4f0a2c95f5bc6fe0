//! Finished files that wait to be put in place, all of them or none.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};

use crate::interrupt::{Scratch, uninterrupted};

#[derive(Default)]
#[must_use]
pub(in crate::cli) struct Drafts {
    /// From and to, in order.
    moves: Vec<(PathBuf, PathBuf)>,
    /// They hold the drafts, and go when these do.
    scratches: Vec<Scratch>,
}

impl Drafts {
    pub(super) fn new(scratch: Scratch, moves: Vec<(PathBuf, PathBuf)>) -> Self {
        Self { moves, scratches: vec![scratch] }
    }

    pub(in crate::cli) fn add(&mut self, others: Self) {
        self.moves.extend(others.moves);
        self.scratches.extend(others.scratches);
    }

    /// Ctrl-C waits until every move is made. If one fails, those before it are undone.
    pub(in crate::cli) fn place(self) -> anyhow::Result<()> {
        let mut targets = HashSet::new();
        for (_, to) in &self.moves {
            ensure!(
                targets.insert(to),
                "two outputs are both {}; give each a file of its own",
                to.display()
            );
        }
        uninterrupted(|| {
            for (done, (from, to)) in self.moves.iter().enumerate() {
                // Not every file system has links. Both fail where there is no old file to keep.
                _ = fs::hard_link(to, replaced_by(from))
                    .or_else(|_| fs::copy(to, replaced_by(from)).map(drop));
                let undo = |_: &_| self.moves[..done].iter().rev().for_each(undo);
                fs::rename(from, to)
                    .inspect_err(undo)
                    .with_context(|| format!("cannot write {}", to.display()))?;
            }
            Ok(())
        })
    }
}

fn undo((from, to): &(PathBuf, PathBuf)) {
    _ = fs::rename(replaced_by(from), to).or_else(|_| fs::rename(to, from));
}

/// Where the file that a draft replaces is kept, until all are in place.
fn replaced_by(draft: &Path) -> PathBuf {
    draft.with_extension("replaced")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_move_that_fails_brings_back_the_files_before_it() {
        let folder = tempfile::tempdir().unwrap();
        let (scratch, at) =
            (Scratch::new_in(folder.path()).unwrap(), |name| folder.path().join(name));
        fs::write(at("old"), "old").unwrap();
        let moves = [("a", "old"), ("b", "new"), ("c", "no/such")].map(|(draft, target)| {
            fs::write(scratch.path().join(draft), "draft").unwrap();
            (scratch.path().join(draft), at(target))
        });
        assert!(Drafts::new(scratch, moves.into()).place().is_err());
        assert_eq!(fs::read_to_string(at("old")).unwrap(), "old");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }
}
