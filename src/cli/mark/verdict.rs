//! One answer against its board.

use super::answers::Answer;
use crate::board::{Board, DIE};
use crate::generate::Difficulty;
use crate::solve::{answer_number, min_rolls};

pub(super) struct Mark {
    /// `right`, `longer`, `illegal`, `wrong` or `missing`.
    pub(super) result: &'static str,
    /// The illegal roll, counted from 1.
    pub(super) roll: Option<usize>,
    pub(super) detail: String,
}

/// Any shortest game is right. Where there are dice and a count, both must be.
pub(super) fn mark(board: &Board, answer: &Answer) -> Mark {
    let fewest = min_rolls(board);
    let truth = match fewest {
        Some(rolls) => format!("the fewest is {rolls}"),
        None => "there is no way through".to_owned(),
    };
    let mark = |result, detail| Mark { result, roll: None, detail };
    if let Some(dice) = &answer.dice {
        let rolls = dice.len() as u32;
        match play(board, dice) {
            Err((roll, why)) => {
                return Mark { roll: Some(roll), ..mark("illegal", format!("roll {roll} {why}")) };
            }
            Ok(end) if end != board.goal() => {
                return mark("wrong", format!("the dice end on {end}, not on the goal"));
            }
            Ok(_) if Some(rolls) != fewest => {
                return mark("longer", format!("{}, but {truth}", Difficulty::Rolls(rolls)));
            }
            Ok(_) => {}
        }
    }
    match answer.rolls {
        None if answer.dice.is_none() => mark("missing", String::new()),
        Some(rolls) if rolls != answer_number(fewest) => {
            mark("wrong", format!("it says {rolls}, but {truth}"))
        }
        _ => mark("right", String::new()),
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
