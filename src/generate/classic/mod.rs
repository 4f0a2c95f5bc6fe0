//! The classic style: boards that look like the real game.
//!
//! A board starts as a *skeleton*, the few jumps that give it its difficulty. A local search then
//! adds jumps and moves them about to improve the look, and never changes the answer.

mod decoys;
mod grid;
mod heuristics;
mod layout;
mod local_search;
mod look;
mod losses;
mod pattern;
mod rated;
mod shape;
mod skeleton;

use layout::Layout;
use local_search::LocalSearch;
use look::JumpKind;
use skeleton::Detours;

use super::counts::Counts;
use super::difficulty::Difficulty;
use super::sample::Sampler;
use crate::board::Board;
use crate::solve::{Constraints, min_rolls};

pub(super) use rated::Rated;

/// Attempts at a board before giving up. Counts, not times, so that success does not depend on the
/// machine.
const ATTEMPTS: usize = 300;
/// Skeletons to draw in one attempt. Most are dropped at once, for a jump that lies too flat.
const SKELETON_DRAWS: usize = 5_000;
/// Skeletons of the right difficulty to compare, to find the one with the fewest violations.
const SKELETONS_COMPARED: usize = 100;

/// A board of this difficulty that meets the constraints, or `None` if the attempts run out.
pub(super) fn build(
    size: usize,
    difficulty: Difficulty,
    constraints: Constraints<'_>,
    sampler: &mut Sampler,
) -> Option<Board> {
    let rolls = difficulty.rolls();
    let has_enough_kinds = |layout: &Layout| match size {
        // A 2 x 2 board has two free squares, which is room for only one jump.
        2 => !layout.strokes.is_empty(),
        _ => JumpKind::BOTH.into_iter().all(|kind| layout.count(kind) > 0),
    };
    let attempt = |detours: Detours, sampler: &mut Sampler| {
        let skeleton = skeleton(size, rolls, detours, usize::MAX, constraints, sampler)?;
        Some(search(skeleton, Counts::usual(size, sampler), constraints)?.polish(sampler))
    };
    let usual = |sampler: &mut Sampler| {
        let has_snake = constraints.min_snakes() > 0 || (rolls >= Some(4) && sampler.one_in(3));
        let layout = attempt(Detours::Deep(has_snake.into()), sampler)?;
        has_enough_kinds(&layout).then_some(layout.board)
    };
    // The fallback for traits that barely fit: a long game has room only for a short snake, and a
    // tiny board may have room for only one kind of jump.
    let cramped = |sampler: &mut Sampler| {
        let layout = attempt(Detours::Shallow(constraints.min_snakes()), sampler)?;
        (has_enough_kinds(&layout) || size <= 4).then_some(layout.board)
    };
    let is_satisfied = |board: &Board| constraints.violations(board) == 0;
    let mut first = |attempt: &dyn Fn(&mut Sampler) -> Option<Board>| {
        (0..ATTEMPTS).find_map(|_| attempt(sampler).filter(is_satisfied))
    };
    first(&usual).or_else(|| first(&cramped))
}

/// A board of a level. The numbers of snakes and ladders are drawn first and then met exactly, so
/// that they tell nothing of the level or the answer.
pub(super) fn build_level(
    size: usize,
    rolls: u32,
    constraints: Constraints<'_>,
    sampler: &mut Sampler,
) -> Option<Board> {
    let (counts, detours) =
        (Counts::usual(size, sampler), Detours::Shallow(constraints.min_snakes()));
    let attempt = |_| {
        let skeleton = skeleton(size, Some(rolls), detours, usize::MAX, constraints, sampler)?;
        let layout = search(skeleton, counts, constraints)?.polish(sampler);
        let is_full =
            JumpKind::BOTH.iter().all(|&kind| layout.count(kind) == kind.count_in(counts));
        (is_full && constraints.violations(&layout.board) == 0).then_some(layout.board)
    };
    (0..10 * ATTEMPTS).find_map(attempt)
}

/// As [`build`], with exactly these numbers of snakes and ladders.
pub(super) fn build_counted(
    size: usize,
    difficulty: Difficulty,
    counts: Counts,
    constraints: Constraints<'_>,
    sampler: &mut Sampler,
) -> Option<Board> {
    let has_room_for_a_detour = counts.snakes > 0 && counts.ladders > 1;
    let attempt = |_| {
        let snakes =
            constraints.min_snakes().max((has_room_for_a_detour && sampler.one_in(3)).into());
        let detours = Detours::Shallow(snakes);
        // If the route took all the ladders, none would be the wrong one to take.
        let on_the_route = (counts.ladders * 2 / 3).max(1);
        let skeleton =
            skeleton(size, difficulty.rolls(), detours, on_the_route, constraints, sampler)?;
        search(skeleton, counts, constraints)?.complete(sampler)
    };
    (0..ATTEMPTS).find_map(attempt)
}

/// A search that keeps the skeleton's answer, and reduces the violations.
fn search(
    skeleton: Layout,
    counts: Counts,
    constraints: Constraints<'_>,
) -> Option<LocalSearch<impl Fn(&Board, usize) -> Option<usize>>> {
    let rolls = min_rolls(&skeleton.board);
    let violations =
        move |board: &Board, _| (min_rolls(board) == rolls).then(|| constraints.violations(board));
    LocalSearch::new(skeleton, counts, violations)
}

/// Of many random skeletons that take `rolls`, the one with the fewest violations. The local search
/// can fix one violation, but seldom more.
fn skeleton(
    size: usize,
    rolls: Option<u32>,
    detours: Detours,
    max_ladders: usize,
    constraints: Constraints<'_>,
    sampler: &mut Sampler,
) -> Option<Layout> {
    let skeletons = (0..SKELETON_DRAWS).filter_map(|_| match rolls {
        None => skeleton::wall(size, sampler),
        Some(1) if size > 2 => skeleton::ladder_to_goal(size, sampler),
        Some(rolls) => skeleton::route(size, rolls as usize, detours, max_ladders, sampler),
    });
    let mut best: Option<(usize, Layout)> = None;
    for layout in
        skeletons.filter(|layout| min_rolls(&layout.board) == rolls).take(SKELETONS_COMPARED)
    {
        let violations = constraints.violations(&layout.board);
        if best.as_ref().is_none_or(|(min, _)| violations < *min) {
            best = Some((violations, layout));
        }
        if violations == 0 {
            break;
        }
    }
    best.map(|(_, layout)| layout)
}
