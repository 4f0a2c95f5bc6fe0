//! One output of boards: encoded one by one, or gathered for a drawing, and sent to a sink.

use std::io::{self, IsTerminal};

use anyhow::{anyhow, ensure};
use snlgen::internal::format::text::AnswerDetail;
use snlgen::internal::format::unit_tests::MAX_CASES;
use snlgen::internal::format::{Entry, Format};
use snlgen::internal::text::{STRONG, printable};
use snlgen::internal::{Site, answer_number};
use snlgen::min_rolls;

use super::drawing::Drawing;
use super::encoder::Encoder;
use super::required::RequiredPuzzles;
use super::sink::Sink;
use super::transaction::Transaction;
use super::{guards, split};
use crate::console;

/// Bytes to gather before a write.
const BUFFER: usize = 64 * 1024;

pub(super) struct Writer {
    pub(super) encoder: Encoder,
    pub(super) drawing: Option<Drawing>,
    pub(super) sink: Sink,
    pub(super) is_terminal: bool,
    /// Set if the run also writes keys, which must be finished even if the pipe closes.
    pub(super) ignores_closed_pipe: bool,
    /// Its file is named `.json`, and two records in a row are no JSON.
    pub(super) holds_one_board: bool,
    pub(super) required: Option<RequiredPuzzles>,
    pub(super) pending: Vec<u8>,
    pub(super) count: u64,
}

impl Writer {
    pub(super) fn new(format: Format, sink: Sink) -> Self {
        Self {
            encoder: Encoder {
                format,
                shown: AnswerDetail::Rolls,
                colour: false,
                is_generated: false,
            },
            drawing: None,
            is_terminal: matches!(sink, Sink::Stdout) && io::stdout().is_terminal(),
            sink,
            ignores_closed_pipe: false,
            holds_one_board: false,
            required: None,
            pending: Vec::new(),
            count: 0,
        }
    }

    pub(super) fn format(&self) -> Format {
        self.encoder.format
    }

    /// Refuses more boards than it holds.
    pub(super) fn check_count(&self, count: u64) -> anyhow::Result<()> {
        ensure!(
            !self.holds_one_board || count <= 1,
            "{} would not be valid JSON with several boards in it; end its name in .jsonl",
            self.sink
        );
        ensure!(
            self.drawing.is_none() || count <= Drawing::MAX_BOARDS,
            "a drawing holds {} boards at most; split the set, as with --start and --count",
            Drawing::MAX_BOARDS
        );
        ensure!(
            self.format().framework().is_none() || count <= MAX_CASES,
            "a file of unit tests holds {MAX_CASES} boards at most; split the set"
        );
        let fits = self.site_of_one_file().map_or(Ok(()), |site| site.check_count(count));
        fits.map_err(|rule| anyhow!("{rule}; ask for fewer, or for a file each with --tests DIR"))
    }

    /// The site whose format the boards are in, if they all go into one file.
    pub(super) fn site_of_one_file(&self) -> Option<Site> {
        self.format().site().filter(|_| !matches!(self.sink, Sink::Tests(_)))
    }

    /// Whether boards simply follow each other. Those of a site's file or of unit tests are valid
    /// only together.
    pub(super) fn is_stream(&self) -> bool {
        self.drawing.is_none()
            && self.format().site().is_none()
            && self.format().framework().is_none()
            && !matches!(self.sink, Sink::Tests(_))
    }

    pub(super) fn write_title(&mut self, title: &str) {
        if self.format() == Format::Text && !title.trim().is_empty() {
            let title = format!("{STRONG}{}{STRONG:#}\n\n", printable(title));
            self.encoder.styled(&title, &mut self.pending);
        }
    }

    pub(super) fn write(
        &mut self,
        entry: Entry,
        transaction: &mut Transaction,
    ) -> anyhow::Result<()> {
        self.count += 1;
        self.check_count(self.count)?;
        self.required.iter_mut().try_for_each(|old| old.mark_written(&entry))?;
        if let Some(drawing) = &mut self.drawing {
            drawing.add(entry);
        } else if let Sink::Tests(tests) = &mut self.sink {
            let mut input = Vec::new();
            self.encoder.format.site().inspect(|site| site.write_header(1, &mut input));
            self.encoder.encode(&entry, self.count, &mut input)?;
            tests.add(&input, answer_number(min_rolls(&entry.board)), transaction)?;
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
        self.check_count(self.count)?;
        self.flush()?;
        self.send(bytes)
    }

    /// Sends on the boards so far, if it is a stream.
    pub(super) fn flush(&mut self) -> anyhow::Result<()> {
        if self.is_stream() && !self.pending.is_empty() {
            let pending = std::mem::take(&mut self.pending);
            let sent = self.send(&pending);
            self.pending = pending;
            self.pending.clear();
            sent?;
        }
        Ok(())
    }

    pub(super) fn finish(mut self, transaction: &mut Transaction) -> anyhow::Result<()> {
        self.required.iter().try_for_each(RequiredPuzzles::finish)?;
        let (format, mut rest) = (self.format(), Vec::new());
        match (self.drawing.take(), self.sink) {
            (Some(drawing), Sink::Split(folder)) => {
                return split::write(drawing, &folder, format, transaction);
            }
            (_, Sink::Tests(tests)) => return tests.finish(transaction),
            (drawing, sink) => {
                self.sink = sink;
                rest.extend(drawing.map(Drawing::paint).transpose()?.unwrap_or_default());
            }
        }
        format.site().inspect(|site| site.write_header(self.count, &mut rest));
        rest.append(&mut self.pending);
        if let Format::UnitTests(framework) = format {
            rest = guards::with_checksum(framework, &framework.file(&rest));
        }
        self.send(&rest)
    }

    fn send(&mut self, bytes: &[u8]) -> anyhow::Result<()> {
        match self.sink.send(bytes) {
            Err(error) if self.ignores_closed_pipe && console::is_closed_pipe(&error) => Ok(()),
            outcome => outcome,
        }
    }
}
