//! Cuts lines into blocks. Each block is of one kind, and that kind's own function reads it.

use super::line::{Heading, Line, Shape};
use super::parts::{Cell, Row, Setting};
use super::sheet;
use super::sites::{self, Start};
use super::words::Token;
use crate::board::MAX_SQUARES;
use crate::format::Format;
use crate::site::MOST_OF_A_KIND;

/// The most headings, and the most lone numbers, that can belong to the board below them.
const MOST_ABOVE: usize = 8;
/// More lines of prose than this are a passage of text or code, and no remark in a list.
const LONGEST_REMARK: usize = 3;

#[derive(Clone, Copy)]
pub(super) enum Block {
    Prose,
    /// Lone numbers, and the rows of any grids or sheets below them.
    Table,
    SiteList(Start),
    JumpLines,
    /// A jump list in brackets, or its ladders and its snakes with any code between them.
    JumpLiterals,
}

/// The first block of one or more lines, and how many of them it takes, its headings included.
/// `expected` is a site's list that a test count or `--from` has announced.
pub(super) fn cut(lines: &[Line], expected: Option<Start>, from: Option<Format>) -> (Block, usize) {
    // A remark may come between "Snakes" or "to,from" and the jumps.
    let is_above = |&index: &usize| match lines[index].shape {
        Shape::Prose(0 | 1) => {
            says(&lines[index.saturating_sub(LONGEST_REMARK)..index], Heading::says_how_to_read)
        }
        _ => lines[index].heading().is_some(),
    };
    let above = (0..lines.len().min(MOST_ABOVE)).take_while(is_above).count();
    let (headings, body) = lines.split_at(above);
    let is_headed = says(headings, Heading::says_how_to_read);
    // "Ages 5 to 10" is prose, unless it is among jumps.
    let is_among_jumps =
        || is_headed || body[0].kind().is_some() || body.get(1).and_then(Line::jumps).is_some();
    let (block, length) = match body.first().map(|line| &line.shape) {
        Some(Shape::Literal(_)) => literals(headings, body),
        Some(Shape::Jumps(_)) => jump_lines(headings, body),
        Some(Shape::NearMiss(phrase)) if !phrase.has(Token::Word) || is_among_jumps() => {
            jump_lines(headings, body)
        }
        Some(Shape::Row(..)) if expected.is_none() && are_jumps(headings, body, from) => {
            jump_lines(headings, body)
        }
        Some(Shape::Row(..)) => site_list(body, expected).unwrap_or_else(|| table(body)),
        _ => return (Block::Prose, 1),
    };
    (block, above + length)
}

fn says(lines: &[Line], test: fn(&Heading) -> bool) -> bool {
    lines.iter().filter_map(Line::heading).any(test)
}

/// Whether rows are jumps. Two numbers may also be Baekjoon's counts, or a grid's size.
fn are_jumps(headings: &[Line], body: &[Line], from: Option<Format>) -> bool {
    if says(headings, |heading| heading.first_column.is_some()) {
        return body[0].lone_number().is_none() && !body.iter().take(2).any(Line::has_mark);
    }
    let Shape::Row(first, setting) = &body[0].shape else { return false };
    let list = || &body[..jump_lines(headings, body).1];
    let is_sure = says(headings, |heading| heading.kind.is_some()) || from == Some(Format::Jumps);
    match first.cells.len() {
        1 => false,
        _ if starts_a_table(body) => false,
        2 if is_sure => true,
        _ if first.is_pair() => {
            let has_signs = says(headings, |heading| heading.names_jumps)
                || *setting == Setting::Alone
                    && first.has(|cell| cell.count() > Some(MOST_OF_A_KIND))
                || list().iter().any(|line| matches!(line.shape, Shape::Jumps(_)));
            has_signs && !sites::is_valid(body)
        }
        // A broken first jump.
        _ => {
            !first.is_blank()
                && list()
                    .iter()
                    .take(if is_sure { body.len() } else { 2 })
                    .any(|line| line.jumps().is_some())
        }
    }
}

fn site_list(body: &[Line], expected: Option<Start>) -> Option<(Block, usize)> {
    let lone = body.iter().map_while(Line::lone_number).count();
    let start = expected.or_else(|| sites::detect(body));
    let start = start.filter(|_| !body[0].has_mark() && !starts_a_table(&body[lone..]))?;
    // Where the counts do not fit, only the end of the numbers tells where the list ends.
    let run = body.iter().take_while(|line| line.heading().is_some() || line.row().is_some());
    let to_the_end = || sites::numbers(&body[..run.count()]).last().map(|(index, _)| index + 1);
    Some((Block::SiteList(start), sites::length(body, start).or_else(to_the_end)?))
}

fn table(body: &[Line]) -> (Block, usize) {
    let lone = body.iter().map_while(Line::lone_number).count();
    let goes_on = |&index: &usize| {
        let [Shape::Row(above, upper), Shape::Row(below, lower)] =
            [&body[index - 1].shape, &body[index].shape]
        else {
            return false;
        };
        // A row of code is no part of a table beside it, unless it is as wide, or is a heading that
        // lacks only the column of labels.
        let (width, slack) = (above.cells.len(), usize::from(!above.has(Cell::is_mark)));
        let belongs = upper == lower || width.abs_diff(below.cells.len()) <= slack;
        let starts_a_list = below.is_pair() && !above.is_pair() && (width, index) != (2, lone + 1);
        index <= lone || belongs && below.cells.len() > 1 && !starts_a_list
    };
    let length = 1 + (1..body.len()).take_while(goes_on).count();
    (Block::Table, if lone > MOST_ABOVE { lone - MOST_ABOVE } else { length })
}

/// Whether a grid or a sheet starts here. Every one has a -1 or an empty cell in its top row.
fn starts_a_table(lines: &[Line]) -> bool {
    let is_plain = |cell: &Cell| cell.is_mark() || cell.is_empty();
    let is_top = |row: &Row| row.cells.len() > 1 && !row.is_blank() && row.has(is_plain);
    let mut rows = lines.iter().map_while(Line::row);
    match (rows.next(), rows.next()) {
        (Some(row), next) if is_top(row) => {
            row.cells.len() > 2 || next.is_some_and(|next| next.has(is_plain))
        }
        (Some(row), Some(next)) => is_top(next) && sheet::is_heading(&row.cells, next.cells.len()),
        _ => false,
    }
}

/// A jump list runs to its last jump before the next board or answer, whatever lies between.
fn jump_lines(headings: &[Line], body: &[Line]) -> (Block, usize) {
    // Under the headings of its columns, a row with an empty cell is no sheet.
    let has_columns = says(headings, |heading| heading.first_column.is_some());
    let (mut length, mut prose) = (1, 0);
    for (index, line) in body.iter().enumerate().skip(1) {
        let rest = &body[index..];
        match &line.shape {
            Shape::Answers => break,
            Shape::Literal(list) if list.jumps.iter().any(|jump| jump.kind.is_none()) => break,
            Shape::Heading(heading) if heading.starts_a_board => break,
            Shape::Heading(_) => {
                length += usize::from(index == length && is_its_size(headings, line))
            }
            Shape::Prose(_) => prose += 1,
            Shape::Row(..) if starts_a_table(rest) && (line.has_mark() || !has_columns) => break,
            Shape::Row(..) if body[index - 1].row().is_none() && sites::is_valid(rest) => break,
            // A spreadsheet's empty rows at the end would otherwise be an empty board.
            Shape::Row(..)
                if index == length && rest.iter().map_while(Line::row).all(Row::is_blank) =>
            {
                length += 1
            }
            Shape::Row(row, _) if row.is_blank() || may_be_an_answer(&body[index - 1], line) => {}
            _ if prose > LONGEST_REMARK && line.jumps().is_none() => break,
            _ => (length, prose) = (index + 1, 0),
        }
    }
    (Block::JumpLines, length)
}

/// Whether a line is a lone number that need not be a broken jump, as `9720` is.
fn may_be_an_answer(above: &Line, line: &Line) -> bool {
    let is_small =
        |cell: &Cell| cell.is_mark() || cell.count().is_some_and(|count| count <= MAX_SQUARES);
    line.lone_number().is_some_and(is_small)
        && !above.heading().is_some_and(Heading::says_how_to_read)
}

/// A literal is a whole list, except that ladders and snakes complete each other.
fn literals(headings: &[Line], body: &[Line]) -> (Block, usize) {
    let is_named = |line: &Line| !matches!(&line.shape, Shape::Literal(list) if !list.is_named);
    let completes = |line: &Line| {
        is_named(line) == is_named(&body[0])
            && body[0].kind().zip(line.kind()).is_some_and(|(a, b)| a != b)
    };
    let mut below = (1..body.len()).take_while(|&index| {
        !starts_a_table(&body[index..])
            && !says(&body[index..=index], |heading| heading.starts_a_board)
    });
    let next = below.find(|&index| body[index].jumps().is_some() || body[index].kind().is_some());
    let length = match next.filter(|&index| completes(&body[index])) {
        Some(index) if matches!(body[index].shape, Shape::Literal(_)) => index + 1,
        Some(_) => return jump_lines(headings, body),
        None => 1,
    };
    let has_size = body.get(length).is_some_and(|line| is_its_size(headings, line));
    (Block::JumpLiterals, length + usize::from(has_size))
}

/// Whether the line just below a list gives its size, where no heading above it did.
fn is_its_size(headings: &[Line], below: &Line) -> bool {
    below.heading().is_some_and(|heading| heading.size.is_some() && !heading.starts_a_board)
        && !says(headings, |heading| heading.size.is_some())
}
