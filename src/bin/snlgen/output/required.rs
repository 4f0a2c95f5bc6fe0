//! The puzzles of an old key or corpus that its replacement must hold too. They are counted as the new
//! file is written.

use std::collections::{HashMap, HashSet};
use std::fs::{self, File};
use std::path::Path;

use anyhow::ensure;
use regex_lite::Regex;
use snlgen::internal::format::read::{self, Options, Reading};
use snlgen::internal::format::{Entry, Format, jsonl};
use snlgen::internal::text::{fingerprint, quoted};

use super::added::added_boards;
use super::choose::format_of_file;
use super::old_key;
use super::transaction::would_lose;

/// Starts the *stamp* of a PDF or SVG key: hidden metadata that lists its seed and its puzzles.
const STAMP_PREFIX: &str = "snlgen key";

pub(super) struct RequiredPuzzles {
    /// How many more times each puzzle must be written, keyed by `identify`.
    left: HashMap<String, usize>,
    identify: fn(&Entry) -> String,
    /// The indices that a key's puzzles have in their seed. Another puzzle there is refused at once.
    indices: HashSet<u64>,
    pub(super) seed: Option<u64>,
    pub(super) refusal: String,
}

impl RequiredPuzzles {
    fn new(puzzles: Vec<String>, identify: fn(&Entry) -> String, refusal: anyhow::Error) -> Self {
        let mut left = HashMap::new();
        puzzles.into_iter().for_each(|puzzle| *left.entry(puzzle).or_default() += 1);
        Self { left, identify, indices: HashSet::new(), seed: None, refusal: refusal.to_string() }
    }

    /// A file whose puzzles cannot be listed is refused.
    pub(super) fn of_key(path: &Path) -> anyhow::Result<Self> {
        let mut indices = HashSet::new();
        let (seed, puzzles) = if format_of_file(path).is_some_and(Format::is_drawing) {
            let bytes = fs::read(path)?;
            read_stamp(&bytes).unwrap_or_else(|| (printed_seed(&bytes), Vec::new()))
        } else {
            let (entries, has_more) = boards(path)?;
            indices.extend(entries.iter().filter_map(|entry| entry.index));
            let puzzles = entries.iter().filter(|_| !has_more).map(key_fingerprint);
            (entries.iter().find_map(|entry| entry.seed), puzzles.collect())
        };
        let of_seed = seed.map(|seed| format!(" of --seed {seed}")).unwrap_or_default();
        let reason = match (seed, puzzles.is_empty()) {
            (None, true) => "is no key that snlgen wrote".to_owned(),
            (_, true) => format!("is a key{of_seed} that cannot be compared with the new one"),
            (_, false) => format!("is a key{of_seed} with records that the new one would not hold"),
        };
        let refusal = would_lose(path, &reason, "give the new puzzles a file of their own");
        ensure!(!puzzles.is_empty(), refusal);
        Ok(Self { indices, seed, ..Self::new(puzzles, key_fingerprint, refusal) })
    }

    /// The boards that were added to a corpus, which is to be written anew in `format`.
    pub(super) fn of_corpus(path: &Path, format: Format) -> anyhow::Result<Self> {
        let (entries, has_more) = boards(path)?;
        // The text around the boards of unit tests is snlgen's own.
        if has_more && format.framework().is_none() {
            let reason = "holds text that corpus build would not write again";
            return Err(would_lose(path, reason, "name another file"));
        }
        let added = added_boards(entries);
        let name = added.iter().find_map(|entry| entry.name.as_deref());
        let such_as =
            name.map_or(String::new(), |name| format!(", such as those of {},", quoted(name)));
        let reason =
            format!("holds boards or fields{such_as} that corpus build would not write again");
        let has_fields = format.framework().is_none() && added.iter().any(|entry| !entry.is_bare());
        ensure!(
            !has_fields || format == Format::Jsonl,
            would_lose(path, &reason, "name another file")
        );
        let identify = if has_fields { record } else { |entry: &Entry| entry.board.to_string() };
        let refusal = would_lose(path, &reason, "carry them over by naming it in --keep too");
        Ok(Self::new(
            HashSet::<String>::from_iter(added.iter().map(identify)).into_iter().collect(),
            identify,
            refusal,
        ))
    }

    /// The named boards that were added to a file, as by `judge --save` or `corpus add-crash`.
    pub(super) fn of_saved_boards(path: &Path) -> anyhow::Result<Self> {
        let (entries, _) = boards(path)?;
        let saved = added_boards(entries).into_iter().filter(|entry| entry.name.is_some());
        let reason = "holds saved boards that the new file would not";
        let refusal = would_lose(path, reason, "name another file");
        Ok(Self::new(
            saved.map(|entry| key_fingerprint(&entry)).collect(),
            key_fingerprint,
            refusal,
        ))
    }

    pub(super) fn mark_written(&mut self, entry: &Entry) -> anyhow::Result<()> {
        let has_old_index = entry.index.is_some_and(|index| self.indices.contains(&index));
        match self.left.get_mut(&(self.identify)(entry)) {
            Some(count) => *count = count.saturating_sub(1),
            None => ensure!(!has_old_index, self.refusal.clone()),
        }
        Ok(())
    }

    /// Whether no puzzle is left to be written.
    pub(super) fn is_met(&self) -> bool {
        self.left.values().all(|&count| count == 0)
    }

    pub(super) fn finish(&self) -> anyhow::Result<()> {
        ensure!(self.is_met(), self.refusal.clone());
        Ok(())
    }
}

fn record(entry: &Entry) -> String {
    let mut record = Vec::new();
    jsonl::write(entry, &mut record);
    String::from_utf8_lossy(&record).into_owned()
}

/// Tells a key's record from any other. Stamps hold these, so it must never change.
fn key_fingerprint(entry: &Entry) -> String {
    let set = entry.set.as_ref().map(ToString::to_string);
    let own = Vec::from_iter(entry.other_fields.iter().filter(|(key, _)| *key != "stars"));
    let (board, student) = (entry.board.to_string(), (&entry.student, &entry.gradebook));
    let record = (board, set, entry.puzzle, student, &entry.name, own);
    fingerprint(&serde_json::json!(record).to_string())
}

pub(super) fn stamp(entries: &[Entry]) -> String {
    let seed = entries.first().and_then(|first| first.seed).unwrap_or(0);
    let puzzles = Vec::from_iter(entries.iter().map(key_fingerprint)).join(" ");
    format!("{STAMP_PREFIX}, seed {seed}: {puzzles}{}", old_key::stamp(entries, seed))
}

/// The seed and the puzzles, if a drawing has a stamp.
fn read_stamp(bytes: &[u8]) -> Option<(Option<u64>, Vec<String>)> {
    let text =
        String::from_utf8_lossy(&bytes[memchr::memmem::find(bytes, STAMP_PREFIX.as_bytes())?..]);
    let found = Regex::new(r"^[^,]*, seed (\d+): ([0-9a-f ]+)").ok()?.captures(&text)?;
    Some((found[1].parse().ok(), found[2].split_whitespace().map(str::to_owned).collect()))
}

/// A key from 0.1.0 has no stamp. It is known by the command in its small print, which students'
/// pages lack.
pub(super) fn is_drawn_key(bytes: &[u8]) -> bool {
    let names_sets = |page: String| page.contains(" --students ") || page.contains(" --roster ");
    read_stamp(bytes).is_some() || names_sets(first_page(bytes))
}

fn printed_seed(bytes: &[u8]) -> Option<u64> {
    let page = first_page(bytes);
    page.split_once("--seed ")?.1.split(|it: char| !it.is_ascii_digit()).next()?.parse().ok()
}

/// The source of an SVG, or of a PDF's first page, which is its first stream.
fn first_page(bytes: &[u8]) -> String {
    let stream = memchr::memmem::find(bytes, b"stream\n").map(|at| &bytes[at + "stream\n".len()..]);
    let inflate = |it| miniz_oxide::inflate::decompress_to_vec_zlib_with_limit(it, 1 << 24).ok();
    String::from_utf8_lossy(stream.and_then(inflate).as_deref().unwrap_or(bytes)).into_owned()
}

pub(super) fn holds_only_boards(path: &Path) -> anyhow::Result<bool> {
    boards(path).map(|(_, has_more)| !has_more)
}

/// The boards of a file, and whether it holds anything else.
fn boards(path: &Path) -> anyhow::Result<(Vec<Entry>, bool)> {
    let options = Options { reports_other_text: true, ..Options::default() };
    let Ok(readings) = read::all(File::open(path)?, options) else { return Ok((Vec::new(), true)) };
    let count = readings.len();
    let entry = |reading| if let Reading::Board(it) = reading { Some(it.entry) } else { None };
    let entries = Vec::from_iter(readings.into_iter().filter_map(entry));
    let has_more = entries.len() < count;
    Ok((entries, has_more))
}
