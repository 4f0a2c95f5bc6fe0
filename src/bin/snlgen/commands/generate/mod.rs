//! `snlgen` with no subcommand: make boards.

mod args;
mod distinct;
mod producer;

use anyhow::{Context, ensure};
use producer::{Next, Producer, with_flags};
use snlgen::internal::unused_sizes;
use snlgen::{Generator, Style};

use crate::classroom::sets::{SetOptions, Sets};
use crate::console::{self, Progress};
use crate::output::{BoardOrigin, Output};
use crate::parallel;
use crate::status::Status;

pub(super) use args::GenerateArgs;

pub(super) fn run(args: &GenerateArgs) -> anyhow::Result<Status> {
    let seed = args.seed.unwrap_or_else(|| rand::random_range(0..1_000_000));
    let request = args.request().map_err(with_flags)?;
    let generator = Generator::new(&request, seed).map_err(with_flags)?;
    for sizes in unused_sizes(&request, &generator) {
        let (first, last) = sizes.into_inner();
        let sizes = if first == last { first.to_string() } else { format!("{first}..{last}") };
        console::note(format_args!("--size {sizes} is left out, since it has no such boards."));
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
        hides_answers: args.is_rated() || args.shuffle,
    };
    let mut output =
        Output::open(&args.output, args.command_line(seed), source, args.roster.as_slice())?;
    output.check_count(count)?;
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
    let jobs = parallel::jobs(args.jobs).min(count.try_into().unwrap_or(usize::MAX));
    let largest_batch = match args.style {
        _ if args.is_rated() => 1,
        Some(Style::Wild) if args.require.is_empty() => (1024 / jobs).clamp(16, 256),
        _ => 16,
    };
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
