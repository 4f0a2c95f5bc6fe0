//! Which boards of a corpus were added to it, and which `corpus build` made. In doubt, a board counts
//! as added, so that it is not lost.

use std::collections::HashSet;

use snlgen::internal::Site;
use snlgen::internal::format::Entry;
use snlgen::internal::harness::corpus_for;
use snlgen::internal::text::fingerprint;

const RELEASED: &str = include_str!("../../../../corpus/released.txt");
/// Earlier corpora have boards that people also write by hand. Fewer in a row than this may be chance.
const MIN_RELEASED_BOARDS: usize = 10;

/// The boards of a corpus that `corpus build` did not make, or made only for `--against`.
pub(crate) fn added_boards(mut entries: Vec<Entry>) -> Vec<Entry> {
    if entries.iter().any(Entry::is_built) {
        entries.retain(|entry| !entry.is_built());
        return entries;
    }
    let as_old_records = without_old_records(entries.clone());
    let by_place = entries.split_off(public_boards(&entries).max(released_boards(&entries)));
    std::cmp::min_by_key(by_place, as_old_records, Vec::len)
}

/// Without checksums, only their place tells the built boards: they come first. This is how many at the
/// start are of one public corpus. Unit tests for Jest read back with their names.
fn public_boards(entries: &[Entry]) -> usize {
    let of_corpus = |site: Option<Site>| {
        let is_public = |entry: &&Entry| {
            let case = corpus_for(site).iter().find(|case| case.board == entry.board);
            case.is_some_and(|it| {
                entry.is_bare() || **entry == Entry::named(it.board.clone(), &it.name, &it.why)
            })
        };
        entries.iter().take_while(is_public).count()
    };
    [None, Some(Site::HackerRank), Some(Site::Baekjoon)]
        .map(of_corpus)
        .into_iter()
        .fold(0, usize::max)
}

/// How many bare boards at the start are of an earlier release's corpus.
fn released_boards(entries: &[Entry]) -> usize {
    let is_released = |it: &&Entry| it.is_bare() && was_released("board", &it.board.to_string());
    Some(entries.iter().take_while(is_released).count())
        .filter(|&count| count >= MIN_RELEASED_BOARDS)
        .unwrap_or(0)
}

/// The records that 0.1.0 built have no checksum, and are known by their `why`: that of a plan, or of a
/// mistake. Its `judge --save` wrote a mistake's `why` too, but at the end, after the last plan.
fn without_old_records(mut entries: Vec<Entry>) -> Vec<Entry> {
    let has_why_of = |entry: &Entry, kind: &str| {
        entry.other_fields.is_empty()
            && entry.why.as_ref().is_some_and(|why| was_released(kind, why))
    };
    let end =
        entries.iter().rposition(|entry| has_why_of(entry, "plan")).map_or(0, |last| last + 1);
    let (saved, mut names) = (entries.split_off(end), HashSet::new());
    // A name that comes twice is a copy that the user has edited.
    entries.retain(|entry| {
        let is_old = has_why_of(entry, "plan") || has_why_of(entry, "mistake");
        !is_old || !names.insert(entry.name.clone())
    });
    [entries, saved].concat()
}

/// `kind` is the first word of a line of `corpus/released.txt`.
fn was_released(kind: &str, text: &str) -> bool {
    RELEASED.contains(&format!("\n{kind} {}", fingerprint(text)))
}
