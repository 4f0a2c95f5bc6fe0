//! Which boards of a corpus were added to it, and which `corpus build` can make again.

use std::collections::HashSet;

use snlgen::internal::Site;
use snlgen::internal::format::Entry;
use snlgen::internal::harness::corpus_for;
use snlgen::internal::text::fingerprint;

const RELEASED: &str = include_str!("../../../../corpus/released.txt");

/// The boards of one file that `corpus build` did not make, or made only for `--against`.
///
/// A record is built if its checksum says so. Other formats have no place for a checksum, so there
/// a board is built if a public corpus has it, or had it.
pub(crate) fn added_boards(entries: Vec<Entry>) -> Vec<Entry> {
    let public = [None, Some(Site::HackerRank), Some(Site::Baekjoon)].map(corpus_for).concat();
    let is_public = |entry: &Entry| {
        public.iter().any(|case| case.board == entry.board)
            || was_released("board", &entry.board.to_string())
    };
    // Unit tests for Jest read back with their names.
    let is_public_case = |entry: &Entry| {
        public.iter().any(|it| *entry == Entry::named(it.board.clone(), &it.name, &it.why))
    };
    // The records of 0.1.0 have no checksum, and are known by their `why`. Its `judge --save` gave a
    // mistake's `why` too, but appended, and none of its corpora ends with such a board.
    let is_old = !entries.iter().any(Entry::is_built);
    let has_old_why = |entry: &Entry, kind: &str| {
        is_old
            && entry.other_fields.is_empty()
            && entry.why.as_ref().is_some_and(|why| was_released(kind, why))
    };
    let end =
        entries.iter().rposition(|entry| has_old_why(entry, "plan")).map_or(0, |last| last + 1);
    let mut old_names = HashSet::new();
    let mut is_built = |index: usize, entry: &Entry| match entry.lost_field(false) {
        None => is_public(entry),
        _ if index < end && (has_old_why(entry, "plan") || has_old_why(entry, "mistake")) => {
            old_names.insert(entry.name.clone())
        }
        _ => entry.is_built() || is_public_case(entry),
    };
    let added = entries.into_iter().enumerate().filter(|(index, entry)| !is_built(*index, entry));
    added.map(|(_, entry)| entry).collect()
}

fn was_released(kind: &str, text: &str) -> bool {
    RELEASED.contains(&format!("\n{kind} {}", fingerprint(text)))
}
