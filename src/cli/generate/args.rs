//! The flags that say which boards to make.

use std::path::PathBuf;

use anyhow::Context;
use clap::{Args, ValueHint, value_parser};

use crate::cli::output::OutputArgs;
use crate::cli::recipe::Recipe;
use crate::cli::values;
use crate::generate::{Request, Style, syntax};
use crate::solve::Trait;

#[derive(Args, Debug)]
pub(crate) struct GenerateArgs {
    /// Rolls in the shortest game: 7, 5..12, max, 1..max, unreachable, or a comma list
    #[arg(short, long, required_unless_present = "level", allow_hyphen_values = true)]
    pub(super) difficulty: Option<String>,

    /// The kind of route: easy, medium, hard, expert, a range such as easy..hard, or a comma list
    #[arg(long)]
    pub(super) level: Option<String>,

    /// Side of the board, 2 to 20: a number, range or list [default: 10, or larger if needed]
    #[arg(short = 'n', long)]
    pub(super) size: Option<String>,

    /// How many boards, for each student [default: one for each level, or each size and difficulty]
    #[arg(short, long, value_parser = value_parser!(u64).range(1..))]
    pub(super) count: Option<u64>,

    /// Draw the order of the sizes and difficulties from the seed
    #[arg(long)]
    pub(super) shuffle: bool,

    /// Make a different set of --count boards for each student
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..))]
    pub(super) students: Option<u64>,

    /// Write the answers apart: a table as .pdf, or the records as .jsonl; may be repeated
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub(super) key: Vec<PathBuf>,

    /// The same seed gives the same boards [default: a new one, shown on standard error]
    #[arg(long, value_name = "N")]
    pub(super) seed: Option<u64>,

    /// Index of the first board, to remake one board or to split a set into shards
    #[arg(long, value_name = "I", default_value_t = 0)]
    pub(super) start: u64,

    /// classic looks like a real game; wild is any valid board [default: classic where it reaches]
    #[arg(long, value_parser = values::style())]
    pub(super) style: Option<Style>,

    /// Traits that every board must have, as a comma list
    #[arg(long, value_name = "TRAIT", value_delimiter = ',', value_parser = values::board_trait())]
    pub(super) require: Vec<Trait>,

    /// Skip repeated boards, and stop where no new ones come
    #[arg(long)]
    pub(super) distinct: bool,

    /// Threads; the output does not depend on it [default: all cores]
    #[arg(short, long, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    pub(super) jobs: Option<u16>,

    #[command(flatten)]
    pub(super) output: OutputArgs,
}

impl GenerateArgs {
    pub(super) fn request(&self) -> anyhow::Result<Request> {
        let mut levels =
            self.level.as_deref().map(syntax::levels).transpose()?.unwrap_or_default().into_iter();
        let request = match &self.difficulty {
            Some(difficulties) => Request::new(difficulties)?,
            None => levels.next().context("name a --difficulty or a --level")?.into(),
        };
        let mut request = levels.fold(request, Request::level);
        if self.shuffle {
            request = request.shuffle();
        }
        if let Some(sizes) = &self.size {
            request = request.sizes(sizes)?;
        }
        let request = self.style.into_iter().fold(request, Request::style);
        Ok(self.require.iter().copied().fold(request, Request::require))
    }

    pub(super) fn recipe(&self, seed: u64) -> Recipe {
        let traits: Vec<&str> = self.require.iter().map(|required| required.name()).collect();
        Recipe::new()
            .option("--level", self.level.as_ref())
            .option("-d", self.difficulty.as_ref())
            .option("-n", self.size.as_ref())
            .option("-c", self.count)
            .flag("--shuffle", self.shuffle)
            .option("--students", self.students)
            .option("--seed", Some(seed))
            .option("--start", (self.start > 0).then_some(self.start))
            .option("--style", self.style)
            .option("--require", (!traits.is_empty()).then(|| traits.join(",")))
            .flag("--distinct", self.distinct)
    }
}
