//! Boards from the user's files.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow};

use super::console;
use crate::format::Entry;
use crate::format::read::{Layout, ReadError, Reader};
use crate::solve::answer_number;
use crate::solve::min_rolls;
use crate::text::printable;

/// Reads files in turn, and reports each stored answer that is wrong.
pub(super) struct Input {
    layout: Option<Layout>,
    pub(super) has_wrong_answer: bool,
}

impl Input {
    pub(super) fn new(layout: Option<Layout>) -> Self {
        Self { layout, has_wrong_answer: false }
    }

    /// No file, or `-`, is standard input.
    pub(super) fn read(
        &mut self,
        files: &[PathBuf],
        mut take: impl FnMut(Entry) -> anyhow::Result<()>,
    ) -> anyhow::Result<()> {
        let standard_input = [PathBuf::from("-")];
        for path in if files.is_empty() { &standard_input } else { files } {
            let (name, file) = open(path)?;
            for found in Reader::new(file, self.layout) {
                let found = found.map_err(|error| located(&name, error))?;
                if let Some(stored) = found.stored_rolls {
                    let rolls = answer_number(min_rolls(&found.entry.board));
                    if stored != rolls {
                        self.has_wrong_answer = true;
                        console::note(format_args!(
                            "{name}:{}: the record says {stored} rolls, but the answer is {rolls}",
                            found.line
                        ));
                    }
                }
                take(found.entry)?;
            }
        }
        Ok(())
    }
}

pub(super) fn open(path: &Path) -> anyhow::Result<(String, Box<dyn Read>)> {
    if path == Path::new("-") {
        if io::stdin().is_terminal() {
            console::note("Reading standard input. Paste, then press Enter and Ctrl-D.");
        }
        return Ok(("<stdin>".to_owned(), Box::new(io::stdin().lock())));
    }
    let name = printable(&path.display().to_string());
    anyhow::ensure!(
        !path.is_dir(),
        "{name} is a directory; name the files in it, as in {}",
        path.join("*.in").display()
    );
    let file = File::open(path).with_context(|| format!("cannot open {name}"))?;
    Ok((name, Box::new(file)))
}

/// In the `file:line:column` form that editors follow.
pub(super) fn located(name: &str, error: ReadError) -> anyhow::Error {
    match error {
        ReadError::Text { .. } => anyhow!("{name}:{error}"),
        _ => anyhow!("{name}: {error}"),
    }
}
