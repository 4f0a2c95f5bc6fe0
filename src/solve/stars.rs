//! How much thought a board takes: the decisions in its shortest games.
//!
//! A *leg* is a run of rolls that ends with a jump, or at the goal. A leg is a *decision* if,
//! somewhere in it, the player turns down the roll that ends highest.

use super::greedy;
use super::landings::Landings;
use super::traits::Trait;
use crate::board::{Board, Jump, MAX_SQUARES};

/// The top of the scale, which starts at 1.
pub const MAX_STARS: u8 = 5;

/// A board's rating from 1 to 5, or `None` if the goal is unreachable.
///
/// It is one more than the fewest decisions in any shortest game, and 5 at most. Cut a game into
/// legs, each of which ends with a jump or at the goal. A leg is a decision if, somewhere in it,
/// the player turns down the roll that ends highest.
///
/// ```
/// // Ladders from 2 to 10 and from 9 to 24. The first is tempting, but skips the second.
/// let mut rows = vec![vec![-1; 5]; 5];
/// (rows[4][1], rows[3][1]) = (10, 24);
/// assert_eq!(snlgen::stars(&snlgen::Board::from_rows(&rows)?), Some(2));
/// # Ok::<(), snlgen::BoardError>(())
/// ```
pub fn stars(board: &Board) -> Option<u8> {
    Landings::of(board).map(|landings| stars_of(board, &landings))
}

/// The route of a board whose shortest games all take the same jumps.
pub(crate) struct SoleRoute {
    pub(crate) stars: u8,
    /// In the order taken.
    pub(crate) jumps: Vec<Jump>,
}

impl SoleRoute {
    pub(crate) fn of(board: &Board) -> Option<Self> {
        let landings = Landings::of(board).filter(|all| Trait::Unique.holds(board, all))?;
        let jumps = landings.squares.iter().filter_map(|&at| Some((at, board.jump(at)?)));
        Some(Self { stars: stars_of(board, &landings), jumps: jumps.collect() })
    }
}

fn stars_of(board: &Board, landings: &Landings) -> u8 {
    let decisions = DecisionTable::of(board, landings).fewest[1][0];
    decisions.saturating_add(1).min(MAX_STARS.into()) as u8
}

/// For each square of a shortest game, the fewest decisions from there to the goal.
pub(super) struct DecisionTable<'a> {
    board: &'a Board,
    landings: &'a Landings,
    /// The fewest that are still to come, by square. The second index is 1 if the leg in progress
    /// is a decision already, so that to turn down another roll in it costs nothing.
    fewest: [[u16; 2]; MAX_SQUARES + 1],
}

/// A roll of a shortest game.
#[derive(Clone, Copy)]
pub(super) struct ScoredRoll {
    pub(super) landing: usize,
    /// Whether this roll makes its leg a decision.
    pub(super) is_decision: bool,
    /// Whether the next roll is part of a leg that is a decision already.
    pub(super) is_leg_counted: bool,
    /// The fewest from here to the goal, with this one.
    pub(super) decisions: u16,
}

impl<'a> DecisionTable<'a> {
    /// Works back from the goal.
    pub(super) fn of(board: &'a Board, landings: &'a Landings) -> Self {
        let mut table = Self { board, landings, fewest: [[0; 2]; MAX_SQUARES + 1] };
        let stops = landings.squares.iter().rev();
        let stops = stops.map(|&landing| (board.after_landing(landing), landings.roll_of[landing]));
        for (square, rolls_made) in stops.chain([(1, 0)]) {
            let steps =
                table.steps(square, rolls_made + 1).map(|steps| steps.map(|step| step.decisions));
            let fewest = steps.reduce(|a, b| [a[0].min(b[0]), a[1].min(b[1])]);
            table.fewest[square] = fewest.unwrap_or([0; 2]);
        }
        table
    }

    /// The ways in which a shortest game goes on from a square with its `roll`th roll, highest
    /// die first. Each is a pair, indexed as `fewest` is.
    #[inline(always)]
    pub(super) fn steps(&self, from: usize, roll: u16) -> impl Iterator<Item = [ScoredRoll; 2]> {
        let highest = greedy::highest(self.board, from);
        self.landings.next(from, roll).map(move |landing| {
            let end = self.board.after_landing(landing);
            [false, true].map(|was_leg_counted| {
                let is_decision = (end != highest) & !was_leg_counted;
                let is_leg_counted = (was_leg_counted | is_decision) & (end == landing);
                let decisions =
                    u16::from(is_decision) + self.fewest[end][usize::from(is_leg_counted)];
                ScoredRoll { landing, is_decision, is_leg_counted, decisions }
            })
        })
    }
}
