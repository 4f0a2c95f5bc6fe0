//! The numbers of snakes and ladders that a request asks for, and those that a board has room for.

use std::ops::RangeInclusive;

use super::counts::Counts;
use super::difficulty::Difficulty;
use super::error::RequestErrorKind::NoSuchBoard;
use super::error::{RequestError, lower_end};
use super::sample::Sampler;
use super::style::Style;
use super::target::Target;
use super::tier::Tier;
use crate::board::DIE;
use crate::solve::Trait;

/// The allowed numbers of each kind. With an empty list, the generator chooses.
#[derive(Clone, Debug, Default)]
pub(super) struct CountRanges {
    pub(super) snakes: Vec<RangeInclusive<usize>>,
    pub(super) ladders: Vec<RangeInclusive<usize>>,
}

impl CountRanges {
    pub(super) fn is_set(&self) -> bool {
        !(self.snakes.is_empty() && self.ladders.is_empty())
    }

    /// The targets must be classic.
    pub(super) fn check(&self, targets: &[Target], traits: &[Trait]) -> Result<(), RequestError> {
        check("snakes", &self.snakes, targets, |target| room(target, traits).0)?;
        check("ladders", &self.ladders, targets, |target| room(target, traits).1)
    }

    /// One board's numbers, each drawn evenly from those that are asked for and fit.
    pub(super) fn choose(&self, target: Target, traits: &[Trait], sampler: &mut Sampler) -> Counts {
        let usual = match target.tier {
            Tier::Any => Counts::usual(target.size, sampler),
            Tier::Stars(stars) => Counts::rated(target.size, stars, sampler),
        };
        let (snake_room, ladder_room) = room(target, traits);
        let mut choose = |list: &[_], room: RangeInclusive<usize>, usual: usize| match list {
            [] => usual.clamp(*room.start(), *room.end()),
            _ => sampler.pick(&numbers(list, room)),
        };
        Counts {
            snakes: choose(&self.snakes, snake_room, usual.snakes),
            ladders: choose(&self.ladders, ladder_room, usual.ladders),
        }
    }

    /// The fewest and the most of each kind that [`choose`](Self::choose) can draw from a list, in every
    /// pairing. A kind with no list has a usual number.
    pub(super) fn extremes(&self, target: Target, traits: &[Trait]) -> Vec<Counts> {
        let drawn = self.choose(target, traits, &mut Sampler::new([0; 4], 0));
        let ends =
            |list: &[_], room: RangeInclusive<usize>, usual: usize| match numbers(list, room)[..] {
                [] => vec![usual],
                [only] => vec![only],
                [fewest, .., most] => vec![fewest, most],
            };
        let (snake_room, ladder_room) = room(target, traits);
        let ladders = ends(&self.ladders, ladder_room, drawn.ladders);
        let with_ladders =
            |snakes: usize| ladders.iter().map(move |&ladders| Counts { snakes, ladders });
        ends(&self.snakes, snake_room, drawn.snakes).into_iter().flat_map(with_ladders).collect()
    }
}

/// Refuses a target that has room for none of the numbers in the list, and an entry of the list that
/// no target has room for.
fn check(
    name: &str,
    list: &[RangeInclusive<usize>],
    targets: &[Target],
    room: impl Fn(Target) -> RangeInclusive<usize>,
) -> Result<(), RequestError> {
    let fits = |target: Target, list: &[_]| !numbers(list, room(target)).is_empty();
    let targets = || targets.iter().copied();
    let unmet_target = targets().find(|&target| !list.is_empty() && !fits(target, list));
    let has_unmet_entry = list.chunks(1).any(|entry| !targets().any(|target| fits(target, entry)));
    let roomiest =
        || targets().max_by_key(|&target| room(target).count()).filter(|_| has_unmet_entry);
    let Some(target) = unmet_target.or_else(roomiest) else { return Ok(()) };
    let room = room(target);
    Err(RequestError::new(
        NoSuchBoard,
        format!(
            "snlgen's {} boards {} have {}{} {name}; keep `{name}` within that, or change the other settings",
            target.adjectives(),
            target.answer_phrase(),
            lower_end(&room),
            room.end()
        ),
    ))
}

fn numbers(list: &[RangeInclusive<usize>], room: RangeInclusive<usize>) -> Vec<usize> {
    room.filter(|number| list.iter().any(|entry| entry.contains(number))).collect()
}

/// The numbers of snakes, and of ladders, with which the search finds such a board quickly. These
/// decide which board a seed gives.
fn room(
    Target { size, difficulty, tier, .. }: Target,
    traits: &[Trait],
) -> (RangeInclusive<usize>, RangeInclusive<usize>) {
    let on_an_empty_board = *Style::Classic.rolls(size, &[]).end();
    let spare_rolls = difficulty.rolls().map(|rolls| (on_an_empty_board - rolls) as usize);
    let for_tier = match tier {
        _ if difficulty == Difficulty::Unreachable => (DIE, 0),
        Tier::Any => (0, usize::from(spare_rolls != Some(0))),
        Tier::Stars(stars) => [(0, 1), (0, 2), (2, 4), (2, 4), (3, 4)][usize::from(stars) - 1],
    };
    let for_traits = traits.iter().map(|required| match required {
        Trait::Snake => (1, 2),
        Trait::GreedyFails => (0, 2),
        Trait::Unique => (0, 0),
    });
    let (snakes, ladders) = for_traits.fold(for_tier, |a, b| (a.0.max(b.0), a.1.max(b.1)));

    // As many as HackerRank and Baekjoon allow on 100 squares.
    let max_per_kind = size * size * 15 / 100;
    // No two jumps share a square. And a long game has few places where a ladder saves no roll.
    let max_ladders = max_per_kind.min(((size * size - 2) / 2).saturating_sub(snakes));
    let max_ladders = spare_rolls.map_or(max_ladders, |spare| max_ladders.min(10 + 5 * spare));
    (snakes..=max_per_kind.max(snakes), ladders..=max_ladders.max(ladders))
}
