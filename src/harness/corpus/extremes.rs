//! The boards that the corpus has whatever wrong solvers are known: each takes a limit to its extreme.

use super::recipe::{Draw, Kind};
use crate::board::{Board, DIE, MAX_SIZE, MAX_SQUARES, MIN_SIZE};
use crate::harness::boards::filled;
use crate::harness::boards::maze::DeadEnds::{self, Along, Behind, Start, Unseen};
use crate::harness::boards::maze::Finish::{self, Ladder, Sealed};
use crate::harness::boards::maze::Step::{self, Climb, CreepDown, Fan, SelfJump, Walk};
use crate::harness::boards::maze::{self, MazePlan, QueuePosition};
use crate::harness::boards::race::{self, RacePlan};

const LAST: Finish = Finish::Walk(QueuePosition::Last);

#[rustfmt::skip]
pub(super) const EXTREMES: [Kind; 13] = [
    extreme("plain-2", "No jumps, so the answer comes from the size alone.", |_| Board::plain(MIN_SIZE)),
    extreme("plain-20", "No jumps, so the answer comes from the size alone.", |_| Board::plain(MAX_SIZE)),
    extreme("longest-20", "The most rolls that this size can take.", |_| filled(MAX_SIZE, |start| start.saturating_sub(DIE - 1).max(1))),
    extreme("one-roll-20", "The longest ladder, from square 7 to the goal.", |_| filled(MAX_SIZE, |start| if start == 7 { MAX_SQUARES } else { 1 })),
    extreme("one-long-chain-20", "Every square holds a ladder to the start of the next.", |_| filled(MAX_SIZE, |start| start + 1)),
    extreme("deepest-failure-20", "The search goes on for as long as it can, and finds no way.", |draw| longest(CreepDown, Unseen, Sealed, draw)),
    extreme("descent-20", "Nearly every roll of the game ends lower than the one before.", |draw| longest(CreepDown, Start, LAST, draw)),
    extreme("most-ladders-20", "The game climbs hundreds of ladders.", |draw| longest(Climb, Behind, Ladder, draw)),
    extreme("longest-walk-20", "Over 100 rolls of the game take no jump.", |draw| longest(Walk, Behind, LAST, draw)),
    extreme("most-self-jumps-20", "The game stands only on cells that name their own square.", |draw| longest(SelfJump, Start, LAST, draw)),
    extreme("most-games-20", "More series of rolls give a shortest game than 128 bits can count.", |draw| longest(Walk, Along, LAST, draw)),
    extreme("widest-last-20", "The queue is at its widest, and only its last square leads on.", |draw| longest(Fan, Unseen, LAST, draw)),
    extreme("under-the-crowd-20", "The shortest game goes through the lowest of nearly 300 squares in the queue.", |draw| race::build(MAX_SIZE, &RacePlan::under_the_crowd(), &mut draw.layout)),
];

const fn extreme(name: &'static str, why: &'static str, build: fn(&mut Draw) -> Board) -> Kind {
    Kind { name, recipes: 1, why, build }
}

/// The largest maze, whose game takes one kind of step for as long as there is room.
fn longest(step: Step, dead_ends: DeadEnds, finish: Finish, draw: &mut Draw) -> Board {
    let stages = [(step, 0), (step, MazePlan::UNTIL_FULL)];
    maze::build(MAX_SIZE, MazePlan { stages, dead_ends, finish }, &mut draw.layout)
}
