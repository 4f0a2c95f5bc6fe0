//! What is wrong with an input, and where.

use std::ops::RangeInclusive;
use std::{fmt, io};

use unicode_width::UnicodeWidthStr;

#[derive(Debug, thiserror::Error)]
pub enum ReadError {
    #[error(transparent)]
    Io(io::Error),
    #[error("found no board; write one as [[-1,-1],[-1,-1]], or as rows of numbers")]
    NoBoard,
    #[error("{}:{}: {}\n{}", .1.line, .1.column, .0.message, .1)]
    Broken(Notice, Box<Excerpt>),
}

/// Something to tell the user about some lines.
#[derive(Debug, PartialEq)]
pub struct Notice {
    pub lines: RangeInclusive<usize>,
    pub message: String,
}

/// A fault's place, counted from 1, and the text around it.
#[derive(Debug)]
pub struct Excerpt {
    line: usize,
    column: usize,
    /// The text before the fault, the fault, and the text after it, all on one line.
    parts: [String; 3],
}

impl Excerpt {
    /// Characters to show of each part.
    const WIDTH: usize = 36;

    pub(super) fn new(line: usize, column: usize, [before, fault, after]: [&str; 3]) -> Self {
        let visible = |letter: char| match letter {
            '\t' => ' ',
            _ if letter.is_control() => char::REPLACEMENT_CHARACTER,
            _ => letter,
        };
        let clip = |letters: &mut dyn Iterator<Item = char>| {
            let mut kept: String = letters.take(Self::WIDTH).map(visible).collect();
            kept.extend(letters.next().map(|_| '…'));
            kept
        };
        let before = clip(&mut before.chars().rev()).chars().rev().collect();
        let fault = clip(&mut fault.chars());
        let after = if fault.ends_with('…') { String::new() } else { clip(&mut after.chars()) };
        Self { line, column, parts: [before, fault, after] }
    }
}

impl fmt::Display for Excerpt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [before, fault, after] = &self.parts;
        let gutter = " ".repeat(self.line.to_string().len());
        writeln!(f, " {} | {before}{fault}{after}", self.line)?;
        write!(f, " {gutter} | {}{}", " ".repeat(before.width()), "^".repeat(fault.width().max(1)))
    }
}
