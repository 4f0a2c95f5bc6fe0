//! Known mistakes, and boards that expose them.

mod build;
pub(crate) mod catalogue;
pub(crate) mod grade;
mod range;
#[cfg(test)]
mod tests;
pub(crate) mod wrong;

pub(crate) use build::build;

use crate::format::Entry;
use crate::format::read::Reader;

/// The regression corpus as committed, which a test keeps equal to what [`build`] makes.
pub(crate) fn committed() -> Vec<Entry> {
    let text = include_bytes!("../../corpus/regression.jsonl");
    Reader::new(&text[..], None)
        .map(|found| found.expect("the committed corpus reads").entry)
        .collect()
}
