//! Boards gathered for an SVG, a PDF or a web page.

use std::rc::Rc;

use anyhow::{Context, anyhow, ensure};
use snlgen::internal::format::labels::Labels;
use snlgen::internal::format::{Entry, Format, Set};
use snlgen::internal::text::printable;
use snlgen::min_rolls;

use super::args::OutputArgs;
use super::command_line::CommandLine;
use super::required;
use crate::draw::handout::{Handout, sets};
use crate::draw::pdf::{self, Fonts};
use crate::draw::{Ink, book, html, svg};
use crate::{console, input};

pub(super) struct Drawing {
    handout: Handout,
    layout: PageLayout,
    format: Format,
    fonts: Fonts,
    /// For a PDF's metadata: a book's command, which is on no page.
    keywords: Option<String>,
    entries: Vec<Entry>,
}

#[derive(Clone, Copy, PartialEq)]
enum PageLayout {
    WebPage,
    /// Pages of the paper's size.
    Paged,
    /// Pages as long as their puzzles need.
    Continuous,
    Bare,
    Book,
    /// The table of `--key`.
    Key,
}

impl Drawing {
    /// A drawing is built in memory, so it has a limit.
    pub(super) const MAX_BOARDS: u64 = 2_000;

    pub(super) fn puzzles(
        args: &OutputArgs,
        labels: &Rc<Labels>,
        format: Format,
        command_line: Option<&CommandLine>,
    ) -> anyhow::Result<Self> {
        let layout = match format {
            Format::Html => PageLayout::WebPage,
            _ if args.book => PageLayout::Book,
            _ if args.bare => PageLayout::Bare,
            Format::Pdf => PageLayout::Paged,
            _ => PageLayout::Continuous,
        };
        Self::new(args, labels, format, layout, command_line)
    }

    pub(super) fn key(
        args: &OutputArgs,
        labels: &Rc<Labels>,
        format: Format,
        command_line: &CommandLine,
    ) -> anyhow::Result<Self> {
        Self::new(args, labels, format, PageLayout::Key, Some(command_line))
    }

    fn new(
        args: &OutputArgs,
        labels: &Rc<Labels>,
        format: Format,
        layout: PageLayout,
        command_line: Option<&CommandLine>,
    ) -> anyhow::Result<Self> {
        let title = args.title.as_deref().unwrap_or(labels.get("title"));
        let command = command_line.map(|command_line| command_line.0.clone());
        let (command, keywords) = if args.book { (None, command) } else { (command, None) };
        let mut handout = Handout {
            title: printable(title),
            title_lines: title.lines().map(printable).collect(),
            rules: args
                .rules
                .as_ref()
                .map(|rules| rules.trim_end().lines().map(printable).collect()),
            command,
            labels: Rc::clone(labels),
            has_unreachable: false,
            has_arrows: false,
            answers: args.answers,
            is_bare: args.bare,
            is_book: args.book,
            start: 0,
            paper: args.paper.clone().unwrap_or_default(),
            ink: args.ink.unwrap_or(if format == Format::Pdf { Ink::Grey } else { Ink::Colour }),
            per_page: args.per_page,
        };
        match layout {
            PageLayout::WebPage => {}
            PageLayout::Book => ensure!(
                book::has_room_for_rules(&handout),
                "the rules do not fit on their page; shorten them in --rules or --labels"
            ),
            _ => ensure!(
                handout.has_room_for_boards(),
                "the instructions leave no room for the boards; shorten them in --rules or --labels"
            ),
        }
        let mut fonts = Fonts::new(&args.font)?;
        if format == Format::Pdf {
            if args.book {
                fonts.embed_all();
            }
            check_fonts(&mut handout, &mut fonts)?;
        }
        Ok(Self { handout, layout, format, fonts, keywords, entries: Vec::new() })
    }

    /// The command that gives the boards, with the flags that lay them out. It always writes to
    /// `puzzles.pdf` or the like, so that a page's bytes do not depend on the name of its file.
    pub(super) fn command_line(
        boards: CommandLine,
        args: &OutputArgs,
        format: Format,
    ) -> CommandLine {
        let boards = args
            .font
            .iter()
            .fold(boards, |command_line, file| command_line.option("--font", Some(file.display())));
        boards
            .flag("--answers", args.answers)
            .flag("--book", args.book)
            .flag("--bare", args.bare)
            .option("--title", args.title.as_ref())
            .option("--rules", args.rules.as_deref().map(str::trim_end))
            .option("--labels", args.labels.as_ref().map(|file| file.display()))
            .option("--paper", args.paper.as_ref())
            .option("--ink", args.ink.map(Ink::name))
            .option("--per-page", args.per_page)
            .option("-f", args.is_split().then(|| format.name()))
            .option("--split", args.is_split().then_some("puzzles"))
            .option("-o", (!args.is_split()).then(|| format!("puzzles.{}", format.name())))
    }

    pub(super) fn is_book(&self) -> bool {
        self.handout.is_book
    }

    /// Only a book is numbered on.
    pub(super) fn start_at(&mut self, start: u64) {
        if self.is_book() {
            self.handout.start = start;
        }
    }

    pub(super) fn add(&mut self, mut entry: Entry) {
        // A book is nobody's set, even if its records were.
        if self.is_book() {
            (entry.set, entry.student) = (None, None);
        }
        self.handout.allow_for(&entry.board);
        self.entries.push(entry);
    }

    /// Refuses a book in which having no stars means having no way through.
    fn take_entries(&mut self) -> anyhow::Result<Vec<Entry>> {
        let entries = std::mem::take(&mut self.entries);
        if self.is_book() && self.handout.has_unreachable {
            let reachable =
                Vec::from_iter(entries.iter().filter(|it| min_rolls(&it.board).is_some()));
            ensure!(
                reachable.is_empty() || reachable.iter().any(|it| !it.is_rated),
                "only the boards with no way through would have no stars, which gives them away; \
                 leave them out, or include unrated boards that have a way through (--stars rates them all)"
            );
        }
        Ok(entries)
    }

    pub(super) fn paint(mut self) -> anyhow::Result<Vec<u8>> {
        let entries = self.take_entries()?;
        self.paint_these(&entries)
    }

    /// Gives `take` each set and its student, or the number of each puzzle of a book, and a drawing of
    /// that alone.
    pub(super) fn paint_apart(
        mut self,
        mut take: impl FnMut(&Set, Option<&str>, &[u8]) -> anyhow::Result<()>,
    ) -> anyhow::Result<()> {
        let entries = self.take_entries()?;
        if self.is_book() {
            return entries.chunks(1).zip(self.handout.numbers()).try_for_each(|(one, number)| {
                self.start_at(number - 1);
                take(&Set::Number(number), None, &self.paint_these(one)?)
            });
        }
        sets(&entries).try_for_each(|entries| {
            let set = entries[0].set.as_ref().context(
                "--split writes a file for each set, but some of these boards are in none; use -o FILE",
            )?;
            take(set, entries[0].student.as_deref(), &self.paint_these(entries)?)
        })
    }

    fn paint_these(&mut self, entries: &[Entry]) -> anyhow::Result<Vec<u8>> {
        let Self { handout, layout, format, fonts, keywords, .. } = self;
        let pages: Box<dyn Iterator<Item = _>> = match layout {
            PageLayout::WebPage => return Ok(html::paint(handout, entries)),
            PageLayout::Paged => Box::new(handout.paged(entries)),
            PageLayout::Continuous => Box::new(handout.continuous(entries)),
            PageLayout::Bare => Box::new(handout.bare(entries, *format == Format::Pdf)),
            PageLayout::Book => Box::new(book::pages(handout, entries)),
            PageLayout::Key => Box::new(handout.key(entries).into_iter()),
        };
        let stamp = (*layout == PageLayout::Key).then(|| required::stamp(entries));
        Ok(if *format == Format::Pdf {
            pdf::paint(&handout.title, stamp.as_deref().or(keywords.as_deref()), pages, fonts)?
        } else {
            let comment = stamp.map(|stamp| format!("<!-- {stamp} -->\n")).unwrap_or_default();
            [svg::paint(&handout.title, pages), comment.into()].concat()
        })
    }
}

/// Those of `--labels`, or the English ones.
pub(super) fn labels(args: &OutputArgs) -> anyhow::Result<Rc<Labels>> {
    const MAX_MIB: usize = 1;
    const MAX_LISTED: usize = 10;
    let Some(path) = &args.labels else { return Ok(Rc::new(Labels::english().clone())) };
    let (name, json) = input::read_text(path, MAX_MIB)?;
    input::ensure_decoded(&name, &json)?;
    let (labels, mut left_out) = Labels::read(&json).map_err(|error| anyhow!("{name}: {error}"))?;
    left_out.retain(|key| args.book || !key.starts_with("book_"));
    let (listed, others) = left_out.split_at(left_out.len().min(MAX_LISTED));
    if !listed.is_empty() {
        let more =
            if others.is_empty() { String::new() } else { format!(" and {} more", others.len()) };
        console::note(format_args!(
            "{name}: these labels stay in English: {}{more}.",
            listed.join(", ")
        ));
    }
    Ok(Rc::new(labels))
}

/// Refuses a title or rules that no font can show, before any board is made. In the small print, a
/// missing character only becomes `?`, since the name of a file should not cost the user their pages.
fn check_fonts(handout: &mut Handout, fonts: &mut Fonts) -> anyhow::Result<()> {
    for text in handout.rules().iter().chain([&handout.title]) {
        pdf::check(text, fonts)?;
    }
    if let Some(command) = &mut handout.command
        && pdf::check(command, fonts).is_err()
    {
        console::note("no font has the letters of a file's name, so they print as ?");
        let in_font = |ch: char| pdf::check(&ch.to_string(), fonts).map_or('?', |()| ch);
        *command = command.chars().map(in_font).collect();
    }
    Ok(())
}
