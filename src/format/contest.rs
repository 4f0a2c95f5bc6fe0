//! `hackerrank` and `baekjoon`: lists of ladders and snakes on a 10 x 10 board.

use std::collections::HashSet;
use std::fmt;

use crate::board::Board;
use crate::solve::min_rolls;

/// The size of every board on both sites.
pub const SIZE: usize = 10;
pub(super) const MOST_OF_A_KIND: usize = 15;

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
    /// Refuses more boards than one input may hold.
    pub fn check_count(self, count: u64) -> Result<(), BrokenRule> {
        let (most, limit) = match self {
            Self::HackerRank => (10, "10 boards at most"),
            Self::Baekjoon => (1, "one board"),
        };
        self.require(count <= most, || {
            format!("takes {limit} in a file; ask for fewer, or for a file each with --tests DIR")
        })
    }

    /// Appends what stands before the first of `count` boards.
    pub fn write_header(self, count: u64, out: &mut Vec<u8>) {
        if self == Self::HackerRank {
            out.extend_from_slice(format!("{count}\n").as_bytes());
        }
    }

    /// The whole input for a single board, if the site allows it.
    pub fn input_for(self, board: &Board) -> Option<Vec<u8>> {
        let mut input = Vec::new();
        self.write_header(1, &mut input);
        self.write(board, &mut input).ok().map(|()| input)
    }

    /// Appends one board, if the site allows it.
    pub fn write(self, board: &Board, out: &mut Vec<u8>) -> Result<(), BrokenRule> {
        let (ladders, snakes): (Vec<_>, Vec<_>) =
            board.jumps().partition(|(start, end)| start < end);
        self.check(board, ladders.len(), snakes.len())?;
        let lines = |jumps: &[(usize, usize)]| -> String {
            jumps.iter().map(|(start, end)| format!("{start} {end}\n")).collect()
        };
        let (up, down) = (ladders.len(), snakes.len());
        let text = match self {
            Self::HackerRank => format!("{up}\n{}{down}\n{}", lines(&ladders), lines(&snakes)),
            Self::Baekjoon => format!("{up} {down}\n{}{}", lines(&ladders), lines(&snakes)),
        };
        out.extend_from_slice(text.as_bytes());
        Ok(())
    }

    fn check(self, board: &Board, ladders: usize, snakes: usize) -> Result<(), BrokenRule> {
        let size = board.size();
        self.require(size == SIZE, || {
            format!("takes only {SIZE} x {SIZE} boards, not {size} x {size}")
        })?;
        for (kind, count) in [("ladders", ladders), ("snakes", snakes)] {
            self.require((1..=MOST_OF_A_KIND).contains(&count), || {
                format!("takes 1 to {MOST_OF_A_KIND} {kind}, not {count}")
            })?;
        }
        let mut ends = HashSet::new();
        for square in board.jumps().flat_map(<[usize; 2]>::from) {
            self.require(ends.insert(square), || {
                format!("lets no square be an end of a jump twice, as square {square} is")
            })?;
        }
        if self == Self::Baekjoon {
            for square in [1, board.goal()] {
                self.require(!ends.contains(&square), || {
                    format!("lets no jump end on square {square}")
                })?;
            }
            self.require(min_rolls(board).is_some(), || "takes no unreachable board".to_owned())?;
        }
        Ok(())
    }

    fn require(self, holds: bool, rule: impl FnOnce() -> String) -> Result<(), BrokenRule> {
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
