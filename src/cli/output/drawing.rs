//! Boards gathered for an SVG, a PDF or a web page.

use super::args::OutputArgs;
use crate::cli::console;
use crate::cli::recipe::Recipe;
use crate::draw::handout::Handout;
use crate::draw::pdf::{self, Fonts};
use crate::draw::{Ink, Paper, html, svg};
use crate::format::{Entry, Format};
use crate::text::printable;

pub(super) struct Drawing {
    handout: Handout,
    layout: Layout,
    format: Format,
    fonts: Fonts,
    pub(super) entries: Vec<Entry>,
}

#[derive(Clone, Copy, PartialEq)]
enum Layout {
    WebPage,
    /// Pages of the paper's size.
    Paged,
    /// Pages as long as their puzzles need.
    Continuous,
    Bare,
    /// The table of `--key`.
    Key,
}

impl Drawing {
    /// A drawing is built in memory, so it has a limit.
    pub(super) const MOST_BOARDS: u64 = 2_000;

    pub(super) fn puzzles(
        args: &OutputArgs,
        format: Format,
        recipe: &Recipe,
    ) -> anyhow::Result<Self> {
        let layout = match format {
            Format::Html => Layout::WebPage,
            _ if args.bare => Layout::Bare,
            Format::Pdf => Layout::Paged,
            _ => Layout::Continuous,
        };
        Self::new(args, format, layout, recipe)
    }

    pub(super) fn key(args: &OutputArgs, format: Format, recipe: &Recipe) -> anyhow::Result<Self> {
        Self::new(args, format, Layout::Key, recipe)
    }

    fn new(
        args: &OutputArgs,
        format: Format,
        layout: Layout,
        recipe: &Recipe,
    ) -> anyhow::Result<Self> {
        let mut handout = Handout {
            title: printable(args.title.as_deref().unwrap_or("Snakes and Ladders")),
            rules: args.rules.as_ref().map(|rules| rules.lines().map(printable).collect()),
            command: printable(&recipe.0),
            answers: args.answers,
            is_bare: args.bare,
            paper: args.paper.unwrap_or(Paper::A4),
            ink: args.ink.unwrap_or(if format == Format::Pdf { Ink::Grey } else { Ink::Colour }),
            per_page: args.per_page,
        };
        anyhow::ensure!(
            layout == Layout::WebPage || handout.has_room_for_boards(),
            "--rules leaves no room for the boards; shorten it"
        );
        let mut fonts = Fonts::new(&args.font)?;
        if format == Format::Pdf {
            check_letters(&mut handout, &mut fonts)?;
        }
        Ok(Self { handout, layout, format, fonts, entries: Vec::new() })
    }

    /// The command that gives the boards, with the flags that lay them out. It always writes to
    /// `puzzles.pdf` or the like, so that a page's bytes do not depend on the name of its file.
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
            .option("--paper", (args.paper == Some(Paper::Letter)).then_some("letter"))
            .option("--ink", args.ink.map(Ink::name))
            .option("--per-page", args.per_page)
            .option("-o", Some(format!("puzzles.{}", format.name())))
    }

    pub(super) fn paint(&mut self) -> anyhow::Result<Vec<u8>> {
        let Self { handout, layout, entries, format, fonts } = self;
        let pages: Box<dyn Iterator<Item = _>> = match layout {
            Layout::WebPage => return Ok(html::paint(handout, entries)),
            Layout::Paged => Box::new(handout.paged(entries)),
            Layout::Continuous => Box::new(handout.continuous(entries)),
            Layout::Bare => Box::new(handout.bare(entries, *format == Format::Pdf)),
            Layout::Key => Box::new(handout.key(entries).into_iter()),
        };
        Ok(if *format == Format::Pdf {
            pdf::paint(&handout.title, pages, fonts)?
        } else {
            svg::paint(&handout.title, pages)
        })
    }
}

/// Refuses a title or rules that no font can show, before any board is made. In the small print, a
/// missing letter only becomes `?`, since the name of a file should not cost the user their pages.
fn check_letters(handout: &mut Handout, fonts: &mut Fonts) -> anyhow::Result<()> {
    for text in handout.rules.iter().flatten().chain([&handout.title]) {
        pdf::check(text, fonts)?;
    }
    if pdf::check(&handout.command, fonts).is_err() {
        console::note("no font has the letters of a file's name, so they print as ?");
        let in_font =
            |letter: char| pdf::check(&letter.to_string(), fonts).map_or('?', |()| letter);
        handout.command = handout.command.chars().map(in_font).collect();
    }
    Ok(())
}
