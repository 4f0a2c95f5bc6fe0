//! Boards as text: one reader for every format, and a writer for each.

pub(crate) mod contest;
mod entry;
pub(crate) mod grid;
pub(crate) mod jsonl;
pub(crate) mod leetcode;
pub(crate) mod read;
pub(crate) mod windows_1252;

pub(crate) use entry::{Entry, Origin, answer_number};
