//! The recipe for a maze. The terms *hidden*, *reveal* and *dead end* are those of the parent
//! module.

use crate::generate::Sampler;

#[derive(Clone, Copy, Debug)]
pub(crate) struct MazePlan {
    /// The game, as two stages. Each is a kind of step, and how many rolls take it.
    pub(crate) stages: [(Step, usize); 2],
    pub(crate) dead_ends: DeadEnds,
    pub(crate) finish: Finish,
}

/// How a roll moves the game on. Where a step is not possible, the roll reveals the lowest hidden
/// square instead.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Step {
    /// Reveals one square, the next one up. This makes the longest games, all of snakes.
    CreepUp,
    /// Reveals one square, the next one down, so that each roll ends lower than the last.
    CreepDown,
    /// Reveals one square at a time, by a ladder wherever one can. This makes the most ladders.
    Climb,
    /// Stands on the nearest landing, which is plain.
    Walk,
    /// Stands on the nearest landing, whose cell names its own square.
    SelfJump,
    /// Takes a ladder to the very next square.
    LadderOfOne,
    /// Jumps by a few squares, up or down.
    ShortJump,
    /// Jumps anywhere.
    AnyJump,
    /// Jumps to the start of a jump that ends on the landing, so that the two form a loop.
    Loop,
    /// Moves on by many landings at once, to make a search's queue as long as it can be.
    Fan,
    /// One of [`Step::SINGLE`], drawn anew for each roll.
    Any,
}

/// Where the jumps on the dead ends lead.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum DeadEnds {
    /// All to square 1.
    Start,
    /// To squares that the game has stood on.
    Behind,
    /// To squares that nothing has stood on, so that a search must hold and try the most squares.
    Unseen,
    /// To where the game goes, which multiplies the shortest games by up to six with each roll.
    Along,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Finish {
    /// One landing ends within a roll of the goal.
    Walk(QueuePosition),
    /// One landing is a ladder to the goal.
    Ladder,
    /// Nothing reaches the goal.
    Sealed,
}

/// Which of a roll's landings, in the order that a queue holds them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum QueuePosition {
    First,
    Last,
    Any,
}

impl Step {
    /// The steps in which just one landing moves the game on.
    pub(super) const SINGLE: [Self; 9] = [
        Self::CreepUp,
        Self::CreepDown,
        Self::Climb,
        Self::Walk,
        Self::SelfJump,
        Self::LadderOfOne,
        Self::ShortJump,
        Self::AnyJump,
        Self::Loop,
    ];
}

impl MazePlan {
    /// As many rolls as the board has room for.
    pub(crate) const UNTIL_FULL: usize = usize::MAX;

    /// A plan of any kind. Half the games have a long first stage, so that the second comes late.
    pub(crate) fn random(size: usize, sampler: &mut Sampler) -> Self {
        let squares = size * size;
        let first = match sampler.below(4) {
            0 => (Step::Any, 0),
            1 => (Step::AnyJump, sampler.between(1, size / 2)),
            _ => (sampler.pick(&[Step::CreepUp, Step::CreepDown]), sampler.below(squares)),
        };
        let step = match sampler.below(6) {
            0 | 1 => sampler.pick(&Step::SINGLE),
            2 => Step::Fan,
            _ => Step::Any,
        };
        let rolls =
            if sampler.one_in(3) { sampler.between(1, squares / 4) } else { Self::UNTIL_FULL };
        let dead_ends = [DeadEnds::Start, DeadEnds::Behind, DeadEnds::Unseen, DeadEnds::Along];
        let walks =
            [QueuePosition::First, QueuePosition::Last, QueuePosition::Any].map(Finish::Walk);
        Self {
            stages: [first, (step, rolls)],
            dead_ends: sampler.pick(&dead_ends),
            finish: sampler.pick(&[walks[0], walks[1], walks[2], Finish::Ladder, Finish::Sealed]),
        }
    }
}
