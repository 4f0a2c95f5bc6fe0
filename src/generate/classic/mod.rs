//! The classic style: a skeleton that has the difficulty, then more jumps and a tidy-up that keep it.

mod layout;
mod look;
mod skeleton;
mod tidy;

use layout::Layout;

use super::difficulty::Difficulty;
use super::sample::Sampler;
use crate::board::Board;
use crate::solve::{Trait, min_rolls, missing_traits};

/// Skeletons to draw in one attempt. Most are dropped at once, for a jump that lies too flat.
const SKELETON_DRAWS: usize = 5_000;
/// Skeletons of the right difficulty to look through for the required traits.
const SKELETONS_COMPARED: usize = 100;

/// One attempt at a board of a difficulty that the style reaches. It may still lack some `traits`.
pub(super) fn build(
    size: usize,
    difficulty: Difficulty,
    traits: &[Trait],
    sampler: &mut Sampler,
) -> Option<Board> {
    let rolls = difficulty.rolls();
    let detour = traits.contains(&Trait::Snake) || (rolls >= Some(4) && sampler.one_in(3));
    let skeletons = (0..SKELETON_DRAWS).filter_map(|_| match rolls {
        None => skeleton::wall(size, sampler),
        Some(1) if size > 2 => skeleton::ladder_to_goal(size, sampler),
        Some(rolls) => skeleton::route(size, rolls as usize, detour, sampler),
    });
    // The tidy-up can find one missing trait, but seldom more, so start from a skeleton that is close.
    let mut best: Option<(usize, Layout)> = None;
    for layout in
        skeletons.filter(|layout| min_rolls(&layout.board) == rolls).take(SKELETONS_COMPARED)
    {
        let missing = missing_traits(&layout.board, traits);
        if best.as_ref().is_none_or(|(fewest, _)| missing < *fewest) {
            best = Some((missing, layout));
        }
        if missing == 0 {
            break;
        }
    }
    let (_, skeleton) = best?;
    let layout = tidy::fill_and_tidy(skeleton, traits, sampler);

    // A 2 x 2 board has two free squares, so one jump.
    let kinds = usize::from(layout.count(true) > 0) + usize::from(layout.count(false) > 0);
    (kinds == 2.min(size - 1)).then_some(layout.board)
}
