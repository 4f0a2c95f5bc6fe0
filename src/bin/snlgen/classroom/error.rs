//! A fault on one line of a teacher's or a student's file.

use snlgen::internal::format::{SAVE_AS_UTF_8, decode};
use snlgen::internal::text::quoted;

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
