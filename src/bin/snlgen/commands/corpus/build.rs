//! `snlgen corpus build`: write a corpus, made to order.

use std::path::{Path, PathBuf};

use anyhow::ensure;
use clap::{Arg, Args, ValueHint, value_parser};
use snlgen::internal::Site;
use snlgen::internal::format::{Entry, Format};
use snlgen::internal::harness::CorpusSpec;

use super::against::AgainstArgs;
use crate::corpus::draft::Draft;
use crate::corpus::keep;
use crate::input::{Input, InputArgs};
use crate::output::{BoardOrigin, CommandLine, Output, OutputArgs, is_same_file};
use crate::{console, flags};

#[derive(Args, Debug)]
#[command(mut_args = without_page_flags, mut_arg("against", |flag| flag.num_args(1..)))]
pub(crate) struct BuildArgs {
    /// Make a private corpus, with other boards than the public one
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// Build this many boards, up to 1000, chosen to expose the most [default: 100, or 30 for a site]
    #[arg(short, long, value_parser = value_parser!(u16).range(1..=1000))]
    count: Option<u16>,

    /// Keep to the limits of a contest site [default: the site of -f, if it has one]
    #[arg(long, value_parser = flags::site(), ignore_case = true)]
    site: Option<Site>,

    /// Carry over the boards that were added to this corpus, as by judge --save. It may be the file
    /// of -o; may be repeated
    #[arg(long, value_name = "FILE", value_hint = ValueHint::AnyPath)]
    keep: Vec<PathBuf>,

    #[command(flatten)]
    output: OutputArgs,

    #[command(flatten)]
    solutions: AgainstArgs,
}

/// A corpus is seldom drawn, so only the long help lists the flags for pages. It has no sets to split.
fn without_page_flags(flag: Arg) -> Arg {
    let (is_for_pages, is_split) =
        (flag.get_help_heading() == Some("Pages"), flag.get_id() == "split");
    flag.hide_short_help(is_for_pages).hide(is_split)
}

pub(super) fn run(args: &BuildArgs) -> anyhow::Result<()> {
    let site = super::site(args.site, args.solutions.reads)?;
    let files = args.solutions.files()?;
    let inputs = Vec::from_iter(files.iter().map(|file| file.path.clone()));
    let kept = args.kept_boards()?;
    let output_args = args.output.with_tests_for(site);
    let mut output = Output::open(&output_args, args.command_line(), BoardOrigin::Corpus, &inputs)?;
    let spec = CorpusSpec { site: super::site(site, Some(output.format()))?, seed: args.seed };
    let format = output.format();
    ensure!(
        !args.keep.iter().any(|file| args.is_output(file))
            || format.notation().is_some()
            || format.framework().is_some(),
        "the file of --keep would be replaced by {} output, which cannot be read back; name another file",
        format.name()
    );
    if let Some(site) = spec.site {
        keep::check_site(&kept, site)?;
    }
    let count = args.count.map(usize::from);
    output.check_count((count.unwrap_or(0) + kept.len()) as u64)?;

    let reads =
        args.solutions.reads.or(spec.site.map(Format::of_site)).or(output.format_of_tests());
    let mut draft = Draft::new(spec, count, kept, args.solutions.build(&files, reads));
    draft.add_boards_for_solutions(!args.keep.is_empty())?;
    draft.cut_down(count.or_else(|| room_in_a_file(&draft, &output)));
    for entry in draft.finish() {
        output.write(entry)?;
    }
    output.finish()
}

impl BuildArgs {
    fn is_output(&self, path: &Path) -> bool {
        self.output.file().is_some_and(|own| is_same_file(own, path))
    }

    fn kept_boards(&self) -> anyhow::Result<Vec<Entry>> {
        let mut kept = Vec::new();
        // Before the first build, there is nothing to keep.
        for path in self.keep.iter().filter(|path| path.exists() || !self.is_output(path)) {
            let files =
                Input::new(InputArgs::default()).list(std::slice::from_ref(path), |_| false)?;
            kept.extend(keep::added_to(&files)?);
        }
        Ok(kept)
    }

    fn command_line(&self) -> CommandLine {
        let mut command_line = CommandLine::new()
            .word("corpus")
            .word("build")
            .option("--seed", self.seed)
            .option("--count", self.count)
            .option("--site", self.site.map(|site| Format::of_site(site).name()))
            .option("--reads", self.solutions.reads.map(Format::name));
        for (flag, paths) in [("--keep", &self.keep), ("--against", &self.solutions.against)] {
            for path in paths {
                command_line = command_line.option(flag, Some(path.display()));
            }
        }
        command_line
    }
}

/// How many boards may be built beside the kept ones, if they all go into one file of a site's.
fn room_in_a_file(draft: &Draft, output: &Output) -> Option<usize> {
    let site = output.site_of_one_file()?;
    let max = site.max_boards_per_file();
    console::note(format_args!(
        "A {site} file holds no more than {}. For all {}, write a file each with --tests DIR.",
        snlgen::internal::text::boards(max),
        draft.len()
    ));
    Some((max as usize).saturating_sub(draft.kept()))
}
