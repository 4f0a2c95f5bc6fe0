//! Rows that do not say which puzzle they are for, and so go by their order.

use super::claim::Claim;
use super::key::Key;
use super::rows::GOOD_HEADERS;
use crate::class::Fault;
use crate::class::table::Row;

/// A line, and what to say about it.
type Note = (usize, String);

/// One student's rows, such that the first is for their first puzzle, and so on. A blank or an
/// unreadable row keeps its place, unless there is an answer for each puzzle without it.
pub(super) fn fit(
    rows: Vec<&Row>,
    puzzles: usize,
    may_end_early: bool,
) -> Result<(Vec<&Row>, Option<Note>), Fault> {
    let count = rows.len();
    let filled = Vec::from_iter(rows.iter().copied().filter(|row| !row.is_blank()));
    let is_answer = |row: &&Row| row.filled().any(Claim::is_readable);
    let is_words = |row: &&Row| !is_answer(row) && row.cell(0).contains(char::is_alphabetic);
    let last_line = rows.last().map_or(1, |row| row.line);
    match &filled[..] {
        [first, ..] if count == puzzles && first.cells.len() == 1 && is_words(first) => {
            let note = "taken as an answer; if it is a title, remove it, or every answer below is out by one";
            Ok((rows, Some((first.line, note.to_owned()))))
        }
        _ if count == puzzles || count == 0 => Ok((rows, None)),
        _ if count < puzzles && may_end_early => {
            let note =
                format!("the answers end here, and are taken as the first {count} of {puzzles}");
            Ok((rows, Some((last_line, note))))
        }
        all if all.len() == puzzles => {
            let blank = rows.iter().find(|row| row.is_blank());
            let note = "blank rows are skipped, since the others answer every puzzle";
            Ok((filled, blank.map(|row| (row.line, note.to_owned()))))
        }
        [title, rest @ ..]
            if rest.len() == puzzles && is_words(title) && rest.iter().all(is_answer) =>
        {
            let note = "left out as a title, since the rows below answer every puzzle";
            Ok((rest.to_vec(), Some((title.line, note.to_owned()))))
        }
        _ => {
            let message = format!(
                "the rows do not say which puzzle they are for, and one student has {count} where \
                 the key has {puzzles}; keep one row for each puzzle, or number them; {GOOD_HEADERS}"
            );
            Err(Fault::new(rows.get(puzzles).map_or(last_line, |row| row.line), message))
        }
    }
}

/// Rows that name no student, for a key of several sets: each row with its set and its place there.
/// Rows that stop short of the last set could be any one student's.
pub(super) fn through_all_sets<'a>(
    rows: &'a [Row],
    key: &Key,
) -> Result<Vec<(&'a Row, usize, usize)>, Fault> {
    let sets = key.sets.iter().enumerate();
    let places = Vec::from_iter(
        sets.flat_map(|(at, set)| (0..set.puzzles.len()).map(move |place| (at, place))),
    );

    let (rows, _) = fit(rows.iter().collect(), places.len(), true)?;
    if rows.len().checked_sub(1).is_some_and(|last| places[last].0 + 1 < key.sets.len()) {
        let message = format!(
            "the key has {} sets, and nothing says whose answers these are; name the file after \
             its student or its set, or make it a table; {GOOD_HEADERS}",
            key.sets.len()
        );
        return Err(Fault::new(1, message));
    }
    Ok(rows.into_iter().zip(places).map(|(row, (set, place))| (row, set, place)).collect())
}
