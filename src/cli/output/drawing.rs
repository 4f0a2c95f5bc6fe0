//! Boards gathered for an SVG or a PDF.

use super::args::OutputArgs;
use crate::cli::console;
use crate::cli::recipe::Recipe;
use crate::draw::sheet::Sheet;
use crate::draw::{Paper, pdf, svg};
use crate::format::{Entry, Format};
use crate::text::printable;

pub(super) struct Drawing {
    sheet: Sheet,
    format: Format,
    /// It is the table of `--key`.
    is_key: bool,
    pub(super) entries: Vec<Entry>,
}

impl Drawing {
    /// It is built in memory.
    pub(super) const MOST_BOARDS: u64 = 2_000;

    pub(super) fn new(
        args: &OutputArgs,
        format: Format,
        Recipe(mut command): Recipe,
    ) -> anyhow::Result<Self> {
        let title = printable(args.title.as_deref().unwrap_or("Snakes and Ladders"));
        if format == Format::Pdf {
            pdf::encode(&title)?;
            // An input file's name in another script should not cost the user the book.
            if pdf::encode(&printable(&command)).is_err() {
                console::note("the PDF font lacks letters of a file's name, so they print as ?");
                let in_font =
                    |letter: char| pdf::encode(&letter.to_string()).map_or('?', |_| letter);
                command = command.chars().map(in_font).collect();
            }
        }
        let OutputArgs { answers, paper, per_page, is_key, .. } = *args;
        Ok(Self {
            sheet: Sheet { title, command, answers, paper, per_page },
            format,
            is_key,
            entries: Vec::new(),
        })
    }

    /// The command that gives the boards, with the flags that lay them out. It has a name of its own
    /// for the file, so that the same boards give the same bytes wherever they go.
    pub(super) fn recipe(boards: Recipe, args: &OutputArgs, format: Format) -> Recipe {
        boards
            .flag("--answers", args.answers)
            .option("--title", args.title.as_ref())
            .option("--paper", (args.paper == Paper::Letter).then_some("letter"))
            .option("--per-page", args.per_page)
            .option("-o", Some(format!("puzzles.{}", format.name())))
    }

    pub(super) fn paint(&self) -> anyhow::Result<Vec<u8>> {
        let Self { sheet, entries, .. } = self;
        let pages: Box<dyn Iterator<Item = _>> = match self.format {
            _ if self.is_key => Box::new(sheet.key(entries).into_iter()),
            Format::Pdf => Box::new(sheet.book(entries)),
            _ => Box::new(sheet.scroll(entries)),
        };
        Ok(if self.format == Format::Pdf {
            pdf::paint(&sheet.title, pages)?
        } else {
            svg::paint(&sheet.title, pages)
        })
    }
}
