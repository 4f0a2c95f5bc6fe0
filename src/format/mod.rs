//! Boards as text: one reader for every format, and a writer for each.

pub mod contest;
mod entry;
pub mod grid;
pub mod jsonl;
pub mod leetcode;
pub mod read;
pub mod text;
pub mod windows_1252;

pub use entry::{Entry, Origin};
