//! One more board in a user's own corpus. It is appended at once, outside any transaction, so that
//! neither Ctrl-C nor a run beside this one can lose it.

use std::fs;
use std::io::{ErrorKind, Write};
use std::path::Path;

use anyhow::{Context, bail, ensure};
use snlgen::Board;
use snlgen::internal::format::read::{self, Options, Reading};
use snlgen::internal::format::{Format, leetcode};

use super::choose;
use crate::{console, input};

/// A file of one board a line, read and found fit to add to.
pub(crate) struct SavedBoards {
    text: Vec<u8>,
    boards: Vec<Board>,
}

impl SavedBoards {
    /// A file that is not there counts as empty.
    pub(crate) fn read(path: &Path) -> anyhow::Result<Self> {
        let name = input::name(path);
        let fits = choose::check_extension(path, Format::Jsonl).is_ok() && !choose::is_json(path);
        ensure!(fits, "{name} would get one JSON board a line; end its name in .jsonl");
        let has_folder = path.parent().is_none_or(|it| it == Path::new("") || it.is_dir());
        ensure!(has_folder, "cannot write {name}; make its folder first");
        let text = match fs::read(path) {
            Err(error) if error.kind() == ErrorKind::NotFound => Vec::new(),
            other => other.with_context(|| format!("cannot read {name}"))?,
        };
        let mut boards = Vec::new();
        for reading in read::all(&text[..], Options::default())? {
            match reading {
                Reading::Board(found) if found.entry.set.is_some() => {
                    bail!("{name} is a key, and another board would spoil it; name another file")
                }
                Reading::Board(found) => boards.push(found.entry.board),
                Reading::Broken { message, place, .. } => {
                    return Err(input::located(&name, &message, &place));
                }
                Reading::Unread { .. } | Reading::OtherText { .. } => {}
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

    pub(crate) fn is_empty(&self) -> bool {
        self.boards.is_empty()
    }

    fn lines(&self) -> impl Iterator<Item = &[u8]> {
        let text = self.text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&self.text);
        text.split(|&byte| byte == b'\n').map(<[u8]>::trim_ascii).filter(|line| !line.is_empty())
    }

    /// Adds the board's `record`, or its matrix if that is what the file holds, and says so.
    pub(crate) fn add(path: &Path, board: &Board, record: &[u8]) -> anyhow::Result<()> {
        // A file that is refused must not be made.
        Self::read(path)?;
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
