//! The few jumps that give a classic board its difficulty.

use super::layout::{Layout, longest_rise};
use super::look::Stroke;
use crate::board::DIE;
use crate::generate::sample::Sampler;

/// The cost at which a route's jump is too tangled. The tidy-up can seldom move it, and a tangle
/// would show where the route runs.
const TANGLE: i32 = 280;

/// Six snakes in a row. Nothing else stops a player: the six squares after the highest one that
/// can be stood on must all lead back down.
pub(super) fn wall(size: usize, sampler: &mut Sampler) -> Option<Layout> {
    // Six snakes side by side have too little room for the tidy-up to untangle them.
    let walls = (0..12).filter_map(|_| any_wall(size, sampler));
    walls.min_by_key(|&(_, cost)| cost).map(|(layout, _)| layout)
}

/// A wall, and what it costs the look.
fn any_wall(size: usize, sampler: &mut Sampler) -> Option<(Layout, i32)> {
    let (mut layout, mut cost) = (Layout::new(size), 0);
    let last = layout.board.goal() - DIE;
    // In one row where they fit, since bodies cross where the heads turn a corner.
    let first = match size.checked_sub(DIE) {
        Some(spare) => sampler.between(size / 2, size - 2) * size + sampler.between(1, spare + 1),
        None => sampler.between(last / 2, last),
    };
    for head in first..first + DIE {
        let snakes = (0..40).filter_map(|_| layout.aim(head, false, sampler));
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
    let ladder = Stroke::new(size, 1 + sampler.between(1, DIE), layout.board.goal());
    ladder.is_upright().then(|| {
        layout.add(ladder);
        layout
    })
}

/// Ladders for a game of `rolls`, with walks between them. A `detour` is a snake between two of
/// them. The caller checks that no shorter game has come about.
pub(super) fn route(
    size: usize,
    rolls: usize,
    detour: bool,
    sampler: &mut Sampler,
) -> Option<Layout> {
    let mut layout = Layout::new(size);
    let distance = layout.board.goal() - 1;
    if distance.div_ceil(DIE) == rolls && !detour {
        return Some(layout);
    }

    // Many short ladders spread over the board; a long one would draw the eye to the answer.
    let fall = if detour { sampler.between(DIE, size * longest_rise(size)) } else { 0 };
    let to_climb = (distance + fall + DIE).saturating_sub(rolls * (DIE - 1));
    let usual_climb = size * sampler.between(2, longest_rise(size) + 1) * 2 / 3;
    let snakes = usize::from(detour);
    let ladders =
        to_climb.div_ceil(usual_climb).min(rolls - 1 - snakes).min(size * 2 / 3).max(1 + snakes);

    let walks: Vec<usize> = split(rolls, ladders + snakes + 1, 1, sampler)?
        .into_iter()
        .map(|rolls| rolls * DIE - sampler.below(DIE))
        .collect();
    let to_climb = (distance + fall).checked_sub(walks.iter().sum())?;
    let climbs = split(to_climb, ladders, (to_climb / ladders * 2 / 3).max(1), sampler)?;
    let mut steps: Vec<isize> = climbs.into_iter().map(|climb| climb as isize).collect();
    if detour {
        steps.insert(sampler.between(1, ladders - 1), -(fall as isize));
    }

    let mut square = 1;
    for (walk, step) in walks.into_iter().zip(steps) {
        let start = square + walk;
        square = start.checked_add_signed(step)?;
        layout.add(layout.stroke(start, square).filter(|stroke| layout.cost(stroke) < TANGLE)?);
    }
    Some(layout)
}

/// Splits `total` at random into `parts` numbers of `least` or more.
fn split(total: usize, parts: usize, least: usize, sampler: &mut Sampler) -> Option<Vec<usize>> {
    let spare = total.checked_sub(parts * least)?;
    let mut cuts: Vec<usize> = (1..parts).map(|_| sampler.between(0, spare)).collect();
    cuts.extend([0, spare]);
    cuts.sort_unstable();
    Some(cuts.windows(2).map(|pair| least + pair[1] - pair[0]).collect())
}
