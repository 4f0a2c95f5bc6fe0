//! A count or a game against its board.

use snlgen::Difficulty;
use snlgen::internal::{DIE, answer_number};

use super::key::KeyPuzzle;

/// The best comes first. An unreadable answer may be right, so only a right one is better.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Mark {
    Right,
    Unreadable {
        why: String,
    },
    /// A legal game, but not a shortest one.
    Longer {
        why: String,
    },
    /// A wrong count, or dice that end short of the goal.
    Wrong {
        why: String,
    },
    /// `roll` counts from 1.
    Illegal {
        roll: usize,
        why: String,
    },
    Missing,
}

impl Mark {
    pub(super) fn of_count(puzzle: &KeyPuzzle, count: i64) -> Self {
        if count == answer_number(puzzle.fewest) {
            return Self::Right;
        }
        Self::Wrong { why: format!("it says {count}, but {}", truth(puzzle)) }
    }

    /// Any shortest game is right.
    pub(super) fn of_dice(puzzle: &KeyPuzzle, dice: &[usize]) -> Self {
        let (board, mut square) = (&puzzle.board, 1);
        for (roll, &die) in (1..).zip(dice) {
            let why = match die {
                _ if square == board.goal() => "comes after the goal is reached".to_owned(),
                1..=DIE if square + die > board.goal() => {
                    format!("is a {die} from {square}, which passes the goal")
                }
                1..=DIE => {
                    square = board.jump(square + die).unwrap_or(square + die);
                    continue;
                }
                _ => format!("is {die}, but a die shows 1 to {DIE}"),
            };
            return Self::Illegal { roll, why: format!("roll {roll} {why}") };
        }
        match dice.len() as u32 {
            _ if square != board.goal() => {
                Self::Wrong { why: format!("the dice end on {square}, not on the goal") }
            }
            rolls if Some(rolls) == puzzle.fewest => Self::Right,
            rolls => {
                Self::Longer { why: format!("{}, but {}", Difficulty::Rolls(rolls), truth(puzzle)) }
            }
        }
    }

    /// Gives the count of rolls too. A student may write a jump's start, its end or both. A square
    /// that could be either is taken as the end, unless `prefers_start`.
    pub(super) fn of_squares(
        puzzle: &KeyPuzzle,
        squares: &[usize],
        prefers_start: bool,
    ) -> (usize, Self) {
        let after = |landing: usize| puzzle.board.jump(landing).unwrap_or(landing);
        let (mut at, mut dice) = (1, Vec::new());
        for pair in squares.windows(2) {
            let (written, next) = (pair[0], pair[1]);
            if written != at && next == at {
                continue;
            }
            let mut landings = at + 1..=(at + DIE).min(puzzle.board.goal());
            let start = landings.contains(&next).then_some(next);
            let end = landings.find(|&landing| after(landing) == next);
            let Some(landing) = (if prefers_start { start.or(end) } else { end.or(start) }) else {
                let roll = dice.len() + 1;
                let why = format!("roll {roll} cannot lead from {at} to {next}");
                return (squares.len() - 1, Self::Illegal { roll, why });
            };
            dice.push(landing - at);
            at = after(landing);
        }
        (dice.len(), Self::of_dice(puzzle, &dice))
    }

    /// Of a game: whether it is legal and whole.
    pub(super) fn reaches_goal(&self) -> bool {
        matches!(self, Self::Right | Self::Longer { .. })
    }

    pub(super) fn is_unreadable(&self) -> bool {
        matches!(self, Self::Unreadable { .. })
    }

    /// Programs rely on these names, so they never change.
    pub(super) fn name(&self) -> &'static str {
        match self {
            Self::Right => "right",
            Self::Longer { .. } => "longer",
            Self::Illegal { .. } => "illegal",
            Self::Wrong { .. } => "wrong",
            Self::Unreadable { .. } => "unreadable",
            Self::Missing => "missing",
        }
    }

    pub(super) fn why(&self) -> Option<&str> {
        match self {
            Self::Longer { why }
            | Self::Illegal { why, .. }
            | Self::Wrong { why }
            | Self::Unreadable { why } => Some(why),
            Self::Right | Self::Missing => None,
        }
    }
}

fn truth(puzzle: &KeyPuzzle) -> String {
    puzzle.fewest.map_or("there is no way through".to_owned(), |it| format!("the fewest is {it}"))
}
