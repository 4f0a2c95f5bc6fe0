//! Boards from the user's files.

use std::collections::HashSet;
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow, bail, ensure};
use clap::{Args, value_parser};
use serde_json::Value;

use super::status::Status;
use super::{console, folder, parallel, values};
use crate::format::read::{Excerpt, Found, Options, Piece, Pieces, Reading};
use crate::format::{Entry, Format, SAVE_AS_UTF_8, decode};
use crate::solve::{answer_number, min_rolls, stars};
use crate::text::printable;

/// Extensions of files that people keep beside their tables and boards.
const NOT_TEXT: &str =
    "pdf html htm svg png jpg jpeg heic gif doc docx odt rtf pages xls xlsx ods numbers zip";
/// A file of fewer bytes is not worth starting threads for.
const SMALL: u64 = 1 << 18;

#[derive(Args, Clone, Copy, Debug, Default)]
pub(crate) struct InputArgs {
    /// Read only this kind of input, and name any other boards
    #[arg(long, value_name = "FORMAT", value_parser = values::read_format())]
    pub(super) from: Option<Format>,

    /// Side of a board that is given as a jump list [default: 10]
    #[arg(short = 'n', long, value_name = "N", value_parser = value_parser!(u8).range(2..=20))]
    pub(super) size: Option<u8>,

    /// Report each broken board and go on; the exit code is still 2
    #[arg(long)]
    pub(super) keep_going: bool,
}

/// Reads files in turn, and reports what was not read and each stored answer that is wrong.
pub(super) struct Input {
    args: InputArgs,
    /// The worst that was reported.
    pub(super) status: Status,
    /// Whether every board is to be rated, and not only those whose record has its stars.
    pub(super) rates_all: bool,
    pub(super) jobs: usize,
    /// The files that need hold no board, since they only lie in a folder that was named.
    optional: HashSet<PathBuf>,
}

/// What one piece of a file gave, up to any fault that stops the run.
#[derive(Default)]
struct Batch {
    entries: Vec<Entry>,
    /// For standard error, each with what it makes of the exit code.
    notes: Vec<(Status, String)>,
    stop: Option<anyhow::Error>,
}

impl Input {
    pub(super) fn new(args: InputArgs) -> Self {
        Self { args, status: Status::Fine, rates_all: false, jobs: 1, optional: HashSet::new() }
    }

    pub(super) fn options(&self) -> Options {
        Options {
            from: self.args.from,
            size: self.args.size.map(usize::from),
            ..Options::default()
        }
    }

    /// Each file that is named, and those in and below each folder, but for files of answers and
    /// any that `is_output`.
    pub(super) fn list(
        &mut self,
        paths: &[PathBuf],
        is_output: impl Fn(&Path) -> bool,
    ) -> anyhow::Result<Vec<PathBuf>> {
        let mut files = Vec::new();
        for named in paths {
            if !named.is_dir() {
                files.push(named.clone());
                continue;
            }
            let before = files.len();
            for path in folder::in_counting_order(named)? {
                if has_extension(&path, NOT_TEXT) || is_output(&path) {
                    console::note(format_args!(
                        "Passing over {}; name it to have it read.",
                        name(&path)
                    ));
                } else if !has_extension(&path, "ans out") {
                    self.optional.extend((!has_extension(&path, "in")).then(|| path.clone()));
                    files.push(path);
                }
            }
            ensure!(
                files.len() > before,
                "{} holds no file of boards; name the folder that does",
                name(named)
            );
        }
        Ok(files)
    }

    /// Gives `take` each board, and the file that it is from. `-` is standard input.
    pub(super) fn read(
        &mut self,
        files: &[PathBuf],
        mut take: impl FnMut(Entry, &Path) -> anyhow::Result<()>,
    ) -> anyhow::Result<()> {
        let take_each = |entries: Vec<Entry>, file: &Path| {
            entries.into_iter().try_for_each(|entry| take(entry, file))
        };
        self.read_in_batches(files, |entries| entries, take_each)
    }

    /// Runs `prepare` on batches of boards on any thread, and gives `take` the results in order.
    pub(super) fn read_in_batches<T: Send>(
        &mut self,
        files: &[PathBuf],
        prepare: impl Fn(Vec<Entry>) -> T + Sync,
        mut take: impl FnMut(T, &Path) -> anyhow::Result<()>,
    ) -> anyhow::Result<()> {
        let (options, mut status, mut sizes) = (self.options(), self.status, HashSet::new());
        for path in files {
            let (name, mut is_empty) = (name(path), true);
            let (pieces, failure) = match open(path) {
                Ok(file) => (Some(Pieces::new(file, options)), None),
                Err(error) => (None, Some(Err(error))),
            };
            let pieces = pieces
                .into_iter()
                .flatten()
                .map(|it| it.with_context(|| format!("cannot read {name}")));
            let work = |piece| {
                let mut batch = self.batch(&name, piece);
                let sizes = Vec::from_iter(batch.entries.iter().map(|entry| entry.board.size()));
                (sizes, prepare(std::mem::take(&mut batch.entries)), batch)
            };
            let is_small = path.metadata().is_ok_and(|it| it.is_file() && it.len() < SMALL);
            let jobs = if is_small || path == Path::new("-") && io::stdin().is_terminal() {
                1
            } else {
                self.jobs
            };
            let outcome = parallel::in_order(jobs, pieces.chain(failure), work, |batches| {
                for (own_sizes, prepared, Batch { notes, stop, .. }) in batches {
                    is_empty &=
                        own_sizes.is_empty() && notes.iter().all(|it| it.0 < Status::Trouble);
                    sizes.extend(
                        own_sizes
                            .into_iter()
                            .filter(|&size| options.size == Some(size) || sizes.is_empty())
                            .take(1)
                            .collect::<Vec<_>>(),
                    );
                    notes.iter().for_each(|note| report(note, &mut status));
                    take(prepared, path)?;
                    stop.map_or(Ok(()), Err)?;
                }
                anyhow::Ok(())
            });
            self.status = status;
            outcome?;
            let fault = format!(
                "{name}: found no board; write one as [[-1,-1],[-1,-1]], or as rows of numbers"
            );
            match is_empty {
                true if self.optional.contains(path) => {
                    console::note(format_args!("Passing over {name}, which holds no board."))
                }
                true if self.args.keep_going => report(&(Status::Trouble, fault), &mut status),
                true => bail!(fault),
                false => {}
            }
        }
        self.status = status;
        ensure!(
            files.is_empty() || !sizes.is_empty() || status == Status::Trouble,
            "found no board in any file; name the folder that holds them"
        );
        if options.size.is_some_and(|size| !sizes.contains(&size)) {
            console::note("--size has no effect: it is for jump lists with no size field.");
        }
        Ok(())
    }

    fn batch(&self, name: &str, piece: anyhow::Result<Piece>) -> Batch {
        let mut batch = Batch::default();
        let readings =
            piece.map_or_else(|error| (Vec::new(), self.fail(error, &mut batch)).0, |read| read());
        for reading in readings {
            match reading {
                _ if batch.stop.is_some() => break,
                Reading::Board(mut found) => {
                    let (line, notes) = (found.line, self.check(&mut found));
                    batch.notes.extend(
                        notes
                            .into_iter()
                            .map(|(status, it)| (status, format!("{name}:{line}: {it}"))),
                    );
                    batch.entries.push(found.entry);
                }
                Reading::Unread { lines, message } => batch
                    .notes
                    .push((Status::Fine, format!("{name}:{}: not read: {message}", lines.start()))),
                Reading::Broken { lines, message, place } => {
                    self.fail(located(name, &message, &place), &mut batch);
                    let (first, last) = lines.into_inner();
                    let note =
                        (Status::Fine, format!("{name}:{first}: not read, up to line {last}"));
                    batch.notes.extend((self.args.keep_going && first < last).then_some(note));
                }
                Reading::OtherText { .. } => {}
            }
        }
        batch
    }

    fn fail(&self, error: anyhow::Error, batch: &mut Batch) {
        match self.args.keep_going {
            true => batch.notes.push((Status::Trouble, format!("{error:#}"))),
            false => batch.stop = Some(error),
        }
    }

    /// Compares a record's `rolls` and `stars` with its board's. Stars that differ may be the user's
    /// own. So they are never drawn, and are replaced only on request.
    fn check(&self, Found { entry, stored_rolls, note, .. }: &mut Found) -> Vec<(Status, String)> {
        let mut notes = Vec::from_iter(note.map(|note| (Status::Fine, note.to_owned())));
        if let Some(stored) = *stored_rolls
            && let rolls = answer_number(min_rolls(&entry.board))
            && stored != rolls
        {
            let fault = format!("the record says {stored} rolls, but the answer is {rolls}");
            notes.push((Status::CheckFailed, fault));
        }
        let Some(stored) = entry.other_fields.get("stars") else {
            entry.is_rated = self.rates_all;
            return notes;
        };
        let rating = Value::from(stars(&entry.board));
        // A table's export may have turned 4 into 4.0 or "4".
        let number = stored.trim_matches('"').parse::<f64>().ok();
        if number != rating.as_f64() || (number.is_none() && stored != "null") {
            let fault =
                format!("the record's stars are {}, but the rating is {rating}", printable(stored));
            if !self.rates_all {
                notes.push((Status::Fine, format!("{fault}; run solve --stars to replace them")));
                return notes;
            }
            notes.push((Status::CheckFailed, fault));
        }
        entry.other_fields.shift_remove("stars");
        entry.is_rated = true;
        notes
    }
}

fn report((own, note): &(Status, String), status: &mut Status) {
    if *own == Status::Trouble {
        console::error(note)
    } else {
        console::note(note)
    }
    *status = (*status).max(*own);
}

fn has_extension(path: &Path, extensions: &str) -> bool {
    let own = path.extension().unwrap_or_default();
    extensions.split(' ').any(|extension| own.eq_ignore_ascii_case(extension))
}

#[derive(Debug, thiserror::Error)]
#[error("{name} is over {most_mib} MiB; split it")]
pub(super) struct TooLong {
    name: String,
    most_mib: usize,
}

/// A file's name and its whole text. Bytes that do not decode become U+FFFD.
pub(super) fn read_text(path: &Path, most_mib: usize) -> anyhow::Result<(String, String)> {
    let (name, mut bytes, limit) = (name(path), Vec::new(), most_mib << 20);
    let mut file = decode::reader(open(path)?).take(limit as u64);
    file.read_to_end(&mut bytes).with_context(|| format!("cannot read {name}"))?;
    ensure!(bytes.len() < limit, TooLong { name, most_mib });
    Ok((name, decode::text(&bytes).0.into_owned()))
}

/// The same, for a roster or for answers, which people keep in files of many other kinds.
pub(super) fn read_table(path: &Path, most_mib: usize) -> anyhow::Result<(String, String)> {
    ensure!(
        !has_extension(path, NOT_TEXT),
        "{} is not plain text; unzip it, or save what it holds as CSV or text",
        name(path)
    );
    read_text(path, most_mib)
}

/// Refuses a text of which every letter counts, if some did not decode.
pub(super) fn ensure_decoded(name: &str, text: &str) -> anyhow::Result<()> {
    match text.lines().position(decode::is_garbled) {
        Some(line) => bail!("{name}:{}: this line cannot be read; {SAVE_AS_UTF_8}", line + 1),
        None => Ok(()),
    }
}

/// A file's name, as messages give it.
pub(super) fn name(path: &Path) -> String {
    if path == Path::new("-") {
        "<stdin>".to_owned()
    } else {
        printable(&path.display().to_string())
    }
}

fn open(path: &Path) -> anyhow::Result<Box<dyn Read + Send>> {
    if path == Path::new("-") {
        if io::stdin().is_terminal() {
            console::note("Reading standard input. Paste, then press Enter and Ctrl-D.");
        }
        return Ok(Box::new(io::stdin()));
    }
    let name = name(path);
    ensure!(!path.is_dir(), "{name} is a folder; name the file in it");
    Ok(Box::new(File::open(path).with_context(|| format!("cannot open {name}"))?))
}

/// In the `file:line:column` form that editors follow.
pub(super) fn located(name: &str, message: &str, place: &Excerpt) -> anyhow::Error {
    anyhow!("{name}:{}:{}: {message}\n{place}", place.line, place.column)
}
