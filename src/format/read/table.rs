//! Lines of numbers: which format they are in, and what the lone numbers among them mean.

use super::block;
use super::error::Problem;
use super::jump_lists::JumpLists;
use super::layout::Layout;
use super::lex::Content;
use super::line::Line;
use super::matrix::{Cell, Row};
use super::rows::Located;
use super::source::TEXT_LIMIT;
use crate::board::{Board, MAX_SIZE};
use crate::format::contest::Site;
use crate::solve::answer_number;
use crate::solve::min_rolls;

/// Rows to gather before taking boards from a block that has not ended.
const BLOCK_LIMIT: usize = 2_048;

#[derive(Default)]
pub(super) struct Table {
    layout: Option<Layout>,
    /// Takes every number, once the input is known to list jumps.
    lists: Option<JumpLists>,
    block: Vec<Row>,
    /// Numbers alone on their lines since the last board: a test count, a size or an answer.
    lone: Vec<Cell>,
    lone_numbers_are_answers: bool,
    /// A test count, and how many boards have come since.
    count: Option<(Cell, usize)>,
    /// The last board's answer, if there was a board.
    last_answer: Option<i64>,
    /// The boards that are ready, in order.
    pub(super) boards: Vec<Located>,
}

impl Table {
    pub(super) fn new(layout: Option<Layout>) -> Self {
        let lists = match layout {
            Some(Layout::Hackerrank) => Some(JumpLists::new(Site::HackerRank)),
            Some(Layout::Baekjoon) => Some(JumpLists::new(Site::Baekjoon)),
            _ => None,
        };
        Self { layout, lists, ..Self::default() }
    }

    pub(super) fn push(&mut self, line: Line) -> Result<(), Problem> {
        let row = match line {
            Line::Blank => return Ok(()),
            Line::Row(row) => row,
            Line::Prose | Line::AnswerHeading => {
                self.take_boards(0)?;
                let has_begun = self.last_answer.is_some()
                    || self.lists.as_ref().is_some_and(JumpLists::has_a_board);
                self.lone_numbers_are_answers = has_begun && matches!(line, Line::AnswerHeading);
                return Ok(());
            }
        };
        if row.cells.len() == 1 {
            self.take_boards(0)?;
            if self.lone_numbers_are_answers {
                return Ok(());
            }
        }
        if self.lists.is_some() {
            return self.list_jumps(row.cells);
        }
        if row.cells.len() == 1 {
            self.lone.extend(row.cells);
            return if self.lone.len() > MAX_SIZE { stray(&self.lone[0]) } else { Ok(()) };
        }
        self.lone_numbers_are_answers = false;
        let length = row.span.end - self.block.first().unwrap_or(&row).span.start;
        self.block.push(row);
        if self.block.len() >= BLOCK_LIMIT || length > TEXT_LIMIT {
            // Keeping a board's worth back means that none is cut short.
            self.take_boards(if self.block.len() > MAX_SIZE { MAX_SIZE } else { 0 })?;
        }
        Ok(())
    }

    /// A board in brackets has come. Lone numbers around it are its size or its answer.
    pub(super) fn interrupt(&mut self) -> Result<(), Problem> {
        if !self.block.is_empty() || self.lists.is_some() {
            self.finish()?;
            self.lists = None;
        }
        self.lone.clear();
        self.lone_numbers_are_answers = true;
        Ok(())
    }

    pub(super) fn finish(&mut self) -> Result<(), Problem> {
        self.take_boards(0)?;
        if let Some(lists) = &mut self.lists {
            self.boards.extend(lists.finish()?);
        }
        self.drop_answer();
        match (self.lone.first(), self.count.take()) {
            (Some(cell), _) => stray(cell),
            (None, Some((count, seen))) if !count.is(seen) => {
                wrong_count(&count, &seen.to_string())
            }
            (None, _) => Ok(()),
        }
    }

    fn take_boards(&mut self, keep: usize) -> Result<(), Problem> {
        if self.block.is_empty() {
            return Ok(());
        }
        if let Some(site) = self.site()? {
            self.lists = Some(JumpLists::new(site));
            let (lone, block) = (std::mem::take(&mut self.lone), std::mem::take(&mut self.block));
            return self
                .list_jumps(lone.into_iter().chain(block.into_iter().flat_map(|row| row.cells)));
        }
        for (board, start) in
            block::take_boards(&mut self.block, keep, self.layout == Some(Layout::Sheet))?
        {
            self.explain_lone_numbers(&board)?;
            self.last_answer = Some(answer_number(min_rolls(&board)));
            self.boards.push((board, start));
        }
        Ok(())
    }

    /// The site whose format the first block is in. Every grid holds a -1 or an empty cell, so
    /// pairs of other numbers can only be jumps.
    fn site(&self) -> Result<Option<Site>, Problem> {
        let is_pair = |row: &Row| {
            row.cells.len() == 2
                && row.count(|content| matches!(content, Content::Integer(0..))) == 2
        };
        let is_first = self.layout.is_none() && self.last_answer.is_none();
        if !is_first
            || !self.block.iter().all(is_pair)
            || self.block[0].cells.iter().all(|cell| cell.is(0))
        {
            return Ok(None);
        }
        match &self.lone[..] {
            [] => Ok(Some(Site::Baekjoon)),
            [only] => Problem::at(
                only.span.clone(),
                "pairs of squares follow one lone number, but hackerrank has two (tests, ladders) and baekjoon none; \
                 mend the first line, or name the format with --from",
            ),
            _ => Ok(Some(Site::HackerRank)),
        }
    }

    fn list_jumps(&mut self, cells: impl IntoIterator<Item = Cell>) -> Result<(), Problem> {
        if let Some(lists) = &mut self.lists {
            for cell in cells.into_iter().filter(|cell| cell.content != Content::Empty) {
                self.boards.extend(lists.push(cell)?);
            }
        }
        Ok(())
    }

    /// Accounts for the lone numbers before `board`, and counts it.
    fn explain_lone_numbers(&mut self, board: &Board) -> Result<(), Problem> {
        self.lone.pop_if(|cell| cell.is(board.size()));
        self.drop_answer();
        let is_due =
            self.count.as_ref().map_or(self.last_answer.is_none(), |(count, seen)| count.is(*seen));
        if is_due && self.lone.len() == 1 {
            self.count = self.lone.pop().map(|count| (count, 0));
        }
        if let Some(cell) = self.lone.last() {
            let size = board.size();
            return Problem::at(
                cell.span.clone(),
                format!("the board below is {size} x {size}; correct this size"),
            );
        }
        match &mut self.count {
            Some((count, seen)) if count.is(*seen) => wrong_count(count, "more"),
            Some((_, seen)) => {
                *seen += 1;
                Ok(())
            }
            None => Ok(()),
        }
    }

    fn drop_answer(&mut self) {
        if self.lone.first().is_some_and(|cell| cell.is_answer(self.last_answer)) {
            self.lone.remove(0);
        }
    }
}

fn stray<T>(cell: &Cell) -> Result<T, Problem> {
    Problem::at(
        cell.span.clone(),
        "no rows follow this number; add the rest of the board, or remove it",
    )
}

fn wrong_count<T>(count: &Cell, boards: &str) -> Result<T, Problem> {
    let message = format!(
        "this is neither the size of the board below nor the number of boards ({boards}); correct it"
    );
    Problem::at(count.span.clone(), message)
}
