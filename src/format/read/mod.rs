//! The one reader: boards as people paste or save them, streamed in constant memory.
//!
//! It keeps the rules of `docs/reading.md`. The modules are listed in the order of the work.

// Text becomes letters, words and cells.
mod cells;
mod lex;
mod window;
mod words;

// A walk through the text takes what is in brackets.
mod fast;
mod literal;
mod record;
mod scan;

// The other lines are cut into blocks, and each kind of block has its function.
mod blocks;
mod jump_lines;
mod line;
mod queue;
mod sheet;
mod sites;
mod table;

// Rows and jumps become findings: boards or faults, each with a weight.
mod jumps;
mod parts;
mod validate;
mod weigh;

// Each finding is read, named or refused.
mod error;
mod findings;
mod ledger;

use std::io::{self, Read};

pub use error::{Notice, ReadError};
use ledger::Ledger;
pub use ledger::{Found, Reading};
use scan::Scanner;
use window::Window;

use super::Format;

/// The most text that one board may take, with its labels and comments. A 20 x 20 record printed
/// with one number on each deeply indented line takes a thirtieth of this.
pub const TEXT_LIMIT: usize = 1 << 20;
/// The most brackets that may be open at once.
const NESTING_LIMIT: usize = 64;

#[derive(Clone, Copy, Debug, Default)]
pub struct Options {
    /// The format to read, in place of detection.
    pub from: Option<Format>,
    /// The side of a board that is given as a jump list, from 2 to 20.
    pub size: Option<usize>,
    /// Report all text outside boards, as for a file that is about to be replaced.
    pub reports_other_text: bool,
}

/// The boards of one input, and notes on what was not read. It goes on past a broken board.
pub struct Reader<'a> {
    window: Window<'a>,
    /// Gone once the input has ended.
    scanner: Option<Scanner>,
    ledger: Ledger,
}

impl<'a> Reader<'a> {
    pub fn new(input: impl Read + 'a, options: Options) -> io::Result<Self> {
        let scanner = Some(Scanner::new(0, options));
        Ok(Self { window: Window::new(input)?, scanner, ledger: Ledger::default() })
    }

    fn step(&mut self) -> io::Result<()> {
        let Some(mut scanner) = self.scanner.take() else { return Ok(()) };
        // Our own formats come a line at a time, so a slow pipe need not fill the window first.
        self.window.load_line(scanner.at)?;
        let goes_on = scanner.take_own_line(self.window.text()).is_some() || {
            self.window.load_ahead(scanner.at)?;
            scanner.step(self.window.text())
        };
        scanner.catch_up(self.window.text());
        for finding in scanner.found.settled.drain(..) {
            self.ledger.enter(finding, &mut self.window);
        }
        // A board's name, and the start of its line for an error, stand a little before it.
        self.window.forget_before(scanner.found.checked.saturating_sub(256));
        if goes_on {
            self.scanner = Some(scanner)
        } else {
            self.ledger.close()
        }
        Ok(())
    }
}

impl Iterator for Reader<'_> {
    type Item = Result<Reading, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.ledger.ready.is_empty() && self.scanner.is_some() {
            if let Err(failure) = self.step() {
                return Some(Err(ReadError::Io(failure)));
            }
        }
        self.ledger.ready.pop_front()
    }
}
