//! Boards as text: one reader for every format, and a writer for each.

mod contest;
pub mod decode;
mod entry;
pub mod grid;
pub mod jsonl;
pub mod jumps;
mod kinds;
pub mod labels;
pub mod leetcode;
pub mod lesson;
pub mod read;
pub mod text;
pub mod unit_tests;

pub use decode::SAVE_AS_UTF_8;
pub use entry::{Entry, Set};
pub use kinds::{Format, Notation};
