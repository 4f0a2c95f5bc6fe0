//! HackerRank's and Baekjoon's lists of ladders and snakes, a number at a time.

use super::error::Problem;
use super::lex::Content;
use super::matrix::Cell;
use super::rows::Located;
use crate::board::Board;
use crate::format::contest::{SIZE, Site};
use crate::solve::answer_number;
use crate::solve::min_rolls;

const GOAL: usize = SIZE * SIZE;

pub(super) struct JumpLists {
    site: Site,
    /// How many boards HackerRank's test count still promises, and that count.
    promised: Option<(usize, Cell)>,
    /// The numbers of the board in hand.
    numbers: Vec<Cell>,
    /// The last whole board. It waits for the next one or the end, since a count that is too low
    /// shows only in the numbers left over.
    held: Option<Located>,
}

impl JumpLists {
    pub(super) fn new(site: Site) -> Self {
        Self { site, promised: None, numbers: Vec::new(), held: None }
    }

    pub(super) fn has_a_board(&self) -> bool {
        self.held.is_some()
    }

    pub(super) fn push(&mut self, cell: Cell) -> Result<Option<Located>, Problem> {
        self.numbers.push(cell);
        // A lone number may yet be the last board's answer, so it waits for a second.
        if self.site == Site::HackerRank && self.promised.is_none() && self.numbers.len() == 2 {
            let count = self.numbers.remove(0);
            self.promised = Some((self.number(&count, 1, usize::MAX, "a test count")?, count));
        }
        let Some(board) = self.board()? else { return Ok(None) };
        let start = self.numbers[0].span.start;
        self.numbers.clear();
        self.promised =
            self.promised.take().filter(|&(left, _)| left > 1).map(|(left, cell)| (left - 1, cell));
        Ok(self.held.replace((board, start)))
    }

    pub(super) fn finish(&mut self) -> Result<Option<Located>, Problem> {
        let answer = self.held.as_ref().map(|(board, _)| answer_number(min_rolls(board)));
        match (&self.numbers[..], &self.promised) {
            ([], None) => Ok(self.held.take()),
            ([only], None) if only.is_answer(answer) => Ok(self.held.take()),
            ([], Some((left, count))) => Problem::at(
                count.span.clone(),
                format!(
                    "the input ends {left} short of this test count; correct the count, or add the boards"
                ),
            ),
            ([first, ..], _) => Problem::at(
                first.span.clone(),
                format!(
                    "the {} board that starts here is cut off; check its counts, and those before it",
                    self.site
                ),
            ),
        }
    }

    /// The board in hand, once all its numbers have come.
    fn board(&self) -> Result<Option<Board>, Problem> {
        let count = |cell: &Cell| self.number(cell, 0, GOAL - 2, "a count of ladders or snakes");
        let [first, _, ..] = &self.numbers[..] else { return Ok(None) };
        let ladders = 2 * count(first)?;
        let (snake_count_at, ladders_at) = match self.site {
            Site::HackerRank => (1 + ladders, 1),
            Site::Baekjoon => (1, 2),
        };
        let Some(snakes) = self.numbers.get(snake_count_at).map(count).transpose()? else {
            return Ok(None);
        };
        if self.numbers.len() < 2 + ladders + 2 * snakes {
            return Ok(None);
        }
        let mut board = Board::plain(SIZE);
        self.add_jumps(&mut board, &self.numbers[ladders_at..][..ladders], true)?;
        self.add_jumps(&mut board, &self.numbers[2 + ladders..], false)?;
        Ok(Some(board))
    }

    fn add_jumps(&self, board: &mut Board, pairs: &[Cell], up: bool) -> Result<(), Problem> {
        for pair in pairs.chunks_exact(2) {
            let start = self.number(&pair[0], 2, GOAL - 1, "the start of a jump")?;
            let end = self.number(&pair[1], 1, GOAL, "the end of a jump")?;
            let span = pair[0].span.start..pair[1].span.end;
            if board.jump(start).is_some() {
                return Problem::at(
                    span,
                    format!("square {start} starts a second jump here; keep one"),
                );
            }
            if start == end || (start < end) != up {
                let (kind, way) = if up { ("ladder", "up") } else { ("snake", "down") };
                return Problem::at(
                    span,
                    format!("the counts make this a {kind}, but it does not go {way}; check both"),
                );
            }
            board.set_jump(start, end);
        }
        Ok(())
    }

    fn number(&self, cell: &Cell, least: usize, most: usize, what: &str) -> Result<usize, Problem> {
        if let Content::Integer(value) = cell.content
            && let Some(value) =
                usize::try_from(value).ok().filter(|value| (least..=most).contains(value))
        {
            return Ok(value);
        }
        let range = if most == usize::MAX { "up".to_owned() } else { format!("to {most}") };
        let message = format!(
            "in {}'s format this is {what}, a whole number from {least} {range}",
            self.site
        );
        Problem::at(cell.span.clone(), message + "; correct it, or name another format with --from")
    }
}
