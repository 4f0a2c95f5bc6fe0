//! `--split DIR`: a file for each student's set.

use std::collections::HashSet;
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::Context;

use super::drafts::Drafts;
use super::file::WholeFile;
use crate::cli::{console, input};
use crate::format::{Entry, Format, Set};

/// File systems allow 255 bytes, and Moodle and Canvas add to a name.
const MOST_BYTES: usize = 120;

pub(in crate::cli) struct SplitFiles {
    pub(super) directory: PathBuf,
    format: Format,
    written: HashSet<PathBuf>,
    drafts: Drafts,
}

impl SplitFiles {
    pub(super) fn create(directory: &Path, format: Format) -> anyhow::Result<Self> {
        fs::create_dir_all(directory)
            .with_context(|| format!("cannot use {} as a directory", directory.display()))?;
        Ok(Self {
            directory: directory.to_owned(),
            format,
            written: HashSet::new(),
            drafts: Drafts::default(),
        })
    }

    /// Adds the file of the set that this entry is in.
    pub(super) fn add(&mut self, entry: &Entry, bytes: &[u8]) -> anyhow::Result<()> {
        let path = self.directory.join(format!("{}.{}", stem(entry), self.format.name()));
        let written = WholeFile::create(&path)
            .and_then(|mut file| file.write_all(bytes).and_then(|()| file.finish()));
        self.drafts.add(written.with_context(|| format!("cannot write {}", path.display()))?);
        self.written.insert(path);
        Ok(())
    }

    /// Other sheets in the directory stay, as they must when one set is made again. A note says so.
    pub(super) fn finish(self) -> Drafts {
        let is_old_sheet = |path: &PathBuf| {
            let name = path.file_name().unwrap_or_default().as_encoded_bytes();
            name.first().is_some_and(u8::is_ascii_digit)
                && path.extension().is_some_and(|extension| extension == self.format.name())
                && !self.written.contains(path)
        };
        let paths =
            fs::read_dir(&self.directory).into_iter().flatten().flatten().map(|entry| entry.path());
        let old = Vec::from_iter(paths.filter(is_old_sheet));
        if let Some(first) = old.iter().min() {
            let more =
                if old.len() > 1 { format!(" and {} more", old.len() - 1) } else { String::new() };
            console::note(format_args!(
                "Left from an earlier run, and in no key of this one: {}{more}.",
                input::name(first)
            ));
        }
        self.drafts
    }
}

/// `003 Ann Lee`, which sorts in the roster's order.
fn stem(entry: &Entry) -> String {
    let set = match &entry.set {
        Some(Set::Number(number)) => format!("{number:03}"),
        other => format!("Set {}", other.as_ref().map(Set::to_string).unwrap_or_default()),
    };
    safe_stem(&format!("{set} {}", entry.student.as_deref().unwrap_or_default()))
}

/// The text as a file's name, with no sign that means something to a file system or a shell.
pub(in crate::cli) fn safe_stem(text: &str) -> String {
    let is_unsafe = |letter: char| {
        let turns_text_round = matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        letter.is_whitespace()
            || letter.is_control()
            || turns_text_round
            || (letter.is_ascii_punctuation() && letter != '-')
    };
    let words = Vec::from_iter(text.split(is_unsafe).filter(|word| !word.is_empty())).join(" ");
    let fitting = words.char_indices().take_while(|(at, _)| *at < MOST_BYTES);
    fitting.map(|(_, letter)| letter).collect::<String>().trim_end().to_owned()
}
