//! The names and tables in a teacher's files, shared by rosters, marking and the judge.

pub(crate) mod download;
pub(crate) mod gradebook;
pub(crate) mod heading;
mod name;
pub(crate) mod roster;
pub(crate) mod table;

pub(crate) use name::Name;

use crate::format::{SAVE_AS_UTF_8, decode};
use crate::text::printable;

/// Why a file cannot be used, and how to mend it.
#[derive(Debug, thiserror::Error)]
#[error("{line}: {message}")]
pub(crate) struct LineError {
    line: usize,
    message: String,
}

impl LineError {
    pub(crate) fn new(line: usize, message: impl Into<String>) -> Self {
        Self { line, message: message.into() }
    }

    /// Refuses a name that did not decode.
    pub(crate) fn if_garbled(line: usize, name: &str) -> Result<(), Self> {
        let fault = || Self::new(line, format!("{} cannot be read; {SAVE_AS_UTF_8}", quoted(name)));
        if decode::is_garbled(name) { Err(fault()) } else { Ok(()) }
    }
}

/// A user's text for a message: in quotes, on one line, and cut short if it is long.
pub(crate) fn quoted(text: &str) -> String {
    const MAX_CHARS: usize = 80;
    match text.char_indices().nth(MAX_CHARS) {
        Some((cut, _)) => format!("\"{}...\"", printable(&text[..cut])),
        None => format!("\"{}\"", printable(text)),
    }
}

/// Sixteen hex digits that tell one text from another. Students' saved answers hold them, so the
/// function (FNV-1a) must never change.
pub(crate) fn fingerprint(text: &str) -> String {
    let step = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    format!("{:016x}", text.bytes().fold(0xcbf2_9ce4_8422_2325, step))
}
