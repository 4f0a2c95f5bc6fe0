//! The flags that say which boards to make.

use std::path::PathBuf;

use clap::{ArgGroup, Args, ValueHint, value_parser};
use snlgen::internal::{STYLES, TRAITS, syntax};
use snlgen::{Request, RequestError, Style, Trait};

use crate::flags;
use crate::output::{CommandLine, OutputArgs};

#[derive(Args, Debug)]
#[command(group(ArgGroup::new("boards").required(true).multiple(true).args(["stars", "difficulty", "snakes", "ladders", "level"])))]
pub(crate) struct GenerateArgs {
    /// How hard to solve, from 1 to 5: a number, a range such as 1..5, or a comma list
    #[arg(long, conflicts_with = "level")]
    pub(super) stars: Option<String>,

    /// The stars by name: easy, medium, hard, expert, fiendish, a range or a comma list
    #[arg(long)]
    pub(super) level: Option<String>,

    /// Rolls in the shortest game: 7, 5..12, max, 1..max, unreachable, or a comma list
    #[arg(short, long, allow_hyphen_values = true)]
    pub(super) difficulty: Option<String>,

    /// Snakes on each classic board: a number, or a range or list to draw from
    #[arg(long, value_name = "COUNT")]
    pub(super) snakes: Option<String>,

    /// Ladders on each classic board: a number, or a range or list to draw from
    #[arg(long, value_name = "COUNT")]
    pub(super) ladders: Option<String>,

    /// Side of the board, 2 to 20: a number, range or list [default: 10, or larger if needed]
    #[arg(short = 'n', long)]
    pub(super) size: Option<String>,

    /// Boards in a row of each rating, or of each size and difficulty [default: 1]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..))]
    pub(super) each: Option<u64>,

    /// How many boards, for each student [default: one round of the ratings or difficulties]
    #[arg(short, long, value_parser = value_parser!(u64).range(1..))]
    pub(super) count: Option<u64>,

    /// Draw the order of the ratings, or of the sizes and difficulties, from the seed
    #[arg(long)]
    pub(super) shuffle: bool,

    /// Make a different set of --count boards for each student
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..), conflicts_with = "book", help_heading = "A class")]
    pub(super) students: Option<u64>,

    /// Make a set for each student of a class list: one name a line, or a gradebook's CSV or .xlsx
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath, conflicts_with = "book", help_heading = "A class")]
    pub(super) roster: Option<PathBuf>,

    /// Write the answers apart: a table as .pdf, or the records as .jsonl; may be repeated
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath, conflicts_with = "book", help_heading = "A class")]
    pub(super) key: Vec<PathBuf>,

    /// The same seed gives the same boards [default: a new one, shown on standard error]
    #[arg(long, value_name = "N")]
    pub(super) seed: Option<u64>,

    /// Index of the first board, to remake one board or one student's set, or to make shards; a book numbers on from it
    #[arg(long, value_name = "I", default_value_t = 0)]
    pub(super) start: u64,

    /// classic looks like a real game; wild is any valid board [default: classic where it reaches]
    #[arg(long, value_parser = flags::by_name(STYLES))]
    pub(super) style: Option<Style>,

    /// Traits that every board must have, as a comma list
    #[arg(long, value_name = "TRAIT", value_delimiter = ',', value_parser = flags::by_name(TRAITS))]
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
    /// Whether the boards are made to a rating. Text output then hides their answers.
    pub(super) fn is_rated(&self) -> bool {
        self.stars.is_some() || self.level.is_some()
    }

    pub(super) fn request(&self) -> Result<Request, RequestError> {
        let request = self.difficulty.as_deref().map(Request::new).transpose()?.unwrap_or_default();
        let request = list(&self.stars, syntax::stars)?.fold(request, Request::stars);
        let request = list(&self.level, syntax::levels)?.fold(request, Request::stars);
        let request = list(&self.snakes, |text| syntax::counts(text, "snakes"))?
            .fold(request, Request::snakes);
        let request = list(&self.ladders, |text| syntax::counts(text, "ladders"))?
            .fold(request, Request::ladders);
        let mut request = self.each.into_iter().fold(request, Request::each);
        if self.shuffle {
            request = request.shuffle();
        }
        if let Some(sizes) = &self.size {
            request = request.sizes(sizes)?;
        }
        let request = self.style.into_iter().fold(request, Request::style);
        Ok(self.require.iter().copied().fold(request, Request::require))
    }

    pub(super) fn command_line(&self, seed: u64) -> CommandLine {
        let traits = Vec::from_iter(self.require.iter().map(Trait::to_string));
        CommandLine::new()
            .option("--stars", self.stars.as_ref())
            .option("--level", self.level.as_ref())
            .option("-d", self.difficulty.as_ref())
            .option("-n", self.size.as_ref())
            .option("--snakes", self.snakes.as_ref())
            .option("--ladders", self.ladders.as_ref())
            .option("--each", self.each)
            .option("-c", self.count)
            .flag("--shuffle", self.shuffle)
            .option("--students", self.students)
            .option("--roster", self.roster.as_ref().map(|file| file.display()))
            .option("--seed", Some(seed))
            .option("--start", (self.start > 0).then_some(self.start))
            .option("--style", self.style)
            .option("--require", (!traits.is_empty()).then(|| traits.join(",")))
            .flag("--distinct", self.distinct)
    }
}

/// The entries of a flag that takes a list. There are none if the flag is not given.
fn list<T>(
    flag: &Option<String>,
    parse: fn(&str) -> Result<Vec<T>, RequestError>,
) -> Result<impl Iterator<Item = T>, RequestError> {
    Ok(flag.as_deref().map(parse).transpose()?.into_iter().flatten())
}
