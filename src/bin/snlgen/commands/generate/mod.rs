//! `snlgen` with no subcommand: make boards.

mod args;
mod distinct;

use std::ops::Range;
use std::sync::{Mutex, PoisonError};

use anyhow::{Context, ensure};
use distinct::Distinct;
use snlgen::internal::format::Entry;
use snlgen::internal::text::boards;
use snlgen::internal::unused_sizes;
use snlgen::{Generator, Style};

use crate::classroom::sets::{SetOptions, Sets};
use crate::console::{self, Progress};
use crate::output::{BoardOrigin, Encoder, Output};
use crate::status::Status;
use crate::{flags, parallel};

pub(super) use args::GenerateArgs;

pub(super) fn run(args: &GenerateArgs) -> anyhow::Result<Status> {
    let seed = args.seed.unwrap_or_else(|| rand::random_range(0..1_000_000));
    let request = args.request()?;
    let generator = Generator::new(&request, seed).map_err(with_flags)?;
    for sizes in unused_sizes(&request, &generator) {
        let (first, last) = sizes.into_inner();
        let sizes = if first == last { first.to_string() } else { format!("{first}..{last}") };
        console::note(format_args!("--size {sizes} is left out, since it has no such boards."));
    }
    if args.shuffle && args.level.is_some() {
        console::note(
            "--shuffle has no effect with --level, whose levels come in the order given.",
        );
    }
    let round = args.each.unwrap_or(1).saturating_mul(generator.pairs() as u64);
    let per_set = args.count.unwrap_or(round);
    let sets = Sets::new(
        &SetOptions {
            students: args.students,
            roster: args.roster.as_deref(),
            start: args.start,
            distinct: args.distinct,
        },
        per_set,
    )?;
    ensure!(
        sets.is_some() || !args.output.is_split(),
        "--split writes a file for each student; add --roster FILE or --students N"
    );
    let students = sets.as_ref().map_or(1, |sets| sets.count);
    let end = per_set.checked_mul(students).and_then(|count| count.checked_add(args.start));
    let end =
        end.context("--start plus --count, for all students, must be below 2^64; lower one")?;
    let count = end - args.start;
    let source = BoardOrigin::Generator {
        seed,
        keys: &args.key,
        is_for_students: sets.is_some() || !args.key.is_empty(),
        hides_answers: args.has_stars_or_level() || args.shuffle,
    };
    let mut output =
        Output::open(&args.output, args.command_line(seed), source, args.roster.as_slice())?;
    output.check_count(count)?;
    if students > 1 && args.has_stars_or_level() && generator.pairs() > 1 {
        let tiers = if args.stars.is_some() { "stars" } else { "levels" };
        let is_shuffled = args.shuffle && args.stars.is_some();
        let uneven = [("--count", per_set), ("--start", if is_shuffled { args.start } else { 0 })];
        if let Some((flag, _)) = uneven.iter().find(|(_, boards)| boards % round != 0) {
            console::note(format_args!(
                "The sets differ in their {tiers}, since {flag} is no multiple of {round}."
            ));
        }
    }
    if args.seed.is_none() {
        console::note(format_args!("Seed {seed}. Pass --seed {seed} to get these boards again."));
    }

    // Wild boards take microseconds, so they need large batches to be worth a hand-over.
    let is_quick = args.style == Some(Style::Wild) && args.require.is_empty();
    let jobs = parallel::jobs(args.jobs).min(count.try_into().unwrap_or(usize::MAX));
    let largest_batch = if is_quick { (1024 / jobs).clamp(16, 256) } else { 16 };
    let batch = (count / (8 * jobs as u64)).clamp(1, largest_batch as u64);
    let progress = Progress::new(Some(count), !output.is_terminal());
    let producer = Producer { generator, seed, jobs, batch, progress, sets };
    let outcome = match output.stream_encoder() {
        _ if args.distinct => producer.distinct(args.start, count, &mut output),
        Some(encoder) => producer.encoded(args.start..end, encoder, &mut output),
        None => producer.entries(args.start..end, |entry| {
            let place = entry.index.unwrap_or(args.start) - args.start;
            producer.write(entry, place, &mut output).map(|()| Next::Counted)
        }),
    };
    drop(producer);
    output.flush()?;
    outcome?;
    output.finish()?;
    Ok(Status::Success)
}

fn with_flags(error: impl std::error::Error) -> anyhow::Error {
    anyhow::Error::msg(flags::in_message(error))
}

/// Makes the boards of a run on all threads.
struct Producer {
    generator: Generator,
    seed: u64,
    jobs: usize,
    batch: u64,
    progress: Progress,
    sets: Option<Sets>,
}

/// What became of a board.
#[derive(PartialEq)]
enum Next {
    Counted,
    Skipped,
    Last,
}

impl Producer {
    fn entry(&self, index: u64) -> anyhow::Result<Entry> {
        let puzzle = self.generator.puzzle(index).map_err(with_flags)?;
        Ok(Entry {
            style: Some(puzzle.style),
            seed: Some(self.seed),
            index: Some(index),
            level: puzzle.level,
            is_rated: puzzle.stars.is_some(),
            ..puzzle.board.into()
        })
    }

    /// `place` is the board's place in the output, from 0.
    fn write(&self, mut entry: Entry, place: u64, output: &mut Output) -> anyhow::Result<()> {
        self.sets.iter().try_for_each(|sets| sets.assign(&mut entry, place))?;
        output.write(entry)
    }

    fn batches(&self, indices: Range<u64>) -> impl Iterator<Item = Range<u64>> + use<> {
        let (batch, end) = (self.batch, indices.end);
        indices
            .step_by(batch as usize)
            .map(move |first| first..end.min(first.saturating_add(batch)))
    }

    /// Builds and encodes on all threads, which leaves this one only the writing.
    fn encoded(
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
            let outcome =
                batch.try_for_each(|index| encoder.encode(&self.entry(index)?, 0, &mut bytes));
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
    fn entries(
        &self,
        indices: Range<u64>,
        mut take: impl FnMut(Entry) -> anyhow::Result<Next>,
    ) -> anyhow::Result<()> {
        let work = |batch: Range<u64>| {
            // A search that fails is slow, so none is started after one.
            let mut has_failed = false;
            let entries = batch.map_while(|index| {
                (!has_failed)
                    .then(|| self.entry(index))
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

    fn distinct(&self, start: u64, count: u64, output: &mut Output) -> anyhow::Result<()> {
        let mut distinct = Distinct::default();
        self.entries(start..u64::MAX, |entry| {
            if distinct.is_new(&entry.board) {
                self.write(entry, distinct.found() - 1, output)?;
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
