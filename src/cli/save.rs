//! One more board in a user's own corpus.

use std::fs;
use std::io::{ErrorKind, Write};
use std::path::Path;

use anyhow::{Context, ensure};

use super::console;
use super::input::located;
use crate::board::Board;
use crate::format::leetcode;
use crate::format::read::{Options, ReadError, Reader, Reading};

/// A file of one board a line, read and found fit to add to.
pub(super) struct SavedBoards {
    text: Vec<u8>,
    boards: Vec<Board>,
}

impl SavedBoards {
    /// A file that is not there counts as empty.
    pub(super) fn read(path: &Path) -> anyhow::Result<Self> {
        let name = path.display().to_string();
        let text = match fs::read(path) {
            Err(error) if error.kind() == ErrorKind::NotFound => Vec::new(),
            other => other.with_context(|| format!("cannot read {name}"))?,
        };
        let mut boards = Vec::new();
        for item in Reader::new(&text[..], Options::default())? {
            match item {
                Ok(Reading::Board(found)) => boards.push(found.entry.board),
                Ok(Reading::Unread(_)) | Err(ReadError::NoBoard) => {}
                Err(error) => return Err(located(&name, error)),
            }
        }
        let saved = Self { text, boards };
        let is_json = |line: &[u8]| serde_json::from_slice::<serde_json::Value>(line).is_ok();
        ensure!(
            saved.lines().all(is_json) && saved.lines().count() == saved.boards.len(),
            "{name} is not one JSON board a line, so adding to it would spoil it; name a new file, \
             or convert this one with `snlgen solve {name} -o NEW.jsonl`"
        );
        Ok(saved)
    }

    pub(super) fn is_empty(&self) -> bool {
        self.boards.is_empty()
    }

    fn lines(&self) -> impl Iterator<Item = &[u8]> {
        let text = self.text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&self.text);
        text.split(|&byte| byte == b'\n').map(<[u8]>::trim_ascii).filter(|line| !line.is_empty())
    }

    /// Adds the board's `record`, or its matrix if that is what the file holds, and says so.
    pub(super) fn add(path: &Path, board: &Board, record: &[u8]) -> anyhow::Result<()> {
        let cannot_write = || format!("cannot write {}", path.display());
        // Appending cannot lose another run's board. The lock keeps two runs from adding the same one.
        let mut file =
            fs::File::options().append(true).create(true).open(path).with_context(cannot_write)?;
        #[cfg(unix)]
        let _ = rustix::fs::flock(&file, rustix::fs::FlockOperation::LockExclusive);
        let saved = Self::read(path)?;
        if saved.boards.contains(board) {
            console::note(format_args!("The board is already in {}.", path.display()));
            return Ok(());
        }
        let mut line =
            Vec::from_iter(saved.text.last().filter(|&&last| last != b'\n').map(|_| b'\n'));
        if saved.lines().next().is_some_and(|line| line.starts_with(b"[")) {
            leetcode::write(board, &mut line);
        } else {
            line.extend(record);
        }
        // Half a line would spoil the file.
        let undo = |file: &fs::File| _ = file.set_len(saved.text.len() as u64);
        file.write_all(&line).inspect_err(|_| undo(&file)).with_context(cannot_write)?;
        console::note(format_args!("The board was added to {}.", path.display()));
        Ok(())
    }
}
