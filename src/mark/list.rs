//! One student's list of answers, which says neither who nor which puzzle on any line.

use super::claim::Claim;
use super::key::{Key, Reference};
use super::register::Register;
use super::sender::{Sender, Source};
use crate::class::table::Row;
use crate::class::{Fault, Name};

/// Refuses a file that would be taken for the first answers of a set, but is something else.
pub(super) fn check(rows: &[Row], sender: &Sender, key: &Key) -> Result<(), Fault> {
    let filled = Vec::from_iter(rows.iter().filter(|row| !row.is_blank()));
    let is_sentence = |row: &&Row| {
        row.filled().all(|cell| cell.split_whitespace().count() > 3 && !Claim::is_readable(cell))
    };
    match (&filled[..], sender.puzzle) {
        ([row], Some(number @ 2..)) if key.has(&Reference::Number(number)) => {
            let message = format!(
                "the file's name says puzzle {number}, but this line would count for the first; write it as \"{number}. ANSWER\""
            );
            Err(Fault::new(row.line, message))
        }
        ([row, ..], _) if sender.source != Source::OnlyFile && filled.iter().all(is_sentence) => {
            Err(Fault::new(row.line, "this file holds sentences and no answer; move it away"))
        }
        _ => Ok(()),
    }
}

/// Removes the first line if it is a name: one on the roster, the sender's, or after `Name:`.
/// Gives its number and the name.
pub(super) fn take_name(
    rows: &mut Vec<Row>,
    sender: &Sender,
    register: &Register<'_>,
) -> Option<(usize, Name)> {
    let first = rows.iter().position(|row| !row.is_blank())?;
    let text = rows[first].cell(0);
    let labelled = text.split_once(':').filter(|(label, _)| label.eq_ignore_ascii_case("name"));
    let name = Name::new(labelled.map_or(text, |(_, name)| name))?;
    let is_senders =
        sender.who.hints.iter().any(|own| own.rotations().any(|own| own == name.letters()));
    if Claim::is_readable(text)
        || !(labelled.is_some() || is_senders || register.is_on_roster(&name))
    {
        return None;
    }
    let line = rows[first].line;
    // An empty line below a name is no missing answer.
    let gap = rows[first + 1..].iter().take_while(|row| row.is_blank()).count();
    rows.drain(..=first + gap);
    Some((line, name))
}
