//! `corpus build --keep`: the boards that were added to an earlier corpus.

use std::fs::File;
use std::path::Path;

use anyhow::{Context, bail, ensure};
use snlgen::internal::format::Entry;
use snlgen::internal::format::read::{self, Options, ParsedBoard, Reading};
use snlgen::internal::{Site, answer_number};
use snlgen::min_rolls;

use crate::output::added_boards;
use crate::{flags, input};

/// The boards of a file that `corpus build` did not make. It fails if any of them, or any of their
/// fields, could not be carried over as it is.
pub(crate) fn read(path: &Path, site: Option<Site>) -> anyhow::Result<Vec<Entry>> {
    let name = input::name(path);
    let readings = |keeps_solved_fields| {
        File::open(path)
            .and_then(|file| read::all(file, Options { keeps_solved_fields, ..Options::default() }))
            .with_context(|| format!("cannot read {name}, the file of --keep"))
    };
    for reading in readings(true)? {
        match reading {
            Reading::Board(found) => {
                let line = found.line;
                check(found).with_context(|| format!("{name}:{line}"))?;
            }
            Reading::Broken { message, place, .. } => {
                bail!(input::located(&name, &message, &place))
            }
            Reading::Unread { lines, message } => {
                bail!(
                    "{name}:{}: this cannot be kept: {}",
                    lines.start(),
                    flags::in_message(message)
                )
            }
            Reading::OtherText { .. } => {}
        }
    }
    let entry = |reading| if let Reading::Board(it) = reading { Some(it.entry) } else { None };
    let added = added_boards(readings(false)?.into_iter().filter_map(entry).collect());
    for (entry, site) in added.iter().flat_map(|entry| site.map(|site| (entry, site))) {
        if let Err(rule) = site.check(&entry.board) {
            let board = entry.name.clone().unwrap_or_else(|| entry.board.to_string());
            let board = snlgen::internal::text::quoted(&board);
            bail!("{name}: {board} cannot be kept, since {rule}; move it to another file");
        }
    }
    Ok(added)
}

/// Refuses a record that would say something else once it is solved and written again.
fn check(ParsedBoard { mut entry, stored_rolls, .. }: ParsedBoard) -> anyhow::Result<()> {
    let rolls = answer_number(min_rolls(&entry.board));
    if let Some(stored) = stored_rolls {
        ensure!(
            stored == rolls,
            "the record says {stored} rolls, but the answer is {rolls}; mend it"
        );
    }
    // Stars are carried over as they are stored.
    entry.other_fields.shift_remove("stars");
    match entry.lost_field(true) {
        Some(field) => {
            bail!("snlgen writes \"{field}\" anew, so this one would be lost; rename it")
        }
        None => Ok(()),
    }
}
