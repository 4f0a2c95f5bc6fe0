//! How surely some rows are meant as a board, and not as ordinary code.

use super::candidate::{Cell, Content, Finding, Row, Weight, count, extent};
use super::validate;
use crate::board::MIN_SIZE;

/// Validates one or more rows, and weighs them.
pub(super) fn matrix(rows: &[Row]) -> Finding {
    let outcome = validate::matrix(rows);
    let (marks, numbers) = (count(rows, Cell::is_mark), count(rows, Cell::is_number));
    let is_sheet = numbers > 0 && count(rows, Cell::is_empty) > 0;
    let is_loose = rows.iter().all(|row| row.is_loose);
    let is_one_cell = is_one_cell(rows);
    let weight = match marks {
        // Bars and commas alone are more often a drawing or a pattern than an empty sheet.
        _ if numbers == 0 && (outcome.is_err() || rows.iter().any(|row| row.is_loose)) => {
            Weight::Code
        }
        _ if outcome.is_ok() && is_one_cell => Weight::Unsure,
        _ if outcome.is_ok() || (!is_loose && (marks > 0 || is_sheet)) => Weight::Firm,
        _ if is_one_cell || is_diagram(rows) => Weight::Code,
        2.. if is_square(rows) => Weight::Firm,
        2.. if numbers >= 4 => Weight::Unsure,
        _ if is_square(rows) => Weight::Unsure,
        _ => Weight::Code,
    };
    let caveat =
        is_one_cell.then(|| "every cell is -1; any that later code sets are not read".into());
    Finding { caveat, ..Finding::new(extent(rows), weight, outcome) }
}

/// The same for a literal. One that has its lines to itself is data, but code has small ones of its own.
pub(super) fn literal(rows: &[Row], stands_alone: bool) -> Finding {
    let finding = matrix(rows);
    let is_whole_numbers = count(rows, |cell| !matches!(cell.content, Content::Integer(_))) == 0;
    let has_enough = count(rows, Cell::is_mark) >= 2 && count(rows, Cell::is_number) >= 3;
    let weight = match finding.outcome {
        Err(_) if stands_alone && is_whole_numbers && !is_diagram(rows) => Weight::Firm,
        Err(_) if is_code(rows) || !(is_square(rows) || has_enough) => Weight::Code,
        _ => finding.weight,
    };
    Finding { weight, ..finding }
}

/// `[-1] * 17`, or steps on a grid such as `[-1, 0, 1, 0]` and `[[-1, 0], [0, 1]]`.
pub(super) fn is_code(rows: &[Row]) -> bool {
    let steps = count(rows, |cell| matches!(cell.content, Content::Integer(-2..=2)));
    let is_narrow = rows.len() == 1 || rows.iter().all(|row| row.cells.len() == 2);
    let are_steps =
        is_narrow && steps == count(rows, |_| true) && 2 * count(rows, Cell::is_mark) <= steps;
    are_steps || is_one_cell(rows)
}

fn is_square(rows: &[Row]) -> bool {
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

#[cfg(test)]
mod tests {
    use super::super::lex::Text;
    use super::super::literal::{Parser, Value};
    use super::*;

    #[test]
    fn each_kind_of_literal_has_its_weight() {
        let weigh = |text: &str| match Parser::new(Text { text, base: 0 }, 0).value(0) {
            Ok(Value::Rows(rows)) => literal(&rows, false).weight,
            _ => panic!("{text} is a list of rows"),
        };
        assert_eq!(["[[-1,3],[-1,-1]]", "[[-1,9],[-1,-1]]"].map(weigh), [Weight::Firm; 2]);
        assert_eq!(["[[-1; 2]; 2]", "[[0,9],[0,0]]"].map(weigh), [Weight::Unsure; 2]);
        assert_eq!(["[[1,0]]", "[[4,3],[1,2]]", "[[-1,0],[0,1]]"].map(weigh), [Weight::Code; 3]);
    }
}
