//! `hackerrank` and `baekjoon`: lists of ladders and snakes on a 10 x 10 board.

use crate::board::Board;
use crate::site::{BrokenRule, Site};

impl Site {
    /// How many boards one input may hold.
    pub fn max_boards_per_file(self) -> u64 {
        match self {
            Self::HackerRank => 10,
            Self::Baekjoon => 1,
        }
    }

    /// Refuses more boards than one input may hold.
    pub fn check_count(self, count: u64) -> Result<(), BrokenRule> {
        self.require(count <= self.max_boards_per_file(), || {
            let limit = match self.max_boards_per_file() {
                1 => "one board".to_owned(),
                max => format!("{max} boards at most"),
            };
            format!("takes {limit} in a file")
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
        self.check(board)?;
        let (ladders, snakes): (Vec<_>, Vec<_>) =
            board.jumps().partition(|(start, end)| start < end);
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
}
