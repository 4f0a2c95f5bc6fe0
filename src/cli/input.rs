//! Boards from the user's files.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow};
use clap::{Args, value_parser};

use super::status::Status;
use super::{console, values};
use crate::format::read::{Found, Notice, Options, ReadError, Reader, Reading};
use crate::format::{Decoder, Entry, Format};
use crate::solve::{answer_number, min_rolls};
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
    /// Something was named or broken, and the run went on.
    pub(super) has_left_something: bool,
}

impl Input {
    pub(super) fn new(args: InputArgs) -> Self {
        Self { args, status: Status::Fine, has_left_something: false }
    }

    /// `-` is standard input.
    pub(super) fn read(
        &mut self,
        files: &[PathBuf],
        mut take: impl FnMut(Entry) -> anyhow::Result<()>,
    ) -> anyhow::Result<()> {
        let options = Options {
            from: self.args.from,
            size: self.args.size.map(usize::from),
            names_other_text: false,
        };
        for path in files {
            let (name, file) = match open(path) {
                Ok(opened) => opened,
                Err(error) => {
                    self.fail(error)?;
                    continue;
                }
            };
            for item in Reader::new(file, options)? {
                match item {
                    Ok(Reading::Board(found)) => {
                        self.report(&name, &found);
                        take(found.entry)?;
                    }
                    Ok(Reading::Unread(Notice { lines, message })) => {
                        console::note(format_args!(
                            "{name}:{}: not read: {message}",
                            lines.start()
                        ));
                        self.has_left_something = true;
                    }
                    Err(error) => {
                        let lost = match &error {
                            ReadError::Broken(Notice { lines, .. }, _) => {
                                Some(lines.clone().into_inner())
                            }
                            ReadError::Io(_) | ReadError::NoBoard => None,
                        };
                        self.fail(located(&name, error))?;
                        if let Some((first, last)) = lost.filter(|(first, last)| first < last) {
                            console::note(format_args!(
                                "{name}:{first}: not read, up to line {last}"
                            ));
                        }
                    }
                }
            }
        }
        Ok(())
    }

    /// Stops the run, unless it is to keep going.
    fn fail(&mut self, error: anyhow::Error) -> anyhow::Result<()> {
        if !self.args.keep_going {
            return Err(error);
        }
        console::error(format_args!("{error:#}"));
        (self.status, self.has_left_something) = (Status::Trouble, true);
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
}

/// The name and the whole text of a file that is no larger than people write.
pub(super) fn read_text(path: &Path) -> anyhow::Result<(String, String)> {
    const LONGEST: usize = 4 << 20;
    let (name, file) = open(path)?;
    let (mut decoder, mut text) =
        (Decoder::new(file).with_context(|| format!("cannot read {name}"))?, String::new());
    while decoder.read_into(&mut text).with_context(|| format!("cannot read {name}"))? {
        anyhow::ensure!(
            text.len() < LONGEST,
            "{name} is over 4 MiB; split it, or if it is a program to judge, put -- before it"
        );
    }
    Ok((name, text))
}

fn open(path: &Path) -> anyhow::Result<(String, Box<dyn Read>)> {
    if path == Path::new("-") {
        if io::stdin().is_terminal() {
            console::note("Reading standard input. Paste, then press Enter and Ctrl-D.");
        }
        return Ok(("<stdin>".to_owned(), Box::new(io::stdin().lock())));
    }
    let name = printable(&path.display().to_string());
    anyhow::ensure!(
        !path.is_dir(),
        "{name} is a directory; name the files in it, as in {}",
        path.join("*.in").display()
    );
    let file = File::open(path).with_context(|| format!("cannot open {name}"))?;
    Ok((name, Box::new(file)))
}

/// In the `file:line:column` form that editors follow.
pub(super) fn located(name: &str, error: ReadError) -> anyhow::Error {
    match error {
        ReadError::Broken(..) => anyhow!("{name}:{error}"),
        _ => anyhow!("{name}: {error}"),
    }
}
