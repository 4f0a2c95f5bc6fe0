//! The one reader, for boards as people paste or save them. A board is read exactly, or refused.
//!
//! It keeps the rules of `docs/reading.md`. A message names one of the [`Options`] in backticks, as in
//! "pass `size`". The modules are listed in the order of the work.

/// A pattern, compiled once.
macro_rules! regex {
    ($pattern:expr) => {{
        static COMPILED: std::sync::OnceLock<regex_lite::Regex> = std::sync::OnceLock::new();
        COMPILED.get_or_init(|| regex_lite::Regex::new($pattern).expect("our patterns are valid"))
    }};
}

// An input is cut into pieces. A piece that is not in our own format becomes plain text.
mod chars;
mod fast;
mod pasted;
mod pieces;
mod place;
mod text;

// The search for boards, and what its steps share.
mod find;
mod jumps;
mod matrix;
mod parts;
mod words;

// First it takes what is in brackets,
mod brackets;
mod literal;
mod record;

// then what is in the other lines,
mod blocks;
mod columns;
mod jump_lines;
mod jump_lists;
mod line;
mod row;
mod sites;
mod table;

// and last it looks at what is left: code, remarks, numbers that may be sizes, and -1s in no board.
mod calls;
mod changes;
mod remarks;
mod size;
mod statement;
mod strays;

use std::ops::RangeInclusive;

use super::{Entry, Format};
use crate::solve::{answer_number, min_rolls};

pub use pieces::{Piece, Pieces};
pub use place::Excerpt;

/// The most bytes of text that are read whole. Line formats and test files may be any length.
pub const MAX_PASTED: usize = 16 << 20;

#[derive(Clone, Copy, Debug, Default)]
pub struct Options {
    /// The format to read, in place of detection.
    pub from: Option<Format>,
    /// The side of a board that is given as a jump list, from 2 to 20.
    pub size: Option<usize>,
    /// Report text outside boards, as for a file that is about to be replaced.
    pub reports_other_text: bool,
    /// Keep the fields that solving writes anew, such as `path`, among a record's other fields.
    pub keeps_solved_fields: bool,
    /// Some bytes of the text did not decode. The reader sets this itself.
    pub has_undecoded: bool,
}

#[derive(Debug, PartialEq)]
#[allow(clippy::large_enum_variant)] // Nearly all readings are boards.
pub enum Reading {
    Board(ParsedBoard),
    /// Something that may be a board, and why it was not read.
    Unread {
        lines: RangeInclusive<usize>,
        message: String,
    },
    /// A board that cannot be read exactly.
    Broken {
        lines: RangeInclusive<usize>,
        message: String,
        place: Box<Excerpt>,
    },
    /// Text that is no part of a board, if that is to be reported.
    OtherText {
        line: usize,
    },
}

#[derive(Debug, PartialEq)]
pub struct ParsedBoard {
    pub entry: Entry,
    /// The answer that its record claims.
    pub stored_rolls: Option<i64>,
    /// What to tell the user of how it was read.
    pub note: Option<&'static str>,
    pub line: usize,
    /// Below a test count: how many boards are still due, counting this one.
    boards_due: usize,
}

impl ParsedBoard {
    /// What is wrong with the answer that its record claims, if anything is.
    pub fn wrong_rolls(&self) -> Option<String> {
        let (stored, rolls) = (self.stored_rolls?, answer_number(min_rolls(&self.entry.board)));
        (stored != rolls)
            .then(|| format!("the record says {stored} rolls, but the answer is {rolls}"))
    }
}

/// Reads a whole input on this thread.
pub fn all(input: impl std::io::Read, options: Options) -> std::io::Result<Vec<Reading>> {
    // One thread gains nothing from large pieces, and a large buffer slows a short text.
    let pieces = Pieces::with_buffer(8 << 10, input, options).collect::<Result<Vec<_>, _>>()?;
    Ok(pieces.into_iter().flat_map(|read| read()).collect())
}
