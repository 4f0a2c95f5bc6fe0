//! The reader against any bytes, against the writers, and against its promise to lose no board.

use std::cell::RefCell;
use std::collections::HashMap;
use std::io::Read;
use std::sync::LazyLock;

use snlgen::Board;
use snlgen::internal::format::read::{self, Options, Reading};
use snlgen::internal::format::{Entry, Format, jsonl};

/// Panics if the reader does, if the chunks that input comes in change its meaning, or if a board
/// that was read does not survive being written in each format and read back.
pub fn readers_round_trip(bytes: &[u8]) {
    let whole = read(bytes, None);
    let (head, tail) = bytes.split_at(bytes.len() / 2);
    assert_eq!(read(head.chain(tail), None), whole, "a split input read differently");
    let narrowed = read(bytes, Some(Format::ALL[bytes.len() % Format::ALL.len()]));
    whole.entries.iter().chain(&narrowed.entries).take(4).for_each(reads_back_once);
}

/// One board in three forms. A grid needs lines of its own.
const KNOWN_TEXTS: [&str; 3] = [
    "[[-1,-1,-1],[8,-1,2],[-1,6,-1]]",
    "[[-1, -1, -1], \n [8, -1, 2], \n [-1, 6, -1]]",
    "\n3\n-1 -1 -1\n8 -1 2\n-1 6 -1\n",
];
static KNOWN_BOARD: LazyLock<Board> =
    LazyLock::new(|| KNOWN_TEXTS[0].parse().expect("the board is valid"));

/// Puts a known board into the text, and panics unless it comes out or its line is named.
///
/// The last two bytes choose the place and the format.
pub fn no_board_is_lost(bytes: &[u8]) {
    let [text @ .., place, form] = bytes else { return };
    let (board, known) = (&*KNOWN_BOARD, KNOWN_TEXTS[usize::from(form % 3)]);
    let text = String::from_utf8_lossy(text).replace('\r', "\n");
    let cut =
        text.char_indices().map(|(index, _)| index).nth(usize::from(*place) * text.len() / 255);
    let (before, after) = text.split_at(cut.unwrap_or(text.len()));
    let first = 1 + before.matches('\n').count();
    let last = first + known.matches('\n').count();
    let outcome = read([before, known, after].concat().as_bytes(), None);
    assert!(
        outcome.entries.iter().any(|entry| entry.board == *board)
            || outcome.named.iter().any(|&(from, to)| from <= last && first <= to),
        "{known:?} was lost after {before:?}, before {after:?}"
    );
}

#[derive(Debug, Default, PartialEq)]
struct ReadResult {
    entries: Vec<Entry>,
    /// The first and last line of each note and error.
    named: Vec<(usize, usize)>,
}

fn read(input: impl Read, from: Option<Format>) -> ReadResult {
    let mut outcome = ReadResult::default();
    let options = Options { from, ..Options::default() };
    for reading in read::all(input, options).expect("a short text can be read") {
        match reading {
            Reading::Board(found) => outcome.entries.push(found.entry),
            Reading::Unread { lines, .. } => outcome.named.push(lines.into_inner()),
            Reading::Broken { lines, place, .. } => {
                assert!(!place.to_string().is_empty());
                outcome.named.push(lines.into_inner())
            }
            Reading::OtherText { .. } => {}
        }
    }
    outcome
}

/// The check depends on nothing but the entry, and most changes to a text leave its entries alone.
fn reads_back_once(entry: &Entry) {
    const MAX_KEPT: usize = 10_000;
    thread_local!(static PASSED: RefCell<HashMap<Board, Entry>> = RefCell::default());
    PASSED.with_borrow_mut(|passed| {
        if passed.get(&entry.board) != Some(entry) {
            reads_back(entry);
            if passed.len() == MAX_KEPT {
                passed.clear();
            }
            passed.insert(entry.board.clone(), entry.clone());
        }
    });
}

fn reads_back(entry: &Entry) {
    let mut record = Vec::new();
    jsonl::write(entry, &mut record);
    assert!(serde_json::from_slice::<serde_json::Value>(&record).is_ok(), "bad JSON for {entry:?}");
    assert_eq!(read(&record[..], None).entries, std::slice::from_ref(entry));

    for text in Format::ALL.into_iter().filter_map(|format| format.input_for(&entry.board)) {
        let ReadResult { entries, named } = read(&text[..], None);
        let is_same = matches!(&entries[..], [only] if only.board == entry.board);
        assert!(is_same && named.is_empty(), "{}", text.escape_ascii());
    }
}
