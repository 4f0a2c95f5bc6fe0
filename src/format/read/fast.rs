//! The fast path: matrices and rows just as we write them.

use super::lex::{Span, Text};
use super::parts::{Cell, Content, Row};
use crate::board::{Board, MAX_SQUARES, MIN_SIZE, zigzag};

/// Longer than any line of our own.
pub(super) const LONGEST_LINE: usize = 8_192;

/// A valid board in plain JSON at the start of `text`, and the length of its text.
///
/// This is the fast way in for large files. It explains nothing: `literal::Parser` reads or
/// diagnoses whatever it declines.
pub(super) fn plain_json(text: &[u8]) -> Option<(Board, usize)> {
    let mut cells = [0_i16; MAX_SQUARES];
    let (mut count, mut size) = (0, 0);
    let mut rest = text.strip_prefix(b"[")?;
    loop {
        rest = rest.strip_prefix(b"[")?;
        let row_start = count;
        let after_row = loop {
            let digit = |byte: &u8| i16::from(byte - b'0');
            let (value, tail) = match rest {
                [b'-', b'1', tail @ ..] => (-1, tail),
                [a @ b'1'..=b'9', b @ b'0'..=b'9', c @ b'0'..=b'9', tail @ ..] => {
                    (100 * digit(a) + 10 * digit(b) + digit(c), tail)
                }
                [a @ b'1'..=b'9', b @ b'0'..=b'9', tail @ ..] => (10 * digit(a) + digit(b), tail),
                [a @ b'1'..=b'9', tail @ ..] => (digit(a), tail),
                _ => return None,
            };
            *cells.get_mut(count)? = value;
            count += 1;
            match after_comma(tail) {
                Some(tail) => rest = tail,
                None => break tail.strip_prefix(b"]")?,
            }
        };
        size = if row_start == 0 { count } else { size };
        if count - row_start != size {
            return None;
        }
        match after_comma(after_row) {
            Some(tail) => rest = tail,
            None => break rest = after_row.strip_prefix(b"]")?,
        }
    }
    if size < MIN_SIZE || count != size * size {
        return None;
    }
    let mut board = Board::plain(size);
    for (row, cells) in cells[..count].chunks_exact(size).enumerate() {
        for (column, &value) in cells.iter().enumerate().filter(|&(_, &value)| value != -1) {
            board.fill(zigzag::square_at(size, row, column), value.into()).ok()?;
        }
    }
    Some((board, text.len() - rest.len()))
}

fn after_comma(text: &[u8]) -> Option<&[u8]> {
    match text {
        [b',', b' ', rest @ ..] | [b',', rest @ ..] => Some(rest),
        _ => None,
    }
}

/// A line, if it is whole numbers with one space between them.
pub(super) fn plain_row(text: Text<'_>, span: Span) -> Option<Row> {
    let (mut at, mut cells) = (span.start, Vec::with_capacity(span.len() / 2));
    for word in text.get(span.clone()).split(' ') {
        let content = Content::Integer(word.parse().ok()?);
        cells.push(Cell { content, span: at..at + word.len() });
        at += word.len() + 1;
    }
    Some(Row { cells, span })
}
