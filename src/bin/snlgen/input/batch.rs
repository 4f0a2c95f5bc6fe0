//! The boards and the messages from one piece of a file. Any thread can compute them.

use serde_json::Value;
use snlgen::internal::format::Entry;
use snlgen::internal::format::read::{ParsedBoard, Reading};
use snlgen::internal::text::printable;
use snlgen::stars;

use super::file::located;
use crate::flags;
use crate::status::Status;

#[derive(Default)]
pub(super) struct Batch {
    pub(super) entries: Vec<Entry>,
    /// Messages for standard error, each with the exit status that it causes.
    pub(super) notes: Vec<(Status, String)>,
}

impl Batch {
    pub(super) fn of_failure(error: anyhow::Error) -> Self {
        Self { entries: Vec::new(), notes: vec![(Status::Error, format!("{error:#}"))] }
    }

    /// Without `keep_going`, it ends with its first error. `name` is the file's.
    pub(super) fn new(
        readings: Vec<Reading>,
        name: &str,
        keep_going: bool,
        rates_all: bool,
    ) -> Self {
        let (mut entries, mut notes) = (Vec::with_capacity(readings.len()), Vec::new());
        let at = |line: usize, status, note: String| (status, format!("{name}:{line}: {note}"));
        for reading in readings {
            match reading {
                Reading::Board(mut found) => {
                    let own = check(rates_all, &mut found).into_iter();
                    notes.extend(own.map(|(status, note)| at(found.line, status, note)));
                    entries.push(found.entry);
                }
                Reading::Unread { lines, message } => notes.push(at(
                    *lines.start(),
                    Status::Success,
                    format!("not read: {}", flags::in_message(message)),
                )),
                Reading::Broken { lines, message, place } => {
                    notes.push((Status::Error, located(name, &message, &place).to_string()));
                    let (first, last) = lines.into_inner();
                    if !keep_going {
                        break;
                    } else if first < last {
                        notes.push(at(
                            first,
                            Status::Success,
                            format!("not read, up to line {last}"),
                        ));
                    }
                }
                Reading::OtherText { .. } => {}
            }
        }
        Self { entries, notes }
    }
}

/// Compares a record's `rolls` and `stars` with its board's. Stars that differ may be the user's
/// own. So they are never drawn, and are replaced only on request.
fn check(rates_all: bool, found: &mut ParsedBoard) -> Vec<(Status, String)> {
    let mut notes =
        Vec::from_iter(found.note.map(|note| (Status::Success, flags::in_message(note))));
    notes.extend(found.wrong_rolls().map(|fault| (Status::CheckFailed, fault)));
    let entry = &mut found.entry;
    let Some(stored) = entry.other_fields.get("stars") else {
        entry.is_rated = rates_all;
        return notes;
    };
    let rating = Value::from(stars(&entry.board));
    // A table's export may have turned 4 into 4.0 or "4".
    let number = stored.trim_matches('"').parse::<f64>().ok();
    if number != rating.as_f64() || (number.is_none() && stored != "null") {
        let fault =
            format!("the record's stars are {}, but the rating is {rating}", printable(stored));
        if !rates_all {
            notes.push((Status::Success, format!("{fault}; run solve --stars to replace them")));
            return notes;
        }
        notes.push((Status::CheckFailed, fault));
    }
    entry.other_fields.shift_remove("stars");
    entry.is_rated = true;
    notes
}
