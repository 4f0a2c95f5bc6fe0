//! The file of boards that a solver once failed: one board or record a line.

use std::fs::{self, File};
use std::io::{ErrorKind, Write};
use std::path::Path;
use std::sync::Mutex;

use crate::board::Board;
use crate::harness::explain::Failure;
use crate::text::printable;

/// The file's text and its boards, or a message that says what to mend.
pub(super) fn read(path: &Path) -> Result<(String, Vec<Board>), String> {
    let name = printable(&std::path::absolute(path).unwrap_or(path.into()).display().to_string());
    let text = fs::read_to_string(path).map_err(|error| match error.kind() {
        ErrorKind::NotFound => {
            format!("{name} is missing; restore it, or create it empty if it is new")
        }
        ErrorKind::InvalidData => format!("{name} is not in UTF-8; save it in that encoding"),
        _ => format!("cannot read {name}: {error}"),
    })?;
    let lines = (1..).zip(text.trim_start_matches('\u{feff}').lines());
    let boards = lines.filter(|(_, line)| !line.trim().is_empty()).map(|(number, line)| {
        line.parse().map_err(|error| {
            format!("{name}:{number}: {error}; each line must be one whole board, in JSON")
        })
    });
    let boards = boards.collect::<Result<_, _>>()?;
    Ok((text, boards))
}

/// Appends the failure's board unless it is there, and gives a sentence for the report.
pub(super) fn save(path: &Path, failure: &Failure) -> String {
    let (board, name) = (&failure.board, printable(&path.display().to_string()));
    let append = || {
        static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());
        let _turn = ONE_AT_A_TIME.lock();
        // Another test may have added it since this one began.
        let (text, boards) = read(path)?;
        if boards.contains(board) {
            return Ok(format!("The board is already in {name}."));
        }
        let text = text.trim_start_matches('\u{feff}');
        let line_break = if text.is_empty() || text.ends_with('\n') { "" } else { "\n" };
        let line = if text.trim_start().starts_with('[') {
            format!("{line_break}{board}\n")
        } else {
            let (rolls, label) = (failure.expected(), failure.label());
            format!("{line_break}{{\"board\":{board},\"rolls\":{rolls},\"name\":\"{label}\"}}\n")
        };
        // One appending write, so that the lines of two tests cannot mix.
        let file = File::options().append(true).open(path);
        file.and_then(|mut file| file.write_all(line.as_bytes())).map_err(|e| e.to_string())?;
        Ok(format!("The board was added to {name}. Commit that file."))
    };
    append().unwrap_or_else(|error: String| format!("The board was not added to {name}: {error}."))
}
