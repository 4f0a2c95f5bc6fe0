//! The corpus's boards that aim at no known mistake: each takes some limit to its extreme.

use super::Case;
use crate::board::{Board, DIE, MAX_SIZE};
use crate::generate::{Generator, Request, Sampler};
use crate::harness::boards::maze::DeadEnds::{self, Along, Behind, Start, Unseen};
use crate::harness::boards::maze::Finish::{self, Ladder, Sealed};
use crate::harness::boards::maze::Step::{
    self, Any, Climb, CreepDown, CreepUp, Fan, SelfJump, Walk,
};
use crate::harness::boards::maze::{self, MazePlan, QueuePosition};
use crate::harness::boards::{filled, open};
use crate::solve::Trait;

const FIRST: Finish = Finish::Walk(QueuePosition::First);
const LAST: Finish = Finish::Walk(QueuePosition::Last);

/// A name, a reason and a plan for each maze of the largest size.
#[rustfmt::skip]
const LARGEST_MAZES: [(&str, &str, MazePlan); 15] = [
    ("deepest-failure", "The search goes on for as long as it can, and finds no way.", plan(CreepUp, 0, CreepDown, Unseen, Sealed)),
    ("descent", "Nearly every roll of the game ends lower than the one before.", plan(CreepUp, 0, CreepDown, Start, LAST)),
    ("most-ladders", "The game climbs hundreds of ladders.", plan(Climb, 0, Climb, Behind, Ladder)),
    ("longest-walk", "Over 100 rolls of the game take no jump.", plan(Walk, 0, Walk, Behind, LAST)),
    ("most-self-jumps", "The game stands only on cells that name their own square.", plan(Walk, 0, SelfJump, Start, LAST)),
    ("most-games", "More series of rolls give a shortest game than 128 bits can count.", plan(Walk, 0, Walk, Along, LAST)),
    ("widest-last", "The queue is at its widest, and only its last square leads on.", plan(Walk, 0, Fan, Unseen, LAST)),
    ("widest-first", "The queue is at its widest, and only its first square leads on.", plan(Walk, 0, Fan, Unseen, FIRST)),
    ("wide-and-late", "The queue grows wide late in a long game.", plan(CreepUp, 130, Fan, Unseen, LAST)),
    ("winding-failure", "Every kind of step, all over the board, and no way to the goal.", plan(Any, 0, Any, Behind, Sealed)),
    ("winding", "One game with every kind of step, all over the board.", plan(Any, 0, Any, Unseen, Ladder)),
    ("late-high", "Every kind of step, late in the game and high on the board.", plan(CreepUp, 260, Any, Behind, LAST)),
    ("late-low", "Every kind of step, late in the game and low on the board.", plan(CreepDown, 260, Any, Start, Ladder)),
    ("late-upper-half", "Every kind of step, in the upper half of the board.", plan(CreepUp, 130, Any, Start, LAST)),
    ("late-lower-half", "Every kind of step, in the lower half of the board.", plan(CreepDown, 130, Any, Unseen, LAST)),
];

/// A game that takes the step `first` for `rolls` rolls, and the step `then` for as long as there
/// is room.
const fn plan(
    first: Step,
    rolls: usize,
    then: Step,
    dead_ends: DeadEnds,
    finish: Finish,
) -> MazePlan {
    MazePlan { stages: [(first, rolls), (then, MazePlan::UNTIL_FULL)], dead_ends, finish }
}

pub(super) fn cases(sampler: &mut Sampler) -> Vec<Case> {
    let mut cases = Vec::new();
    let mut add = |name: &str, why: &str, board: Board| cases.push(Case::sized(name, why, board));
    for size in [2, MAX_SIZE - 1, MAX_SIZE] {
        add("plain", "No jumps, so the answer comes from the size alone.", Board::plain(size));
    }
    for size in [3, MAX_SIZE] {
        let longest = filled(size, |start| start.saturating_sub(DIE - 1).max(1));
        add("longest", "The most rolls that this size can take.", longest);
    }
    let one_roll = filled(MAX_SIZE, |start| if start == 7 { 400 } else { 1 });
    add("one-roll", "The longest ladder, from square 7 to the goal.", one_roll);
    let chain = filled(MAX_SIZE, |start| start + 1);
    add("one-long-chain", "Every square holds a ladder to the start of the next.", chain);
    let why = "Only the six squares before the goal are snakes, and nothing passes them.";
    add("last-wall", why, last_wall());
    let why = "Two games race up short ladders, 12 squares a roll, and the one behind wins.";
    add("two-lanes", why, two_lanes());

    let why = "No ladders, and runs of snakes that force small rolls.";
    add("potholes", why, open::potholes(MAX_SIZE, sampler));
    let why = "Open ground, on which taking the snakes is one roll quicker than walking.";
    for (size, snakes) in
        [(12, sampler.between(1, 3)), (MAX_SIZE, sampler.between(20, open::max_stairs(MAX_SIZE)))]
    {
        add("staircase", why, open::staircase(size, snakes));
    }

    for (name, why, plan) in LARGEST_MAZES {
        add(name, why, maze::build(MAX_SIZE, plan, sampler));
    }
    for size in 4..MAX_SIZE {
        let plan =
            plan(Any, 0, Any, [Start, Behind, Unseen][size % 3], [LAST, Ladder][size / 2 % 2]);
        let why = "One game with every kind of step, all over the board.";
        add("winding", why, maze::build(size, plan, sampler));
    }
    let unreachable_ladder =
        MazePlan { stages: [(Any, 0), (Any, 12)], dead_ends: Behind, finish: Sealed };
    add(
        "lure",
        "A ladder to the goal that no game can reach.",
        maze::build(13, unreachable_ladder, sampler),
    );
    for (size, rolls) in [(10, 8), (MAX_SIZE, 24)] {
        add(
            "classic",
            "Open ground, on which the shortest game needs a snake.",
            classic(size, rolls, sampler.seed()),
        );
    }
    cases
}

fn classic(size: usize, rolls: u32, seed: u64) -> Board {
    let generator = Request::rolls(rolls..=rolls)
        .size_range(size..=size)
        .and_then(|request| Generator::new(&request.require(Trait::Snake), seed));
    let puzzle = generator.ok().and_then(|generator| generator.puzzle(0).ok());
    puzzle.expect("the requests above can be met").board
}

fn last_wall() -> Board {
    let mut board = Board::plain(MAX_SIZE);
    (board.goal() - DIE..board.goal()).for_each(|start| board.set_jump(start, 1));
    board
}

/// Every sixth square has a ladder to the next such square. So a game stands on every second one of
/// them, and there are two lanes. The leading lane ends with a snake into the other.
fn two_lanes() -> Board {
    filled(MAX_SIZE, |start| match start {
        2 => 7,
        391 => 379,
        397 => 400,
        _ if start % DIE == 1 => start + DIE,
        _ => 1,
    })
}
