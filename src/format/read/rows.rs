//! Rows without brackets that follow each other, board after board.

use super::error::Problem;
use super::lex::Content;
use super::matrix::{self, Row};
use crate::board::Board;

/// A board, and the offset where it starts.
pub(super) type Located = (Board, usize);

pub(super) fn is_empty(row: &Row) -> bool {
    row.cells.iter().all(|cell| cell.content == Content::Empty)
}

/// Whether the row gives the size (`4`, or `4 4`), or numbers the columns.
pub(super) fn is_heading(row: &Row, width: usize) -> bool {
    let cells = &row.cells;
    let sizes = cells.iter().take(2).take_while(|cell| cell.is(width)).count();
    let gives_size = sizes > 0 && cells[sizes..].iter().all(|cell| cell.content == Content::Empty);
    let counts_from = |first: usize| {
        cells.len() == width && cells.iter().zip(first..).all(|(cell, number)| cell.is(number))
    };
    gives_size || counts_from(0) || counts_from(1)
}

/// Each board starts where the last one ended, and is as high as its first row is wide.
pub(super) fn in_order(
    rows: &mut Vec<Row>,
    keep: usize,
    skips: impl Fn(&Row, &Row) -> bool,
) -> Result<Vec<Located>, Problem> {
    let mut boards = Vec::new();
    let mut rest = &rows[..];
    while rest.len() > keep {
        if let [row, next, ..] = rest
            && skips(row, next)
        {
            rest = &rest[1..];
        }
        // One row too many is this board's fault, not the start of another.
        let width = rest[0].cells.len().max(1);
        let height =
            if rest.len() == width + 1 && keep == 0 { rest.len() } else { width.min(rest.len()) };
        boards.push((matrix::board(&rest[..height])?, rest[0].span.start));
        rest = &rest[height..];
    }
    rows.drain(..rows.len() - rest.len());
    Ok(boards)
}
