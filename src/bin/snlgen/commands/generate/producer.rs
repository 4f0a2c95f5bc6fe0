//! Making a run's boards on all threads, and handing them to its output in order.

use std::ops::Range;
use std::sync::{Mutex, PoisonError};

use anyhow::ensure;
use snlgen::internal::format::Entry;
use snlgen::internal::text::boards;
use snlgen::{Generator, Puzzle};

use super::distinct::Distinct;
use crate::console::Progress;
use crate::output::{Encoder, Output};
use crate::{flags, parallel};

pub(super) fn with_flags(error: impl std::error::Error) -> anyhow::Error {
    anyhow::Error::msg(flags::in_message(error))
}

pub(super) struct Producer {
    pub(super) generator: Generator,
    pub(super) seed: u64,
    pub(super) jobs: usize,
    pub(super) batch: u64,
    pub(super) progress: Progress,
}

/// What became of a board.
#[derive(PartialEq)]
pub(super) enum Next {
    Counted,
    Skipped,
    Last,
}

impl Producer {
    /// If the output `will_be_solved` for its game, the answer is checked against that game and not here, so
    /// that no board is solved twice.
    #[inline(always)]
    fn entry(&self, index: u64, will_be_solved: bool) -> anyhow::Result<Entry> {
        let build = if will_be_solved { Generator::unconfirmed_puzzle } else { Generator::puzzle };
        Ok(self.entry_of(build(&self.generator, index).map_err(with_flags)?, index, will_be_solved))
    }

    #[inline(always)]
    fn entry_of(&self, puzzle: Puzzle, index: u64, will_be_solved: bool) -> Entry {
        Entry {
            unconfirmed: will_be_solved.then_some(puzzle.difficulty),
            style: Some(puzzle.style),
            seed: Some(self.seed),
            index: Some(index),
            level: puzzle.level,
            is_rated: puzzle.stars.is_some(),
            ..puzzle.board.into()
        }
    }

    fn batches(&self, indices: Range<u64>) -> impl Iterator<Item = Range<u64>> + use<> {
        let (batch, end) = (self.batch, indices.end);
        indices
            .step_by(batch as usize)
            .map(move |first| first..end.min(first.saturating_add(batch)))
    }

    /// Builds and encodes on all threads, which leaves this one only the writing.
    pub(super) fn encoded(
        &self,
        indices: Range<u64>,
        encoder: Encoder,
        output: &mut Output,
    ) -> anyhow::Result<()> {
        // Buffers go round, since freeing them hands their pages back to the system each time.
        let spare: Mutex<Vec<Vec<u8>>> = Mutex::default();
        let spare = || spare.lock().unwrap_or_else(PoisonError::into_inner);
        let work = |mut batch: Range<u64>| {
            let mut bytes = spare().pop().unwrap_or_default();
            let boards = batch.end - batch.start;
            let outcome = batch.try_for_each(|index| {
                encoder.encode(&self.entry(index, encoder.solves())?, 0, &mut bytes)
            });
            (bytes, boards, outcome)
        };
        parallel::in_order(self.jobs, self.batches(indices), work, |batches| {
            for (mut bytes, boards, outcome) in batches {
                output.write_encoded(&bytes, boards)?;
                outcome?;
                self.progress.advance(boards);
                bytes.clear();
                spare().push(bytes);
            }
            Ok(())
        })
    }

    /// Builds on all threads, and hands each board to `take` on this one.
    pub(super) fn entries(
        &self,
        indices: Range<u64>,
        mut take: impl FnMut(Entry) -> anyhow::Result<Next>,
    ) -> anyhow::Result<()> {
        let work = |batch: Range<u64>| {
            // A search that fails is slow, so none is started after one.
            let mut has_failed = false;
            let entries = batch.map_while(|index| {
                (!has_failed)
                    .then(|| self.entry(index, false))
                    .inspect(|entry| has_failed = entry.is_err())
            });
            entries.collect::<Vec<_>>()
        };
        parallel::in_order(self.jobs, self.batches(indices), work, |batches| {
            for entry in batches.flatten() {
                match take(entry?)? {
                    Next::Counted => self.progress.advance(1),
                    Next::Skipped => {}
                    Next::Last => break,
                }
            }
            Ok(())
        })
    }

    /// A class's boards, up to `end`. A repeat is drawn again in its place, so each board depends only on
    /// those before it, and a longer class starts with the same ones.
    pub(super) fn class(&self, end: u64) -> anyhow::Result<Vec<Entry>> {
        let (mut distinct, mut entries) = (Distinct::default(), Vec::new());
        self.entries(0..end, |mut entry| {
            let index = distinct.found();
            while !distinct.is_new(&entry.board) {
                ensure!(
                    !distinct.is_exhausted(index + 1),
                    "too few such boards exist: the class needs {end} that all differ, and no new one \
                     came after {index}; raise --size, or ask for fewer or other puzzles"
                );
                let puzzle = self.generator.redrawn(index, distinct.repeats).map_err(with_flags)?;
                entry = self.entry_of(puzzle, index, true);
            }
            entries.push(entry);
            Ok(Next::Counted)
        })?;
        Ok(entries)
    }

    pub(super) fn distinct(
        &self,
        start: u64,
        count: u64,
        output: &mut Output,
    ) -> anyhow::Result<()> {
        let mut distinct = Distinct::default();
        self.entries(start..u64::MAX, |entry| {
            if distinct.is_new(&entry.board) {
                output.write(entry)?;
                return Ok(if distinct.found() == count { Next::Last } else { Next::Counted });
            }
            // The next new board may be long in coming, so those so far need not wait for it.
            output.flush()?;
            let (found, repeats) = (distinct.found(), distinct.repeats);
            ensure!(
                !distinct.is_exhausted(count),
                "--distinct ran dry after {}: {repeats} more draws gave no new one; \
                 use --count {found}, or widen --size or --difficulty",
                boards(found)
            );
            Ok(Next::Skipped)
        })?;
        let found = boards(distinct.found());
        ensure!(
            distinct.found() == count,
            "--distinct reached the last index after {found}; lower --start"
        );
        Ok(())
    }
}
