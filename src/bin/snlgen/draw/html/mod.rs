//! Puzzles to play in a browser, as one file. The boards are drawn as for SVG and PDF.
//!
//! Users' text goes only into elements and attributes, escaped, and never into a script.

use std::fmt::{self, Write};

use serde_json::{Map, Value};
use snlgen::internal::format::Entry;
use snlgen::internal::format::lesson::paragraphs;
use snlgen::internal::text::{fingerprint, printable};

use super::frame::MARGIN;
use super::geometry::point;
use super::handout::{Grid, Handout, MAX_SIZE_AT_HALF_WIDTH, sets};
use super::scene::{Page, rounded};
use super::svg::{self, escaped};
use super::{puzzle, stars};

/// The side of a board in points before the browser scales it, which sets the weight of its lines
/// and numbers.
const SIDE: f64 = 340.0;

/// What every page plays with, around the template and the script of one kind of page.
macro_rules! program {
    ($kind:literal) => {
        concat!(
            include_str!("controls.html"),
            include_str!(concat!($kind, ".html")),
            "<script>\n",
            include_str!("labels.js"),
            include_str!("puzzle.js"),
            include_str!(concat!($kind, ".js")),
            include_str!("keys.js"),
            "</script>\n",
        )
    };
}

/// The templates and the scripts of a worksheet, and of a book.
const PROGRAMS: [&str; 2] = [program!("sheet"), program!("book")];

pub(crate) fn paint(handout: &Handout, entries: &[Entry]) -> Vec<u8> {
    let mut writer = HtmlWriter { html: String::new(), handout, grid: handout.grid(entries) };
    writer.document(entries).expect("writing to a String cannot fail");
    writer.html.into_bytes()
}

struct HtmlWriter<'a> {
    html: String,
    handout: &'a Handout,
    /// Of a printed page.
    grid: Grid,
}

impl HtmlWriter<'_> {
    fn document(&mut self, entries: &[Entry]) -> fmt::Result {
        let Handout { title, labels, paper, ink, is_book, .. } = self.handout;
        let (lang, direction) =
            (labels.get("lang"), if labels.is_right_to_left() { "rtl" } else { "ltr" });
        let title = if title.trim().is_empty() { labels.get("web_untitled") } else { title };
        let scale = paper.scale();
        let [width, height, margin] =
            [paper.layout_size().0, paper.layout_size().1, MARGIN].map(|it| rounded(it * scale));
        // A little is left over, or rounding would start another page.
        let page_height = rounded(paper.safe_height() - 2.0 * MARGIN - 12.0);
        let program = PROGRAMS[usize::from(*is_book)];
        let (columns, rows) = (self.grid.columns, self.grid.rows.unwrap_or(1));
        // The program names each label that it uses in double quotes.
        let for_scripts = labels.all().filter(|(key, _)| program.contains(&format!("\"{key}\"")));
        let for_scripts =
            Value::from(Map::from_iter(for_scripts.map(|(key, text)| (key.into(), text.into()))));

        let html = &mut self.html;
        writeln!(
            html,
            "<!DOCTYPE html>\n<html lang=\"{lang}\" dir=\"{direction}\">\n<meta charset=\"utf-8\">"
        )?;
        writeln!(html, "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">")?;
        writeln!(html, "<link rel=\"icon\" href=\"data:,\">\n<title>{}</title>", text(title))?;
        writeln!(html, "<style>\n@page {{ size: {width}pt {height}pt; margin: {margin}pt; }}")?;
        writeln!(
            html,
            "main {{ --columns: {columns}; --rows: {rows}; --scale: {scale}; --page-height: {page_height}pt; }}\n{}</style>",
            include_str!("page.css")
        )?;
        writeln!(
            html,
            "<main class=\"{}{}\" data-labels=\"{}\">",
            ink.name(),
            if entries.len() == 1 { " alone" } else { "" },
            text(&for_scripts.to_string())
        )?;
        writeln!(html, "<noscript><p>{}</p></noscript>", text(labels.get("web_no_script")))?;
        let mut numbers = self.handout.numbers();
        sets(entries).try_for_each(|set| self.set(set, &mut numbers))?;

        let Handout { command, answers, .. } = self.handout;
        if let Some(command) = command.as_ref().filter(|_| *answers) {
            writeln!(self.html, "<p class=\"small\" dir=\"ltr\">{}</p>", text(command))?;
        }
        writeln!(self.html, "</main>\n{program}</html>")
    }

    /// `numbers` counts the puzzles of the whole file, for those that have no number in a set.
    fn set(&mut self, entries: &[Entry], numbers: &mut impl Iterator<Item = u64>) -> fmt::Result {
        let Handout { title, answers, .. } = self.handout;
        let (set, student) =
            (entries[0].set.as_ref().map(ToString::to_string), &entries[0].student);
        // Work is stored under this, so it has all that makes the worksheet another one.
        let boards = Vec::from_iter(entries.iter().map(|entry| entry.board.to_string()));
        let worksheet = serde_json::json!([title, answers, set, student, boards]);
        write!(self.html, "<div class=\"set\"")?;
        self.attribute("storage-key", Some(fingerprint(&worksheet.to_string())))?;
        self.attribute("set", set.as_ref())?;
        self.attribute("student", student.as_ref())?;
        writeln!(self.html, ">")?;
        let per_page = self.grid.columns * self.grid.rows.unwrap_or(1);
        for (index, page) in entries.chunks(per_page).enumerate() {
            writeln!(self.html, "<div class=\"page\">")?;
            self.header(&page[0], index == 0)?;
            for (entry, number) in page.iter().zip(&mut *numbers) {
                self.puzzle(entry, entry.number_in_set().map_or(number, |own| own as u64))?;
            }
            writeln!(self.html, "</div>")?;
        }
        writeln!(self.html, "</div>")
    }

    /// A screen shows only a set's first header. On paper, each page says whose it is.
    fn header(&mut self, entry: &Entry, is_first: bool) -> fmt::Result {
        let (Handout { title, labels, is_bare, is_book, .. }, html) =
            (self.handout, &mut self.html);
        if *is_bare {
            return writeln!(html, "<header class=\"for-print\"></header>");
        }
        writeln!(html, "<header{}>", if is_first { "" } else { " class=\"for-print\"" })?;
        let set = entry.set.as_ref().map(|set| labels.fill("set", &[("number", set)]));
        let parts = [Some(title), set.as_ref(), entry.student.as_ref()].into_iter().flatten();
        let parts = parts
            .filter(|part| !part.trim().is_empty())
            .map(|part| format!("<bdi>{}</bdi>", text(part)));
        let (heading, tag) = (Vec::from_iter(parts).join(" · "), if is_first { "h1" } else { "p" });
        if !heading.is_empty() {
            writeln!(html, "<{tag}>{heading}</{tag}>")?;
        }
        if entry.student.is_none() && !is_book {
            writeln!(html, "<p class=\"for-print line\">{}</p>", text(labels.get("name")))?;
        }
        for rule in self.handout.rules().iter().filter(|_| is_first) {
            writeln!(html, "<p dir=\"auto\">{}</p>", text(rule))?;
        }
        if is_first {
            writeln!(html, "<p class=\"keys\" dir=\"auto\">{}</p>", text(labels.get("web_keys")))?;
        }
        writeln!(html, "</header>")
    }

    fn puzzle(&mut self, entry: &Entry, number: u64) -> fmt::Result {
        let Handout { labels, is_bare, is_book, ink, .. } = self.handout;
        let (size, jumps) =
            (entry.board.size(), Vec::<[usize; 2]>::from_iter(entry.board.jumps().map(Into::into)));
        let class = if size > MAX_SIZE_AT_HALF_WIDTH { "puzzle large" } else { "puzzle" };
        write!(
            self.html,
            "<section class=\"{class}\" data-number=\"{number}\" data-size=\"{size}\" data-jumps=\"{jumps:?}\""
        )?;
        self.attribute("fingerprint", Some(fingerprint(&entry.board.to_string())))?;
        if self.handout.answers || *is_book {
            self.answer(entry)?;
        }
        let (rating, target) = (entry.stars(), self.handout.target(entry));
        if *is_book {
            self.attribute("stars", rating.map(|stars| stars.to_string()))?;
            self.attribute("has-target", target.map(|_| ""))?;
        }
        let heading =
            text(&puzzle::with_name(&labels.fill("puzzle", &[("number", &number)]), entry));
        write!(self.html, ">\n<h2{}>{heading}", if *is_bare { " class=\"unseen\"" } else { "" })?;
        if *is_book {
            let target = text(&self.handout.target_in_words(target));
            write!(self.html, " <span class=\"target\">{target}</span>")?;
        }
        rating.filter(|_| !is_bare).map_or(Ok(()), |rating| self.stars(rating))?;
        writeln!(self.html, "</h2>\n<div class=\"frame\"><div class=\"board\">")?;
        let page = Page::new((SIDE + 2.0, SIDE + 2.0), *ink, labels);
        svg::write_inline(&mut self.html, &puzzle::bare(page, &entry.board, None, SIDE))?;
        writeln!(self.html, "</div></div>")?;
        if !is_bare {
            writeln!(self.html, "<p class=\"for-print line\">{}</p>", text(labels.get("dice")))?;
        }
        writeln!(self.html, "</section>")
    }

    fn answer(&mut self, entry: &Entry) -> fmt::Result {
        let (game, lesson) = entry.answer();
        // An empty list tells the script that the goal is unreachable.
        let dice = game.as_ref().map(|game| game.dice().to_vec()).unwrap_or_default();
        self.attribute("shortest", Some(format!("{dice:?}")))?;
        let Some((game, lesson)) = game.zip(lesson).filter(|_| !self.handout.is_bare) else {
            return Ok(());
        };
        let rolls = Vec::from_iter(lesson.decisions.iter().map(|decision| decision.roll));
        self.attribute("decisions", Some(format!("{rolls:?}")))?;
        let labels = &self.handout.labels;
        let terms =
            ["answers_diamonds"].into_iter().chain((!rolls.is_empty()).then_some("why_explained"));
        let mut words = Vec::from_iter(terms.map(|key| labels.get(key).to_owned()));
        words.extend(paragraphs(&entry.board, &game, &lesson, labels));
        self.attribute("lesson", Some(Value::from(words).to_string()))
    }

    fn stars(&mut self, rating: u8) -> fmt::Result {
        let Handout { labels, ink, .. } = self.handout;
        let mut row = Page::new((stars::WIDTH, stars::SIDE), *ink, labels);
        stars::draw(&mut row, point(0.0, 0.0), stars::SIDE, rating);
        let words = text(&labels.fill("web_stars", &[("count", &rating)]));
        write!(self.html, " <span class=\"stars\" role=\"img\" aria-label=\"{words}\">")?;
        svg::write_inline(&mut self.html, &row)?;
        write!(self.html, "</span>")
    }

    /// A `data-` attribute for the scripts, if there is a value.
    fn attribute(&mut self, name: &str, value: Option<impl AsRef<str>>) -> fmt::Result {
        value.map_or(Ok(()), |value| write!(self.html, " data-{name}=\"{}\"", text(value.as_ref())))
    }
}

fn text(text: &str) -> String {
    escaped(&printable(text)).replace('"', "&quot;")
}
