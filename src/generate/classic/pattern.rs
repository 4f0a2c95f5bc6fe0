//! The route of a rated board: first its pattern of ladders and snakes, and then their places.

use super::layout::{Layout, longest_rise};
use super::look::JumpKind;
use super::skeleton::MAX_ROUTE_JUMP_COST;
use crate::board::{DIE, Jump};
use crate::generate::counts::Counts;
use crate::generate::sample::Sampler;

/// For each rating, the numbers of snakes on the route, of which one is drawn.
const SNAKES: [&[usize]; 5] =
    [&[0], &[0, 1, 1], &[0, 1, 1, 2], &[0, 1, 1, 1, 2, 2, 2, 2, 2], &[1, 2, 2, 2]];
/// For each rating, how many ladders the route may have beyond the fewest. One star has no snakes, and so
/// needs more to have as many patterns.
const EXTRA_LADDERS: [usize; 5] = [4, 2, 2, 2, 2];
/// Attempts at a layout, and places to try for each jump in one.
const ATTEMPTS: usize = 300;
const PLACES: usize = 12;

/// The kinds of the jumps that a shortest game takes, in order.
pub(super) struct RoutePattern {
    kinds: Vec<JumpKind>,
    /// How many of its ladders need a [bait](super::decoys).
    baits: usize,
    /// The most rows that one of its jumps may span.
    longest_rise: usize,
}

impl RoutePattern {
    /// A pattern that suits a board of this rating. `None` if the board has too few jumps, or
    /// the game too few rolls, for the one that came up. Also mostly `None` if that has as many snakes
    /// as ladders, so that the caller draws again.
    pub(super) fn random(
        size: usize,
        rolls: usize,
        stars: u8,
        needs_snake: bool,
        counts: Counts,
        sampler: &mut Sampler,
    ) -> Option<Self> {
        // Each snake of the route is a decision. Each other decision takes a ladder, and a *bait*: another
        // ladder that tempts the player past it.
        let decisions = usize::from(stars) - 1;
        let snakes = sampler.pick(SNAKES[decisions]).max(needs_snake.into());
        let baits = decisions - snakes;
        let fewest = baits.max(if snakes > 0 { 2 } else { 1 });
        // A ladder on nearly every roll is seen at a glance, however many tries it takes the simulated player.
        let has_to_walk = stars > 1 && snakes == 0;
        let max = if has_to_walk { (rolls / 2).max(2) } else { rolls.checked_sub(snakes + 1)? };
        let max = max.min(counts.ladders.checked_sub(baits)?);
        if snakes > counts.snakes || fewest > max {
            return None;
        }

        // Ladders of about the usual length, since long ones would draw the eye to the route.
        let to_climb = (size * size + snakes * size).saturating_sub(rolls * (DIE - 1));
        let usual = to_climb.div_ceil(size * longest_rise(size) * 3 / 5);
        let first = usual.saturating_sub(if stars == 1 { 2 } else { 1 }).clamp(fewest, max);
        let ladders = sampler.between(first, max.min(first + EXTRA_LADDERS[decisions]));

        // The shortest patterns are the easiest to lay out, and would crowd out the others.
        if ladders <= snakes && !sampler.one_in(5) {
            return None;
        }

        // A snake helps only between two ladders.
        let mut kinds = vec![JumpKind::Ladder; ladders];
        let mut gaps = Vec::from_iter((0..snakes).map(|_| sampler.between(1, ladders - 1)));
        gaps.sort_unstable();
        gaps.into_iter().rev().for_each(|gap| kinds.insert(gap, JumpKind::Snake));
        let longest_rise =
            (to_climb * 3 / 2).div_ceil(ladders * size).clamp(longest_rise(size), size - 1);
        Some(Self { kinds, baits, longest_rise })
    }

    pub(super) fn has_snake(&self) -> bool {
        self.kinds.contains(&JumpKind::Snake)
    }

    pub(super) fn is_that_of(&self, route: &[Jump]) -> bool {
        let is_ladder = self.kinds.iter().map(|&kind| kind == JumpKind::Ladder);
        is_ladder.eq(route.iter().map(|(start, end)| start < end))
    }

    pub(super) fn ladders_with_baits(&self) -> usize {
        self.kinds.iter().filter(|&&kind| kind == JumpKind::Ladder).count() + self.baits
    }

    /// Lays the jumps out for a game of `rolls`, so that no walk from the end of one can skip the next and
    /// be as quick. `None` if the attempts run out, which shows that the pattern hardly fits.
    pub(super) fn lay(&self, size: usize, rolls: usize, sampler: &mut Sampler) -> Option<Layout> {
        (0..ATTEMPTS).find_map(|_| self.try_to_lay(size, rolls, sampler))
    }

    fn try_to_lay(&self, size: usize, rolls: usize, sampler: &mut Sampler) -> Option<Layout> {
        let (mut layout, walks) = (Layout::new(size), self.walks(rolls, sampler));
        let (goal, last) = (layout.board.goal(), self.kinds.len() - 1);
        let squares = |walk: usize, sampler: &mut Sampler| walks[walk] * DIE - sampler.below(DIE);
        // Where the player has stood, at first and after each jump, and after how many rolls.
        let mut earlier_ends = vec![(1, 0)];
        let (mut start, mut rolls_made) = (1 + squares(0, sampler), 0);
        for (jump, &kind) in self.kinds.iter().enumerate() {
            rolls_made += walks[jump];
            let (stroke, next) = (0..PLACES).find_map(|_| {
                let walk = squares(jump + 1, sampler);
                let stroke = if jump == last {
                    let ladder = layout.stroke(start, goal.checked_sub(walk)?)?;
                    Some(ladder).filter(|it| it.kind() == kind && it.rise() <= self.longest_rise)?
                } else {
                    layout.random_stroke_within(start, kind, self.longest_rise, sampler)?
                };
                let next = stroke.end + walk;
                let is_slower = |(from, before): (usize, usize), to: usize, planned: usize| {
                    to <= from || before + (to - from).div_ceil(DIE) > planned
                };
                let has_no_bypass = earlier_ends
                    .iter()
                    .all(|&it| is_slower(it, next, rolls_made + walks[jump + 1]));
                let has_no_early_finish = jump == last
                    || (next < goal && is_slower((stroke.end, rolls_made), goal, rolls));
                (has_no_bypass
                    && has_no_early_finish
                    && layout.cost(&stroke) <= MAX_ROUTE_JUMP_COST)
                    .then_some((stroke, next))
            })?;
            layout.add(stroke);
            earlier_ends.push((stroke.end, rolls_made));
            start = next;
        }
        Some(layout)
    }

    /// The rolls of the walk to each jump, and of the last one, to the goal.
    fn walks(&self, rolls: usize, sampler: &mut Sampler) -> Vec<usize> {
        let mut walks = vec![1; self.kinds.len() + 1];
        // A bait fits far more easily on a leg of two rolls or more.
        let mut unbaited = Vec::from_iter(
            (0..self.kinds.len()).filter(|&leg| self.kinds[leg] == JumpKind::Ladder),
        );
        for spare in 0..rolls - walks.len() {
            let walk = if spare < self.baits {
                unbaited.swap_remove(sampler.below(unbaited.len()))
            } else {
                // A slow detour is seldom worth taking, so a walk beside a snake is drawn again, twice.
                let is_by_a_snake = |walk: usize| {
                    self.kinds[walk.max(1) - 1..self.kinds.len().min(walk + 1)]
                        .contains(&JumpKind::Snake)
                };
                (0..2).fold(sampler.below(walks.len()), |walk, _| {
                    if is_by_a_snake(walk) { sampler.below(walks.len()) } else { walk }
                })
            };
            walks[walk] += 1;
        }
        walks
    }
}
