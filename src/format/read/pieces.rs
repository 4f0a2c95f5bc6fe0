//! Cuts an input into pieces that can be read apart, on any thread.

use std::io::{self, BufRead, BufReader, Read};

use super::{MAX_PASTED, Options, Reading, fast, pasted};
use crate::format::{Notation, decode};

/// How much of a line format or a test file is read at a time.
const BATCH: usize = 128 << 10;

/// A part of an input. Calling it does the work of reading that part.
pub type Piece = Box<dyn FnOnce() -> Vec<Reading> + Send>;

pub struct Pieces<R> {
    /// Gone once the input has ended. A terminal could be read again, and would wait for more.
    input: Option<BufReader<decode::Reader<R>>>,
    options: Options,
    /// Whole lines that are in no piece yet, and the number of the first.
    pending: Vec<u8>,
    first_line: usize,
    has_given_boards: bool,
}

impl<R: Read> Pieces<R> {
    pub fn new(input: R, options: Options) -> Self {
        Self::with_buffer(BATCH, input, options)
    }

    pub(super) fn with_buffer(capacity: usize, input: R, options: Options) -> Self {
        let input = Some(BufReader::with_capacity(capacity, decode::reader(input)));
        Self { input, options, pending: Vec::new(), first_line: 1, has_given_boards: false }
    }

    /// Adds a line to the pending ones, and gives it. It is empty at the end of the input.
    fn read_line(&mut self) -> io::Result<&[u8]> {
        let start = self.pending.len();
        if let Some(input) = &mut self.input {
            input.take((MAX_PASTED + 1 - start) as u64).read_until(b'\n', &mut self.pending)?;
        }
        self.input.take_if(|_| !self.pending[start..].ends_with(b"\n"));
        if self.pending.len() > MAX_PASTED {
            let (line, limit) = (self.first_line, MAX_PASTED >> 20);
            return Err(io::Error::other(format!(
                "from line {line} on, it is over {limit} MiB of text that is neither one board a \
                 line nor a test file; check that line, or split the file"
            )));
        }
        Ok(&self.pending[start..])
    }

    fn take_pending(&mut self, length: usize) -> (Vec<u8>, usize) {
        let rest = self.pending.split_off(length);
        let (taken, line) = (std::mem::replace(&mut self.pending, rest), self.first_line);
        self.first_line += memchr::memchr_iter(b'\n', &taken).count();
        (taken, line)
    }

    /// The lines of a line format that are at hand, so that a slow pipe is not waited for.
    fn lines(&mut self) -> io::Result<Option<Piece>> {
        let is_whole = |line: &[u8]| is_a_board(line) || line.trim_ascii().is_empty();
        let lines = self.pending.split_inclusive(|&byte| byte == b'\n');
        let mut length = lines.take_while(|line| is_whole(line)).map(<[u8]>::len).sum();
        let is_at_hand = |input: &BufReader<_>| memchr::memchr(b'\n', input.buffer()).is_some();
        while length == self.pending.len()
            && self.input.as_ref().is_some_and(|input| length == 0 || is_at_hand(input))
        {
            let line = self.read_line()?;
            length += if is_whole(line) { line.len() } else { 0 };
        }
        let (bytes, first_line) = self.take_pending(length);
        self.has_given_boards |= !bytes.trim_ascii().is_empty();
        let options = self.options;
        Ok((length > 0).then(|| Box::new(move || read_lines(&bytes, first_line, options)) as Piece))
    }

    /// The next boards of a test file. Any other text is read whole, up to the end of the input or
    /// to two records in a row, since those stand in no code.
    fn text(&mut self, mut is_test_file: bool) -> io::Result<Piece> {
        let is_numbers = |text: &[u8]| text.iter().all(|byte| b"0123456789- \t\r\n".contains(byte));
        let mut last_record = None;
        is_test_file &= is_numbers(&self.pending);
        let end = loop {
            let (start, line) = (self.pending.len(), self.read_line()?);
            is_test_file &= !line.is_empty() && is_numbers(line);
            match (last_record, line.starts_with(b"{") && is_a_board(line)) {
                (Some(first), true) => break first,
                _ if line.is_empty() || is_test_file && start > BATCH => break self.pending.len(),
                (_, is_record) => last_record = is_record.then_some(start),
            }
        };
        let (text, has_undecoded) = decode::text(&self.pending[..end]);
        let options = Options { has_undecoded, ..self.options };
        let has_others = self.has_given_boards || end < self.pending.len();
        let mut readings = pasted::read(&text, self.first_line, has_others, options);
        if is_test_file {
            // The cut may spoil the last two findings. So reading starts again at the board before
            // them, under a test count of the boards that are still to come. Two must stay behind,
            // or that might be no progress.
            let last = readings.split_off(readings.len().saturating_sub(3));
            let ([_, _, ..], [Reading::Board(first), ..]) = (&readings[..], &last[..]) else {
                return self.text(false);
            };
            let count = (first.boards_due > 0).then(|| format!("{}\n", first.boards_due));
            let rest = text.split_inclusive('\n').skip(first.line - self.first_line);
            self.pending = String::from_iter(count.as_deref().into_iter().chain(rest)).into();
            self.first_line = first.line - usize::from(count.is_some());
        } else {
            self.take_pending(end);
        }
        self.has_given_boards = true;
        Ok(Box::new(move || readings))
    }
}

fn read_lines(bytes: &[u8], first_line: usize, options: Options) -> Vec<Reading> {
    let ((text, has_undecoded), mut readings) = (decode::text(bytes), Vec::new());
    let options = Options { has_undecoded, ..options };
    let is_wanted = options.from.is_none_or(|from| from.notation() == Some(Notation::Brackets));
    for (line, text) in (first_line..).zip(text.lines()) {
        match fast::read(text, line, options).filter(|_| is_wanted && !has_undecoded) {
            Some(found) => readings.push(Reading::Board(found)),
            // A matrix that cannot be read is broken, but an object may be other data.
            None => readings.extend(pasted::read(
                text,
                line,
                text.starts_with('{') || !is_wanted,
                options,
            )),
        }
    }
    readings
}

impl<R: Read> Iterator for Pieces<R> {
    type Item = io::Result<Piece>;

    fn next(&mut self) -> Option<Self::Item> {
        let lines = self.lines().transpose();
        let piece = lines.or_else(|| (!self.pending.is_empty()).then(|| self.text(true)))?;
        Some(piece.inspect_err(|_| (self.input, self.pending) = (None, Vec::new())))
    }
}

/// Whether a line is a record or a matrix by itself.
fn is_a_board(line: &[u8]) -> bool {
    let line = line.trim_ascii_end();
    let has = |text: &[u8]| line.windows(text.len()).any(|window| window == text);
    let is_json = line.starts_with(b"{\"") && line.ends_with(b"}")
        || line.starts_with(b"[[") && line.ends_with(b"]]");
    is_json
        && memchr::memchr(b'\r', line).is_none()
        && (has(b"[-1,") || has(b",-1") || has(b", -1") || has(b"\"ladders\":"))
}
