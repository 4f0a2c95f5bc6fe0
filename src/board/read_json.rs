//! The strict reader of JSON: a matrix, or a record with a `board` field. It needs no other crate,
//! and is the fast path for large files. The lenient reader, for pasted text, is `format::read`.

use std::str::FromStr;

use super::{Board, BoardError, MAX_SIZE, MAX_SQUARES};

/// Lists and objects may be nested this deep, which bounds the recursion.
const MAX_DEPTH: usize = 128;

/// Reads a JSON matrix, as `Display` writes it, or the `board` field of one of snlgen's records.
///
/// ```
/// let board: snlgen::Board = "[[-1, 4], [-1, -1]]".parse()?;
/// assert_eq!(r#"{"board":[[-1,4],[-1,-1]],"rolls":1}"#.parse(), Ok(board));
/// # Ok::<(), snlgen::BoardError>(())
/// ```
impl FromStr for Board {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, BoardError> {
        record(text).map(|(board, _)| board)
    }
}

/// A record's key without its quotes, and its value as JSON text. Escapes stay as they are.
pub(crate) type Field<'a> = (&'a str, &'a str);

/// The board, and the record's other fields in order. A bare matrix has none.
pub(crate) fn record(text: &str) -> Result<(Board, Vec<Field<'_>>), BoardError> {
    const ONE_BOARD: &str = "a record with one \"board\" field";
    let mut parser = Parser { text, at: text.len() - text.trim_start_matches('\u{feff}').len() };
    let (mut board, mut fields) = (None, Vec::new());
    if parser.peek() == Some(b'{') {
        parser.object(|parser, key| {
            match key {
                "board" if board.is_some() => return Err(parser.expected(ONE_BOARD)),
                "board" => board = Some(parser.matrix()?),
                _ => fields.push((key, parser.value(0)?)),
            }
            Ok(())
        })?;
    } else {
        board = Some(parser.matrix()?);
    }
    if !text[parser.at..].trim_start().is_empty() {
        return Err(parser.expected("the end of the text"));
    }
    Ok((board.ok_or_else(|| parser.expected(ONE_BOARD))?, fields))
}

struct Parser<'a> {
    text: &'a str,
    /// The offset of the next byte. It is always at the start of a character.
    at: usize,
}

impl<'a> Parser<'a> {
    fn matrix(&mut self) -> Result<Board, BoardError> {
        let (mut cells, mut rows) = (Vec::with_capacity(MAX_SQUARES), Vec::with_capacity(MAX_SIZE));
        self.list(|parser| {
            let start = cells.len();
            parser.list(|parser| parser.cell().map(|cell| cells.push(cell)))?;
            rows.push(start..cells.len());
            Ok(())
        })?;
        Board::from_slices(rows.iter().map(|row| &cells[row.clone()]))
    }

    #[inline(always)]
    fn cell(&mut self) -> Result<i32, BoardError> {
        // Most cells are plain.
        if let [b'-', b'1', b',' | b']', ..] = self.text.as_bytes()[self.at..] {
            self.at += 2;
            return Ok(-1);
        }
        let digits = self.run_of(|byte| matches!(byte, b'-' | b'0'..=b'9'));
        let cell = digits.parse().map_err(|_| self.expected("-1 or the number of a square"))?;
        self.at += digits.len();
        Ok(cell)
    }

    /// The text of any value.
    fn value(&mut self, depth: usize) -> Result<&'a str, BoardError> {
        let (first, start) = (self.peek(), self.at);
        match first {
            _ if depth > MAX_DEPTH => return Err(self.expected("less deeply nested brackets")),
            Some(b'[') => self.list(|parser| parser.value(depth + 1).map(drop))?,
            Some(b'{') => self.object(|parser, _| parser.value(depth + 1).map(drop))?,
            Some(b'"') => _ = self.string()?,
            Some(b'-' | b'0'..=b'9') => {
                self.at += self
                    .run_of(|byte| matches!(byte, b'0'..=b'9' | b'+' | b'-' | b'.' | b'e' | b'E'))
                    .len();
            }
            _ => match self.run_of(|byte| byte.is_ascii_alphabetic()) {
                word @ ("true" | "false" | "null") => self.at += word.len(),
                _ => return Err(self.expected("a JSON value")),
            },
        }
        Ok(&self.text[start..self.at])
    }

    /// What stands between a string's quotes.
    fn string(&mut self) -> Result<&'a str, BoardError> {
        self.expect(b'"', "a quote")?;
        let (start, mut is_escaped) = (self.at, false);
        let length = self.text[start..].bytes().position(|byte| {
            let is_end = byte == b'"' && !is_escaped;
            is_escaped = byte == b'\\' && !is_escaped;
            is_end
        });
        self.at += length.ok_or_else(|| self.expected("a string that ends"))? + 1;
        Ok(&self.text[start..self.at - 1])
    }

    /// A comma may follow the last item, as in Rust's `{:#?}`.
    #[inline(always)]
    fn list(
        &mut self,
        mut item: impl FnMut(&mut Self) -> Result<(), BoardError>,
    ) -> Result<(), BoardError> {
        self.expect(b'[', "[")?;
        while !self.take(b']') {
            item(self)?;
            if !self.take(b',') {
                return self.expect(b']', "a comma or ]");
            }
        }
        Ok(())
    }

    /// `value` gets each key, and must read the value after it.
    fn object(
        &mut self,
        mut value: impl FnMut(&mut Self, &'a str) -> Result<(), BoardError>,
    ) -> Result<(), BoardError> {
        self.expect(b'{', "{")?;
        if self.take(b'}') {
            return Ok(());
        }
        loop {
            let key = self.string()?;
            self.expect(b':', "a colon")?;
            value(self, key)?;
            if !self.take(b',') {
                return self.expect(b'}', "a comma or }");
            }
        }
    }

    /// The next bytes for which `is_part` holds. It must hold only for ASCII.
    #[inline(always)]
    fn run_of(&self, is_part: impl Fn(u8) -> bool) -> &'a str {
        let rest = &self.text[self.at..];
        &rest[..rest.bytes().position(|byte| !is_part(byte)).unwrap_or(rest.len())]
    }

    /// Skips white space, and gives the byte after it.
    #[inline(always)]
    fn peek(&mut self) -> Option<u8> {
        if !self.text.as_bytes().get(self.at)?.is_ascii_graphic() {
            self.at = self.text.len() - self.text[self.at..].trim_start().len();
        }
        self.text.as_bytes().get(self.at).copied()
    }

    /// Skips `byte` if it comes next, and tells whether it did.
    #[inline(always)]
    fn take(&mut self, byte: u8) -> bool {
        let is_next = self.peek() == Some(byte);
        self.at += usize::from(is_next);
        is_next
    }

    #[inline(always)]
    fn expect(&mut self, byte: u8, what: &'static str) -> Result<(), BoardError> {
        if self.take(byte) { Ok(()) } else { Err(self.expected(what)) }
    }

    fn expected(&self, what: &'static str) -> BoardError {
        BoardError::Syntax { offset: self.at, expected: what }
    }
}
