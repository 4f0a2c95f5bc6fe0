//! What an output of boards must not replace: a key to other puzzles, boards that were added to a
//! corpus, source code, and whatever solving a file in place would drop.

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Read};
use std::path::{Path, PathBuf};

use anyhow::{bail, ensure};
use snlgen::internal::format::Format;
use snlgen::internal::format::read::{Options, Pieces, Reading};
use snlgen::internal::format::unit_tests::Framework;
use snlgen::internal::text::fingerprint;

use super::choose::{format_of_file, is_source_code};
use super::paths::target_of;
use super::required::{self, RequiredPuzzles};
use super::transaction::{Transaction, would_lose};
use crate::input;

/// Stands on the last line of our unit tests, before a fingerprint of the other lines.
const CHECKSUM_PREFIX: &str = "snlgen replaces this file only while it is unchanged:";

/// Where a run's boards come from. It decides what they may replace.
#[derive(Clone, Copy)]
pub(crate) enum BoardOrigin<'a> {
    /// `is_for_students` hides the seed, and the answers unless `--answers` is given.
    /// `hides_answers` hides answers in text output only.
    Generator { seed: u64, keys: &'a [PathBuf], is_for_students: bool, hides_answers: bool },
    /// The run's inputs, read with these options. They may be written anew.
    Files(Options),
    /// `corpus build`.
    Corpus,
}

/// Fails if replacing the file at `path` would lose something. `is_key` says that the new file is a
/// key. If the answer depends on the new boards, it returns the puzzles that they must include.
pub(super) fn check(
    path: &Path,
    format: Format,
    origin: BoardOrigin<'_>,
    is_key: bool,
) -> anyhow::Result<Option<RequiredPuzzles>> {
    if is_source_code(path) || format.framework().is_some() {
        check_source_code(path)?;
        let is_corpus = matches!(origin, BoardOrigin::Corpus);
        return is_corpus.then(|| RequiredPuzzles::of_corpus(path, format)).transpose();
    }
    if is_key || looks_like_a_key(path)? {
        let key = RequiredPuzzles::of_key(path)?;
        let may_be_the_same = match origin {
            BoardOrigin::Generator { seed, .. } => key.seed.is_none_or(|old| old == seed),
            BoardOrigin::Files(_) => true,
            BoardOrigin::Corpus => false,
        };
        ensure!(may_be_the_same && (is_key || format == Format::Jsonl), key.refusal);
        return Ok(Some(key));
    }
    if input::has_extension(path, "csv") && !first_line(path)?.starts_with('{') {
        return Err(would_lose(path, "holds no records", "name another file"));
    }
    match origin {
        // Text output cannot be read back, so its old file is checked only if it holds nothing but
        // readable boards.
        BoardOrigin::Corpus
            if format.notation().is_some()
                || format == Format::Text && required::holds_only_boards(path)? =>
        {
            RequiredPuzzles::of_corpus(path, format).map(Some)
        }
        _ if holds_a_saved_record(path)? => {
            let saved = RequiredPuzzles::of_saved_boards(path)?;
            let can_keep_them = matches!(origin, BoardOrigin::Files(_)) && format == Format::Jsonl;
            ensure!(can_keep_them || saved.is_met(), saved.refusal);
            Ok(Some(saved))
        }
        _ => Ok(None),
    }
}

fn looks_like_a_key(path: &Path) -> anyhow::Result<bool> {
    if matches!(format_of_file(path), Some(Format::Pdf | Format::Svg)) {
        return Ok(required::is_drawn_key(&fs::read(path)?));
    }
    Ok(first_line(path)?.contains("\"set\":"))
}

/// `judge --save` writes a `why`. `corpus add-crash` writes a `name` but no `size`, which every record
/// from `solve` has. No line is parsed, since an ordinary output may be very large.
fn holds_a_saved_record(path: &Path) -> anyhow::Result<bool> {
    for line in BufReader::new(File::open(path)?).split(b'\n') {
        let line = line?;
        let has = |key: &str| memchr::memmem::find(&line, key.as_bytes()).is_some();
        if has("\"name\":") && (has("\"why\":") || !has("\"size\":")) {
            return Ok(true);
        }
    }
    Ok(false)
}

fn first_line(path: &Path) -> anyhow::Result<String> {
    let mut line = Vec::new();
    BufReader::new(File::open(path)?.take(1 << 16)).read_until(b'\n', &mut line)?;
    Ok(String::from_utf8_lossy(&line).into_owned())
}

/// Unit tests with a last line by which a later run can tell that nobody has edited them.
pub(super) fn with_checksum(framework: Framework, tests: &[u8]) -> Vec<u8> {
    let comment = if framework == Framework::Pytest { "#" } else { "//" };
    let line =
        format!("\n{comment} {CHECKSUM_PREFIX} {}\n", checksum(&String::from_utf8_lossy(tests)));
    [tests, line.as_bytes()].concat()
}

/// Line ends and blank lines do not count, since Git and editors change them.
fn checksum(text: &str) -> String {
    let lines = text.lines().filter(|line| !line.is_empty() && !line.contains(CHECKSUM_PREFIX));
    fingerprint(&Vec::from_iter(lines).join("\n"))
}

fn check_source_code(path: &Path) -> anyhow::Result<()> {
    let text = String::from_utf8_lossy(&fs::read(path)?).into_owned();
    let is_ours = text.lines().next().is_some_and(|first| first.contains(", written by snlgen."));
    let reason = match text.split_once(CHECKSUM_PREFIX) {
        Some((_, stored)) if stored.contains(&checksum(&text)) => return Ok(()),
        Some(_) => "has been edited",
        None if is_ours => "has no checksum to show that it was not edited",
        None => "is source code that snlgen did not write",
    };
    Err(would_lose(path, reason, "name another file"))
}

/// Returns whether `path` is an input of `solve`, and if so, lets the transaction overwrite it.
/// Fails if rewriting it would lose something. With `may_lose_fields`, losing a record's fields is
/// allowed.
pub(super) fn allow_rewriting_input(
    path: &Path,
    format: Format,
    origin: BoardOrigin<'_>,
    may_lose_fields: bool,
    transaction: &mut Transaction,
) -> anyhow::Result<bool> {
    let (BoardOrigin::Files(options), name) = (origin, input::name(path)) else { return Ok(false) };
    if !(path.is_file() && target_of(path)?.is_some() && transaction.allow_overwrite(path)) {
        return Ok(false);
    }
    ensure!(
        format.notation().is_some(),
        "{name} would be replaced by {} output, which cannot be read back; name another file, or \
         pass -f jsonl",
        format.name()
    );
    let options = Options { reports_other_text: true, keeps_solved_fields: true, ..options };
    for piece in Pieces::new(File::open(path)?, options) {
        for reading in piece?() {
            let line = match reading {
                Reading::Board(found) => match found.entry.lost_field(format == Format::Jsonl) {
                    Some(field) if !may_lose_fields => {
                        let reason =
                            format!("would lose its field \"{field}\" on line {}", found.line);
                        ensure!(!transaction.is_forced(), "{name} {reason}; name another folder");
                        bail!(would_lose(path, &reason, "name another file"))
                    }
                    _ => continue,
                },
                Reading::Unread { lines, .. } | Reading::Broken { lines, .. } => *lines.start(),
                Reading::OtherText { line } => line,
            };
            bail!(
                "{name}:{line}: replacing it would lose what was not read here; name another file"
            );
        }
    }
    Ok(true)
}
