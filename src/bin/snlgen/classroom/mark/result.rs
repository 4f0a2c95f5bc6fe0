//! One answer against its board.

use serde::{Serialize, Serializer};
use snlgen::internal::{DIE, answer_number};
use snlgen::{Board, Difficulty};

use super::claim::Claim;
use super::key::KeyPuzzle;

#[derive(PartialEq)]
pub(crate) enum Mark {
    Right,
    /// A legal game, but not a shortest one.
    Longer {
        why: String,
    },
    /// `roll` counts from 1.
    Illegal {
        roll: usize,
        why: String,
    },
    /// A wrong count, or dice that end short of the goal.
    Wrong {
        why: String,
    },
    Unreadable {
        why: String,
    },
    Missing,
}

impl Mark {
    /// Where there are dice and a count, both must be right.
    pub(super) fn of(puzzle: &KeyPuzzle, claims: &[Claim]) -> Self {
        // What could not be read is told first, and then a fault in the dice.
        let rank = |claim: &Claim| {
            (!matches!(claim, Claim::Unreadable(_)), !matches!(claim, Claim::Dice(_)))
        };
        let marks = claims.iter().map(|claim| (Self::of_claim(puzzle, claim), rank(claim)));
        marks
            .min_by_key(|(mark, rank)| (*mark == Self::Right, *rank))
            .map_or(Self::Missing, |(mark, _)| mark)
    }

    fn of_claim(puzzle: &KeyPuzzle, claim: &Claim) -> Self {
        match claim {
            Claim::Count(count) => Self::of_count(puzzle, *count),
            Claim::Dice(dice) => Self::of_dice(puzzle, dice),
            // No shortest game has as many rolls as its board has squares.
            Claim::CountOrDice(count, dice) if *count >= puzzle.board.goal() as i64 => {
                Self::of_dice(puzzle, dice)
            }
            Claim::CountOrDice(count, dice) if Self::of_dice(puzzle, dice) == Self::Right => {
                Self::Unreadable { why: format!("{count} is wrong as a count, but right as dice") }
            }
            Claim::CountOrDice(count, _) => Self::of_count(puzzle, *count),
            Claim::Unreadable(why) => Self::Unreadable { why: why.clone() },
        }
    }

    fn of_count(puzzle: &KeyPuzzle, count: i64) -> Self {
        if count == answer_number(puzzle.fewest) {
            return Self::Right;
        }
        Self::Wrong { why: format!("it says {count}, but {}", truth(puzzle)) }
    }

    /// Any shortest game is right.
    fn of_dice(puzzle: &KeyPuzzle, dice: &[i64]) -> Self {
        let rolls = dice.len() as u32;
        match play(&puzzle.board, dice) {
            Err((roll, why)) => Self::Illegal { roll, why: format!("roll {roll} {why}") },
            Ok(end) if end != puzzle.board.goal() => {
                Self::Wrong { why: format!("the dice end on {end}, not on the goal") }
            }
            Ok(_) if Some(rolls) != puzzle.fewest => {
                Self::Longer { why: format!("{}, but {}", Difficulty::Rolls(rolls), truth(puzzle)) }
            }
            Ok(_) => Self::Right,
        }
    }

    /// Programs rely on these names, so they never change.
    pub(crate) fn name(&self) -> &'static str {
        match self {
            Self::Right => "right",
            Self::Longer { .. } => "longer",
            Self::Illegal { .. } => "illegal",
            Self::Wrong { .. } => "wrong",
            Self::Unreadable { .. } => "unreadable",
            Self::Missing => "missing",
        }
    }

    pub(crate) fn why(&self) -> Option<&str> {
        match self {
            Self::Longer { why }
            | Self::Illegal { why, .. }
            | Self::Wrong { why }
            | Self::Unreadable { why } => Some(why),
            Self::Right | Self::Missing => None,
        }
    }
}

impl Serialize for Mark {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

fn truth(puzzle: &KeyPuzzle) -> String {
    match puzzle.fewest {
        Some(rolls) => format!("the fewest is {rolls}"),
        None => "there is no way through".to_owned(),
    }
}

/// The square that the dice end on, or the first illegal roll and what is wrong with it.
fn play(board: &Board, dice: &[i64]) -> Result<usize, (usize, String)> {
    (1..).zip(dice).try_fold(1, |square, (roll, &die)| match usize::try_from(die) {
        _ if square == board.goal() => Err((roll, "comes after the goal is reached".to_owned())),
        Ok(die @ 1..=DIE) if square + die > board.goal() => {
            Err((roll, format!("is a {die} from {square}, which passes the goal")))
        }
        Ok(die @ 1..=DIE) => Ok(board.jump(square + die).unwrap_or(square + die)),
        _ => Err((roll, format!("is {die}, but a die shows 1 to {DIE}"))),
    })
}
