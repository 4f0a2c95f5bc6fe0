//! One student's list of answers, which says neither who nor which puzzle on any line.

use super::claim::Claim;
use super::key::{Key, Reference};
use super::sender::{NameOrigin, Sender};
use super::student_index::StudentIndex;
use crate::classroom::table::Row;
use crate::classroom::{LineError, Name};

/// Refuses a file that would be taken for the first answers of a set, but is something else.
pub(super) fn check(rows: &[Row], sender: &Sender, key: &Key) -> Result<(), LineError> {
    let filled = Vec::from_iter(rows.iter().filter(|row| !row.is_blank()));
    let is_sentence = |row: &&Row| {
        row.filled().all(|cell| cell.split_whitespace().count() > 3 && !Claim::is_readable(cell))
    };
    match (&filled[..], sender.puzzle) {
        ([row], Some(number @ 2..)) if key.has(&Reference::Number(number)) => {
            let message = format!(
                "the file's name says puzzle {number}, but this line would count for the first; \
                 write it as \"{number}. ANSWER\""
            );
            Err(LineError::new(row.line, message))
        }
        ([row, ..], _)
            if sender.origin != NameOrigin::OnlyFile && filled.iter().all(is_sentence) =>
        {
            Err(LineError::new(row.line, "this file holds sentences and no answer; move it away"))
        }
        _ => Ok(()),
    }
}

/// Removes the first line if it is a name. Gives its number and the name.
pub(super) fn take_name(
    rows: &mut Vec<Row>,
    sender: &Sender,
    student_index: &StudentIndex<'_>,
    key: &Key,
) -> Result<Option<(usize, Name)>, LineError> {
    let Some(first) = rows.iter().position(|row| !row.is_blank()) else { return Ok(None) };
    let Some(name) = as_name(rows[first].cell(0), sender, student_index) else { return Ok(None) };
    let line = rows[first].line;
    rows.drain(..=first);
    let answers = rows.iter().filter(|row| !row.is_blank()).count();
    if rows.first().is_some_and(Row::is_blank) && (1..key.numbers().len()).contains(&answers) {
        let message = "this blank line may be a missing answer, or only a gap below the name; write - in it, or remove it";
        return Err(LineError::new(line + 1, message));
    }
    Ok(Some((line, name)))
}

/// A name is one on the roster, the sender's, or whatever follows `Name:`.
fn as_name(text: &str, sender: &Sender, student_index: &StudentIndex<'_>) -> Option<Name> {
    if let Some((_, name)) =
        text.split_once(':').filter(|(word, _)| word.eq_ignore_ascii_case("name"))
    {
        return Name::new(name);
    }
    let name = Name::new(text).filter(|_| !Claim::is_readable(text))?;
    let is_senders =
        sender.who.hints.iter().flat_map(Name::rotations).any(|own| own == name.squashed());
    (is_senders || student_index.is_on_roster(&name)).then_some(name)
}
