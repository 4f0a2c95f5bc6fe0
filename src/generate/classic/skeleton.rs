//! The few jumps that give a classic board its difficulty.

use super::grid::Grid;
use super::layout::{Layout, longest_rise};
use super::look::{JumpKind, Stroke};
use crate::board::{DIE, MAX_SIZE};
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

/// Whether a [`route`] takes a snake between two of its ladders, and how far that may fall.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Detour {
    None,
    /// By up to [`longest_rise`] rows.
    Deep,
    /// By up to about two and a half rows. A game that is nearly the longest has no room for more.
    Shallow,
}

/// The most walks that a [`route`] has.
const MAX_WALKS: usize = MAX_SIZE * 2 / 3 + 2;

/// The ladders and the snake of a game of `rolls`. A *walk*, a run of rolls over plain squares, leads
/// to each jump and from the last one to the goal. It has `max_ladders` at most, unless its snake
/// needs more. The caller checks that the jumps allow no shorter game.
pub(super) fn route(
    size: usize,
    rolls: usize,
    detour: Detour,
    max_ladders: usize,
    sampler: &mut Sampler,
) -> Option<Layout> {
    let distance = size * size - 1;
    let has_snake = detour != Detour::None;
    let deepest = if detour == Detour::Deep { size * longest_rise(size) } else { 5 * size / 2 + 1 };
    if distance.div_ceil(DIE) == rolls && !has_snake {
        return Some(Layout::new(size));
    }

    // Many short ladders spread over the board; a long one would draw the eye to the answer.
    let (snakes, fall) = if has_snake { (1, sampler.between(DIE, deepest)) } else { (0, 0) };
    let to_climb = (distance + fall + DIE).saturating_sub(rolls * (DIE - 1));
    let usual_climb = size * sampler.between(2, longest_rise(size) + 1) * 2 / 3;
    let ladders = to_climb
        .div_ceil(usual_climb)
        .min(rolls.checked_sub(1 + snakes)?)
        .min(max_ladders.min(size * 2 / 3))
        .max(1 + snakes);

    let (walks, climbs) =
        (&mut [0; MAX_WALKS][..=ladders + snakes], &mut [0; MAX_WALKS][..ladders]);
    split(rolls, walks, 1, sampler)?;
    walks.iter_mut().for_each(|walk| *walk = *walk * DIE - sampler.below(DIE));
    let to_climb = (distance + fall).checked_sub(walks.iter().sum())?;
    split(to_climb, climbs, (to_climb / ladders * 2 / 3).max(1), sampler)?;
    let (before, after) =
        climbs.split_at(if has_snake { sampler.between(1, ladders - 1) } else { 0 });
    let up = |&climb: &usize| climb as isize;
    let down = has_snake.then_some(-(fall as isize));
    let steps = before.iter().map(up).chain(down).chain(after.iter().map(up));

    // Most routes fail, so they are checked before a board is made for them.
    let (grid, mut strokes, mut square) = (Grid::of(size), Vec::new(), 1);
    for (walk, step) in walks.iter().zip(steps) {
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

/// Splits `total` at random into `parts` of `min` or more, if it is large enough.
fn split(total: usize, parts: &mut [usize], min: usize, sampler: &mut Sampler) -> Option<()> {
    let spare = total.checked_sub(parts.len() * min)?;
    let (last, cuts) = parts.split_last_mut()?;
    cuts.fill_with(|| sampler.between(0, spare));
    cuts.sort_unstable();
    *last = spare;
    let mut previous = 0;
    parts.iter_mut().for_each(|cut| (*cut, previous) = (min + *cut - previous, *cut));
    Some(())
}
