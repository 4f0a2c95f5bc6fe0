//! The readers against any bytes, and against the writers.

use std::io::Read;

use crate::format::contest::Site;
use crate::format::read::{Layout, Reader};
use crate::format::{Entry, grid, jsonl, leetcode};

/// Panics if a reader does, if the chunks that input comes in change its meaning, or if a board
/// that was read does not survive being written in each format and read back.
pub fn readers_round_trip(bytes: &[u8]) {
    let layouts =
        [Layout::Leetcode, Layout::Grid, Layout::Sheet, Layout::Hackerrank, Layout::Baekjoon];
    let whole = read(bytes, None);
    let (head, tail) = bytes.split_at(bytes.len() / 2);
    assert_eq!(read(head.chain(tail), None), whole, "a split input read differently");
    let by_layout = read(bytes, Some(layouts[bytes.len() % layouts.len()]));
    whole.0.iter().chain(&by_layout.0).take(4).for_each(reads_back);
}

/// The entries, and whether an error ended them.
fn read(input: impl Read, layout: Option<Layout>) -> (Vec<Entry>, bool) {
    let mut entries = Vec::new();
    for found in Reader::new(input, layout) {
        match found {
            Ok(found) => entries.push(found.entry),
            Err(error) => return (entries, !error.to_string().is_empty()),
        }
    }
    (entries, false)
}

fn reads_back(entry: &Entry) {
    let board = &entry.board;
    let written = |write: &dyn Fn(&mut Vec<u8>)| {
        let mut text = Vec::new();
        write(&mut text);
        text
    };
    let record = written(&|out| jsonl::write(entry, out));
    assert!(serde_json::from_slice::<serde_json::Value>(&record).is_ok(), "bad JSON for {entry:?}");
    assert_eq!(read(&record[..], None), (vec![entry.clone()], false));

    let mut texts =
        vec![written(&|out| leetcode::write(board, out)), written(&|out| grid::write(board, out))];
    texts
        .extend([Site::HackerRank, Site::Baekjoon].iter().filter_map(|site| site.input_for(board)));
    for text in texts {
        assert_eq!(
            read(&text[..], None),
            (vec![board.clone().into()], false),
            "{}",
            text.escape_ascii()
        );
    }
}
