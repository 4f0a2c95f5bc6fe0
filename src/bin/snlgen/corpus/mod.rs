//! The work of `snlgen corpus` that needs files or the judge. The rest is in the library's harness.

pub(crate) mod against;
mod answers;
mod grade_report;
mod test_set;

pub(crate) use test_set::TestSet;
