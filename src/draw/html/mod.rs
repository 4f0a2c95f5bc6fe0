//! Puzzles to play in a browser, as one file. The boards are drawn as for SVG and PDF, but in
//! colour.

use std::fmt::{self, Write};

use super::handout::{Handout, sets};
use super::puzzle;
use super::svg::{self, escaped};
use crate::format::Entry;
use crate::solve::shortest_game;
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
    writeln!(html, "<style>\n{}</style>\n<main>", include_str!("page.css"))?;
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
        // An empty list tells the script that the goal is unreachable.
        let dice = shortest_game(&entry.board).map(|game| game.dice().to_vec()).unwrap_or_default();
        write!(html, " data-shortest=\"{dice:?}\"")?;
    }
    let name =
        entry.name.as_deref().map(|name| format!(" ({})", html_text(name))).unwrap_or_default();
    let class = if handout.is_bare { " class=\"unseen\"" } else { "" };
    writeln!(html, ">\n<h2{class}>Puzzle {number}{name}</h2>\n<div class=\"board\">")?;
    svg::write_inline(html, &puzzle::bare(&entry.board, None, SIDE, (SIDE + 2.0, SIDE + 2.0)))?;
    writeln!(html, "</div>\n</section>")
}

fn html_text(text: &str) -> String {
    escaped(&printable(text)).replace('"', "&quot;")
}
