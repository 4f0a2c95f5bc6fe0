//! Boards gathered for an SVG or a PDF.

use super::args::OutputArgs;
use crate::cli::console;
use crate::cli::recipe::Recipe;
use crate::draw::sheet::{Paper, Sheet};
use crate::draw::{pdf, svg};
use crate::format::{Entry, Format};
use crate::text::printable;

pub(super) struct Drawing {
    sheet: Sheet,
    is_pdf: bool,
    pub(super) entries: Vec<Entry>,
}

impl Drawing {
    /// It is built in memory.
    pub(super) const MOST_BOARDS: u64 = 2_000;

    pub(super) fn new(args: &OutputArgs, format: Format, recipe: Recipe) -> anyhow::Result<Self> {
        let is_pdf = format == Format::Pdf;
        let title = printable(args.title.as_deref().unwrap_or("Snakes and Ladders"));
        // Not the file's own name, so that the same boards give the same bytes wherever they go.
        let Recipe(mut command) = recipe
            .flag("--answers", args.answers)
            .option("--title", args.title.as_ref())
            .option("--paper", (args.paper == Paper::Letter).then_some("letter"))
            .option("--per-page", args.per_page)
            .option("-o", Some(if is_pdf { "puzzles.pdf" } else { "puzzles.svg" }));
        if is_pdf {
            pdf::encode(&title)?;
            // An input file's name in another script should not cost the user the book.
            if pdf::encode(&printable(&command)).is_err() {
                console::note("the PDF font lacks letters of a file's name, so they print as ?");
                let in_font =
                    |letter: char| pdf::encode(&letter.to_string()).map_or('?', |_| letter);
                command = command.chars().map(in_font).collect();
            }
        }
        let OutputArgs { answers, paper, per_page, .. } = *args;
        Ok(Self {
            sheet: Sheet { title, command, answers, paper, per_page },
            is_pdf,
            entries: Vec::new(),
        })
    }

    pub(super) fn paint(&self) -> anyhow::Result<Vec<u8>> {
        let Self { sheet, entries, .. } = self;
        if self.is_pdf {
            Ok(pdf::paint(&sheet.title, sheet.book(entries))?)
        } else {
            Ok(svg::paint(&sheet.title, sheet.scroll(entries)))
        }
    }
}
