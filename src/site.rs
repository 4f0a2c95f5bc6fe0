//! The contest sites that set this game, and the boards that each allows.

use std::fmt;

use crate::board::Board;
use crate::board::set::SquareSet;
use crate::solve::min_rolls;

/// The size of every board on both sites.
pub(crate) const SIZE: usize = 10;
pub(crate) const MAX_PER_KIND: usize = 15;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Site {
    HackerRank,
    Baekjoon,
}

/// A rule of the site that a board or a count breaks.
#[derive(Debug, thiserror::Error)]
#[error("{site} {rule}")]
pub struct BrokenRule {
    site: Site,
    rule: String,
}

impl Site {
    pub fn allows(self, board: &Board) -> bool {
        self.check(board).is_ok()
    }

    pub fn check(self, board: &Board) -> Result<(), BrokenRule> {
        let size = board.size();
        self.require(size == SIZE, || {
            format!("takes only {SIZE} x {SIZE} boards, not {size} x {size}")
        })?;
        let ladders = board.jumps().filter(|(start, end)| start < end).count();
        for (kind, count) in [("ladders", ladders), ("snakes", board.starts().len() - ladders)] {
            self.require((1..=MAX_PER_KIND).contains(&count), || {
                format!("takes 1 to {MAX_PER_KIND} {kind}, not {count}")
            })?;
        }
        let mut used = SquareSet::default();
        for square in board.jumps().flat_map(<[usize; 2]>::from) {
            self.require(!used.contains(square), || {
                format!("lets no square be an end of a jump twice, as square {square} is")
            })?;
            used.insert(square);
        }
        if self == Self::Baekjoon {
            for square in [1, board.goal()] {
                self.require(!used.contains(square), || {
                    format!("lets no jump end on square {square}")
                })?;
            }
            self.require(min_rolls(board).is_some(), || "takes no unreachable board".to_owned())?;
        }
        Ok(())
    }

    pub(crate) fn require(
        self,
        holds: bool,
        rule: impl FnOnce() -> String,
    ) -> Result<(), BrokenRule> {
        if holds { Ok(()) } else { Err(BrokenRule { site: self, rule: rule() }) }
    }
}

impl fmt::Display for Site {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::HackerRank => "HackerRank",
            Self::Baekjoon => "Baekjoon",
        })
    }
}
