//! Known mistakes, and boards that expose them.

#[cfg(feature = "cli")]
mod build;
pub(crate) mod catalogue;
#[cfg(feature = "cli")]
mod extremes;
#[cfg(feature = "cli")]
pub(crate) mod grade;
#[cfg(all(test, feature = "cli"))]
mod tests;
pub(crate) mod wrong;

use std::sync::LazyLock;

#[cfg(feature = "cli")]
pub(crate) use build::build;

use crate::board::Board;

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

/// The regression corpus, smallest board first: at most 64 boards that expose every known mistake,
/// and take each limit of the game to its extreme. A later release may hold other boards.
///
/// ```
/// for case in snlgen::corpus() {
///     let answer = snlgen::oracle::min_rolls(&case.board.to_rows());
///     assert_eq!(answer, snlgen::min_rolls(&case.board), "{}: {}", case.name, case.why);
/// }
/// ```
pub fn corpus() -> &'static [Case] {
    static CASES: LazyLock<Vec<Case>> = LazyLock::new(|| {
        let records = include_str!("../../corpus/regression.jsonl").lines();
        records.map(|record| case(record).expect("a test reads the committed corpus")).collect()
    });
    &CASES
}

/// Reads one line of the corpus. No name or reason in it has a JSON escape, so this needs no
/// parser.
fn case(record: &str) -> Option<Case> {
    let text = |key: &str| Some(record.split_once(key)?.1.split_once('"')?.0.to_owned());
    Some(Case { board: record.parse().ok()?, name: text("\"name\":\"")?, why: text("\"why\":\"")? })
}
