//! `--split DIR`: a file for each student's set, or for each puzzle of a book.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use snlgen::internal::format::{Format, Set};

use super::drawing::Drawing;
use super::transaction::Transaction;
use crate::{console, input};
use snlgen::internal::text::is_direction_control;

/// File systems allow 255 bytes, and Moodle and Canvas add to a name.
const MAX_BYTES: usize = 120;

/// Other sheets in the folder stay, as they must when one set is made again. A note says so, except
/// for a book, whose parts share their folder.
pub(super) fn write(
    drawing: Drawing,
    folder: &Path,
    format: Format,
    transaction: &mut Transaction,
) -> anyhow::Result<()> {
    let (mut written, is_book) = (HashSet::new(), drawing.is_book());
    drawing.paint_apart(|set, student, bytes| {
        let path = folder.join(format!("{}.{}", stem(set, student), format.name()));
        transaction.claim(&path, || Ok(()))?;
        let draft = transaction.write_draft(folder, bytes)?;
        transaction.schedule_move(draft, &path).map(|()| _ = written.insert(path))
    })?;
    let is_old_set_file = |path: &PathBuf| {
        let name = path.file_name().unwrap_or_default().as_encoded_bytes();
        name.first().is_some_and(u8::is_ascii_digit)
            && path.extension().is_some_and(|extension| extension == format.name())
            && !written.contains(path)
    };
    let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let old = Vec::from_iter(paths.filter(is_old_set_file));
    if let Some(first) = old.iter().min().filter(|_| !is_book) {
        let more =
            if old.len() > 1 { format!(" and {} more", old.len() - 1) } else { String::new() };
        console::note(format_args!(
            "Left from an earlier run, and in no key of this one: {}{more}.",
            input::name(first)
        ));
    }
    Ok(())
}

/// `003 Ann Lee`, which sorts in the roster's order.
fn stem(set: &Set, student: Option<&str>) -> String {
    let set = match set {
        Set::Number(number) => format!("{number:03}"),
        Set::Name(name) => format!("Set {name}"),
    };
    safe_stem(&format!("{set} {}", student.unwrap_or_default()))
}

/// The text as a file's name, with no character that means something to a file system or a shell.
pub(crate) fn safe_stem(text: &str) -> String {
    let is_unsafe = |ch: char| {
        ch.is_whitespace()
            || ch.is_control()
            || is_direction_control(ch)
            || (ch.is_ascii_punctuation() && ch != '-')
    };
    let words = Vec::from_iter(text.split(is_unsafe).filter(|word| !word.is_empty())).join(" ");
    let fitting = words.char_indices().take_while(|(at, _)| *at < MAX_BYTES);
    fitting.map(|(_, ch)| ch).collect::<String>().trim_end().to_owned()
}
