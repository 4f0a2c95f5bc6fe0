//! A request, and the list of targets that it stands for.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use super::count_ranges::CountRanges;
use super::difficulty::Difficulty;
use super::error::RequestErrorKind::{InvalidValue, NoSuchBoard};
use super::error::{RequestError, lower_end, with_traits};
use super::style::Style;
use super::syntax::{self, DifficultySpec};
use super::target::Target;
use super::tier::Tier;
use crate::board::{MAX_SIZE, MAX_SQUARES, MIN_SIZE};
use crate::solve::{Level, MAX_STARS, Trait};

/// The size of the real game. A request that names no size gets this one, or larger if need be.
pub(super) const DEFAULT_SIZE: usize = 10;

/// The boards that are wanted, given as values or in the syntax of the command line.
///
/// ```
/// use snlgen::{Difficulty, Request, Style, Trait};
///
/// let parsed = Request::new("5..12")?.sizes("8,10")?.style(Style::Wild).require(Trait::Unique);
/// let typed = Request::rolls(5..=12).or(Difficulty::Unreachable).size_range(8..=10)?;
/// let booklet = Request::default().stars(1..=5).each(4);
/// let crowded = Request::rolls(7..=7).snakes(10..=10).ladders(8..=12);
/// let single = Request::from(Difficulty::Rolls(7));
/// # Ok::<(), snlgen::RequestError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Request {
    /// If empty, they are drawn from the usual ones.
    pub(super) difficulties: Vec<DifficultySpec>,
    pub(super) sizes: Option<Vec<RangeInclusive<usize>>>,
    pub(super) style: Option<Style>,
    stars: Vec<RangeInclusive<u8>>,
    pub(super) count_ranges: CountRanges,
    pub(super) each: u64,
    pub(super) is_shuffled: bool,
    /// In the order of `Trait::ALL`, so that the order of asking does not change the boards.
    pub(super) traits: Vec<Trait>,
}

/// Asks for classic boards, at roll counts that are usual for their size and drawn from the seed.
impl Default for Request {
    fn default() -> Self {
        Self {
            difficulties: Vec::new(),
            sizes: None,
            style: None,
            stars: Vec::new(),
            count_ranges: CountRanges::default(),
            each: 1,
            is_shuffled: false,
            traits: Vec::new(),
        }
    }
}

impl From<Difficulty> for Request {
    fn from(difficulty: Difficulty) -> Self {
        Self::default().or(difficulty)
    }
}

/// Asks for a level, at the roll counts that are usual for the board's size.
impl From<Level> for Request {
    fn from(level: Level) -> Self {
        Self::default().level(level)
    }
}

impl Request {
    fn of(difficulties: Vec<DifficultySpec>) -> Self {
        Self { difficulties, ..Self::default() }
    }

    /// Asks for difficulties: `7`, `5..12`, `max`, `1..max`, `unreachable`, or a comma list.
    pub fn new(difficulties: &str) -> Result<Self, RequestError> {
        syntax::difficulties(difficulties).map(Self::of)
    }

    /// Asks for each roll count in a range.
    pub fn rolls(range: RangeInclusive<u32>) -> Self {
        Self::of(vec![DifficultySpec::Rolls(*range.start(), *range.end())])
    }

    /// Asks for one more difficulty.
    pub fn or(mut self, difficulty: Difficulty) -> Self {
        self.difficulties.push(match difficulty {
            Difficulty::Rolls(rolls) => DifficultySpec::Rolls(rolls, rolls),
            Difficulty::Unreachable => DifficultySpec::Unreachable,
        });
        self
    }

    /// Asks for each size in a range, which must lie within 2 to 20.
    pub fn size_range(self, range: RangeInclusive<usize>) -> Result<Self, RequestError> {
        self.sizes(&format!("{}..{}", range.start(), range.end()))
    }

    /// Asks for sizes: `10`, `2..20`, or a comma list. Without this, each difficulty gets the
    /// smallest size from 10 up that holds it, in the classic style if any does.
    pub fn sizes(mut self, sizes: &str) -> Result<Self, RequestError> {
        self.sizes = Some(syntax::sizes(sizes)?);
        Ok(self)
    }

    /// Asks for one style. Without this, boards are classic where that style reaches, else wild.
    pub fn style(mut self, style: Style) -> Self {
        self.style = Some(style);
        self
    }

    /// Asks for each rating in a range within 1 to 5, after those asked for already. See
    /// [`stars`](crate::stars). The boards take the ratings in turn. They are classic, and each one's
    /// size and roll count are drawn from the seed.
    pub fn stars(mut self, range: RangeInclusive<u8>) -> Self {
        self.stars.push(range);
        self
    }

    /// Allows a range of numbers of snakes, besides those allowed already. The boards are classic,
    /// and each one's number is drawn from the seed.
    pub fn snakes(mut self, range: RangeInclusive<usize>) -> Self {
        self.count_ranges.snakes.push(range);
        self
    }

    /// As [`snakes`](Self::snakes), for ladders.
    pub fn ladders(mut self, range: RangeInclusive<usize>) -> Self {
        self.count_ranges.ladders.push(range);
        self
    }

    /// Makes this many boards in a row, 1 or more, of each rating or (size, difficulty) pair.
    pub fn each(self, boards: u64) -> Self {
        Self { each: boards, ..self }
    }

    /// Asks for one rating by its name. See [`stars`](Self::stars).
    pub fn level(self, level: Level) -> Self {
        self.stars(level.stars()..=level.stars())
    }

    /// Shuffles the ratings, or the (size, difficulty) pairs, by the seed. Without this they come in
    /// the order listed.
    pub fn shuffle(self) -> Self {
        Self { is_shuffled: true, ..self }
    }

    /// Asks for a trait, on top of those asked for already.
    pub fn require(mut self, required: Trait) -> Self {
        let wanted = |known: &Trait| *known == required || self.traits.contains(known);
        self.traits = Trait::ALL.into_iter().filter(wanted).collect();
        self
    }

    /// The ratings that the boards cycle through. It is empty if only difficulties
    /// were named, and `[Tier::Any]` if nothing was.
    pub(super) fn tiers(&self) -> Result<Vec<Tier>, RequestError> {
        let is_on_the_scale = |range: &RangeInclusive<u8>| {
            1 <= *range.start() && !range.is_empty() && *range.end() <= MAX_STARS
        };
        match &self.stars[..] {
            [] => Ok(Vec::from_iter(self.difficulties.is_empty().then_some(Tier::Any))),
            stars if stars.iter().all(is_on_the_scale) => {
                Ok(stars.iter().cloned().flatten().map(Tier::Stars).collect())
            }
            _ => {
                Err(RequestError::new(InvalidValue, "a range of stars runs upwards, within 1 to 5"))
            }
        }
    }

    /// The targets that can exist, each once: by size as listed, then by difficulty as listed.
    pub(super) fn targets(&self) -> Result<Vec<Target>, RequestError> {
        let sizes: Vec<Option<usize>> = match &self.sizes {
            Some(sizes) => sizes.iter().cloned().flatten().map(Some).collect(),
            None => vec![None],
        };
        let is_met = |wanted: DifficultySpec| {
            sizes.iter().any(|&size| !self.expand(wanted, size).is_empty())
        };
        if let Some(&wanted) = self.difficulties.iter().find(|&&wanted| !is_met(wanted)) {
            return Err(self.refusal(wanted));
        }
        let mut seen = HashSet::new();
        Ok(sizes
            .iter()
            .flat_map(|&size| {
                self.difficulties.iter().flat_map(move |&wanted| self.expand(wanted, size))
            })
            .filter(|&target| seen.insert(target))
            .collect())
    }

    /// The targets of one entry of the difficulties, at one size or at the sizes that suit it.
    fn expand(&self, wanted: DifficultySpec, size: Option<usize>) -> Vec<Target> {
        let usual = size.unwrap_or(DEFAULT_SIZE);
        let max = *self.widest_style().rolls(usual, &self.traits).end();
        let (rolls, sizes) = match wanted {
            DifficultySpec::Unreachable => {
                return Vec::from_iter(self.first_target(Difficulty::Unreachable, &[usual]));
            }
            DifficultySpec::Max => (max..=max, vec![usual]),
            DifficultySpec::UpToMax(first) => (first..=max, vec![usual]),
            DifficultySpec::Rolls(first, last) => {
                (first..=last.min(MAX_SQUARES as u32), (usual..=size.unwrap_or(MAX_SIZE)).collect())
            }
        };
        rolls.filter_map(|rolls| self.first_target(Difficulty::Rolls(rolls), &sizes)).collect()
    }

    /// The target in the most preferred style that can have this difficulty, at the first of
    /// `sizes` where it can.
    fn first_target(&self, difficulty: Difficulty, sizes: &[usize]) -> Option<Target> {
        let styles =
            Style::ALL.into_iter().filter(|&style| self.style.is_none_or(|only| only == style));
        styles
            .flat_map(|style| {
                sizes.iter().map(move |&size| Target { size, difficulty, style, tier: Tier::Any })
            })
            .find(|target| target.style.holds(target.size, difficulty, &self.traits))
    }

    /// Of the styles that the request allows, the one with the widest range of roll counts.
    fn widest_style(&self) -> Style {
        self.style.unwrap_or(Style::Wild)
    }

    /// Says what can exist in place of `wanted`, and which settings would bring it within reach.
    fn refusal(&self, wanted: DifficultySpec) -> RequestError {
        let size = match (&self.sizes, wanted) {
            (Some(sizes), _) => sizes.iter().cloned().flatten().max().unwrap_or(DEFAULT_SIZE),
            (None, DifficultySpec::Rolls(..)) => MAX_SIZE,
            (None, _) => DEFAULT_SIZE,
        };
        let style = self.style.map(|style| format!("{style} ")).unwrap_or_default();
        let traits = with_traits(&self.traits);
        let mut message = format!("no {style}{size} x {size} board{traits} {}", wanted.in_words());

        let range = self.widest_style().rolls(size, &self.traits);
        let max = Difficulty::Rolls(*range.end());
        if !range.is_empty() {
            message += &format!("; they take {}{max}", lower_end(&range));
        }
        let remedies = self.remedies(wanted, size);
        if !remedies.is_empty() {
            message += &format!("; try {}", remedies.join(", or "));
        }
        RequestError::new(NoSuchBoard, message)
    }

    /// The changes of settings that would each make `wanted` possible.
    fn remedies(&self, wanted: DifficultySpec, size: usize) -> Vec<String> {
        let fits = |request: &Self, size: usize| !request.expand(wanted, Some(size)).is_empty();
        let smallest = |request: &Self| (MIN_SIZE..=MAX_SIZE).find(|&size| fits(request, size));
        let wild = self.clone().style(Style::Wild);
        let mut remedies = Vec::from_iter(smallest(self).map(|size| format!("`size` {size}")));
        if self.count_ranges.is_set() {
            remedies.extend(smallest(&wild).map(|_| "without `snakes` and `ladders`".to_owned()));
        } else if fits(&wild, size) {
            remedies.push("`style` wild".to_owned());
        } else if remedies.is_empty() {
            remedies.extend(smallest(&wild).map(|size| format!("`style` wild `size` {size}")));
        }
        if fits(&Self { traits: Vec::new(), ..self.clone() }, size) {
            remedies.push("without `require`".to_owned());
        }
        remedies
    }
}
