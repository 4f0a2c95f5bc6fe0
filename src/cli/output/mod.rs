//! Boards on their way out: encoded one by one, or gathered for a drawing, and sent to a sink.

mod args;
mod choose;
mod drafts;
mod drawing;
mod encoder;
mod file;
mod sink;
mod split;
mod test_files;

use std::fmt::Display;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use anstream::{AutoStream, ColorChoice};
use anyhow::{Context, ensure};
pub(super) use args::OutputArgs;
pub(super) use choose::format_of_file;
pub(super) use drafts::Drafts;
use drawing::Drawing;
pub(super) use encoder::Encoder;
pub(super) use file::is_same_file;
pub(super) use sink::Sink;
pub(super) use split::safe_stem;

use super::console;
use super::recipe::Recipe;
use crate::draw::Ink;
use crate::format::labels::Labels;
use crate::format::text::Shown;
use crate::format::unit_tests::MOST_CASES;
use crate::format::{Entry, Format};
use crate::site::Site;
use crate::solve::{answer_number, min_rolls};
use crate::text::{STRONG, boards, printable};

/// Bytes to gather before a write.
const BUFFER: usize = 64 * 1024;

/// Who will see an output.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Audience {
    Anyone,
    /// They get no seed, and no answer unless `--answers` asks for it.
    Students,
}

pub(super) struct Output {
    audience: Audience,
    encoder: Encoder,
    drawing: Option<Drawing>,
    sink: Sink,
    is_terminal: bool,
    /// Whether keys go with it. They are still wanted when its reader has gone away.
    has_keys: bool,
    pending: Vec<u8>,
    count: u64,
}

impl Output {
    /// `recipe` is a command that gives these boards.
    pub(super) fn open(args: &OutputArgs, recipe: Recipe) -> anyhow::Result<Self> {
        Ok(Self::open_with_keys(args, recipe, Audience::Anyone, &[])?.0)
    }

    /// The same, with a further output for each file that is to hold the answers.
    pub(super) fn open_with_keys(
        args: &OutputArgs,
        recipe: Recipe,
        audience: Audience,
        key_files: &[PathBuf],
    ) -> anyhow::Result<(Self, Vec<Self>)> {
        let is_stdout = args.file().is_none() && args.tests.is_none() && !args.is_split();
        let is_terminal = is_stdout && io::stdout().is_terminal();
        let format = choose::format(args, is_terminal)?;
        let recipe =
            if format.is_drawing() { Drawing::recipe(recipe, args, format) } else { recipe };
        let labels = drawing::labels(args)?;
        // The command holds the seed.
        let command = Some(&recipe).filter(|_| audience == Audience::Anyone);
        let drawing = format.is_drawing().then(|| Drawing::puzzles(args, &labels, format, command));
        let mut output = Self {
            audience,
            is_terminal,
            ..Self::new(format, drawing.transpose()?, Sink::open(args, format)?)
        };
        output.encoder.colour = match args.ink {
            Some(ink) => ink == Ink::Colour,
            None => is_stdout && AutoStream::choice(&io::stdout()) != ColorChoice::Never,
        };
        output.encoder.shown = if args.answers { Shown::Game } else { Shown::Rolls };
        if let Some(title) =
            args.title.as_ref().filter(|title| format == Format::Text && !title.trim().is_empty())
        {
            let title = format!("{STRONG}{}{STRONG:#}\n\n", printable(title));
            output.encoder.styled(&title, &mut output.pending);
        }

        output.has_keys = !key_files.is_empty();
        let mut keys: Vec<Self> = Vec::new();
        for path in key_files {
            ensure!(
                !keys.iter().chain([&output]).any(|other| other.sink.is_file(path)),
                "the key {} is another output too; give it a file of its own",
                path.display()
            );
            keys.push(Self::open_key(args, &labels, &recipe, path)?);
        }
        for input in args.labels.iter().chain(&args.font) {
            keys.iter()
                .chain([&output])
                .try_for_each(|output| output.spare(input, input.display()))?;
        }
        choose::note_idle_flags(args, format, &Vec::from_iter(keys.iter().map(Self::format)));
        if audience == Audience::Students {
            choose::note_open_answers(args, format, output.has_keys);
        }
        if format.is_drawing() {
            console::note(format_args!("To make these pages again: {}", printable(&recipe.0)));
        }
        Ok((output, keys))
    }

    fn open_key(
        args: &OutputArgs,
        labels: &Rc<Labels>,
        recipe: &Recipe,
        path: &Path,
    ) -> anyhow::Result<Self> {
        let format = choose::key_format(path)?;
        let drawing = format.is_drawing().then(|| Drawing::key(args, labels, format, recipe));
        Ok(Self::new(format, drawing.transpose()?, Sink::file(path)?))
    }

    fn new(format: Format, drawing: Option<Drawing>, sink: Sink) -> Self {
        let encoder = Encoder { format, shown: Shown::Rolls, colour: false, is_generated: false };
        Self {
            audience: Audience::Anyone,
            encoder,
            drawing,
            sink,
            is_terminal: false,
            has_keys: false,
            pending: Vec::new(),
            count: 0,
        }
    }

    /// Says that the boards have just been generated. `text` then gives their seed and index, or with
    /// `hides_answers`, nothing that would tell an answer.
    pub(super) fn for_generated(&mut self, hides_answers: bool) {
        self.encoder.is_generated = true;
        let hides_answers = hides_answers || self.audience == Audience::Students;
        if hides_answers && self.encoder.shown == Shown::Rolls {
            self.encoder.shown = Shown::Nothing;
        }
    }

    pub(super) fn format(&self) -> Format {
        self.encoder.format
    }

    pub(super) fn is_terminal(&self) -> bool {
        self.is_terminal
    }

    /// Refuses to replace a file that this run reads. `name` is what the message calls it.
    pub(super) fn spare(&self, input: &Path, name: impl Display) -> anyhow::Result<()> {
        ensure!(
            !self.sink.is_file(input),
            "an output would replace {name}; give it a file of its own"
        );
        Ok(())
    }

    /// Whether [`finish`](Self::finish) would replace this input. It is an error if the
    /// output would be appended to it.
    pub(super) fn replaces(&self, input: &Path) -> anyhow::Result<bool> {
        self.sink.replaces(input)
    }

    /// Refuses more boards than the format holds.
    pub(super) fn check_count(&self, count: u64) -> anyhow::Result<()> {
        ensure!(
            self.drawing.is_none() || count <= Drawing::MOST_BOARDS,
            "a drawing holds {} boards at most; split the set, as with --start and --count",
            Drawing::MOST_BOARDS
        );
        ensure!(
            self.format().framework().is_none() || count <= MOST_CASES,
            "a file of unit tests holds {MOST_CASES} boards at most; split the set"
        );
        Ok(self.site_of_one_file().map_or(Ok(()), |site| site.check_count(count))?)
    }

    /// The site whose format the boards are in, if they all go into one file.
    pub(super) fn site_of_one_file(&self) -> Option<Site> {
        self.format().site().filter(|_| !matches!(self.sink, Sink::Tests(_)))
    }

    /// The encoder, if boards simply follow each other and so can go to [`Self::write_encoded`].
    pub(super) fn stream_encoder(&self) -> Option<Encoder> {
        let is_stream = self.drawing.is_none()
            && self.format().site().is_none()
            && self.format().framework().is_none();
        (is_stream && !matches!(self.sink, Sink::Tests(_))).then_some(self.encoder)
    }

    pub(super) fn write(&mut self, mut entry: Entry) -> anyhow::Result<()> {
        // A record keeps every field, for the programs that read it.
        entry
            .seed
            .take_if(|_| self.audience == Audience::Students && self.format() != Format::Jsonl);
        self.count += 1;
        self.check_count(self.count)?;
        if let Some(drawing) = &mut self.drawing {
            drawing.add(entry);
        } else if let Sink::Tests(tests) = &mut self.sink {
            let mut input = Vec::new();
            self.encoder.format.site().inspect(|site| site.write_header(1, &mut input));
            self.encoder.encode(&entry, self.count, &mut input)?;
            let added = tests.add(&input, answer_number(min_rolls(&entry.board)));
            added.with_context(|| format!("cannot write {}", self.sink))?;
        } else {
            self.encoder.encode(&entry, self.count, &mut self.pending)?;
            if self.pending.len() >= BUFFER || self.is_terminal {
                self.flush()?;
            }
        }
        Ok(())
    }

    pub(super) fn write_encoded(&mut self, bytes: &[u8], boards: u64) -> anyhow::Result<()> {
        self.count += boards;
        self.flush()?;
        self.sink.send(bytes)
    }

    /// Sends on the whole boards so far. Those of a site's file or of unit tests wait, as they are valid
    /// only together.
    pub(super) fn flush(&mut self) -> anyhow::Result<()> {
        if self.stream_encoder().is_some() && !self.pending.is_empty() {
            let pending = std::mem::take(&mut self.pending);
            let sent = self.send(&pending);
            self.pending = pending;
            self.pending.clear();
            sent?;
        }
        Ok(())
    }

    /// Completes the output. Without this, no file appears or changes.
    pub(super) fn finish(self) -> anyhow::Result<()> {
        Self::finish_together(vec![self])
    }

    /// Every file is finished before any is put in place, so a key never parts from its sheets.
    pub(super) fn finish_together(outputs: Vec<Self>) -> anyhow::Result<()> {
        let (mut drafts, mut news) = (Drafts::default(), Vec::new());
        for output in outputs {
            if !matches!(output.sink, Sink::Stdout) && io::stderr().is_terminal() {
                news.push(format!("Wrote {} to {}.", boards(output.count), output.sink));
            }
            drafts.add(output.into_drafts()?);
        }
        drafts.place()?;
        news.into_iter().for_each(console::note);
        Ok(())
    }

    fn into_drafts(mut self) -> anyhow::Result<Drafts> {
        let mut rest = match (&mut self.drawing, &mut self.sink) {
            (Some(drawing), Sink::Split(files)) => {
                drawing.paint_each_set(|entry, bytes| files.add(entry, bytes))?;
                Vec::new()
            }
            (Some(drawing), _) => drawing.paint()?,
            (None, _) => Vec::new(),
        };
        self.format().site().inspect(|site| site.write_header(self.count, &mut rest));
        rest.append(&mut self.pending);
        if let Format::UnitTests(framework) = self.format() {
            rest = framework.file(&rest);
        }
        self.send(&rest)?;
        self.sink.finish()
    }

    fn send(&mut self, bytes: &[u8]) -> anyhow::Result<()> {
        match self.sink.send(bytes) {
            Err(error) if self.has_keys && console::is_closed_pipe(&error) => Ok(()),
            outcome => outcome,
        }
    }
}
