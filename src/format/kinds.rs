//! The formats, and what each can be used for. The matches here are exhaustive, so that the compiler
//! lists what a new format must settle.

use super::unit_tests::Framework;
use super::{grid, jumps, leetcode};
use crate::board::Board;
use crate::site::Site;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Text,
    Jsonl,
    Leetcode,
    Grid,
    Sheet,
    Jumps,
    Hackerrank,
    Baekjoon,
    Svg,
    Pdf,
    Html,
    UnitTests(Framework),
}

/// The ways of writing a board that the reader tells apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation {
    Brackets,
    Table,
    Jumps,
}

impl Format {
    pub const ALL: [Self; 15] = [
        Self::Text,
        Self::Jsonl,
        Self::Leetcode,
        Self::Grid,
        Self::Sheet,
        Self::Jumps,
        Self::Hackerrank,
        Self::Baekjoon,
        Self::Svg,
        Self::Pdf,
        Self::Html,
        Self::UnitTests(Framework::Pytest),
        Self::UnitTests(Framework::Junit),
        Self::UnitTests(Framework::Jest),
        Self::UnitTests(Framework::Go),
    ];

    /// Its name, then its aliases.
    pub fn names(self) -> &'static [&'static str] {
        match self {
            Self::Text => &["text"],
            Self::Jsonl => &["jsonl", "json"],
            Self::Leetcode => &["leetcode"],
            Self::Grid => &["grid"],
            Self::Sheet => &["sheet", "csv", "tsv"],
            Self::Jumps => &["jumps"],
            Self::Hackerrank => &["hackerrank"],
            Self::Baekjoon => &["baekjoon"],
            Self::Svg => &["svg"],
            Self::Pdf => &["pdf"],
            Self::Html => &["html", "htm"],
            Self::UnitTests(Framework::Pytest) => &["pytest"],
            Self::UnitTests(Framework::Junit) => &["junit"],
            Self::UnitTests(Framework::Jest) => &["jest"],
            Self::UnitTests(Framework::Go) => &["go"],
        }
    }

    pub fn name(self) -> &'static str {
        self.names()[0]
    }

    pub fn about(self) -> &'static str {
        match self {
            Self::Text => "A drawn board for a terminal",
            Self::Jsonl => "One JSON record a line",
            Self::Leetcode => "One JSON matrix a line",
            Self::Grid => "The size, then the rows",
            Self::Sheet => "A spreadsheet's rows, counting empty ones from the first",
            Self::Jumps => "Lists of ladders and snakes",
            Self::Hackerrank => "HackerRank's ladder and snake lists (10 x 10, up to 10 boards)",
            Self::Baekjoon => "Baekjoon 16928's lists (10 x 10, one board)",
            Self::Svg => "One image with all the boards",
            Self::Pdf => "Worksheets to print",
            Self::Html => "One web page on which the boards can be played",
            Self::UnitTests(Framework::Pytest) => "A pytest file that tests solution.py",
            Self::UnitTests(Framework::Junit) => "A JUnit 5 class that tests Solution.java",
            Self::UnitTests(Framework::Jest) => "A Jest file that tests solution.js",
            Self::UnitTests(Framework::Go) => "A Go test of snakesAndLadders in the same package",
        }
    }

    /// What `--from` reads for it, if it can be read at all.
    pub fn notation(self) -> Option<Notation> {
        match self {
            Self::Jsonl | Self::Leetcode => Some(Notation::Brackets),
            Self::Grid | Self::Sheet | Self::Hackerrank | Self::Baekjoon => Some(Notation::Table),
            Self::Jumps => Some(Notation::Jumps),
            Self::Text | Self::Svg | Self::Pdf | Self::Html | Self::UnitTests(_) => None,
        }
    }

    pub fn is_written(self) -> bool {
        self != Self::Sheet
    }

    /// Whether its boards are laid out on pages.
    pub fn is_drawing(self) -> bool {
        self.notation().is_none() && self != Self::Text && self.framework().is_none()
    }

    pub fn framework(self) -> Option<Framework> {
        if let Self::UnitTests(framework) = self { Some(framework) } else { None }
    }

    pub fn of_site(site: Site) -> Self {
        match site {
            Site::HackerRank => Self::Hackerrank,
            Site::Baekjoon => Self::Baekjoon,
        }
    }

    pub fn site(self) -> Option<Site> {
        match self {
            Self::Hackerrank => Some(Site::HackerRank),
            Self::Baekjoon => Some(Site::Baekjoon),
            Self::Text
            | Self::Jsonl
            | Self::Leetcode
            | Self::Grid
            | Self::Sheet
            | Self::Jumps
            | Self::Svg
            | Self::Pdf
            | Self::Html
            | Self::UnitTests(_) => None,
        }
    }

    /// One board as a program's whole input, with no answer in it, if the format can hold it.
    pub fn input_for(self, board: &Board) -> Option<Vec<u8>> {
        let mut input = Vec::new();
        match self {
            Self::Jsonl => {
                input.extend(format!("{{\"board\":{board},\"size\":{}}}\n", board.size()).bytes())
            }
            Self::Leetcode => leetcode::write(board, &mut input),
            Self::Grid => grid::write(board, &mut input),
            Self::Jumps => jumps::write(board, &mut input),
            Self::Hackerrank | Self::Baekjoon => return self.site()?.input_for(board),
            Self::Text | Self::Sheet | Self::Svg | Self::Pdf | Self::Html | Self::UnitTests(_) => {
                return None;
            }
        }
        Some(input)
    }
}
