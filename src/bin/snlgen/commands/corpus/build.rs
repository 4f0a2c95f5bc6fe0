//! `snlgen corpus build`: write a corpus, made to order.

use std::path::PathBuf;

use anyhow::ensure;
use clap::{Arg, Args, ValueHint, value_parser};
use snlgen::Case;
use snlgen::internal::Site;
use snlgen::internal::format::{Entry, Format};
use snlgen::internal::harness::{CorpusSpec, Selection, select, sort_cases};
use snlgen::internal::text::boards;

use crate::commands::solutions;
use crate::corpus::against::WrongSolutions;
use crate::input::upload::SolutionFile;
use crate::judge::Settings;
use crate::output::{BoardOrigin, CommandLine, Output, OutputArgs};
use crate::{console, flags};

#[derive(Args, Debug)]
#[command(mut_args = without_page_flags)]
pub(crate) struct BuildArgs {
    /// Make a private corpus, with other boards than the public one
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// Write this many boards, up to 1000, chosen to expose the most [default: 100, or 30 for a site]
    #[arg(short, long, value_parser = value_parser!(u16).range(1..=1000))]
    count: Option<u16>,

    /// Keep to the limits of a contest site [default: the site of -f, if it has one]
    #[arg(long, value_parser = flags::site(), ignore_case = true)]
    site: Option<Site>,

    /// Look for a board that fails each of these wrong solutions; may be repeated
    #[arg(long, value_name = "FILE_OR_DIR", num_args = 1.., value_hint = ValueHint::AnyPath)]
    against: Vec<PathBuf>,

    #[command(flatten)]
    output: OutputArgs,
}

/// A corpus is seldom drawn, so only the long help lists the flags for pages. It has no sets to split.
fn without_page_flags(flag: Arg) -> Arg {
    let (is_for_pages, is_split) =
        (flag.get_help_heading() == Some("Pages"), flag.get_id() == "split");
    flag.hide_short_help(is_for_pages).hide(is_split)
}

pub(super) fn run(args: &BuildArgs) -> anyhow::Result<()> {
    let solutions = wrong_solutions(&args.against)?;
    let inputs = Vec::from_iter(solutions.iter().map(|solution| solution.path.clone()));
    let output_args = args.output.with_tests_for(args.site);
    let mut output = Output::open(&output_args, args.command_line(), BoardOrigin::Corpus, &inputs)?;
    let spec = CorpusSpec { site: args.site(output.format().site())?, seed: args.seed };
    args.count.map_or(Ok(()), |count| output.check_count(count.into()))?;
    let mut against = WrongSolutions::build(&solutions)?;

    let mut cases = spec.load_or_build();
    spec.top_up(&mut cases, args.count.map_or(0, usize::from));
    against.extend(&mut cases, spec)?;
    let count = args.count.map_or_else(|| fit_with_a_note(cases.len(), &output), usize::from);
    if count < cases.len() {
        cases = keep_the_best(&cases, count, spec.site, &against);
    }
    sort_cases(&mut cases);
    against.report(&cases, spec.site);
    for Case { board, name, why, .. } in cases {
        output.write(Entry::named(board, name, why))?;
    }
    output.finish()
}

fn wrong_solutions(paths: &[PathBuf]) -> anyhow::Result<Vec<SolutionFile>> {
    if paths.is_empty() {
        return Ok(Vec::new());
    }
    let submissions = solutions::list(paths, &Settings::default(), |_| false)?;
    let (code, others): (Vec<_>, Vec<_>) = submissions.into_iter().partition(|it| it.is_code);
    others.iter().for_each(|other| solutions::pass_over(&other.file.path, "is no solution"));
    Ok(code.into_iter().map(|submission| submission.file).collect())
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
    cases: &[Case],
    count: usize,
    site: Option<Site>,
    against: &WrongSolutions,
) -> Vec<Case> {
    let Selection { cases: kept, known_mistakes, missed, partly_missed } =
        select(cases, count, site, |board| against.failing_on(board).collect());
    console::note(format_args!(
        "Kept {count} of {} boards. These expose {} of {known_mistakes} known mistakes. The others \
         also aim at mistakes that nobody listed.",
        cases.len(),
        known_mistakes - missed.len()
    ));
    for (heading, names) in [("Not exposed", missed), ("Rarer forms not exposed", partly_missed)] {
        if !names.is_empty() {
            console::note(format_args!("{heading}: {}", names.join(", ")));
        }
    }
    kept
}
