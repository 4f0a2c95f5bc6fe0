//! Rows that do not say which puzzle they are for, and so go by their order.

use super::key::Key;
use super::rows::GOOD_HEADERS;
use crate::class::Fault;
use crate::class::table::Row;

/// A line, and what to say about it.
type Note = (usize, String);

/// One student's rows, such that the first is for their first puzzle, and so on. A blank row is a
/// missing answer, unless the other rows are just enough for the puzzles.
pub(super) fn fit(
    mut rows: Vec<&Row>,
    puzzles: usize,
    may_end_early: bool,
) -> Result<(Vec<&Row>, Option<Note>), Fault> {
    let (count, last_line) = (rows.len(), rows.last().map_or(1, |row| row.line));
    let blank = rows.iter().find(|row| row.is_blank()).map(|row| row.line);
    let note = match blank {
        _ if count == puzzles => None,
        Some(line) if rows.iter().filter(|row| !row.is_blank()).count() == puzzles => {
            rows.retain(|row| !row.is_blank());
            Some((line, "blank rows are skipped, since the others answer every puzzle".to_owned()))
        }
        _ if count < puzzles && may_end_early => Some((
            last_line,
            format!("the answers end here, and are taken as the first {count} of {puzzles}"),
        )),
        _ => {
            let line = rows.get(puzzles).map_or(last_line, |row| row.line);
            let message = format!(
                "the rows do not say which puzzle they are for, and this student's rows number \
                 {count} where the puzzles number {puzzles}; {GOOD_HEADERS}"
            );
            return Err(Fault::new(line, message));
        }
    };
    Ok((rows, note))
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
    let end = rows.iter().rposition(|row| !row.is_blank()).map_or(0, |last| last + 1);
    let (rows, _) = fit(rows[..end].iter().collect(), places.len(), true)?;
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
