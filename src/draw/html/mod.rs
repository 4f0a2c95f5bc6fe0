//! Puzzles to play in a browser, as one file. The boards are drawn as for SVG and PDF.

use std::fmt::{self, Write};

use super::geometry::point;
use super::handout::{Handout, sets};
use super::ink::Ink;
use super::scene::Page;
use super::svg::{self, escaped};
use super::{puzzle, stars};
use crate::format::Entry;
use crate::format::text::lesson_sentences;
use crate::solve::MOST_STARS;
use crate::text::printable;

/// The side of a board in points before the browser scales it, which sets the weight of its lines
/// and numbers.
const SIDE: f64 = 340.0;

pub(crate) fn paint(handout: &Handout, entries: &[Entry]) -> Vec<u8> {
    let mut html = String::new();
    write_page(&mut html, handout, entries).expect("writing to a String cannot fail");
    html.into_bytes()
}

/// Users' text goes only into elements and attributes, escaped, and never into the script.
fn write_page(html: &mut String, handout: &Handout, entries: &[Entry]) -> fmt::Result {
    let title = html_text(&handout.title);
    writeln!(html, "<!DOCTYPE html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">")?;
    writeln!(html, "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">")?;
    writeln!(html, "<link rel=\"icon\" href=\"data:,\">")?;
    writeln!(html, "<title>{}</title>", if title.trim().is_empty() { "Puzzles" } else { &title })?;
    writeln!(html, "<style>\n{}</style>", include_str!("page.css"))?;
    writeln!(html, "<main class=\"{}\">", handout.ink.name())?;
    let mut numbers = 1..;
    for set in sets(entries) {
        let label = set[0].set.as_ref().map(|set| html_text(&set.to_string()));
        writeln!(html, "<div class=\"set\">")?;
        if !handout.is_bare {
            let heading: Vec<String> =
                [Some(title.clone()), label.as_ref().map(|set| format!("Set {set}"))]
                    .into_iter()
                    .flatten()
                    .filter(|part| !part.trim().is_empty())
                    .collect();
            if !heading.is_empty() {
                writeln!(html, "<h1 dir=\"auto\">{}</h1>", heading.join(" · "))?;
            }
            for rule in handout.rules(entries) {
                writeln!(html, "<p dir=\"auto\">{}</p>", html_text(&rule))?;
            }
        }
        writeln!(html, "<div class=\"puzzles\">")?;
        for (entry, number) in set.iter().zip(&mut numbers) {
            write_puzzle(
                html,
                handout,
                entry,
                entry.number_in_set().unwrap_or(number),
                label.as_deref(),
            )?;
        }
        writeln!(html, "</div>\n</div>")?;
    }
    html.push_str(include_str!("controls.html"));
    if handout.answers {
        writeln!(html, "<p class=\"small\">{}</p>", html_text(&handout.command))?;
    }
    writeln!(html, "</main>\n<script>\n{}</script>\n</html>", include_str!("play.js"))
}

fn write_puzzle(
    html: &mut String,
    handout: &Handout,
    entry: &Entry,
    number: usize,
    set: Option<&str>,
) -> fmt::Result {
    let jumps: Vec<[usize; 2]> = entry.board.jumps().map(Into::into).collect();
    write!(
        html,
        "<section class=\"puzzle\" data-number=\"{number}\" data-size=\"{}\" data-jumps=\"{jumps:?}\"",
        entry.board.size()
    )?;
    set.map_or(Ok(()), |set| write!(html, " data-set=\"{set}\""))?;
    if handout.answers {
        let (game, lesson) = entry.answer();
        // An empty list tells the script that the goal is unreachable.
        let dice = game.map(|game| game.dice().to_vec()).unwrap_or_default();
        write!(html, " data-shortest=\"{dice:?}\"")?;
        if let Some(lesson) = lesson.filter(|_| !handout.is_bare) {
            let rolls = Vec::from_iter(lesson.decisions.iter().map(|decision| decision.roll));
            let sentences = html_text(&lesson_sentences(&lesson).join(" "));
            write!(html, " data-decisions=\"{rolls:?}\" data-lesson=\"{sentences}\"")?;
        }
    }
    let name =
        entry.name.as_deref().map(|name| format!(" ({})", html_text(name))).unwrap_or_default();
    let class = if handout.is_bare { " class=\"unseen\"" } else { "" };
    write!(html, ">\n<h2{class}>Puzzle {number}{name}")?;
    entry
        .stars()
        .filter(|_| !handout.is_bare)
        .map_or(Ok(()), |rating| write_stars(html, rating, handout.ink))?;
    writeln!(html, "</h2>\n<div class=\"board\">")?;
    let board = puzzle::bare(&entry.board, None, SIDE, (SIDE + 2.0, SIDE + 2.0), handout.ink);
    svg::write_inline(html, &board)?;
    writeln!(html, "</div>\n</section>")
}

fn write_stars(html: &mut String, rating: u8, ink: Ink) -> fmt::Result {
    let mut row = Page::new(stars::WIDTH, stars::SIDE, ink);
    stars::draw(&mut row, point(0.0, 0.0), rating);
    write!(
        html,
        " <span class=\"stars\" role=\"img\" aria-label=\"{rating} of {MOST_STARS} stars\">"
    )?;
    svg::write_inline(html, &row)?;
    write!(html, "</span>")
}

fn html_text(text: &str) -> String {
    escaped(&printable(text)).replace('"', "&quot;")
}
