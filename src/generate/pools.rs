//! Requests that leave each board's roll count to the seed. Each of their tiers has a *pool*: the
//! targets that its boards are drawn from.

use super::difficulty::Difficulty;
use super::error::RequestErrorKind::{Conflict, NoSuchBoard};
use super::error::{RequestError, lower_end, with_traits};
use super::request::{DEFAULT_SIZE, Request};
use super::style::Style;
use super::syntax::DifficultySpec;
use super::target::Target;
use super::tier::{Tier, default_rolls};
use crate::board::{MAX_SIZE, MIN_SIZE};
use crate::solve::Trait;

/// One pool for each tier, or for each size if the tier is [`Tier::Any`].
pub(super) fn of(request: &Request, tiers: &[Tier]) -> Result<Vec<Vec<Target>>, RequestError> {
    let refuse = |kind, message: String| Err(RequestError::new(kind, message));
    let Request { difficulties, traits, .. } = request;
    if request.style == Some(Style::Wild) {
        return refuse(
            Conflict,
            match tiers[0] {
                Tier::Any => "wild boards have no usual roll count; name a `difficulty`".to_owned(),
                tier => {
                    format!("{tier} boards are made in the classic style; leave out `style` wild")
                }
            },
        );
    }
    if difficulties.iter().any(|wanted| matches!(wanted, DifficultySpec::Unreachable)) {
        return refuse(
            Conflict,
            "an unreachable board has no rating; leave it out of `difficulty`".to_owned(),
        );
    }
    let sizes = request.sizes.clone().unwrap_or(vec![DEFAULT_SIZE..=DEFAULT_SIZE]);
    let sizes = Vec::from_iter(sizes.into_iter().flatten());
    let largest = sizes.iter().copied().max().unwrap_or(DEFAULT_SIZE);
    let mut pools = Vec::new();
    for &tier in tiers {
        if traits.iter().any(|&required| tier.rules_out(required)) {
            let traits = with_traits(traits);
            return refuse(
                Conflict,
                format!("no {tier} board{traits} is made; leave out `require`"),
            );
        }
        let pool = pool(tier, &sizes, difficulties, traits);
        if pool.is_empty() {
            return refuse(NoSuchBoard, refusal(tier, tiers, largest, difficulties, traits));
        }
        if tier == Tier::Any {
            // With no tiers to cycle through, the boards cycle through the sizes.
            pools.extend(by_size(&pool).map(<[Target]>::to_vec));
        } else {
            pools.push(pool);
        }
    }
    let is_met = |wanted: DifficultySpec| {
        tiers.iter().any(|&tier| !pool(tier, &sizes, &[wanted], traits).is_empty())
    };
    match difficulties.iter().find(|&&wanted| !is_met(wanted)) {
        Some(&wanted) => refuse(
            NoSuchBoard,
            format!(
                "no such board {}: {}",
                wanted.in_words(),
                refusal(tiers[0], &tiers[..1], largest, &[wanted], traits)
            ),
        ),
        None => Ok(pools),
    }
}

/// A tier's targets at these sizes and difficulties. If none is named, they have the usual roll
/// counts, or any on a board too small to have usual ones.
fn pool(
    tier: Tier,
    sizes: &[usize],
    difficulties: &[DifficultySpec],
    traits: &[Trait],
) -> Vec<Target> {
    let of_size = |&size: &usize| {
        let (offered, usual) = (tier.rolls(size, traits), default_rolls(size, tier));
        let max = *offered.end();
        let is_wanted = move |&count: &u32| match difficulties {
            [] => usual.contains(&count) || *usual.end() == 0,
            _ => difficulties.iter().any(|&wanted| wanted.includes(count, max)),
        };
        offered.filter(is_wanted).map(move |count| Target {
            size,
            difficulty: Difficulty::Rolls(count),
            style: Style::Classic,
            tier,
        })
    };
    sizes.iter().flat_map(of_size).collect()
}

pub(super) fn by_size(pool: &[Target]) -> impl Iterator<Item = &[Target]> {
    pool.chunk_by(|a, b| a.size == b.size)
}

/// Says what is made of this tier at this size, and which size has the difficulties for all the `tiers`,
/// if any does.
fn refusal(
    tier: Tier,
    tiers: &[Tier],
    size: usize,
    difficulties: &[DifficultySpec],
    traits: &[Trait],
) -> String {
    let smallest = |difficulties: &[DifficultySpec]| {
        (MIN_SIZE..=MAX_SIZE).find(|&size| {
            tiers.iter().all(|&tier| !pool(tier, &[size], difficulties, traits).is_empty())
        })
    };
    let rolls = tier.rolls(size, traits);
    if rolls.is_empty() {
        let smallest = smallest(difficulties).or_else(|| smallest(&[])).unwrap_or(DEFAULT_SIZE);
        return format!("{tier} boards need more room; try `size` {smallest} or larger");
    }

    let other_size = smallest(difficulties).map(|size| format!("try `size` {size}, "));
    format!(
        "snlgen's {tier} {size} x {size} boards{} take {}{}; ask for that, {}or leave out `difficulty`",
        with_traits(traits),
        lower_end(&rolls),
        Difficulty::Rolls(*rolls.end()),
        other_size.unwrap_or_default()
    )
}
