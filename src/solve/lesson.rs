//! What the answer to a rated puzzle explains: its decisions, and how greedy play does.

use super::game::{Game, Move};
use super::greedy;
use super::landings::Landings;
use super::search::min_rolls_from;
use super::stars::DecisionTable;
use crate::board::{Board, Jump};

pub struct Lesson {
    pub decisions: Vec<Decision>,
    /// `None` if greedy play goes round for ever.
    pub greedy_rolls: Option<u16>,
}

/// The first roll of a leg that turns down the roll that ends highest.
pub struct Decision {
    /// Counted from 1.
    pub roll: usize,
    pub turned_down: Move,
}

/// Why a decision is right.
pub struct Reason {
    /// The fewest rolls that would be left after the roll that is turned down, if the goal can be reached.
    pub rolls_otherwise: Option<u32>,
    /// The rolls that the game has left after its own.
    pub rolls_left: u32,
    /// The jump that ends the leg.
    pub jump: Jump,
    /// The game's jump after that one.
    pub next_jump: Option<Jump>,
}

impl Lesson {
    /// A shortest game with the fewest decisions, and its lesson. Of several such games, it is the
    /// one whose first differing roll shows the higher die. `None` if the goal is unreachable.
    pub fn with_game(board: &Board) -> Option<(Game, Self)> {
        let landings = Landings::of(board)?;
        let table = DecisionTable::of(board, &landings);
        let (mut decisions, mut is_leg_counted) = (Vec::new(), false);
        let game = Game::played(board, &landings, |from, roll| {
            let steps = table.steps(from, roll).map(|steps| steps[usize::from(is_leg_counted)]);
            let best = steps.min_by_key(|step| step.decisions)?;
            if best.is_decision {
                decisions
                    .push(Decision { roll: roll.into(), turned_down: greedy_move(board, from) });
            }
            is_leg_counted = best.is_leg_counted;
            Some(best.landing)
        });
        Some((game, Self { decisions, greedy_rolls: greedy::rolls(board, u16::MAX) }))
    }
}

impl Decision {
    /// `game` is the one that it was made in.
    pub fn reason(&self, board: &Board, game: &Game) -> Reason {
        let moves = Move::of(game).skip(self.roll - 1).map(|step| (step.landing, step.end));
        let mut jumps = moves.filter(|(landing, end)| landing != end);
        Reason {
            // No shortest game turns down a roll that ends on the goal.
            rolls_otherwise: min_rolls_from(board, self.turned_down.end),
            rolls_left: game.rolls() - self.roll as u32,
            jump: jumps.next().expect("greedy play is as quick as any walk to the goal"),
            next_jump: jumps.next(),
        }
    }
}

/// The roll that greedy play takes from a square before the goal.
fn greedy_move(board: &Board, from: usize) -> Move {
    let landing = greedy::landings(board, from).max_by_key(|&at| board.after_landing(at));
    let landing = landing.expect("every square before the goal has a roll");
    Move { from, landing, end: board.after_landing(landing) }
}
