//! `corpus build --keep`: the boards that were added to an earlier corpus.

use std::fs::File;
use std::path::{Path, PathBuf};

use anyhow::{Context, bail};
use snlgen::internal::Site;
use snlgen::internal::format::Entry;
use snlgen::internal::format::read::{self, Options, ParsedBoard, Reading};
use snlgen::internal::text::{boards, quoted};

use crate::output::added_boards;
use crate::{console, flags, input};

/// The boards of a corpus, in one file or several, that `corpus build` did not make.
pub(crate) fn added_to(files: &[PathBuf]) -> anyhow::Result<Vec<Entry>> {
    let entries = files.iter().map(|file| read(file)).collect::<anyhow::Result<Vec<_>>>()?.concat();
    let (all, added) = (entries.len(), added_boards(entries));
    if all > 0 {
        let (kept, built) = (boards(added.len() as u64), all - added.len());
        console::note(format_args!(
            "Carried over {kept}, and not the {built} that a build had made."
        ));
    }
    Ok(added)
}

/// It fails if any board, or any field, could not be carried over as it is.
fn read(path: &Path) -> anyhow::Result<Vec<Entry>> {
    let name = input::name(path);
    let readings = |keeps_solved_fields| {
        File::open(path)
            .and_then(|file| read::all(file, Options { keeps_solved_fields, ..Options::default() }))
            .with_context(|| format!("cannot read {name}, the file of --keep"))
    };
    // The fields that solving writes anew are read only to be checked.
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
    Ok(readings(false)?.into_iter().filter_map(entry).collect())
}

pub(crate) fn check_site(kept: &[Entry], site: Site) -> anyhow::Result<()> {
    for entry in kept {
        if let Err(rule) = site.check(&entry.board) {
            let board = quoted(&entry.name.clone().unwrap_or_else(|| entry.board.to_string()));
            bail!("{board} cannot be kept, since {rule}; move it out of the file of --keep");
        }
    }
    Ok(())
}

/// Refuses a record that would say something else once it is solved and written again.
fn check(found: ParsedBoard) -> anyhow::Result<()> {
    if let Some(fault) = found.wrong_rolls() {
        bail!("{fault}; mend it");
    }
    let mut entry = found.entry;
    // Stars are carried over as they are stored.
    entry.other_fields.shift_remove("stars");
    match entry.lost_field(true) {
        Some(field) => {
            bail!("snlgen writes \"{field}\" anew, so this one would be lost; rename it")
        }
        None => Ok(()),
    }
}
