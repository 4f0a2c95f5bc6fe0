//! The one reader: boards as people paste or save them, streamed in constant memory.
//!
//! It follows the rules and the stages of `docs/reading.md`. The modules are listed by stage.

// Decode.
mod decode;
mod lex;
mod window;

// Find candidates.
mod findings;
mod line;
mod literal;
mod record;
mod scan;

// Interpret.
mod grid;
mod jumps;
mod lines;
mod sheet;
mod sites;
mod table;

// Validate.
mod fast;
mod validate;

// Account.
mod account;
mod candidate;
mod error;
mod weigh;

use std::io::Read;

use account::Ledger;
pub use account::{Found, Item};
pub use decode::Decoder;
pub use error::{Notice, ReadError};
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
}

/// The boards of one input, and notes on what was not read. It goes on past a broken board.
pub struct Reader<'a> {
    window: Window<'a>,
    /// Gone once the input has ended.
    scanner: Option<Scanner>,
    ledger: Ledger,
}

impl<'a> Reader<'a> {
    pub fn new(input: impl Read + 'a, options: Options) -> Self {
        let scanner = Some(Scanner::new(0, options));
        Self { window: Window::new(input), scanner, ledger: Ledger::default() }
    }

    fn step(&mut self) -> std::io::Result<()> {
        let Some(mut scanner) = self.scanner.take() else { return Ok(()) };
        // Our own formats come a line at a time, so a slow pipe need not fill the window first.
        self.window.load_line(scanner.at)?;
        let is_own_line = scanner.take_own_line(self.window.text());
        let goes_on = is_own_line || scanner.take_own_row(self.window.text()) || {
            self.window.load_ahead(scanner.at)?;
            scanner.step(self.window.text())
        };
        scanner
            .found
            .list
            .drain(..)
            .for_each(|finding| self.ledger.enter(finding, &mut self.window));
        // Lines that wait for their table lie up to twice the limit back.
        let behind = if is_own_line { 1 } else { 2 * TEXT_LIMIT };
        self.window.forget_before(scanner.at.saturating_sub(behind));
        if goes_on {
            self.scanner = Some(scanner)
        } else {
            self.ledger.close()
        }
        Ok(())
    }
}

impl Iterator for Reader<'_> {
    type Item = Result<Item, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.ledger.ready.is_empty() && self.scanner.is_some() {
            if let Err(failure) = self.step() {
                return Some(Err(ReadError::Io(failure)));
            }
        }
        self.ledger.ready.pop_front()
    }
}
