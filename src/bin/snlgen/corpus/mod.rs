//! The work of `snlgen corpus` that needs files or the judge. The rest is in the library's harness.

// Each group uses only those above it.
// 1. One file of a test set, and how the files belong together.
mod answers;
mod layout;
mod syntax;
mod text;

// 2. Running the user's solutions, and keeping their boards.
pub(crate) mod against;
pub(crate) mod keep;

// 3. A corpus to write; a whole test set, and what is said of it.
pub(crate) mod draft;
mod review;
mod review_json;
mod review_text;
mod test_set;

pub(crate) use review::Review;
pub(crate) use test_set::Reader;
