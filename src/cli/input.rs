//! Boards from the user's files.

use std::collections::HashSet;
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow, ensure};
use clap::{Args, value_parser};
use serde_json::Value;

use super::status::Status;
use super::{console, values};
use crate::format::read::{Found, Notice, Options, ReadError, Reader, Reading};
use crate::format::{Decoder, Entry, Format};
use crate::solve::{answer_number, min_rolls, stars};
use crate::text::printable;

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
    /// The files that the output will replace. Nothing in them may be passed over.
    pub(super) replaced: HashSet<PathBuf>,
    /// Whether every board is to be rated, and not only those whose record has its stars.
    pub(super) rates_all: bool,
}

impl Input {
    pub(super) fn new(args: InputArgs) -> Self {
        Self { args, status: Status::Fine, replaced: HashSet::new(), rates_all: false }
    }

    /// Gives `take` each board, and the file that it is from. `-` is standard input.
    pub(super) fn read(
        &mut self,
        files: &[PathBuf],
        mut take: impl FnMut(Entry, &Path) -> anyhow::Result<()>,
    ) -> anyhow::Result<()> {
        let (from, size) = (self.args.from, self.args.size.map(usize::from));
        let mut has_that_size = false;
        for path in files {
            let (name, is_replaced) = (name(path), self.replaced.contains(path));
            let options = Options { from, size, reports_other_text: is_replaced };
            let read =
                |file| Reader::new(file, options).with_context(|| format!("cannot read {name}"));
            let reader = match open(path).and_then(read) {
                Ok(reader) => reader,
                Err(error) => {
                    self.fail(error, is_replaced)?;
                    continue;
                }
            };
            for reading in reader {
                match reading {
                    Ok(Reading::Board(mut found)) => {
                        has_that_size |= size == Some(found.entry.board.size());
                        self.report(&name, &found);
                        self.rate(&name, &mut found);
                        take(found.entry, path)?;
                    }
                    Ok(Reading::Unread(Notice { lines, message })) => {
                        console::note(format_args!(
                            "{name}:{}: not read: {message}",
                            lines.start()
                        ));
                        ensure!(
                            !is_replaced,
                            "replacing {name} would lose what was not read; write somewhere else"
                        );
                    }
                    Err(error) => self.broken(&name, error, is_replaced)?,
                }
            }
        }
        if size.is_some() && !has_that_size {
            console::note("--size has no effect: it is for jump lists with no size field.");
        }
        Ok(())
    }

    fn broken(&mut self, name: &str, error: ReadError, is_replaced: bool) -> anyhow::Result<()> {
        let lines = match &error {
            ReadError::Broken(notice, _) => Some(notice.lines.clone().into_inner()),
            ReadError::Io(_) | ReadError::NoBoard => None,
        };
        self.fail(located(name, error), is_replaced)?;
        if let Some((first, last)) = lines.filter(|(first, last)| first < last) {
            console::note(format_args!("{name}:{first}: not read, up to line {last}"));
        }
        Ok(())
    }

    /// Stops the run, unless it is to keep going and the file at fault will still be there.
    fn fail(&mut self, error: anyhow::Error, is_replaced: bool) -> anyhow::Result<()> {
        if !self.args.keep_going {
            return Err(error);
        }
        console::error(format_args!("{error:#}"));
        self.status = Status::Trouble;
        ensure!(
            !is_replaced,
            "replacing that file would lose what was not read; write somewhere else"
        );
        Ok(())
    }

    fn report(&mut self, name: &str, Found { entry, stored_rolls, caveats, line }: &Found) {
        caveats.iter().for_each(|caveat| console::note(format_args!("{name}:{line}: {caveat}")));
        let Some(stored) = *stored_rolls else { return };
        let rolls = answer_number(min_rolls(&entry.board));
        if stored != rolls {
            self.status = self.status.max(Status::CheckFailed);
            console::note(format_args!(
                "{name}:{line}: the record says {stored} rolls, but the answer is {rolls}"
            ));
        }
    }

    /// A `stars` field that is not the board's rating may be the user's own. So it is never drawn,
    /// and is replaced only on request.
    fn rate(&mut self, name: &str, Found { entry, line, .. }: &mut Found) {
        let Some(stored) = entry.other_fields.get("stars") else {
            entry.is_rated = self.rates_all;
            return;
        };
        let rating = Value::from(stars(&entry.board));
        // A table's export may have turned 4 into 4.0 or "4".
        let number = stored.trim_matches('"').parse::<f64>().ok();
        if number != rating.as_f64() || (number.is_none() && stored != "null") {
            let fault =
                format!("the record's stars are {}, but the rating is {rating}", printable(stored));
            if !self.rates_all {
                return console::note(format_args!(
                    "{name}:{line}: {fault}; run solve --stars to replace them"
                ));
            }
            console::note(format_args!("{name}:{line}: {fault}"));
            self.status = self.status.max(Status::CheckFailed);
        }
        entry.other_fields.shift_remove("stars");
        entry.is_rated = true;
    }
}

#[derive(Debug, thiserror::Error)]
#[error("{name} is over {most_mib} MiB; split it")]
pub(super) struct TooLong {
    name: String,
    most_mib: usize,
}

/// A file's name and its whole text.
pub(super) fn read_text(path: &Path, most_mib: usize) -> anyhow::Result<(String, String)> {
    let (name, file) = (name(path), open(path)?);
    let (mut decoder, mut text) =
        (Decoder::new(file).with_context(|| format!("cannot read {name}"))?, String::new());
    while decoder.read_into(&mut text).with_context(|| format!("cannot read {name}"))? {
        ensure!(text.len() < most_mib << 20, TooLong { name, most_mib });
    }
    Ok((name, text))
}

/// The same, for a roster or for answers, which people keep in files of many other kinds.
pub(super) fn read_table(path: &Path, most_mib: usize) -> anyhow::Result<(String, String)> {
    const NOT_TEXT: &str =
        "pdf html htm svg png jpg jpeg heic gif doc docx odt rtf pages xls xlsx ods numbers zip";
    let extension = path.extension().unwrap_or_default();
    ensure!(
        !NOT_TEXT.split(' ').any(|other| extension.eq_ignore_ascii_case(other)),
        "{} is not plain text; unzip it, or save what it holds as CSV or text",
        name(path)
    );
    read_text(path, most_mib)
}

/// A file's name, as messages give it.
pub(super) fn name(path: &Path) -> String {
    if path == Path::new("-") {
        "<stdin>".to_owned()
    } else {
        printable(&path.display().to_string())
    }
}

fn open(path: &Path) -> anyhow::Result<Box<dyn Read>> {
    if path == Path::new("-") {
        if io::stdin().is_terminal() {
            console::note("Reading standard input. Paste, then press Enter and Ctrl-D.");
            return Ok(Box::new(UpToFirstEnd(Some(io::stdin().lock()))));
        }
        return Ok(Box::new(io::stdin().lock()));
    }
    let name = name(path);
    ensure!(
        !path.is_dir(),
        "{name} is a directory; name the files in it, as in {}",
        path.join("*.in").display()
    );
    Ok(Box::new(File::open(path).with_context(|| format!("cannot open {name}"))?))
}

/// In the `file:line:column` form that editors follow.
pub(super) fn located(name: &str, error: ReadError) -> anyhow::Error {
    match error {
        ReadError::Broken(..) => anyhow!("{name}:{error}"),
        _ => anyhow!("{name}: {error}"),
    }
}

/// A terminal can be read again after Ctrl-D, and the decoder would wait there for another.
struct UpToFirstEnd<R>(Option<R>);

impl<R: Read> Read for UpToFirstEnd<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.0.as_mut().map_or(Ok(0), |input| input.read(buffer))?;
        self.0.take_if(|_| count == 0 && !buffer.is_empty());
        Ok(count)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Gives one piece for each read, as a terminal does. An empty piece is Ctrl-D.
    struct Terminal(std::array::IntoIter<&'static str, 3>);

    impl Read for Terminal {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            self.0.next().unwrap_or("").as_bytes().read(buffer)
        }
    }

    #[test]
    fn input_ends_at_the_first_ctrl_d() {
        let terminal = Terminal(["4 56\n", "", "more"].into_iter());
        let mut decoder = Decoder::new(UpToFirstEnd(Some(terminal))).unwrap();
        let mut text = String::new();
        while decoder.read_into(&mut text).unwrap() {}
        assert_eq!(text, "4 56\n");
    }
}
