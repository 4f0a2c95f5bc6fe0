//! `snlgen -d DIFFICULTY`: make boards.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::ops::Range;
use std::sync::{Mutex, PoisonError};

use anyhow::{Context, bail};
use clap::{Args, value_parser};

use super::console::{self, Progress};
use super::output::{Encoder, Output, OutputArgs};
use super::parallel;
use super::recipe::Recipe;
use super::status::Status;
use super::values;
use crate::format::{Entry, Origin};
use crate::generate::{Generator, NotFound, Request, Style};
use crate::solve::Trait;

#[derive(Args, Debug)]
pub(super) struct GenerateArgs {
    /// Rolls in the shortest game: 7, 5..12, max, 1..max, unreachable, or a comma list
    #[arg(short, long, required = true, allow_hyphen_values = true)]
    difficulty: Option<String>,

    /// Side of the board, 2 to 20: a number, range or list [default: 10, or larger if needed]
    #[arg(short = 'n', long)]
    size: Option<String>,

    /// How many boards [default: one for each size and difficulty]
    #[arg(short, long, value_parser = value_parser!(u64).range(1..))]
    count: Option<u64>,

    /// The same seed gives the same boards [default: a new one, shown on standard error]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// Index of the first board, to remake one board or to split a set into shards
    #[arg(long, value_name = "I", default_value_t = 0)]
    start: u64,

    /// classic looks like a real game; wild is any valid board [default: classic where it reaches]
    #[arg(long, value_parser = values::style())]
    style: Option<Style>,

    /// Traits that every board must have, as a comma list
    #[arg(long, value_name = "TRAIT", value_delimiter = ',', value_parser = values::board_trait())]
    require: Vec<Trait>,

    /// Skip repeated boards, and stop where no new ones come
    #[arg(long)]
    distinct: bool,

    /// Threads; the output does not depend on it [default: all cores]
    #[arg(short, long, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    jobs: Option<u16>,

    #[command(flatten)]
    output: OutputArgs,
}

impl GenerateArgs {
    fn request(&self) -> anyhow::Result<Request> {
        let mut request = Request::new(self.difficulty.as_deref().unwrap_or_default())?;
        if let Some(sizes) = &self.size {
            request = request.sizes(sizes)?;
        }
        let request = self.style.into_iter().fold(request, Request::style);
        Ok(self.require.iter().copied().fold(request, Request::require))
    }

    fn recipe(&self, seed: u64) -> Recipe {
        let traits: Vec<&str> = self.require.iter().map(|required| required.name()).collect();
        Recipe::new()
            .option("-d", self.difficulty.as_ref())
            .option("-n", self.size.as_ref())
            .option("-c", self.count)
            .option("--seed", Some(seed))
            .option("--start", (self.start > 0).then_some(self.start))
            .option("--style", self.style)
            .option("--require", (!traits.is_empty()).then(|| traits.join(",")))
            .flag("--distinct", self.distinct)
    }
}

pub(super) fn run(args: &GenerateArgs) -> anyhow::Result<Status> {
    let seed = args.seed.unwrap_or_else(|| rand::random_range(0..1_000_000));
    let generator = Generator::new(&args.request()?, seed)?;
    let count = args.count.unwrap_or(generator.pairs() as u64);
    let end = args
        .start
        .checked_add(count)
        .context("--start plus --count must be below 2^64; lower one")?;
    let mut output = Output::open(&args.output, args.recipe(seed))?;
    output.check_count(count)?;
    if args.seed.is_none() {
        console::note(format_args!("Seed {seed}. Pass --seed {seed} to get these boards again."));
    }

    // Wild boards take microseconds, so they need large batches to be worth a hand-over.
    let is_quick = args.style == Some(Style::Wild) && args.require.is_empty();
    let jobs = parallel::jobs(args.jobs).min(count.try_into().unwrap_or(usize::MAX));
    let largest_batch = if is_quick { (1024 / jobs).clamp(16, 256) } else { 16 };
    let batch = (count / (8 * jobs as u64)).clamp(1, largest_batch as u64);
    let progress = Progress::new(Some(count), !output.is_terminal());
    let run = Run { generator, seed, jobs, batch, progress };
    let outcome = match output.stream_encoder() {
        _ if args.distinct => run.distinct(args.start, count, &mut output),
        Some(encoder) => run.encoded(args.start..end, encoder, &mut output),
        None => run.entries(args.start..end, |entry| output.write(entry).map(|()| Next::Counted)),
    };
    drop(run);
    output.flush()?;
    outcome?;
    output.finish()?;
    Ok(Status::Fine)
}

struct Run {
    generator: Generator,
    seed: u64,
    jobs: usize,
    batch: u64,
    progress: Progress,
}

/// What became of a board.
#[derive(PartialEq)]
enum Next {
    Counted,
    Skipped,
    Last,
}

impl Run {
    fn entry(&self, index: u64) -> Result<Entry, NotFound> {
        let puzzle = self.generator.puzzle(index)?;
        Ok(Entry {
            origin: Some(Origin { style: puzzle.style, seed: self.seed, index }),
            ..puzzle.board.into()
        })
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
        // 128 bits of hash stand for a board; a false repeat is less likely than a hardware fault.
        let hashers = [RandomState::new(), RandomState::new()];
        let (mut seen, mut repeats) = (HashSet::new(), 0);
        self.entries(start..u64::MAX, |entry| {
            if seen.insert(hashers.each_ref().map(|hasher| hasher.hash_one(&entry.board))) {
                repeats = 0;
                output.write(entry)?;
                return Ok(if seen.len() as u64 == count { Next::Last } else { Next::Counted });
            }
            // The last boards of a larger family are rarer, so patience grows with it.
            repeats += 1;
            if repeats > (5_000 + 500 * seen.len()).min(1_000_000) {
                let found = seen.len();
                bail!(
                    "--distinct ran dry after {}: {repeats} more draws gave no new one; \
                     use --count {found}, or widen --size or --difficulty",
                    crate::text::boards(found as u64)
                );
            }
            Ok(Next::Skipped)
        })
    }
}
