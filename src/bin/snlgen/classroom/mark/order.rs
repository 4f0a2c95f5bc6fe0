//! Rows that do not say which puzzle they are for, and so go by their order.

use super::claim::Claim;
use super::key::Key;
use super::rows::GOOD_HEADERS;
use crate::classroom::LineError;
use crate::classroom::table::Row;

/// A line, and what to say about it.
type Note = (usize, String);

/// One student's rows, such that the first is for their first puzzle, and so on. A blank or an
/// unreadable row keeps its place, unless there is an answer for each puzzle without it.
pub(super) fn fit<'a>(
    rows: Vec<&'a Row>,
    puzzles: usize,
    may_end_early: bool,
    notes: &mut Vec<Note>,
) -> Result<Vec<&'a Row>, LineError> {
    let filled = Vec::from_iter(rows.iter().copied().filter(|row| !row.is_blank()));
    let (Some((first, rest)), Some(last)) = (filled.split_first(), rows.last()) else {
        return Ok(Vec::new());
    };
    let is_answer = |row: &&Row| row.filled().any(Claim::is_readable);
    let may_be_a_title = !is_answer(first)
        && matches!(&first.cells[..], [text] if text.contains(char::is_alphabetic));
    let mut note = |row: &Row, text: &str| notes.push((row.line, text.to_owned()));

    let count = rows.len();
    if count == puzzles || (count < puzzles && may_end_early) {
        if may_be_a_title && !rest.is_empty() {
            note(
                first,
                "taken as an answer; if it is a title, remove it, or every answer below is out by one",
            );
        }
        if count < puzzles {
            note(
                last,
                &format!("the answers end here, and are taken as the first {count} of {puzzles}"),
            );
        }
        return Ok(rows);
    }
    let has_title = may_be_a_title && rest.len() == puzzles && rest.iter().all(is_answer);
    if !has_title && filled.len() != puzzles {
        let message = format!(
            "the rows do not say which puzzle they are for, and one student has {count} where the \
             key has {puzzles}; keep one row for each puzzle, or number them; {GOOD_HEADERS}"
        );
        return Err(LineError::new(rows.get(puzzles).unwrap_or(last).line, message));
    }
    if has_title {
        note(first, "left out as a title, since the rows below answer every puzzle");
    }
    if let Some(blank) = rows.iter().find(|row| row.is_blank()) {
        note(blank, "blank rows are skipped, since the others answer every puzzle");
    }
    Ok(filled[usize::from(has_title)..].to_vec())
}

/// Rows that name no student, for a key of several sets: each row with its set and its place there.
/// Rows that stop short of the last set could be any one student's.
pub(super) fn through_all_sets<'a>(
    rows: &'a [Row],
    key: &Key,
    notes: &mut Vec<Note>,
) -> Result<Vec<(&'a Row, usize, usize)>, LineError> {
    let sets = key.sets.iter().enumerate();
    let places = Vec::from_iter(
        sets.flat_map(|(at, set)| (0..set.puzzles.len()).map(move |place| (at, place))),
    );
    let rows = fit(rows.iter().collect(), places.len(), true, notes)?;
    if rows.len().checked_sub(1).is_some_and(|last| places[last].0 + 1 < key.sets.len()) {
        let message = format!(
            "the key has {} sets, and nothing says whose answers these are; name the file after \
             its student or its set, or make it a table; {GOOD_HEADERS}",
            key.sets.len()
        );
        return Err(LineError::new(1, message));
    }
    Ok(rows.into_iter().zip(places).map(|(row, (set, place))| (row, set, place)).collect())
}
