//! What an output of boards must not replace: a key to other puzzles, boards that were added to a
//! corpus, source code, and whatever solving a file in place would drop.

use std::collections::HashMap;
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{bail, ensure};
use regex_lite::Regex;

use super::choose::{format_of_file, is_source_code};
use super::transaction::would_lose;
use crate::class::fingerprint;
use crate::cli::input;
use crate::format::read::{self, Options, Pieces, Reading};
use crate::format::{Entry, Format, unit_tests};

/// Starts the text by which a drawn key says what it holds.
const STAMP: &str = "snlgen key";
/// Enough of a file to hold its first record, or the comment at its top.
const HEAD: u64 = 16 << 10;

/// Puzzles of an old file, which its replacement must hold too. They are ticked off as it is written.
pub(super) struct MustStay {
    /// How often each puzzle is still to come.
    left: HashMap<String, usize>,
    identify: fn(&Entry) -> String,
    /// The fingerprint at each index of a generated key, so that another board there is refused at once.
    by_index: HashMap<u64, String>,
    refusal: (PathBuf, String, String),
}

impl MustStay {
    fn new(
        path: &Path,
        puzzles: impl Iterator<Item = String>,
        identify: fn(&Entry) -> String,
        [holds, advice]: [String; 2],
    ) -> Self {
        let mut left = HashMap::new();
        puzzles.for_each(|puzzle| *left.entry(puzzle).or_default() += 1);
        Self { left, identify, by_index: HashMap::new(), refusal: (path.into(), holds, advice) }
    }

    /// The puzzles of the key at `path`, and its seed if that is known. `None` if the file is not known
    /// to be a key, unless `is_key` says that it should be one.
    pub(super) fn of_key(path: &Path, is_key: bool) -> anyhow::Result<Option<(Self, Option<u64>)>> {
        let (mut entries, mut puzzles) = (Vec::new(), Vec::new());
        let seed;
        if matches!(format_of_file(path), Some(Format::Pdf | Format::Svg)) {
            let bytes = fs::read(path)?;
            let stamp = Regex::new(&format!(r"{STAMP}, seed (\d+): ([0-9a-f ]+)"))?;
            match stamp.captures(&String::from_utf8_lossy(&bytes)) {
                Some(found) => {
                    seed = found[1].parse().ok();
                    puzzles.extend(found[2].split_whitespace().map(str::to_owned));
                }
                None if is_key => seed = printed_seed(&bytes),
                None => return Ok(None),
            }
        } else if is_key || head(path)?.lines().next().is_some_and(|it| it.contains("\"set\":")) {
            entries = boards(path)?.unwrap_or_default();
            puzzles.extend(entries.iter().map(of_puzzle));
            seed = entries.iter().find_map(|entry| entry.seed);
        } else {
            return Ok(None);
        }
        let holds = match seed {
            Some(seed) => {
                format!("is the key to puzzles of --seed {seed} that the new one may lack")
            }
            None if puzzles.is_empty() => "is no key that snlgen wrote".to_owned(),
            None => "is the key to puzzles that the new one lacks".to_owned(),
        };
        let advice = "name another file, or repeat the command that made it".to_owned();
        let mut key = Self::new(path, puzzles.iter().cloned(), of_puzzle, [holds, advice]);
        key.by_index.extend(entries.iter().filter_map(|it| Some((it.index?, of_puzzle(it)))));
        ensure!(!puzzles.is_empty(), key.refusal());
        Ok(Some((key, seed)))
    }

    /// The boards at `path` that `corpus build` did not make, as `added` tells them.
    pub(super) fn of_corpus(
        path: &Path,
        added: fn(&[Entry]) -> Vec<&Entry>,
    ) -> anyhow::Result<Self> {
        let holds = |what: &str| format!("holds {what} that corpus build would not write again");
        let advice = "name another file".to_owned();
        let Some(entries) = boards(path)? else {
            return Err(would_lose(path, &holds("text"), &advice));
        };
        let (added, identify) = (added(&entries), |entry: &Entry| entry.board.to_string());
        let first = added.first().and_then(|first| first.name.as_deref()).map(crate::class::quoted);
        let holds =
            holds(&first.map_or("boards".into(), |name| format!("boards, such as {name},")));
        let corpus =
            Self::new(path, added.iter().map(|it| identify(it)), identify, [holds, advice]);
        // Only a bare board, or one from `--against`, can come again as it is.
        let may_stay = |entry: &&Entry| {
            entry.name.as_ref().map_or(!entry.has_own_fields(), |it| it.starts_with("against-"))
        };
        ensure!(added.iter().all(may_stay), corpus.refusal());
        Ok(corpus)
    }

    pub(super) fn tick_off(&mut self, entry: &Entry) -> anyhow::Result<()> {
        let puzzle = (self.identify)(entry);
        let old = entry.index.and_then(|index| self.by_index.get(&index));
        ensure!(old.is_none() || self.left.contains_key(&puzzle), self.refusal());
        self.left.entry(puzzle).and_modify(|count| *count = count.saturating_sub(1));
        Ok(())
    }

    pub(super) fn finish(&self) -> anyhow::Result<()> {
        ensure!(self.left.values().all(|&count| count == 0), self.refusal());
        Ok(())
    }

    pub(super) fn refusal(&self) -> anyhow::Error {
        would_lose(&self.refusal.0, &self.refusal.1, &self.refusal.2)
    }
}

/// Tells a key's record from any other. Drawn keys hold these, so it must never change.
fn of_puzzle(entry: &Entry) -> String {
    let (set, own) = (entry.set.as_ref().map(ToString::to_string), entry.other_fields.iter());
    let own = Vec::from_iter(own.filter(|(key, _)| *key != "stars"));
    let record = (entry.board.to_string(), set, entry.puzzle, &entry.student, &entry.name, own);
    fingerprint(&serde_json::json!(record).to_string())
}

/// What a drawn key says of itself, where a reader does not see it.
pub(super) fn stamp(entries: &[Entry]) -> String {
    let seed = entries.first().and_then(|first| first.seed).unwrap_or(0);
    format!("{STAMP}, seed {seed}: {}", Vec::from_iter(entries.iter().map(of_puzzle)).join(" "))
}

/// The seed in the small print of a drawing. A PDF's first stream is its first page.
fn printed_seed(bytes: &[u8]) -> Option<u64> {
    let stream = memchr::memmem::find(bytes, b"stream\n").map(|at| &bytes[at + "stream\n".len()..]);
    let page = stream
        .and_then(|it| miniz_oxide::inflate::decompress_to_vec_zlib_with_limit(it, 1 << 24).ok());
    let text = String::from_utf8_lossy(page.as_deref().unwrap_or(bytes));
    text.split_once("--seed ")?.1.split(|it: char| !it.is_ascii_digit()).next()?.parse().ok()
}

fn head(path: &Path) -> anyhow::Result<String> {
    let mut bytes = Vec::new();
    File::open(path)?.take(HEAD).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

/// The boards of a file. `None` if it holds anything else.
fn boards(path: &Path) -> anyhow::Result<Option<Vec<Entry>>> {
    let options = Options { reports_other_text: true, ..Options::default() };
    let entry =
        |reading| if let Reading::Board(found) = reading { Some(found.entry) } else { None };
    Ok(read::all(File::open(path)?, options)
        .ok()
        .and_then(|all| all.into_iter().map(entry).collect()))
}

/// Refuses to replace source code, unless it is unit tests that snlgen wrote.
pub(super) fn check_source_code(path: &Path, format: Format) -> anyhow::Result<()> {
    let is_code = is_source_code(path) || format.framework().is_some();
    if is_code && !unit_tests::is_ours(&head(path)?) {
        return Err(would_lose(
            path,
            "is source code that snlgen did not write",
            "name another file",
        ));
    }
    Ok(())
}

/// Refuses to write an input of `solve` anew, unless that loses nothing. Only its records' fields
/// can be given up, by `may_lose_fields`.
pub(super) fn check_in_place(
    path: &Path,
    format: Format,
    options: Options,
    may_lose_fields: bool,
) -> anyhow::Result<()> {
    let name = input::name(path);
    ensure!(
        format.notation().is_some(),
        "{name} would be replaced by {} output, which cannot be read back; name another file, or pass -f jsonl",
        format.name()
    );
    let options = Options { reports_other_text: true, keeps_solved_fields: true, ..options };
    for piece in Pieces::new(File::open(path)?, options) {
        for reading in piece?() {
            let line = match reading {
                Reading::Board(found) => match found.entry.lost_field(format == Format::Jsonl) {
                    Some(field) if !may_lose_fields => {
                        let holds = format!(
                            "has a field \"{field}\" on line {} that solving it in place would lose",
                            found.line
                        );
                        return Err(would_lose(path, &holds, "name another file"));
                    }
                    _ => continue,
                },
                Reading::Unread { lines, .. } | Reading::Broken { lines, .. } => *lines.start(),
                Reading::OtherText { line } => line,
            };
            bail!(
                "{name}:{line}: replacing this file would lose what was not read here; name another file"
            );
        }
    }
    Ok(())
}
