//! The lines that wait to be read as tables.

use std::collections::VecDeque;

use super::candidate::{Cell, Row};
use super::line::Line;

#[derive(Default)]
pub(super) struct Lines(pub(super) VecDeque<Line>);

impl Lines {
    /// The rows, past any prose, up to an answer's heading.
    pub(super) fn rows(&self) -> impl Iterator<Item = &Row> {
        self.0.iter().take_while(|line| !matches!(line, Line::AnswerHeading)).filter_map(Line::row)
    }

    pub(super) fn numbers(&self) -> impl Iterator<Item = &Cell> {
        self.rows().flat_map(|row| &row.cells).filter(|cell| !cell.is_empty())
    }

    /// The rows at the very front.
    pub(super) fn run(&self) -> impl Iterator<Item = &Row> {
        self.0.iter().map_while(Line::row)
    }

    /// Takes rows off the front while they pass a test, which also sees the row before.
    pub(super) fn take(&mut self, test: impl Fn(Option<&Row>, &Row) -> bool) -> Vec<Row> {
        let mut rows = Vec::new();
        while self.run().next().is_some_and(|row| test(rows.last(), row))
            && let Some(Line::Row(row)) = self.0.pop_front()
        {
            rows.push(row);
        }
        rows
    }

    /// Drops the next numbers, and gives the offset where they end.
    pub(super) fn drop_numbers(&mut self, mut numbers: usize) -> usize {
        let mut end = 0;
        while numbers > 0
            && let Some(line) = self.0.pop_front()
        {
            let Line::Row(mut row) = line else { continue };
            row.cells.retain(|cell| !cell.is_empty());
            let rest = row.cells.split_off(numbers.min(row.cells.len()));
            (numbers, end) = (numbers - row.cells.len(), row.span.end);
            if !rest.is_empty() {
                self.0.push_front(Line::Row(Row::new(&rest)));
            }
        }
        end
    }
}
