//! Races: boards on which a solver that drops a poor-looking route still finishes, but too late.
//!
//! Several *routes* part near the start. The *winner* takes the fewest rolls, and the *rivals* take
//! more, though they may look better for most of the way. A route is a chain of [legs](Leg), which
//! can lie anywhere on the board and in any order. So the winner can be the lowest for hundreds of
//! rolls, or be one square in a crowd.
//!
//! A square that a route stands on is a *stop*. A leg may leave some of a stop's landings open. One
//! of them then gets a jump to the next stop, and the others are *wrong turns*. No wrong turn is a
//! short cut, and each of the winner's costs at least a roll.

pub(crate) mod leg;
mod plan;
#[cfg(test)]
mod tests;

use leg::{Leg, Stop};
use plan::{TOP, UnreachableJumps, WrongTurns};

use crate::board::{Board, DIE};
use crate::generate::Sampler;

pub(crate) use plan::{MIN_RACE_SIZE, RacePlan};

/// The stops of a route, from the goal back: the one at index `n` is `n` rolls from the goal.
type Route = Vec<Stop>;

/// Where a plan's parts lie on the board.
struct Course {
    /// The winner, and then the rivals.
    routes: Vec<Route>,
    traps: [usize; 2],
    spare: Vec<usize>,
}

/// Builds a plan on a board that has room for it.
pub(crate) fn build(size: usize, plan: &RacePlan, sampler: &mut Sampler) -> Board {
    let mut board = Board::plain(size);
    let course = Course::lay_out(plan, &mut board, sampler);

    let fork =
        Leg::Plain { rolls: plan.run_up }.lay(1, &mut board).pop().expect("a run-up has a roll");
    let mut landings = Vec::from_iter(fork.landings);
    for route in &course.routes {
        let landing = landings.swap_remove(sampler.below(landings.len()));
        link(&mut board, landing, route[route.len() - 1].square);
    }
    for landing in landings {
        let is_trapped = plan.wrong_turns == WrongTurns::Trapped;
        link(&mut board, landing, if is_trapped { course.traps[landing % 2] } else { fork.square });
    }

    for (own, route) in course.routes.iter().enumerate() {
        for (to_goal, stop) in
            route.iter().enumerate().filter(|(_, stop)| !stop.landings.is_empty())
        {
            let onward = stop.landings.start + sampler.below(stop.landings.len());
            for landing in stop.landings.clone().filter(|&landing| landing != onward) {
                let wrong_turn = course.wrong_turn(plan.wrong_turns, own, to_goal, sampler);
                link(&mut board, landing, wrong_turn.unwrap_or(stop.square));
            }
            link(&mut board, onward, route[to_goal - 1].square);
        }
    }

    let winner = &course.routes[0][plan.joins_at..];
    let ends = match plan.spare.unreachable_jumps {
        UnreachableJumps::None => &[],
        UnreachableJumps::AtTheFinish => &winner[..1],
        UnreachableJumps::Halfway => &winner[winner.len() / 2..][..1],
        UnreachableJumps::Everywhere => winner,
    };
    for (&square, stop) in course.spare.iter().zip(ends.iter().cycle()) {
        link(&mut board, square, stop.square);
    }
    board
}

impl Course {
    /// Lays the legs and the traps on the board, in order of height.
    fn lay_out(plan: &RacePlan, board: &mut Board, sampler: &mut Sampler) -> Self {
        let goal = board.goal();
        let spare_room = goal - plan.room();
        let halves = [spare_room / 2, spare_room.div_ceil(2)];
        // The height and the room of each run of squares: two traps, two spare halves, and the legs.
        let mut runs = Vec::from([0, TOP + 1].map(|height| (height, plan.room_of_a_trap())));
        runs.extend(plan.spare.heights.into_iter().zip(halves));
        let mut legs = Vec::new();
        for (route, stages) in [&plan.winner].into_iter().chain(&plan.rivals).enumerate() {
            for stage in stages {
                for index in 0..stage.times {
                    runs.push((stage.height(index, sampler), stage.leg.room()));
                    legs.push((route, stage.leg));
                }
            }
        }
        let bases = stack(&runs, 1 + DIE * plan.run_up);
        let (traps, spare_bases, leg_bases) = ([bases[0], bases[1]], &bases[2..4], &bases[4..]);

        for trap in traps {
            (trap + 1..=trap + plan.room_of_a_trap())
                .for_each(|landing| link(board, landing, trap));
        }
        let home = || (0..=plan.home).map(|to_goal| Stop::settled(goal - DIE * to_goal)).collect();
        let mut routes = vec![Route::new()];
        routes.extend(plan.rivals.iter().map(|_| home()));
        for (&(route, leg), &base) in legs.iter().zip(leg_bases).rev() {
            routes[route].extend(leg.lay(base, board).into_iter().rev());
        }
        let last_stops = Vec::from_iter(
            routes[1][..=plan.joins_at].iter().map(|stop| Stop::settled(stop.square)),
        );
        routes[0].splice(..0, last_stops);
        let spare = spare_bases.iter().zip(halves).flat_map(|(base, room)| base + 1..=base + room);
        Self { routes, traps, spare: spare.collect() }
    }

    /// Where a wrong turn leads from the stop of route `own` that is `to_goal` rolls from the goal.
    fn wrong_turn(
        &self,
        wrong_turns: WrongTurns,
        own: usize,
        to_goal: usize,
        sampler: &mut Sampler,
    ) -> Option<usize> {
        let count = self.routes.len();
        let mut other = || &self.routes[(own + sampler.between(1, count - 1)) % count];
        let stop = match wrong_turns {
            WrongTurns::Back => None,
            WrongTurns::ToAnotherRoute => other().get(to_goal),
            WrongTurns::ToRivalTwiceAsFar => other().get(2 * to_goal).filter(|_| own == 0),
            WrongTurns::Anywhere => {
                let route = &self.routes[sampler.below(count)];
                route.get(sampler.between(to_goal, to_goal.max(route.len() - 1)))
            }
            WrongTurns::RivalsMultiply => self.routes[own].get(to_goal - 1).filter(|_| own != 0),
            WrongTurns::Trapped => return Some(sampler.pick(&self.traps)),
        };
        stop.map(|stop| stop.square)
    }
}

/// The square before each run of squares, when they are stacked on `bottom` in order of height.
fn stack(runs: &[(usize, usize)], mut bottom: usize) -> Vec<usize> {
    let mut lowest_first = Vec::from_iter(0..runs.len());
    lowest_first.sort_by_key(|&index| runs[index].0);
    let mut bases = vec![0; runs.len()];
    for index in lowest_first {
        bases[index] = bottom;
        bottom += runs[index].1;
    }
    bases
}

/// Makes a roll that lands on `landing` end on `end`.
fn link(board: &mut Board, landing: usize, end: usize) {
    if landing != end {
        board.set_jump(landing, end);
    }
}
