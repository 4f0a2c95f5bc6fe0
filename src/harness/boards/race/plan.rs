//! The recipe for a race. Its terms are those of the parent module.

use super::leg::Leg;
use crate::board::DIE;
use crate::generate::Sampler;

/// The smallest size with room for a race.
pub(crate) const MIN_RACE_SIZE: usize = 6;
/// The height of the top of the board. The bottom is at 0.
pub(crate) const TOP: usize = 100;

#[derive(Clone, Debug)]
pub(crate) struct RacePlan {
    /// Rolls over open ground from square 1. The last of them is the one on which the routes part.
    pub(crate) run_up: usize,
    pub(crate) winner: Vec<Stage>,
    /// Up to five, each slower than the winner. Each ends where the home straight begins.
    pub(crate) rivals: Vec<Vec<Stage>>,
    /// Rolls over open ground to the goal: the *home straight*.
    pub(crate) home: usize,
    /// The winner's legs end on the first rival's route, this many rolls from the goal.
    pub(crate) joins_at: usize,
    pub(crate) wrong_turns: WrongTurns,
    pub(crate) spare: Spare,
}

/// A part of a route: the same leg, some number of times.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Stage {
    pub(crate) leg: Leg,
    pub(crate) times: usize,
    pub(crate) heights: Heights,
}

/// Where on the board a stage's legs lie, from 0 to [`TOP`]. Only the order of heights counts.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Heights {
    /// Evenly spaced, from the first height to the second.
    Between(usize, usize),
    /// High and low by turns, each swing shorter than the one before.
    Swinging,
    Scattered,
}

/// Where a plan's wrong turns go. One that has no such place to go to goes back.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum WrongTurns {
    /// Back to where the roll came from.
    Back,
    /// To another route, at the cost of one roll.
    ToAnotherRoute,
    /// The winner's wrong turns go to a rival, twice as far from the goal. So the later a game
    /// leaves the winner, the less it loses, and a search improves its result again and again.
    ToRivalTwiceAsFar,
    /// To any stop that is no nearer to the goal.
    Anywhere,
    /// A rival's wrong turns go on to its next stop, so its games far outnumber the winner's.
    RivalsMultiply,
    /// Into one of two traps, at the bottom and the top of the board, which no game leaves.
    Trapped,
}

/// The squares that no route needs, and that no game can reach.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Spare {
    /// They lie in two halves, at these heights.
    pub(crate) heights: [usize; 2],
    pub(crate) unreachable_jumps: UnreachableJumps,
}

/// Jumps on the spare squares, which share their ends with jumps that the winner needs.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum UnreachableJumps {
    None,
    /// All end where the winner's last jump does.
    AtTheFinish,
    /// All end on the winner's middle stop.
    Halfway,
    /// They are shared out among the winner's stops.
    Everywhere,
}

impl RacePlan {
    /// How many squares the start, the routes, the traps and the goal take up.
    pub(super) fn room(&self) -> usize {
        let stages = self.rivals.iter().flatten().chain(&self.winner);
        let legs: usize = stages.map(|stage| stage.leg.room() * stage.times).sum();
        1 + DIE * self.run_up + legs + 2 * self.room_of_a_trap() + (DIE * self.home).max(1)
    }

    pub(super) fn room_of_a_trap(&self) -> usize {
        if self.wrong_turns == WrongTurns::Trapped { DIE } else { 0 }
    }

    /// The winner creeps along below a rival's crowd of nearly 300 squares. It needs the largest size.
    pub(crate) fn under_the_crowd() -> Self {
        let stage =
            |leg, height| Stage { leg, times: 1, heights: Heights::Between(height, height) };
        let creep = |rolls, height| stage(Leg::Up { rolls, stride: 1 }, height);
        Self {
            run_up: 1,
            winner: vec![creep(6, 10)],
            rivals: vec![vec![stage(Leg::Crowd { width: 288 }, 50), creep(3, 90)]],
            home: 0,
            joins_at: 0,
            wrong_turns: WrongTurns::Back,
            spare: Spare { heights: [TOP; 2], unreachable_jumps: UnreachableJumps::None },
        }
    }

    /// A plan of any kind, for a size of [`MIN_RACE_SIZE`] or more.
    pub(crate) fn random(size: usize, sampler: &mut Sampler) -> Self {
        let mut max_rolls = sampler.pick(&[size / 2, size, 2 * size, size * size / 2]);
        loop {
            let plan = Self::draw(size, sampler.between(1, max_rolls), sampler);
            if plan.room() <= size * size {
                return plan;
            }
            max_rolls -= max_rolls.div_ceil(8).min(max_rolls - 1);
        }
    }

    /// A plan in which the winner's legs take `rolls`. It may be too large for the board.
    fn draw(size: usize, rolls: usize, sampler: &mut Sampler) -> Self {
        let wrong_turns = sampler.pick(&[
            WrongTurns::Back,
            WrongTurns::ToAnotherRoute,
            WrongTurns::ToRivalTwiceAsFar,
            WrongTurns::Anywhere,
            WrongTurns::RivalsMultiply,
            WrongTurns::Trapped,
        ]);
        let joins_at = sampler.pick(&[0, 0, size / 5, size / 3]);
        let to_goal = rolls + joins_at;
        let rival_to_goal = match wrong_turns {
            WrongTurns::ToRivalTwiceAsFar => 2 * to_goal,
            _ => to_goal + sampler.pick(&[1, 1, 1, 2, size / 2]),
        };
        let anywhere = sampler.between(0, rival_to_goal);
        let home = sampler.pick(&[0, joins_at, anywhere, rival_to_goal]);
        let rivals = (0..sampler.pick(&[1, 1, 2, 3]))
            .map(|_| Stage::random_route(size, rival_to_goal - home, sampler))
            .collect();
        let heights = [(); 2].map(|()| sampler.pick(&[0, TOP / 2, TOP]));
        let unreachable_jumps = sampler.pick(&[
            UnreachableJumps::AtTheFinish,
            UnreachableJumps::Halfway,
            UnreachableJumps::Everywhere,
        ]);
        Self {
            run_up: sampler.pick(&[1, 1, 2, size / 2]),
            winner: Stage::random_route(size, rolls, sampler),
            rivals,
            home,
            joins_at,
            wrong_turns,
            spare: Spare {
                heights,
                unreachable_jumps: sampler.pick(&[UnreachableJumps::None, unreachable_jumps]),
            },
        }
    }
}

impl Stage {
    /// Stages that take exactly `rolls` between them.
    fn random_route(size: usize, mut rolls: usize, sampler: &mut Sampler) -> Vec<Self> {
        let mut route = Vec::new();
        while rolls > 0 {
            let budget = if sampler.one_in(2) { rolls } else { sampler.between(1, rolls) };
            let each = sampler.pick(&[1, budget.min(3), budget, budget]);
            let stride = sampler.pick(&[1, 1, 2, DIE]);
            let leg = match sampler.below(9) {
                0 | 1 => Leg::Crowd { width: sampler.between(DIE, size * size * 2 / 3) },
                2 => sampler.pick(&[Leg::Huddle, Leg::Pack]),
                3 | 4 => Leg::Plain { rolls: each },
                5 | 6 => Leg::Up { rolls: each, stride },
                _ => Leg::Down { rolls: each, stride },
            };
            // A leg that takes more than its budget is left out.
            let limit = if matches!(leg, Leg::Crowd { .. }) { 1 } else { budget };
            let times = limit.min(budget / leg.rolls());
            let [first, last] = [(); 2].map(|()| sampler.between(0, TOP));
            let heights = sampler.pick(&[
                Heights::Between(first, last),
                Heights::Between(0, TOP),
                Heights::Between(TOP, 0),
                Heights::Swinging,
                Heights::Scattered,
            ]);
            route.push(Self { leg, times, heights });
            rolls -= leg.rolls() * times;
        }
        route
    }

    /// The height of the leg that comes `index`th in this stage.
    pub(super) fn height(self, index: usize, sampler: &mut Sampler) -> usize {
        let steps = (self.times - 1).max(1);
        match self.heights {
            Heights::Between(first, last) => (first * (steps - index) + last * index) / steps,
            Heights::Swinging => {
                let inset = TOP * index / (2 * self.times);
                if index.is_multiple_of(2) { TOP - inset } else { inset }
            }
            Heights::Scattered => sampler.between(0, TOP),
        }
    }
}
