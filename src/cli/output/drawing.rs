//! Boards gathered for an SVG, a PDF or a web page.

use super::args::OutputArgs;
use crate::cli::console;
use crate::cli::recipe::Recipe;
use crate::draw::handout::Handout;
use crate::draw::pdf::{self, Fonts};
use crate::draw::{Paper, html, svg};
use crate::format::{Entry, Format};
use crate::text::printable;

pub(super) struct Drawing {
    handout: Handout,
    format: Format,
    /// It is the table of `--key`.
    is_key: bool,
    fonts: Fonts,
    pub(super) entries: Vec<Entry>,
}

impl Drawing {
    /// It is built in memory.
    pub(super) const MOST_BOARDS: u64 = 2_000;

    pub(super) fn new(
        args: &OutputArgs,
        format: Format,
        Recipe(command): Recipe,
    ) -> anyhow::Result<Self> {
        let OutputArgs { answers, paper, per_page, is_key, bare: is_bare, .. } = *args;
        let title = printable(args.title.as_deref().unwrap_or("Snakes and Ladders"));
        let rules = args.rules.as_ref().map(|rules| rules.lines().map(printable).collect());
        let mut handout = Handout {
            title,
            rules,
            command: printable(&command),
            answers,
            is_bare,
            paper,
            per_page,
        };
        anyhow::ensure!(
            format == Format::Html || handout.has_room_for_boards(),
            "--rules leaves no room for the boards; shorten it"
        );
        let mut fonts = Fonts::new(&args.font)?;
        if format == Format::Pdf {
            // A missing letter should show before the boards are made.
            handout
                .rules
                .iter()
                .flatten()
                .chain([&handout.title])
                .try_for_each(|text| pdf::check(text, &mut fonts))?;
            // But one in a file's name should not cost the user the book.
            if pdf::check(&handout.command, &mut fonts).is_err() {
                console::note("no font has the letters of a file's name, so they print as ?");
                let in_font = |letter: char| {
                    pdf::check(&letter.to_string(), &mut fonts).map_or('?', |()| letter)
                };
                handout.command = handout.command.chars().map(in_font).collect();
            }
        } else if !args.font.is_empty() && !is_key {
            console::note("--font is for PDF; in SVG and HTML the viewer chooses the fonts");
        }
        Ok(Self { handout, format, is_key, fonts, entries: Vec::new() })
    }

    /// The command that gives the boards, with the flags that lay them out. It has a name of its own
    /// for the file, so that the same boards give the same bytes wherever they go.
    pub(super) fn recipe(boards: Recipe, args: &OutputArgs, format: Format) -> Recipe {
        let boards = args
            .font
            .iter()
            .fold(boards, |recipe, file| recipe.option("--font", Some(file.display())));
        boards
            .flag("--answers", args.answers)
            .flag("--bare", args.bare)
            .option("--title", args.title.as_ref())
            .option("--rules", args.rules.as_ref())
            .option("--paper", (args.paper == Paper::Letter).then_some("letter"))
            .option("--per-page", args.per_page)
            .option("-o", Some(format!("puzzles.{}", format.name())))
    }

    pub(super) fn paint(&mut self) -> anyhow::Result<Vec<u8>> {
        let Self { handout, entries, format, fonts, .. } = self;
        let pages: Box<dyn Iterator<Item = _>> = match format {
            Format::Html => return Ok(html::paint(handout, entries)),
            _ if self.is_key => Box::new(handout.key(entries).into_iter()),
            _ if handout.is_bare => Box::new(handout.bare(entries, *format == Format::Pdf)),
            Format::Pdf => Box::new(handout.book(entries)),
            _ => Box::new(handout.scroll(entries)),
        };
        Ok(if *format == Format::Pdf {
            pdf::paint(&handout.title, pages, fonts)?
        } else {
            svg::paint(&handout.title, pages)
        })
    }
}
