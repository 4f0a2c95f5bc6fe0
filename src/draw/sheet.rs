//! Pages of puzzles, and of their answers.

use super::font;
use super::geometry::point;
use super::puzzle::{ANSWER, HEADING, Slot};
use super::scene::{BLACK, Label, Page, Shape};
use crate::format::Entry;
use crate::solve::min_rolls;
use crate::text::printable;

const MARGIN: f64 = 40.0;
const GAP: f64 = 20.0;
/// The height of the title and the rules.
const HEADER: f64 = 66.0;
const SMALL_PRINT: f64 = 6.5;
const RULES: [&str; 2] = [
    "Go from START to GOAL in as few rolls as you can. You choose each roll, 1 to 6, and may not pass the goal.",
    "Land on a shaded square and you must climb its ladder or slide down its snake. One jump a roll at most.",
];
/// In place of the first rule, for a set with an unreachable board.
const RULE_WITH_DOUBT: &str = "Go from START to GOAL in the fewest rolls, if it can be done. You choose each roll, 1 to 6, and may not pass the goal.";
const KEY: [&str; 2] = [
    "Each board shows one shortest game. A black disc marks where a roll lands, and gives that roll's number.",
    "Other dice can be right too, if they reach the goal in as many rolls.",
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Paper {
    A4,
    Letter,
}

impl Paper {
    fn size(self) -> (f64, f64) {
        match self {
            Self::A4 => (595.28, 841.89),
            Self::Letter => (612.0, 792.0),
        }
    }
}

pub(crate) struct Sheet {
    pub(crate) title: String,
    /// The command that remakes it.
    pub(crate) command: String,
    pub(crate) answers: bool,
    pub(crate) paper: Paper,
    /// 1, 2, 4 or 6. Without it, as many as keep the numbers readable.
    pub(crate) per_page: Option<usize>,
}

/// How slots fill a page.
struct Grid {
    columns: usize,
    rows: usize,
    /// Set where the page grows to hold them, in place of filling the paper.
    row_height: Option<f64>,
}

impl Sheet {
    /// Pages of the paper's size: the puzzles, then the answers.
    pub(crate) fn book<'a>(&'a self, entries: &'a [Entry]) -> impl Iterator<Item = Page> + 'a {
        let per_page = self.per_page(entries);
        let columns = if per_page > 2 { 2 } else { 1 };
        self.pages(entries, Grid { columns, rows: per_page / columns, row_height: None })
    }

    /// One page as long as the puzzles need, and another for the answers.
    pub(crate) fn scroll<'a>(&'a self, entries: &'a [Entry]) -> impl Iterator<Item = Page> + 'a {
        let columns = self.per_page(entries).min(2);
        let row_height = Some(HEADING + self.slot_width(columns) + ANSWER);
        self.pages(entries, Grid { columns, rows: entries.len().div_ceil(columns), row_height })
    }

    fn per_page(&self, entries: &[Entry]) -> usize {
        self.per_page.unwrap_or(match entries.len() {
            _ if !is_small(entries) => 1,
            count @ (1 | 2) => count,
            _ => 4,
        })
    }

    fn text_width(&self) -> f64 {
        self.paper.size().0 - 2.0 * MARGIN
    }

    fn slot_width(&self, columns: usize) -> f64 {
        (self.text_width() + GAP) / columns as f64 - GAP
    }

    fn pages<'a>(&'a self, entries: &'a [Entry], grid: Grid) -> impl Iterator<Item = Page> + 'a {
        let per_page = grid.columns * grid.rows;
        let may_fail = entries.iter().any(|entry| min_rolls(&entry.board).is_none());
        let rules = if may_fail { [RULE_WITH_DOUBT, RULES[1]] } else { RULES };
        let parts = if self.answers { &[false, true][..] } else { &[false] };
        let chunks = parts.iter().flat_map(move |&is_key| {
            entries
                .chunks(per_page)
                .enumerate()
                .map(move |(index, chunk)| (is_key, index * per_page, chunk))
        });
        (1..).zip(chunks).map(move |(page_number, (is_key, before, chunk))| {
            let (mut page, row_height) = self.frame(&grid, is_key, page_number);
            for (row, line) in (0..).zip(if is_key { KEY } else { rules }) {
                page.add(Label::new(
                    point(MARGIN, MARGIN + 35.0 + 13.0 * f64::from(row)),
                    9.5,
                    line,
                ));
            }
            let width = self.slot_width(grid.columns);
            for (index, entry) in chunk.iter().enumerate() {
                let (row, column) = ((index / grid.columns) as f64, (index % grid.columns) as f64);
                let corner = point(
                    MARGIN + column * (width + GAP),
                    MARGIN + HEADER + row * (row_height + GAP),
                );
                let slot = Slot { corner, width, height: row_height };
                let fill = if is_key { Slot::answer } else { Slot::question };
                fill(&slot, &mut page, before + index + 1, entry);
            }
            page
        })
    }

    /// A page with its header and footer, and the height left for each row of slots.
    fn frame(&self, grid: &Grid, is_key: bool, page_number: usize) -> (Page, f64) {
        let (width, paper_height) = self.paper.size();
        let room = self.text_width();
        let small_print = font::wrap(&printable(&self.command), SMALL_PRINT, room - 30.0);
        let footer = 1.3 * SMALL_PRINT * small_print.len() as f64;
        let (rows, around) = (grid.rows as f64, 2.0 * MARGIN + HEADER + footer - 8.0);
        let row_height = grid.row_height.unwrap_or((paper_height - around) / rows - GAP);
        let height = if grid.row_height.is_some() {
            around + rows * (row_height + GAP)
        } else {
            paper_height
        };
        let mut page = Page { width, height, items: Vec::new() };

        let title = printable(&self.title) + if is_key { ": answers" } else { "" };
        let has_name_line = !is_key && grid.row_height.is_none();
        let name_line = if has_name_line { 180.0 } else { 0.0 };
        let baseline = MARGIN + 14.0;
        page.add(
            Label::new(
                point(MARGIN, baseline),
                font::size_to_fit(&title, 20.0, room - name_line),
                title,
            )
            .bold(),
        );
        if has_name_line {
            let at = point(width - MARGIN - name_line + 10.0, baseline);
            page.add(Label::new(at, 9.5, "Name:"));
            page.add(
                Shape::lines([(at + point(32.0, 1.0), point(width - MARGIN, baseline + 1.0))])
                    .stroke(BLACK, 0.4),
            );
        }

        let bottom = height - MARGIN + 8.0;
        for (row, line) in (0..).zip(small_print.into_iter().rev()) {
            page.add(
                Label::new(
                    point(MARGIN, bottom - 1.3 * SMALL_PRINT * f64::from(row)),
                    SMALL_PRINT,
                    line,
                )
                .grey(90),
            );
        }
        if grid.row_height.is_none() {
            let number = page_number.to_string();
            page.add(Label::new(
                point(width - MARGIN - font::width(&number, 9.0), bottom),
                9.0,
                number,
            ));
        }
        (page, row_height)
    }
}

/// Whether the numbers are readable at half a page's width.
fn is_small(entries: &[Entry]) -> bool {
    entries.iter().all(|entry| entry.board.size() <= 12)
}
