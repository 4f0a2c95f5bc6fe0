//! Everything that a run writes. Boards go through an [`Output`], and every file that is replaced
//! through a [`Transaction`].

mod added;
mod append;
mod args;
mod choose;
mod command_line;
mod drawing;
mod encoder;
mod guards;
mod old_key;
mod paths;
mod required;
mod sink;
mod split;
mod test_files;
mod transaction;
mod writer;

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use anstream::{AutoStream, ColorChoice};
use drawing::Drawing;
use sink::Sink;
use snlgen::internal::Site;
use snlgen::internal::format::text::AnswerDetail;
use snlgen::internal::format::{Entry, Format};
use snlgen::internal::text::{boards, printable};
use test_files::TestFiles;
use writer::Writer;

use crate::console;
use crate::draw::Ink;

pub(crate) use added::added_boards;
pub(crate) use append::SavedBoards;
pub(crate) use args::OutputArgs;
pub(crate) use choose::{format_of_file, is_source_code};
pub(crate) use command_line::CommandLine;
pub(crate) use encoder::Encoder;
pub(crate) use guards::BoardOrigin;
pub(crate) use old_key::{OldKey, student_trace};
pub(crate) use paths::is_same_file;
pub(crate) use split::safe_stem;
pub(crate) use transaction::{Transaction, would_lose};

/// The boards of a run, on their way to its output and to any keys.
pub(super) struct Output {
    transaction: Transaction,
    main: Writer,
    keys: Vec<Writer>,
    is_for_students: bool,
}

impl Output {
    /// `command_line` is a command that gives these boards, and `inputs` are the files that the run
    /// reads.
    pub(super) fn open(
        args: &OutputArgs,
        command_line: CommandLine,
        origin: BoardOrigin<'_>,
        inputs: &[PathBuf],
    ) -> anyhow::Result<Self> {
        let (key_files, is_for_students) = match origin {
            BoardOrigin::Generator { keys, is_for_students, .. } => (keys, is_for_students),
            _ => (&[][..], false),
        };
        let is_stdout = args.file().is_none() && args.tests.is_none() && !args.is_split();
        let format = choose::format(args, is_stdout && io::stdout().is_terminal())?;
        let command_line = if format.is_drawing() {
            Drawing::command_line(command_line, args, format)
        } else {
            command_line
        };
        let labels = drawing::labels(args)?;
        // Students must not see the command, since its seed gives the answers.
        let command = Some(&command_line).filter(|_| !is_for_students);
        let drawing = format.is_drawing().then(|| Drawing::puzzles(args, &labels, format, command));

        let mut transaction = Transaction::new(args.force);
        transaction.refuse_to_overwrite(inputs.iter().chain(&args.labels).chain(&args.font));
        let mut main = open_main(args, format, origin, &mut transaction)?;
        main.drawing = drawing.transpose()?;
        main.encoder.colour = match args.ink {
            Some(ink) => ink == Ink::Colour,
            None => is_stdout && AutoStream::choice(&io::stdout()) != ColorChoice::Never,
        };
        main.encoder.is_generated = matches!(origin, BoardOrigin::Generator { .. });
        main.encoder.shown = match origin {
            _ if args.answers => AnswerDetail::Game,
            BoardOrigin::Generator { hides_answers, .. } if hides_answers || is_for_students => {
                AnswerDetail::Nothing
            }
            _ => AnswerDetail::Rolls,
        };
        args.title.iter().for_each(|title| main.write_title(title));
        main.ignores_closed_pipe = !key_files.is_empty();

        let mut keys = Vec::new();
        for path in key_files {
            let format = choose::key_format(path)?;
            let mut key = open_file(path, format, origin, true, &mut transaction)?;
            key.drawing = format
                .is_drawing()
                .then(|| Drawing::key(args, &labels, format, &command_line))
                .transpose()?;
            keys.push(key);
        }
        choose::note_unused_flags(args, format, &Vec::from_iter(keys.iter().map(Writer::format)));
        if is_for_students {
            choose::note_visible_answers(args, format, !keys.is_empty());
        }
        if format.is_drawing() {
            console::note(format_args!(
                "To make these pages again: {}",
                printable(&command_line.0)
            ));
        }
        Ok(Self { transaction, main, keys, is_for_students })
    }

    pub(super) fn format(&self) -> Format {
        self.main.format()
    }

    /// The format, if programs are meant to read it. Records hold their answers, so they are not,
    /// unless they are test files.
    pub(super) fn format_of_tests(&self) -> Option<Format> {
        let is_for_programs =
            self.format() != Format::Jsonl || matches!(self.main.sink, Sink::Tests(_));
        Some(self.format()).filter(|format| is_for_programs && format.notation().is_some())
    }

    pub(super) fn is_terminal(&self) -> bool {
        self.main.is_terminal
    }

    /// Refuses more boards than the output or a key holds.
    pub(super) fn check_count(&self, count: u64) -> anyhow::Result<()> {
        self.keys.iter().chain([&self.main]).try_for_each(|writer| writer.check_count(count))
    }

    /// Has a book number its puzzles from `start + 1`.
    pub(super) fn start_book_at(&mut self, start: u64) {
        self.main.drawing.iter_mut().for_each(|drawing| drawing.start_at(start));
    }

    pub(super) fn site_of_one_file(&self) -> Option<Site> {
        self.main.site_of_one_file()
    }

    /// The encoder, if boards may be encoded on any thread and go to [`Self::write_encoded`].
    pub(super) fn stream_encoder(&self) -> Option<Encoder> {
        let needs_entries = self.is_for_students || self.main.required.is_some();
        (self.main.is_stream() && !needs_entries).then_some(self.main.encoder)
    }

    pub(super) fn write(&mut self, mut entry: Entry) -> anyhow::Result<()> {
        self.keys.iter_mut().try_for_each(|key| key.write(entry.clone(), &mut self.transaction))?;
        // A record keeps every field, for the programs that read it.
        entry.seed.take_if(|_| self.is_for_students && self.main.format() != Format::Jsonl);
        self.main.write(entry, &mut self.transaction)
    }

    pub(super) fn write_encoded(&mut self, bytes: &[u8], boards: u64) -> anyhow::Result<()> {
        self.main.write_encoded(bytes, boards)
    }

    pub(super) fn flush(&mut self) -> anyhow::Result<()> {
        self.main.flush()
    }

    /// Completes the output and its keys. Without this, no file appears or changes.
    pub(super) fn finish(mut self) -> anyhow::Result<()> {
        let mut messages = Vec::new();
        // The keys go first, since what has gone to standard output cannot be taken back.
        for writer in self.keys.into_iter().chain([self.main]) {
            if !matches!(writer.sink, Sink::Stdout) && io::stderr().is_terminal() {
                messages.push(format!("Wrote {} to {}.", boards(writer.count), writer.sink));
            }
            writer.finish(&mut self.transaction)?;
        }
        self.transaction.commit()?;
        messages.into_iter().for_each(console::note);
        Ok(())
    }
}

fn open_main(
    args: &OutputArgs,
    format: Format,
    origin: BoardOrigin<'_>,
    transaction: &mut Transaction,
) -> anyhow::Result<Writer> {
    let sink = match (&args.tests, &args.split, args.file()) {
        (Some(folder), ..) => {
            let tests = TestFiles::new(folder, &args.answer_ext, transaction)?;
            for old in &tests.old {
                // Old tests always need `--force`, so here it is no permission to drop fields.
                guards::allow_rewriting_input(old, format, origin, false, transaction)?;
                transaction.claim(old, || Ok(()))?;
            }
            Sink::Tests(tests)
        }
        (_, Some(folder), _) => {
            transaction.claim_folder(folder).map(|()| Sink::Split(folder.clone()))?
        }
        (.., Some(path)) => {
            let mut writer = open_file(path, format, origin, false, transaction)?;
            // `-f jsonl` is the way to have several records in FILE.json all the same.
            writer.holds_one_board &= args.format != Some(Format::Jsonl);
            return Ok(writer);
        }
        (None, None, None) => transaction.claim_stdout().map(|()| Sink::Stdout)?,
    };
    Ok(Writer::new(format, sink))
}

fn open_file(
    path: &Path,
    format: Format,
    origin: BoardOrigin<'_>,
    is_key: bool,
    transaction: &mut Transaction,
) -> anyhow::Result<Writer> {
    let is_in_place =
        guards::allow_rewriting_input(path, format, origin, transaction.is_forced(), transaction)?;
    let mut required = None;
    transaction.claim(path, || {
        required = if is_in_place { None } else { guards::check(path, format, origin, is_key)? };
        Ok(())
    })?;
    let writer = Writer::new(format, Sink::File(transaction.open_draft(path)?, path.into()));
    Ok(Writer { required, holds_one_board: choose::is_json(path), ..writer })
}
