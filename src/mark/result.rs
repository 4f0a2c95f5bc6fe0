//! One answer against its board.

use serde::{Serialize, Serializer};

use super::answers::Answer;
use crate::board::{Board, DIE};
use crate::generate::Difficulty;
use crate::solve::{answer_number, min_rolls};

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
    Missing,
}

impl Mark {
    /// Any shortest game is right. Where there are dice and a count, both must be.
    pub(super) fn of(board: &Board, answer: &Answer) -> Self {
        let fewest = min_rolls(board);
        let truth = match fewest {
            Some(rolls) => format!("the fewest is {rolls}"),
            None => "there is no way through".to_owned(),
        };
        let game = answer.dice.as_ref().map(|dice| (play(board, dice), dice.len() as u32));
        match (game, answer.rolls) {
            (None, None) => Self::Missing,
            (Some((Err((roll, why)), _)), _) => {
                Self::Illegal { roll, why: format!("roll {roll} {why}") }
            }
            (Some((Ok(end), _)), _) if end != board.goal() => {
                Self::Wrong { why: format!("the dice end on {end}, not on the goal") }
            }
            (Some((_, rolls)), _) if Some(rolls) != fewest => {
                Self::Longer { why: format!("{}, but {truth}", Difficulty::Rolls(rolls)) }
            }
            (_, Some(rolls)) if rolls != answer_number(fewest) => {
                Self::Wrong { why: format!("it says {rolls}, but {truth}") }
            }
            _ => Self::Right,
        }
    }

    /// Programs rely on these names, so they never change.
    pub(crate) fn name(&self) -> &'static str {
        match self {
            Self::Right => "right",
            Self::Longer { .. } => "longer",
            Self::Illegal { .. } => "illegal",
            Self::Wrong { .. } => "wrong",
            Self::Missing => "missing",
        }
    }

    pub(crate) fn why(&self) -> Option<&str> {
        match self {
            Self::Longer { why } | Self::Illegal { why, .. } | Self::Wrong { why } => Some(why),
            Self::Right | Self::Missing => None,
        }
    }
}

impl Serialize for Mark {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

/// The square that the dice end on, or the first illegal roll and what is wrong with it.
fn play(board: &Board, dice: &[i64]) -> Result<usize, (usize, String)> {
    (1..).zip(dice).try_fold(1, |square, (roll, &die)| match usize::try_from(die) {
        _ if square == board.goal() => Err((roll, "comes after the goal is reached".to_owned())),
        Ok(die @ 1..=DIE) if square + die > board.goal() => {
            Err((roll, format!("is a {die} from {square}, which passes the goal")))
        }
        Ok(die @ 1..=DIE) => Ok(board.after_landing(square + die)),
        _ => Err((roll, format!("is {die}, but a die shows 1 to {DIE}"))),
    })
}
