//! The classic style: boards that look like the real game.
//!
//! A board starts as a *skeleton*, the few jumps that give it its difficulty. A local search then
//! adds jumps and moves them about to improve the look, and never changes the answer.

mod decoys;
mod grid;
mod layout;
mod line;
mod local_search;
mod look;
mod pattern;
mod rated;
mod rules_of_thumb;
mod skeleton;
mod tries;

use layout::Layout;
use local_search::LocalSearch;
use look::JumpKind;
use skeleton::Detour;

use super::counts::Counts;
use super::difficulty::Difficulty;
use super::sample::Sampler;
use crate::board::{Board, DIE};
use crate::solve::{Trait, min_rolls, missing_traits};

pub(super) use rated::Rated;

/// Attempts at a board before giving up. Counts, not times, so that success does not depend on the
/// machine.
const ATTEMPTS: usize = 300;
/// Skeletons to draw in one attempt. Most are dropped at once, for a jump that lies too flat.
const SKELETON_DRAWS: usize = 5_000;
/// Skeletons of the right difficulty to compare, to find the one with the fewest violations.
const SKELETONS_COMPARED: usize = 100;

/// A board of this difficulty that has the traits, or `None` if the attempts run out.
pub(super) fn build(
    size: usize,
    difficulty: Difficulty,
    traits: &[Trait],
    sampler: &mut Sampler,
) -> Option<Board> {
    let (rolls, needs_snake) = (difficulty.rolls(), traits.contains(&Trait::Snake));
    // A snake helps only between two ladders, which together save more than a roll. Other snakes might
    // slow the game down again, but on hundreds of seeds the search below never got there, and it takes
    // a second to give up.
    if needs_snake && rolls >= Some(((size * size - 1) / DIE) as u32) {
        return None;
    }
    let has_enough_kinds = |layout: &Layout| match size {
        // A 2 x 2 board has two free squares, which is room for only one jump.
        2 => !layout.strokes.is_empty(),
        _ => JumpKind::BOTH.into_iter().all(|kind| layout.count(kind) > 0),
    };
    let attempt = |detour: Detour, sampler: &mut Sampler| {
        let skeleton = skeleton(size, rolls, detour, usize::MAX, traits, sampler)?;
        Some(search(skeleton, Counts::usual(size, sampler), traits)?.polish(sampler))
    };
    let usual = |sampler: &mut Sampler| {
        let has_snake = needs_snake || (rolls >= Some(4) && sampler.one_in(3));
        let layout = attempt(if has_snake { Detour::Deep } else { Detour::None }, sampler)?;
        has_enough_kinds(&layout).then_some(layout.board)
    };
    // The fallback for traits that barely fit: a long game has room only for a short snake, and a
    // tiny board may have room for only one kind of jump.
    let cramped = |sampler: &mut Sampler| {
        let layout = attempt(if needs_snake { Detour::Shallow } else { Detour::None }, sampler)?;
        (has_enough_kinds(&layout) || size <= 4).then_some(layout.board)
    };
    let is_satisfied = |board: &Board| missing_traits(board, traits) == 0;
    let mut first = |attempt: &dyn Fn(&mut Sampler) -> Option<Board>| {
        (0..ATTEMPTS).find_map(|_| attempt(sampler).filter(is_satisfied))
    };
    first(&usual).or_else(|| first(&cramped))
}

/// As [`build`], with exactly these numbers of snakes and ladders.
pub(super) fn build_counted(
    size: usize,
    difficulty: Difficulty,
    counts: Counts,
    traits: &[Trait],
    sampler: &mut Sampler,
) -> Option<Board> {
    let has_room_for_a_detour = counts.snakes > 0 && counts.ladders > 1;
    let attempt = |_| {
        let has_snake =
            traits.contains(&Trait::Snake) | (has_room_for_a_detour && sampler.one_in(3));
        let detour = if has_snake { Detour::Shallow } else { Detour::None };
        // If the route took all the ladders, none would be the wrong one to take.
        let on_the_route = (counts.ladders * 2 / 3).max(1);
        let skeleton = skeleton(size, difficulty.rolls(), detour, on_the_route, traits, sampler)?;
        let overfill = counts.overfill(size);
        let layout = search(skeleton, counts, traits)?.complete(overfill, sampler)?;
        (overfill > 0 || !layout.is_tangled()).then_some(layout.board)
    };
    (0..ATTEMPTS).find_map(attempt)
}

/// A search that keeps the skeleton's answer, and gains the traits that it lacks.
fn search(
    skeleton: Layout,
    counts: Counts,
    traits: &[Trait],
) -> Option<LocalSearch<impl Fn(&Board, usize) -> Option<usize>>> {
    let rolls = min_rolls(&skeleton.board);
    let violations =
        move |board: &Board, _| (min_rolls(board) == rolls).then(|| missing_traits(board, traits));
    LocalSearch::new(skeleton, counts, violations)
}

/// Of many random skeletons that take `rolls`, the one with the fewest violations. The local search
/// can fix one violation, but seldom more.
fn skeleton(
    size: usize,
    rolls: Option<u32>,
    detour: Detour,
    max_ladders: usize,
    traits: &[Trait],
    sampler: &mut Sampler,
) -> Option<Layout> {
    let skeletons = (0..SKELETON_DRAWS).filter_map(|_| match rolls {
        None => skeleton::wall(size, sampler),
        Some(1) if size > 2 => skeleton::ladder_to_goal(size, sampler),
        Some(rolls) => skeleton::route(size, rolls as usize, detour, max_ladders, sampler),
    });
    let mut best: Option<(usize, Layout)> = None;
    for layout in
        skeletons.filter(|layout| min_rolls(&layout.board) == rolls).take(SKELETONS_COMPARED)
    {
        let violations = missing_traits(&layout.board, traits);
        if best.as_ref().is_none_or(|(min, _)| violations < *min) {
            best = Some((violations, layout));
        }
        if violations == 0 {
            break;
        }
    }
    best.map(|(_, layout)| layout)
}
