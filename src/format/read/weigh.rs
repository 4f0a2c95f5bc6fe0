//! How surely some rows are meant as a board, and not as ordinary code.

use super::parts::{Cell, Content, Finding, Row, Setting, Weight, count, extent};
use super::validate;
use crate::board::MIN_SIZE;

/// Validates one or more rows, and weighs them.
pub(super) fn matrix(rows: &[Row], setting: Setting) -> Finding {
    let outcome = validate::matrix(rows);
    let (marks, numbers) = (count(rows, Cell::is_mark), count(rows, Cell::is_number));
    let is_sheet = numbers > 0 && count(rows, Cell::is_empty) > 0;
    let (is_alone, is_one_cell) = (setting == Setting::Alone, is_one_cell(rows));
    let weight = match marks {
        // Bars and commas alone are more often a drawing or a pattern than an empty sheet.
        _ if numbers == 0 && (outcome.is_err() || !is_alone) => Weight::Code,
        _ if outcome.is_ok() && is_one_cell => Weight::Unsure,
        _ if outcome.is_ok() || (is_alone && (marks > 0 || is_sheet)) => Weight::Firm,
        _ if is_one_cell || is_diagram(rows) => Weight::Code,
        2.. if is_square(rows) => Weight::Firm,
        2.. if numbers >= 4 => Weight::Unsure,
        _ if is_square(rows) => Weight::Unsure,
        _ => Weight::Code,
    };
    let caveat =
        is_one_cell.then(|| "every cell is -1; any that later code sets are not read".into());
    Finding { caveats: Vec::from_iter(caveat), ..Finding::new(extent(rows), weight, outcome) }
}

/// Weighs rows in brackets. An invalid matrix is an error if it stands alone or looks like a board,
/// and otherwise it is code.
pub(super) fn literal(rows: &[Row], setting: Setting) -> Finding {
    let finding = matrix(rows, Setting::Alone);
    let is_whole_numbers = count(rows, |cell| !matches!(cell.content, Content::Integer(_))) == 0;
    let has_enough = count(rows, Cell::is_mark) >= 2 && count(rows, Cell::is_number) >= 3;
    let weight = match finding.outcome {
        Err(_) if setting == Setting::Alone && is_whole_numbers && !is_diagram(rows) => {
            Weight::Firm
        }
        Err(_) if is_code(rows) || !(is_square(rows) || has_enough) => Weight::Code,
        _ => finding.weight,
    };
    Finding { weight, ..finding }
}

/// `[-1] * 17`, or a list of steps.
pub(super) fn is_code(rows: &[Row]) -> bool {
    let is_narrow = rows.len() == 1 || rows.iter().all(|row| row.cells.len() == 2);
    let cells = rows.iter().flat_map(|row| &row.cells).map(|cell| cell.content);
    is_narrow && are_steps(cells) || is_one_cell(rows)
}

/// Whether numbers are steps on a grid, such as `[-1, 0, 1, 0]` or `[[-1, 0], [0, 1]]`.
pub(super) fn are_steps(mut numbers: impl Iterator<Item = Content> + Clone) -> bool {
    let marks = numbers.clone().filter(|&number| number == Content::MARK).count();
    2 * marks <= numbers.clone().count()
        && numbers.all(|number| matches!(number, Content::Integer(-2..=2)))
}

pub(super) fn is_square(rows: &[Row]) -> bool {
    rows.len() >= MIN_SIZE && rows.iter().all(|row| row.cells.len() == rows.len())
}

/// Whether one written cell is repeated throughout.
fn is_one_cell(rows: &[Row]) -> bool {
    rows[0].cells.first().is_some_and(|first| count(rows, |cell| cell.span != first.span) == 0)
}

/// Whether the cells are the numbers of the squares.
fn is_diagram(rows: &[Row]) -> bool {
    let has = |square: usize| rows.iter().any(|row| row.has(|cell| cell.count() == Some(square)));
    let squares = rows.len().pow(2);
    squares > 1 && count(rows, |_| true) == squares && (1..=squares).all(has)
}
