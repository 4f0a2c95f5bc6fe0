//! The regression corpus: how it is built, cut down to the best few, and used to grade a test set.

mod build;
pub(crate) mod choose;
mod contest;
mod cover;
mod extremes;
pub(crate) mod grade;
pub(crate) mod recipe;
#[cfg(all(test, feature = "formats"))]
mod tests;

use std::sync::LazyLock;

use crate::board::{Board, read_json};
use crate::site::Site;

pub use build::CorpusSpec;

/// A board of the regression corpus.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Case {
    /// The board.
    pub board: Board,
    /// A short name that no other case has.
    pub name: String,
    /// What the board tests.
    pub why: String,
}

pub fn new_case(name: impl Into<String>, why: impl Into<String>, board: Board) -> Case {
    Case { board, name: name.into(), why: why.into() }
}

impl Case {
    fn size_then_jumps(&self) -> (usize, usize) {
        (self.board.size(), self.board.starts().len())
    }
}

/// The regression corpus, smallest board first: at most 100 boards that expose every known mistake,
/// take each limit of the game to its extreme, and punish a search that drops a poor-looking route.
/// A later release may hold other boards.
///
/// ```
/// for case in snlgen::corpus() {
///     let answer = snlgen::oracle::min_rolls(&case.board.to_rows());
///     assert_eq!(answer, snlgen::min_rolls(&case.board), "{}: {}", case.name, case.why);
/// }
/// ```
pub fn corpus() -> &'static [Case] {
    static CASES: LazyLock<Vec<Case>> =
        LazyLock::new(|| cases(include_str!("../../../corpus/regression.jsonl")));
    &CASES
}

/// The corpus of a contest site, or with none, [`corpus`].
pub fn corpus_for(site: Option<Site>) -> &'static [Case] {
    static HACKERRANK: LazyLock<Vec<Case>> =
        LazyLock::new(|| cases(include_str!("../../../corpus/hackerrank.jsonl")));
    static BAEKJOON: LazyLock<Vec<Case>> =
        LazyLock::new(|| cases(include_str!("../../../corpus/baekjoon.jsonl")));
    match site {
        None => corpus(),
        Some(Site::HackerRank) => &HACKERRANK,
        Some(Site::Baekjoon) => &BAEKJOON,
    }
}

/// Reads a corpus that is compiled in. No name or reason in one has a JSON escape.
fn cases(records: &str) -> Vec<Case> {
    let case = |record: &str| {
        let (board, fields) = read_json::record(record).ok()?;
        let text =
            |key: &str| Some(fields.iter().find(|field| field.0 == key)?.1.trim_matches('"'));
        Some(new_case(text("name")?, text("why")?, board))
    };
    records.lines().map(|record| case(record).expect("a test reads each corpus")).collect()
}
