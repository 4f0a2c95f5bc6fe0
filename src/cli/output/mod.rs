//! Where boards go: a stream, a file, a drawing or a directory of tests.

mod args;
mod drawing;
mod encoder;
mod file;
mod test_files;

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use anstream::{AutoStream, ColorChoice};
use anyhow::{Context, ensure};
pub(super) use args::OutputArgs;
use drawing::Drawing;
pub(super) use encoder::Encoder;
use file::WholeFile;
use same_file::Handle;
use test_files::TestFiles;

use super::console;
use super::recipe::Recipe;
use crate::text::{STRONG, printable};

use crate::format::text::Shown;
use crate::format::{Entry, Format};
use crate::solve::answer_number;
use crate::solve::min_rolls;

/// Bytes to gather before a write.
const BUFFER: usize = 64 * 1024;

/// Extensions of pictures and documents, which would not open with records inside.
const OTHER_FORMATS: &str =
    "png jpg jpeg gif webp avif bmp tif tiff eps ps doc docx odt xls xlsx ods ppt pptx";

pub(super) struct Output {
    encoder: Encoder,
    sink: Sink,
    /// The destination, for messages.
    name: String,
    drawing: Option<Drawing>,
    pending: Vec<u8>,
    count: u64,
    recipe: Recipe,
}

enum Sink {
    Stdout { is_terminal: bool },
    File(WholeFile, PathBuf),
    Tests(TestFiles),
}

impl Output {
    /// `recipe` is a command that gives these boards.
    pub(super) fn open(args: &OutputArgs, recipe: Recipe) -> anyhow::Result<Self> {
        let path = args.output.as_deref().filter(|path| *path != Path::new("-"));
        let is_stdout = path.is_none() && args.tests.is_none();
        let is_terminal = is_stdout && io::stdout().is_terminal();
        let format = choose_format(args, path, is_terminal)?;
        ensure!(
            !(format == Format::Pdf && is_terminal),
            "a PDF is not for the terminal; write it with -o FILE.pdf"
        );
        ensure!(
            !(format.is_drawing() && args.tests.is_some()),
            "--tests writes text; use -f grid, or -o FILE for a drawing"
        );
        let is_drawn = format.is_drawing() && !args.is_key;
        let recipe = if is_drawn { Drawing::recipe(recipe, args, format) } else { recipe };
        let drawing =
            format.is_drawing().then(|| Drawing::new(args, format, recipe.clone())).transpose()?;

        let name = args
            .tests
            .as_deref()
            .or(path)
            .map_or("standard output".to_owned(), |path| path.display().to_string());
        let sink = match (&args.tests, path) {
            (Some(directory), _) => {
                Sink::Tests(TestFiles::create(directory, &args.answer_ext, args.force)?)
            }
            (None, Some(path)) => Sink::File(
                WholeFile::create(path).with_context(|| format!("cannot write {name}"))?,
                path.into(),
            ),
            (None, None) => Sink::Stdout { is_terminal },
        };
        let colour = is_stdout && AutoStream::choice(&io::stdout()) != ColorChoice::Never;
        let shown = if args.answers { Shown::Game } else { Shown::Rolls };
        let encoder = Encoder { format, shown, colour, is_generated: false };
        let mut pending = Vec::new();
        if drawing.is_none()
            && !args.is_key
            && (args.bare || args.rules.is_some() || !args.font.is_empty())
        {
            console::note("--bare, --rules and --font shape only SVG, PDF and HTML");
        }
        match args.title.as_ref().filter(|title| !title.trim().is_empty()) {
            Some(title) if format == Format::Text && args.tests.is_none() => {
                encoder
                    .styled(&format!("{STRONG}{}{STRONG:#}\n\n", printable(title)), &mut pending);
            }
            Some(_) if drawing.is_none() && !args.is_key => {
                console::note("--title shows only in text, SVG, PDF and HTML")
            }
            _ => {}
        }
        if is_drawn {
            console::note(format_args!("To make these pages again: {}", printable(&recipe.0)));
        }
        Ok(Self { encoder, sink, name, drawing, pending, count: 0, recipe })
    }

    /// A second output, for the answers to this one.
    pub(super) fn open_key(&self, args: &OutputArgs, path: &Path) -> anyhow::Result<Self> {
        let format = args::format_of_file(path)
            .filter(|format| matches!(format, Format::Pdf | Format::Svg | Format::Jsonl));
        ensure!(
            format.is_some(),
            "name the key FILE.pdf for a table, or FILE.jsonl for the records, not {}",
            path.display()
        );
        if let Sink::File(_, puzzles) = &self.sink {
            let is_same = std::path::absolute(puzzles)? == std::path::absolute(path)?
                || same_file::is_same_file(puzzles, path).unwrap_or(false);
            ensure!(
                !is_same,
                "--key and -o both name {}; give the key a file of its own",
                path.display()
            );
        }
        let args = OutputArgs {
            format,
            output: Some(path.into()),
            tests: None,
            is_key: true,
            ..args.clone()
        };
        Self::open(&args, self.recipe.clone())
    }

    /// For boards that have just been generated. A surprise keeps its answer out of `text`.
    pub(super) fn for_generated(&mut self, is_a_surprise: bool) {
        self.encoder.is_generated = true;
        if is_a_surprise && self.encoder.shown == Shown::Rolls {
            self.encoder.shown = Shown::Nothing;
        }
    }

    /// Refuses to write where it would destroy the input, and tells whether it replaces an input
    /// with the same boards. `-` is standard input.
    pub(super) fn check_inputs(&self, inputs: &[PathBuf]) -> anyhow::Result<bool> {
        let of_path = |path: &Path| path.is_file().then(|| Handle::from_path(path).ok())?;
        let is_file =
            |handle: &Handle| handle.as_file().metadata().is_ok_and(|data| data.is_file());
        let (ours, is_replaced) = match &self.sink {
            Sink::Stdout { .. } => (Handle::stdout().ok(), false),
            Sink::File(file, path) => (of_path(path), file.is_a_draft()),
            Sink::Tests(_) => (None, false),
        };
        let Some(ours) = ours.filter(is_file) else { return Ok(false) };
        let of_input =
            |path: &Path| if path == Path::new("-") { Handle::stdin().ok() } else { of_path(path) };
        let Some(input) = inputs.iter().find(|path| of_input(path).as_ref() == Some(&ours)) else {
            return Ok(false);
        };
        let (input, format) = (input.display(), self.encoder.format);
        ensure!(
            is_replaced,
            "{input} is both read and added to, which would never end; write to another file"
        );
        ensure!(
            format.notation().is_some(),
            "{input} would be replaced by {} output, which cannot be read back; name another file, or pass -f jsonl",
            format.name()
        );
        Ok(true)
    }

    /// Refuses more boards than the format holds.
    pub(super) fn check_count(&self, count: u64) -> anyhow::Result<()> {
        ensure!(
            self.drawing.is_none() || count <= Drawing::MOST_BOARDS,
            "a drawing holds {} boards at most; split the set, as with --start and --count",
            Drawing::MOST_BOARDS
        );
        match (self.encoder.format.site(), &self.sink) {
            (None, _) | (_, Sink::Tests(_)) => Ok(()),
            (Some(site), _) => Ok(site.check_count(count)?),
        }
    }

    /// The encoder, if boards simply follow each other and so can go to [`Self::write_encoded`].
    pub(super) fn stream_encoder(&self) -> Option<Encoder> {
        let is_stream = self.drawing.is_none() && self.encoder.format.site().is_none();
        (is_stream && !matches!(self.sink, Sink::Tests(_))).then_some(self.encoder)
    }

    pub(super) fn is_terminal(&self) -> bool {
        matches!(self.sink, Sink::Stdout { is_terminal: true })
    }

    pub(super) fn write(&mut self, entry: Entry) -> anyhow::Result<()> {
        self.count += 1;
        self.check_count(self.count)?;
        if let Some(drawing) = &mut self.drawing {
            drawing.entries.push(entry);
        } else if let Sink::Tests(tests) = &mut self.sink {
            let mut input = Vec::new();
            self.encoder.format.site().inspect(|site| site.write_header(1, &mut input));
            self.encoder.encode(&entry, self.count, &mut input)?;
            let answer = answer_number(min_rolls(&entry.board));
            tests.add(&input, answer).with_context(|| format!("cannot write {}", self.name))?;
        } else {
            self.encoder.encode(&entry, self.count, &mut self.pending)?;
            if self.pending.len() >= BUFFER || self.is_terminal() {
                self.flush()?;
            }
        }
        Ok(())
    }

    pub(super) fn write_encoded(&mut self, bytes: &[u8], boards: u64) -> anyhow::Result<()> {
        self.count += boards;
        self.flush()?;
        self.send(bytes)
    }

    /// Sends on the whole boards so far. A site's boards wait, as they are valid only together.
    pub(super) fn flush(&mut self) -> anyhow::Result<()> {
        if self.stream_encoder().is_some() && !self.pending.is_empty() {
            let mut pending = std::mem::take(&mut self.pending);
            self.send(&pending)?;
            pending.clear();
            self.pending = pending;
        }
        Ok(())
    }

    fn send(&mut self, bytes: &[u8]) -> anyhow::Result<()> {
        match &mut self.sink {
            Sink::Stdout { .. } => {
                io::stdout().write_all(bytes).and_then(|()| io::stdout().flush())
            }
            Sink::File(file, _) => file.write_all(bytes),
            Sink::Tests(_) => Ok(()),
        }
        .with_context(|| format!("cannot write {}", self.name))
    }

    /// Completes the output. Without this, no file appears or changes.
    pub(super) fn finish(mut self) -> anyhow::Result<()> {
        let mut rest = self.drawing.as_mut().map_or(Ok(Vec::new()), Drawing::paint)?;
        self.encoder.format.site().inspect(|site| site.write_header(self.count, &mut rest));
        rest.append(&mut self.pending);
        self.send(&rest)?;
        match self.sink {
            Sink::Stdout { .. } => return Ok(()),
            Sink::File(file, _) => file.commit(),
            Sink::Tests(tests) => tests.commit(),
        }
        .with_context(|| format!("cannot write {}", self.name))?;
        if io::stderr().is_terminal() {
            console::note(format_args!(
                "Wrote {} to {}.",
                crate::text::boards(self.count),
                self.name
            ));
        }
        Ok(())
    }
}

fn choose_format(
    args: &OutputArgs,
    path: Option<&Path>,
    is_terminal: bool,
) -> anyhow::Result<Format> {
    if let Some(format) = args.format.or_else(|| args::format_of_file(path?)) {
        return Ok(format);
    }
    if let Some(path) = path.filter(|path| path.extension().is_some()) {
        let (name, extension) = (path.display(), path.extension().unwrap_or_default());
        ensure!(
            !OTHER_FORMATS.split(' ').any(|other| extension.eq_ignore_ascii_case(other)),
            "snlgen cannot write {name} in the format that its name promises; write .svg, .pdf or .html \
             and convert that, or choose a format with -f"
        );
        console::note(format_args!(
            "{name} has no known extension, so it gets jsonl; see --format"
        ));
    }
    Ok(match args.tests {
        Some(_) => Format::Grid,
        None if is_terminal => Format::Text,
        None => Format::Jsonl,
    })
}
