//! The classic style: a skeleton that has the difficulty, then more jumps and a tidy-up that keep it.

mod layout;
mod look;
mod skeleton;
mod tidy;

use layout::Layout;
use skeleton::Detours;

use super::difficulty::Difficulty;
use super::sample::Sampler;
use crate::board::Board;
use crate::solve::{Wish, min_rolls};

/// Attempts at a board before giving up. Counts, not times, so that success does not depend on the
/// machine.
const ATTEMPTS: usize = 300;
/// Skeletons to draw in one attempt. Most are dropped at once, for a jump that lies too flat.
const SKELETON_DRAWS: usize = 5_000;
/// Skeletons of the right difficulty to look through for what is wished.
const SKELETONS_COMPARED: usize = 100;

/// A board of a difficulty that the style reaches, if one that meets the wish turns up.
pub(super) fn build(
    size: usize,
    difficulty: Difficulty,
    wish: Wish<'_>,
    sampler: &mut Sampler,
) -> Option<Board> {
    let rolls = difficulty.rolls();
    // A 2 x 2 board has two free squares, so one jump.
    let kinds = 2.min(size - 1);
    let usual = |sampler: &mut Sampler| {
        let has_snake = wish.snakes() > 0 || (rolls >= Some(4) && sampler.one_in(3));
        let skeleton = skeleton(size, rolls, Detours::Deep(has_snake.into()), wish, sampler)?;
        let layout = tidy::fill_and_tidy(skeleton, tidy::quotas(size, sampler), wish, sampler);
        (layout.kinds() == kinds).then_some(layout.board)
    };
    // Traits in tight corners: a long game has room only for a short snake, and a tiny board may
    // have room for only one kind of jump.
    let cramped = |sampler: &mut Sampler| {
        let skeleton = skeleton(size, rolls, Detours::Shallow(wish.snakes()), wish, sampler)?;
        let layout = tidy::fill_and_tidy(skeleton, tidy::quotas(size, sampler), wish, sampler);
        (layout.kinds() == kinds || size <= 4).then_some(layout.board)
    };
    let meets_the_wish = |board: &Board| wish.shortfall(board) == 0;
    let mut first = |attempt: &dyn Fn(&mut Sampler) -> Option<Board>| {
        (0..ATTEMPTS).find_map(|_| attempt(sampler).filter(meets_the_wish))
    };
    first(&usual).or_else(|| first(&cramped))
}

/// A board of a level. The numbers of snakes and ladders are drawn first and then met exactly, so
/// that they tell nothing of the level or the answer.
pub(super) fn build_level(
    size: usize,
    rolls: u32,
    wish: Wish<'_>,
    sampler: &mut Sampler,
) -> Option<Board> {
    let quotas = tidy::quotas(size, sampler);
    let attempt = |_| {
        let skeleton = skeleton(size, Some(rolls), Detours::Shallow(wish.snakes()), wish, sampler)?;
        let layout = tidy::fill_and_tidy(skeleton, quotas, wish, sampler);
        let is_met = [false, true].map(|ladder| layout.count(ladder)) == quotas
            && wish.shortfall(&layout.board) == 0;
        is_met.then_some(layout.board)
    };
    (0..10 * ATTEMPTS).find_map(attempt)
}

/// The tidy-up can make up a shortfall of one, but seldom more, so this looks for a close skeleton.
fn skeleton(
    size: usize,
    rolls: Option<u32>,
    detours: Detours,
    wish: Wish<'_>,
    sampler: &mut Sampler,
) -> Option<Layout> {
    let skeletons = (0..SKELETON_DRAWS).filter_map(|_| match rolls {
        None => skeleton::wall(size, sampler),
        Some(1) if size > 2 => skeleton::ladder_to_goal(size, sampler),
        Some(rolls) => skeleton::route(size, rolls as usize, detours, sampler),
    });
    let mut best: Option<(usize, Layout)> = None;
    for layout in
        skeletons.filter(|layout| min_rolls(&layout.board) == rolls).take(SKELETONS_COMPARED)
    {
        let shortfall = wish.shortfall(&layout.board);
        if best.as_ref().is_none_or(|(least, _)| shortfall < *least) {
            best = Some((shortfall, layout));
        }
        if shortfall == 0 {
            break;
        }
    }
    best.map(|(_, layout)| layout)
}
