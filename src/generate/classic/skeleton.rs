//! The few jumps that give a classic board its difficulty.

use super::grid::Grid;
use super::layout::{Layout, longest_rise};
use super::look::{JumpKind, Stroke};
use crate::board::DIE;
use crate::generate::sample::Sampler;

/// The cost at which a jump of a [`route`] is too tangled with the others. The local search can seldom
/// move such a jump, and a tangle would show where the shortest game runs.
pub(super) const MAX_ROUTE_JUMP_COST: i32 = 280;

/// The skeleton of an unreachable board: six snakes in a row. Nothing else stops a player, since
/// the six squares after the highest one that can be stood on must all lead back down.
pub(super) fn wall(size: usize, sampler: &mut Sampler) -> Option<Layout> {
    // The local search has too little room to untangle a wall, so take the tidiest of several.
    let walls = (0..12).filter_map(|_| any_wall(size, sampler));
    walls.min_by_key(|&(_, cost)| cost).map(|(layout, _)| layout)
}

/// A random wall, and its cost.
fn any_wall(size: usize, sampler: &mut Sampler) -> Option<(Layout, i32)> {
    let (mut layout, mut cost) = (Layout::new(size), 0);
    let last = layout.board.goal() - DIE;
    // Keep the heads in one row if it is long enough: bodies cross where the heads turn a corner.
    let first = match size.checked_sub(DIE) {
        Some(spare) => sampler.between(size / 2, size - 2) * size + sampler.between(1, spare + 1),
        None => sampler.between(last / 2, last),
    };
    for head in first..first + DIE {
        let snakes =
            (0..40).filter_map(|_| layout.random_stroke_from(head, JumpKind::Snake, sampler));
        let snake =
            snakes.filter(|snake| snake.end < first).min_by_key(|snake| layout.cost(snake))?;
        cost += layout.cost(&snake);
        layout.add(snake);
    }
    Some((layout, cost))
}

/// The ladder that a game of one roll needs: the only classic jump that ends on the goal.
pub(super) fn ladder_to_goal(size: usize, sampler: &mut Sampler) -> Option<Layout> {
    let mut layout = Layout::new(size);
    layout.add(Stroke::new(layout.grid, 1 + sampler.between(1, DIE), layout.board.goal())?);
    Some(layout)
}

/// How many snakes a [`route`] takes, each between two ladders, and how far they may fall.
#[derive(Clone, Copy)]
pub(super) enum Detours {
    /// Each snake falls by up to [`longest_rise`] rows.
    Deep(usize),
    /// Each snake falls by up to about two and a half rows. A game that needs two snakes, or is
    /// nearly the longest, has no room for deeper ones.
    Shallow(usize),
}

/// The ladders and snakes of a game of `rolls`. A *walk*, a run of rolls over plain squares, leads
/// to each jump and from the last one to the goal. It has `max_ladders` at most, unless its snakes
/// need more. The caller checks that the jumps allow no shorter game.
pub(super) fn route(
    size: usize,
    rolls: usize,
    detours: Detours,
    max_ladders: usize,
    sampler: &mut Sampler,
) -> Option<Layout> {
    let distance = size * size - 1;
    let (snakes, deepest) = match detours {
        Detours::Deep(snakes) => (snakes, size * longest_rise(size)),
        Detours::Shallow(snakes) => (snakes, 5 * size / 2 + 1),
    };
    if distance.div_ceil(DIE) == rolls && snakes == 0 {
        return Some(Layout::new(size));
    }

    // Many short ladders spread over the board; a long one would draw the eye to the answer.
    let falls: Vec<usize> = (0..snakes).map(|_| sampler.between(DIE, deepest)).collect();
    let fall: usize = falls.iter().sum();
    let to_climb = (distance + fall + DIE).saturating_sub(rolls * (DIE - 1));
    let usual_climb = size * sampler.between(2, longest_rise(size) + 1) * 2 / 3;
    let ladders = to_climb
        .div_ceil(usual_climb)
        .min(rolls.checked_sub(1 + snakes)?)
        .min(max_ladders.min(size * 2 / 3))
        .max(1 + snakes);

    let walks = if snakes == 2 && ladders == 3 {
        tight_walks(rolls, sampler)
    } else {
        split(rolls, ladders + snakes + 1, 1, sampler)
    };
    let walks: Vec<usize> =
        walks?.into_iter().map(|rolls| rolls * DIE - sampler.below(DIE)).collect();
    let to_climb = (distance + fall).checked_sub(walks.iter().sum())?;
    let climbs = split(to_climb, ladders, (to_climb / ladders * 2 / 3).max(1), sampler)?;
    let mut steps: Vec<isize> = climbs.into_iter().map(|climb| climb as isize).collect();
    let mut last_gap = ladders;
    for (placed, fall) in falls.into_iter().enumerate() {
        // From the top down, leaving a gap between ladders for each snake still to come.
        last_gap = sampler.between(snakes - placed, last_gap - 1);
        steps.insert(last_gap, -(fall as isize));
    }

    // Most routes fail, so they are checked before a board is made for them.
    let (grid, mut strokes, mut square) = (Grid::of(size), Vec::with_capacity(steps.len()), 1);
    for (walk, step) in walks.into_iter().zip(steps) {
        let start = square + walk;
        square = start.checked_add_signed(step)?;
        if square < 2 || start.max(square) > distance {
            return None;
        }
        let stroke = Stroke::new(grid, start, square)?;
        // A square that two jumps share would cost more than this.
        stroke.cost_among(&strokes, MAX_ROUTE_JUMP_COST - 1)?;
        strokes.push(stroke);
    }
    let mut layout = Layout::new(size);
    strokes.into_iter().for_each(|stroke| layout.add(stroke));
    Some(layout)
}

/// The rolls of the six walks around three ladders and two snakes. A slow detour is seldom worth
/// taking, so nearly all the spare rolls go before the first jump or after the last.
fn tight_walks(rolls: usize, sampler: &mut Sampler) -> Option<Vec<usize>> {
    let between = split(4 + sampler.below(3) / 2, 4, 1, sampler)?;
    let ends = split(rolls.checked_sub(between.iter().sum())?, 2, 1, sampler)?;
    Some([&ends[..1], &between, &ends[1..]].concat())
}

/// Splits `total` at random into `parts` numbers of `min` or more.
fn split(total: usize, parts: usize, min: usize, sampler: &mut Sampler) -> Option<Vec<usize>> {
    let spare = total.checked_sub(parts * min)?;
    let mut cuts = Vec::with_capacity(parts + 1);
    cuts.extend((1..parts).map(|_| sampler.between(0, spare)));
    cuts.sort_unstable();
    cuts.push(spare);
    let mut previous = 0;
    cuts.iter_mut().for_each(|cut| (*cut, previous) = (min + *cut - previous, *cut));
    Some(cuts)
}
