//! Opening a user's file, reading it as text, and naming it in messages.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use anyhow::{Context, anyhow, bail, ensure};
use snlgen::internal::format::read::Excerpt;
use snlgen::internal::format::{SAVE_AS_UTF_8, decode};
use snlgen::internal::text::printable;

use crate::console;
use crate::flags;

/// Extensions of the files that people keep beside their tables and boards.
pub(crate) const NOT_TEXT: &str =
    "pdf html htm svg png jpg jpeg heic gif doc docx odt rtf pages xls xlsx ods numbers zip";

#[derive(Debug, thiserror::Error)]
#[error("{name} is over {max_mib} MiB; split it")]
pub(crate) struct TooLong {
    name: String,
    max_mib: usize,
}

/// A file's name and its whole text. Bytes that do not decode become U+FFFD.
pub(crate) fn read_text(path: &Path, max_mib: usize) -> anyhow::Result<(String, String)> {
    let bytes = read_up_to(decode::reader(open(path)?), path, max_mib)?;
    Ok((name(path), decode::text(&bytes).0.into_owned()))
}

/// A file's bytes, as they are.
pub(crate) fn read_bytes(path: &Path, max_mib: usize) -> anyhow::Result<Vec<u8>> {
    read_up_to(open(path)?, path, max_mib)
}

fn read_up_to(file: impl Read, path: &Path, max_mib: usize) -> anyhow::Result<Vec<u8>> {
    let (name, mut bytes, limit) = (name(path), Vec::new(), max_mib << 20);
    file.take(limit as u64)
        .read_to_end(&mut bytes)
        .with_context(|| format!("cannot read {name}"))?;
    ensure!(bytes.len() < limit, TooLong { name, max_mib });
    Ok(bytes)
}

/// Refuses a text in which any character did not decode.
pub(crate) fn ensure_decoded(name: &str, text: &str) -> anyhow::Result<()> {
    match text.lines().position(decode::is_garbled) {
        Some(line) => bail!("{name}:{}: this line cannot be read; {SAVE_AS_UTF_8}", line + 1),
        None => Ok(()),
    }
}

/// A file's name, as messages give it.
pub(crate) fn name(path: &Path) -> String {
    if path == Path::new("-") {
        "<stdin>".to_owned()
    } else {
        printable(&path.display().to_string())
    }
}

pub(super) fn open(path: &Path) -> anyhow::Result<Box<dyn Read + Send>> {
    if path == Path::new("-") {
        if io::stdin().is_terminal() {
            console::note("Reading standard input. Paste, then press Enter and Ctrl-D.");
        }
        return Ok(Box::new(io::stdin()));
    }
    let name = name(path);
    ensure!(!path.is_dir(), "{name} is a folder; name the file in it");
    Ok(Box::new(File::open(path).with_context(|| format!("cannot open {name}"))?))
}

/// In the `file:line:column` form that editors follow.
pub(crate) fn located(name: &str, message: &str, place: &Excerpt) -> anyhow::Error {
    anyhow!("{name}:{}:{}: {}\n{place}", place.line, place.column, flags::in_message(message))
}

pub(crate) fn has_extension(path: &Path, extensions: &str) -> bool {
    let own = path.extension().unwrap_or_default();
    extensions.split(' ').any(|extension| own.eq_ignore_ascii_case(extension))
}
