//! `snlgen corpus build`: write a corpus, made to order.

use std::collections::HashSet;
use std::path::PathBuf;

use anyhow::ensure;
use clap::{Args, ValueHint, value_parser};

use super::against::WrongSolutions;
use crate::cli::command_line::CommandLine;
use crate::cli::output::{BoardOrigin, Output, OutputArgs};
use crate::cli::{console, values};
use crate::corpus::catalogue::MISTAKES;
use crate::corpus::choose::{self, Bug, Bugs};
use crate::corpus::grade::Criterion;
use crate::corpus::{Case, CorpusSpec, corpus_for};
use crate::format::{Entry, Format};
use crate::site::Site;
use crate::text::boards;

#[derive(Args, Debug)]
pub(crate) struct BuildArgs {
    /// Make a private corpus, with other boards than the public one
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// Write this many boards, up to 1000, chosen to expose the most [default: 100, or 30 for a site]
    #[arg(short, long, value_parser = value_parser!(u16).range(1..=1000))]
    count: Option<u16>,

    /// Keep to the limits of a contest site [default: the site of -f, if it has one]
    #[arg(long, value_parser = values::site(), ignore_case = true)]
    site: Option<Site>,

    /// Look for a board that fails each of these wrong solutions; may be repeated
    #[arg(long, value_name = "FILE_OR_DIR", num_args = 1.., value_hint = ValueHint::AnyPath)]
    against: Vec<PathBuf>,

    #[command(flatten)]
    output: OutputArgs,
}

pub(super) fn run(args: &BuildArgs) -> anyhow::Result<()> {
    let solutions = WrongSolutions::list(&args.against)?;
    let inputs = Vec::from_iter(solutions.iter().map(|solution| solution.path.clone()));
    let output_args = args.output.with_tests_for(args.site);
    let mut output =
        Output::open(&output_args, args.command_line(), BoardOrigin::Corpus(added), &inputs)?;
    let spec = CorpusSpec { site: args.site(output.format().site())?, seed: args.seed };
    args.count.map_or(Ok(()), |count| output.check_count(count.into()))?;
    let mut against = WrongSolutions::build(&solutions)?;

    let mut cases = spec.load_or_build();
    spec.top_up(&mut cases, args.count.map_or(0, usize::from));
    against.extend(&mut cases, spec)?;
    let count = args.count.map_or_else(|| fit_with_a_note(cases.len(), &output), usize::from);
    if count < cases.len() {
        cases = keep_the_best(cases, count, spec.site, &against);
    }
    cases.sort_by_key(Case::size_then_jumps);
    against.report(&cases, spec.site);
    for Case { board, name, why } in cases {
        output.write(Entry::named(board, name, why))?;
    }
    output.finish()
}

impl BuildArgs {
    fn site(&self, of_format: Option<Site>) -> anyhow::Result<Option<Site>> {
        if let (Some(site), Some(other)) = (self.site, of_format) {
            ensure!(
                site == other,
                "--site names {site}, but -f names {other}; leave one of them out"
            );
        }
        Ok(self.site.or(of_format))
    }

    fn command_line(&self) -> CommandLine {
        let command_line = CommandLine::new()
            .word("corpus")
            .word("build")
            .option("--seed", self.seed)
            .option("--count", self.count)
            .option("--site", self.site.map(|site| Format::of_site(site).name()));
        self.against.iter().fold(command_line, |command_line, path| {
            command_line.option("--against", Some(path.display()))
        })
    }
}

/// The boards of a file that `build` did not make, or made only for `--against`.
///
/// A private corpus has the names and reasons of a public one. `judge --save` also names a board
/// after a mistake, but appends it, and a corpus never ends with such a board.
fn added(entries: &[Entry]) -> Vec<&Entry> {
    let public = [None, Some(Site::HackerRank), Some(Site::Baekjoon)].map(corpus_for).concat();
    let is_mistake =
        |entry: &Entry| MISTAKES.iter().any(|it| entry.why.as_deref() == Some(it.wrong));
    let is_planned = |entry: &Entry| {
        let is_known =
            |why: &str| why == CorpusSpec::RACE || public.iter().any(|case| case.why == why);
        !is_mistake(entry) && entry.why.as_deref().is_some_and(is_known)
    };
    let (end, mut names) =
        (entries.iter().rposition(is_planned).map_or(0, |last| last + 1), HashSet::new());
    let is_built = |index: usize, entry: &Entry| match entry.name {
        _ if !entry.other_fields.is_empty() => false,
        Some(_) if index < end => is_planned(entry) || is_mistake(entry),
        _ => public.iter().any(|case| {
            case.board == entry.board && entry.name.as_ref().is_none_or(|name| *name == case.name)
        }),
    };
    let is_added = |&(index, entry): &(usize, &Entry)| {
        !is_built(index, entry)
            || entry.name.as_ref().is_some_and(|name| !names.insert(name.clone()))
    };
    entries.iter().enumerate().filter(is_added).map(|(_, entry)| entry).collect()
}

/// How many of `count` boards the output can hold.
fn fit_with_a_note(count: usize, output: &Output) -> usize {
    let Some(site) = output.site_of_one_file() else { return count };
    let max = site.max_boards_per_file();
    console::note(format_args!(
        "A {site} file holds no more than {}. For all {count}, write a file each with --tests DIR.",
        boards(max)
    ));
    max as usize
}

/// The `count` cases that expose the most. Says what only the others expose.
fn keep_the_best(
    cases: Vec<Case>,
    count: usize,
    site: Option<Site>,
    against: &WrongSolutions,
) -> Vec<Case> {
    let criteria = Criterion::all(site);
    let bugs = |case: &Case| -> Bugs {
        let mistakes = criteria.iter().flat_map(|criterion| criterion.bugs(&case.board));
        mistakes.chain(against.failing_on(&case.board).map(Bug::Solution)).collect()
    };
    let exposed = Vec::from_iter(cases.iter().map(bugs));
    let chosen = choose::best(&cases, &exposed, count);

    let kept: Bugs = chosen.iter().flat_map(|&index| &exposed[index]).copied().collect();
    let (mut missed, mut in_part) = (Vec::new(), Vec::new());
    for bug in Bugs::from_iter(exposed.into_iter().flatten()).difference(&kept) {
        match *bug {
            // The table of solutions says so.
            Bug::Solution(_) => {}
            Bug::Mistake(name) => missed.push(name),
            Bug::RarerForm(name, _) if missed.contains(&name) => {}
            Bug::RarerForm(name, _) => in_part.push(name),
        }
    }
    in_part.dedup();
    let (all, known) = (cases.len(), criteria.len());
    console::note(format_args!(
        "Kept {count} of {all} boards. These expose {} of {known} known mistakes. The others also \
         aim at mistakes that nobody listed.",
        known - missed.len()
    ));
    for (heading, names) in [("Not exposed", missed), ("Rarer forms not exposed", in_part)] {
        if !names.is_empty() {
            console::note(format_args!("{heading}: {}", names.join(", ")));
        }
    }
    chosen.into_iter().map(|index| cases[index].clone()).collect()
}
