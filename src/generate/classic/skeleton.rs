//! The few jumps that give a classic board its difficulty.

use super::layout::{Layout, longest_rise};
use super::look::Stroke;
use crate::board::DIE;
use crate::generate::sample::Sampler;

/// Six snakes in a row. Nothing else stops a player: the six squares after the highest one that
/// can be stood on must all lead back down.
pub(super) fn wall(size: usize, sampler: &mut Sampler) -> Option<Layout> {
    let mut layout = Layout::new(size);
    let goal = layout.board.goal();
    let first = sampler.between((goal / 3).max(2 * size).min(goal - DIE), goal - DIE);
    for head in (first..first + DIE).rev() {
        let snakes = (0..40).filter_map(|_| layout.aim(head, false, sampler));
        let snake =
            snakes.filter(|snake| snake.end < first).min_by_key(|snake| layout.cost(snake))?;
        layout.add(snake);
    }
    Some(layout)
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
    let usual_climb = size * sampler.between(2, longest_rise(size) + 2) * 2 / 3;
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
        layout.add(layout.stroke(start, square)?);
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
