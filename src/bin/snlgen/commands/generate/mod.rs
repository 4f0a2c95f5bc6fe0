//! `snlgen` with no subcommand: make boards.

mod args;
mod distinct;
mod producer;

use std::path::PathBuf;

use anyhow::{Context, ensure};
use producer::{Next, Producer, with_flags};
use snlgen::internal::unused_sizes;
use snlgen::{Generator, Style};

use crate::classroom::sets::{SetOptions, Sets};
use crate::console::{self, Progress};
use crate::output::{BoardOrigin, OldKey, Output};
use crate::parallel;
use crate::status::Status;

pub(super) use args::GenerateArgs;

/// A class's boards are all held in memory, so that none is written unless there are enough.
const MAX_CLASS_BOARDS: u64 = 1_000_000;

pub(super) fn run(args: &GenerateArgs) -> anyhow::Result<Status> {
    let seed = args.seed.unwrap_or_else(|| rand::random_range(0..1_000_000));
    let request = args.request().map_err(with_flags)?;
    let mut generator = Generator::new(&request, seed).map_err(with_flags)?;
    for sizes in unused_sizes(&request, &generator) {
        let (first, last) = sizes.into_inner();
        let sizes = if first == last { first.to_string() } else { format!("{first}..{last}") };
        console::note(format_args!("--size {sizes} is left out, since it has no such boards."));
    }
    let round = args.each.unwrap_or(1).saturating_mul(generator.pairs() as u64);
    let per_set = args.count.unwrap_or(round);
    let mut keys = args.key.iter().map(PathBuf::as_path).chain(args.output.file());
    let old_key = args.roster.as_ref().and_then(|_| keys.find_map(|path| OldKey::read(path, seed)));
    let options = SetOptions {
        students: args.students,
        roster: args.roster.as_deref(),
        start: args.start,
        old_key: old_key.as_ref(),
    };
    let sets = Sets::new(&options, per_set)?;
    ensure!(
        sets.is_some() || args.output.is_book() || !args.output.is_split(),
        "--split writes a file for each student; add --roster FILE or --students N, or --book for a file for each puzzle"
    );
    let students = sets.as_ref().map_or(1, |sets| sets.count);
    let end = per_set.checked_mul(students).and_then(|count| count.checked_add(args.start));
    let end =
        end.context("--start plus --count, for all students, must be below 2^64; lower one")?;
    let count = end - args.start;
    if sets.is_some() {
        ensure!(
            end <= MAX_CLASS_BOARDS,
            "a class ends within its first {MAX_CLASS_BOARDS} boards, which must all differ; lower --students, --count or --start"
        );
        generator = generator.for_a_class(&request);
    }
    let source = BoardOrigin::Generator {
        seed,
        keys: &args.key,
        is_for_students: sets.is_some() || !args.key.is_empty(),
        hides_answers: args.is_rated() || args.shuffle,
    };
    // Where the sets are not in the roster's order, only the key says whose each is.
    let key = old_key.as_ref().filter(|_| sets.as_ref().is_some_and(|it| it.follows_old_key));
    let key = key.filter(|it| args.key.contains(&it.path)).map(|it| it.path.display());
    let command_line = args.command_line(seed).option("--key", key);
    let mut output = Output::open(&args.output, command_line, source, args.roster.as_slice())?;
    output.check_count(count)?;
    output.start_book_at(args.start);
    if students > 1 && args.is_rated() && generator.pairs() > 1 {
        let uneven = [("--count", per_set), ("--start", if args.shuffle { args.start } else { 0 })];
        if let Some((flag, _)) = uneven.iter().find(|(_, boards)| boards % round != 0) {
            console::note(format_args!(
                "The sets differ in their stars, since {flag} is no multiple of {round}."
            ));
        }
    }
    if args.seed.is_none() {
        console::note(format_args!("Seed {seed}. Pass --seed {seed} to get these boards again."));
    }

    // Wild boards take microseconds, so they need large batches to be worth a hand-over. Rated ones are
    // slow, so progress is shown after each.
    let to_build = if sets.is_some() { end } else { count };
    let jobs = parallel::jobs(args.jobs).min(to_build.try_into().unwrap_or(usize::MAX));
    let largest_batch = match args.style {
        _ if args.is_rated() => 1,
        Some(Style::Wild) if args.require.is_empty() => (1024 / jobs).clamp(16, 256),
        _ => 16,
    };
    let batch = (to_build / (8 * jobs as u64)).clamp(1, largest_batch as u64);
    let progress = Progress::new(Some(to_build), !output.is_terminal());
    let producer = Producer { generator, seed, jobs, batch, progress };
    let outcome = match (sets, output.stream_encoder()) {
        (Some(sets), _) => {
            sets.deal(producer.class(end)?).try_for_each(|entry| output.write(entry))
        }
        _ if args.distinct => producer.distinct(args.start, count, &mut output),
        (_, Some(encoder)) => producer.encoded(args.start..end, encoder, &mut output),
        _ => producer.entries(args.start..end, |entry| output.write(entry).map(|()| Next::Counted)),
    };
    drop(producer);
    output.flush()?;
    outcome?;
    output.finish()?;
    Ok(Status::Success)
}
