//! The user's files: listing and opening them, and reading their boards.

mod batch;
mod file;
pub(crate) mod folder;
pub(crate) mod upload;

use std::collections::HashSet;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use anyhow::{Context, bail, ensure};
use batch::Batch;
use clap::{Args, value_parser};
use file::open;
use snlgen::internal::format::read::{Options, Piece, Pieces};
use snlgen::internal::format::{Entry, Format};

use crate::status::Status;
use crate::{console, flags, parallel};

pub(crate) use file::{
    NOT_TEXT, TooLong, ensure_decoded, has_extension, located, name, read_bytes, read_text,
};

/// A file of fewer bytes is not worth starting threads for.
const SMALL: u64 = 1 << 18;

#[derive(Args, Clone, Copy, Debug, Default)]
pub(crate) struct InputArgs {
    /// Read only this kind of input, and name any other boards
    #[arg(long, value_name = "FORMAT", value_parser = flags::read_format())]
    pub(crate) from: Option<Format>,

    /// Side of a board that is given as a jump list [default: 10]
    #[arg(short = 'n', long, value_name = "N", value_parser = value_parser!(u8).range(2..=20))]
    pub(crate) size: Option<u8>,

    /// Report each broken board and go on; the exit code is still 2
    #[arg(long)]
    pub(crate) keep_going: bool,
}

/// Reads files in turn, and reports what was not read and each stored answer that is wrong.
pub(crate) struct Input {
    args: InputArgs,
    /// The worst status of the messages so far.
    pub(crate) status: Status,
    /// Whether every board is to be rated, and not only those whose record has its stars.
    pub(crate) rates_all: bool,
    pub(crate) jobs: usize,
    /// Whether a folder's `.ans` and `.out` files are listed too.
    pub(crate) lists_answers: bool,
    /// Whether boards have come from elsewhere, so that the files to read need hold none.
    pub(crate) has_boards: bool,
    /// If it is there, it takes the messages that would be printed.
    pub(crate) held: Option<Vec<(Status, String)>>,
    /// Files that were found in a folder and not named, so that one without a board is no error.
    optional: HashSet<PathBuf>,
}

impl Input {
    pub(crate) fn new(args: InputArgs) -> Self {
        Self {
            args,
            status: Status::Success,
            rates_all: false,
            jobs: 1,
            lists_answers: false,
            has_boards: false,
            held: None,
            optional: HashSet::new(),
        }
    }

    pub(crate) fn options(&self) -> Options {
        Options {
            from: self.args.from,
            size: self.args.size.map(usize::from),
            ..Options::default()
        }
    }

    /// Each file that is named, and those in and below each folder, but for files of answers. A
    /// file that `is_output` is refused there: reading it would double the boards of an earlier run.
    pub(crate) fn list(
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
                if has_extension(&path, NOT_TEXT) {
                    console::note(format_args!(
                        "Passing over {}; name it to have it read.",
                        name(&path)
                    ));
                } else if self.lists_answers || !has_extension(&path, "ans out") {
                    ensure!(
                        !is_output(&path),
                        "{} is in a folder that this run reads, so it is not replaced; write to a \
                         file outside that folder",
                        name(&path)
                    );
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

    /// Whether a file was only found in a folder, and so need not hold a board.
    pub(crate) fn is_optional(&self, file: &Path) -> bool {
        self.optional.contains(file)
    }

    /// Gives `take` each board, and the file that it is from. `-` is standard input.
    pub(crate) fn read(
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
    pub(crate) fn read_in_batches<T: Send + 'static>(
        &mut self,
        files: &[PathBuf],
        prepare: impl Fn(Vec<Entry>) -> T + Sync,
        mut take: impl FnMut(T, &Path) -> anyhow::Result<()>,
    ) -> anyhow::Result<()> {
        let mut sizes = HashSet::new();
        for path in files {
            let (own, has_error) = self.read_file(path, &prepare, &mut take)?;
            if own.is_empty() && !has_error {
                let name = name(path);
                let advice = "write one as [[-1,-1],[-1,-1]], or as rows of numbers";
                self.report(match self.optional.contains(path) {
                    true => {
                        (Status::Success, format!("Passing over {name}, which holds no board."))
                    }
                    false => (Status::Error, format!("{name}: found no board; {advice}")),
                })?;
            }
            sizes.extend(own);
        }
        ensure!(
            self.has_boards
                || files.is_empty()
                || !sizes.is_empty()
                || self.status == Status::Error,
            "found no board in any file; name the folder that holds them"
        );
        if !self.has_boards && self.options().size.is_some_and(|size| !sizes.contains(&size)) {
            console::note("--size has no effect: it is for jump lists with no size field.");
        }
        Ok(())
    }

    /// Gives the sizes of the file's boards, and whether an error was reported.
    fn read_file<T: Send + 'static>(
        &mut self,
        path: &Path,
        prepare: &(impl Fn(Vec<Entry>) -> T + Sync),
        take: &mut impl FnMut(T, &Path) -> anyhow::Result<()>,
    ) -> anyhow::Result<(HashSet<usize>, bool)> {
        let (name, mut sizes, mut has_error) = (name(path), HashSet::new(), false);
        let pieces = match open(path) {
            Ok(file) => Pieces::new(file, self.options()),
            Err(error) => {
                return self.report((Status::Error, format!("{error:#}"))).map(|()| (sizes, true));
            }
        };
        let (keep_going, rates_all) = (self.args.keep_going, self.rates_all);
        let work = |piece: io::Result<Piece>| {
            let Batch { entries, notes } =
                match piece.with_context(|| format!("cannot read {name}")) {
                    Ok(read) => Batch::new(read(), &name, keep_going, rates_all),
                    Err(error) => Batch::of_failure(error),
                };
            let mut sizes = Vec::from_iter(entries.iter().map(|entry| entry.board.size()));
            sizes.dedup();
            (prepare(entries), sizes, notes)
        };
        // A second thread would wait on a terminal for more, and so hold up an error.
        let is_typed = path == Path::new("-") && io::stdin().is_terminal();
        let is_small = path.metadata().is_ok_and(|file| file.is_file() && file.len() < SMALL);
        parallel::in_order(
            if is_typed || is_small { 1 } else { self.jobs },
            pieces,
            work,
            |batches| {
                for (prepared, own_sizes, notes) in batches {
                    sizes.extend(own_sizes);
                    has_error |= notes.iter().any(|note| note.0 == Status::Error);
                    // The boards before an error are results all the same.
                    let reported = notes.into_iter().try_for_each(|note| self.report(note));
                    reported.and(take(prepared, path))?;
                }
                anyhow::Ok(())
            },
        )?;
        Ok((sizes, has_error))
    }

    /// An error stops the run, unless it is to keep going.
    fn report(&mut self, (status, note): (Status, String)) -> anyhow::Result<()> {
        match (status, &mut self.held) {
            (Status::Error, _) if !self.args.keep_going => bail!(note),
            (_, Some(held)) => held.push((status, note)),
            (Status::Error, None) => console::error(note),
            _ => console::note(note),
        }
        self.status = self.status.max(status);
        Ok(())
    }
}
