//! Pages of puzzles, and of their answers.

use super::frame::{Frame, GAP, MARGIN, Paper, Part};
use super::geometry::point;
use super::ink::Ink;
use super::key;
use super::puzzle::{self, ANSWER_HEIGHT, HEADING_HEIGHT, LESSON_HEIGHT, Slot};
use super::scene::Page;
use crate::format::Entry;
use crate::solve::min_rolls;

const RULES: [&str; 2] = [
    "Go from START to GOAL in as few rolls as you can. You choose each roll, 1 to 6, and may not pass the goal.",
    "Land on a darker square and you must climb its ladder or slide down its snake. One jump a roll at most.",
];
/// In place of the first rule, for a set with an unreachable board.
const RULE_IF_MAYBE_UNREACHABLE: &str = "Go from START to GOAL in the fewest rolls, if it can be done. You choose each roll, 1 to 6, and may not pass the goal.";

/// The instructions of the answer pages.
const ABOUT_DISCS: &str = "Each board shows one shortest game. A black disc marks where a roll lands, and gives that roll's number.";
const ABOUT_DIAMONDS: &str = "Greedy play always takes the roll that ends highest. A diamond marks a decision, where the game turns that roll down. Between two jumps, only the first such roll is marked.";
const ABOUT_OTHER_DICE: &str =
    "Other dice can be right too, if they reach the goal in as many rolls.";

/// What is printed around the boards, and how they are laid out.
pub(crate) struct Handout {
    pub(crate) title: String,
    /// Paragraphs in place of the usual instructions.
    pub(crate) rules: Option<Vec<String>>,
    /// The command line that makes this handout again.
    pub(crate) command: String,
    pub(crate) answers: bool,
    /// Boards alone, with no words around them.
    pub(crate) is_bare: bool,
    pub(crate) paper: Paper,
    pub(crate) ink: Ink,
    /// Puzzles on a page: 1, 2, 4 or 6. `None` means as many as keep the numbers readable.
    pub(crate) per_page: Option<usize>,
}

/// How slots fill a page.
#[derive(Clone, Copy)]
struct Grid {
    columns: usize,
    /// `None` makes the page grow to hold a whole set.
    rows: Option<usize>,
}

impl Handout {
    /// Pages of the paper's size: the puzzles, then the answers.
    pub(crate) fn paged<'a>(&self, entries: &'a [Entry]) -> impl Iterator<Item = Page> + use<'a> {
        let per_page = self.per_page(entries);
        let columns = if per_page > 2 { 2 } else { 1 };
        self.pages(entries, Grid { columns, rows: Some(per_page / columns) })
    }

    /// For each set, one page as long as its puzzles need, and another for the answers.
    pub(crate) fn continuous<'a>(
        &self,
        entries: &'a [Entry],
    ) -> impl Iterator<Item = Page> + use<'a> {
        self.pages(entries, Grid { columns: self.per_page(entries).min(2), rows: None })
    }

    /// Each board alone, in the middle of the paper or on a page cut to its size.
    pub(crate) fn bare<'a>(
        &self,
        entries: &'a [Entry],
        is_on_paper: bool,
    ) -> impl Iterator<Item = Page> + use<'a> {
        let side = self.paper.size().0 - 2.0 * MARGIN;
        let size = if is_on_paper { self.paper.size() } else { (side + 8.0, side + 8.0) };
        let answers = entries[..if self.answers { entries.len() } else { 0 }].iter();
        let boards = entries
            .iter()
            .map(|entry| (entry, None))
            .chain(answers.map(|entry| (entry, entry.game())));
        let ink = self.ink;
        boards.map(move |(entry, game)| puzzle::bare(&entry.board, game.as_ref(), side, size, ink))
    }

    /// Whether the rules leave half the paper free.
    pub(crate) fn has_room_for_boards(&self) -> bool {
        self.frame(&[], &[]).body_top(Part::Puzzles) < self.paper.size().1 / 2.0
    }

    /// The answers alone, as a table.
    pub(crate) fn key(&self, entries: &[Entry]) -> Vec<Page> {
        key::pages(&self.frame(entries, &[ABOUT_OTHER_DICE]), entries)
    }

    pub(super) fn rules(&self, entries: &[Entry]) -> Vec<String> {
        if let Some(rules) = &self.rules {
            return rules.clone();
        }
        let may_fail = entries.iter().any(|entry| min_rolls(&entry.board).is_none());
        [if may_fail { RULE_IF_MAYBE_UNREACHABLE } else { RULES[0] }, RULES[1]]
            .map(String::from)
            .into()
    }

    fn frame(&self, entries: &[Entry], about_answers: &[&str]) -> Frame {
        let about_answers = about_answers.iter().map(ToString::to_string).collect();
        let instructions = [self.rules(entries), about_answers];
        Frame::new(self.paper, self.ink, &self.title, instructions, &self.command)
    }

    fn per_page(&self, entries: &[Entry]) -> usize {
        let is_readable_at_half_width = entries.iter().all(|entry| entry.board.size() <= 12);
        self.per_page.unwrap_or(match sets(entries).map(<[Entry]>::len).max() {
            _ if !is_readable_at_half_width => 1,
            Some(count @ (1 | 2)) => count,
            _ => 4,
        })
    }

    fn pages<'a>(&self, entries: &'a [Entry], grid: Grid) -> impl Iterator<Item = Page> + use<'a> {
        let has_lessons = entries.iter().any(|entry| entry.is_rated);
        let about_answers: &[&str] = if has_lessons {
            &[ABOUT_DISCS, ABOUT_DIAMONDS, ABOUT_OTHER_DICE]
        } else {
            &[ABOUT_DISCS, ABOUT_OTHER_DICE]
        };
        let (frame, mut pages) = (self.frame(entries, about_answers), Vec::new());
        for part in [Part::Puzzles].into_iter().chain(self.answers.then_some(Part::Answers)) {
            let mut before = 0;
            for set in sets(entries) {
                for page in set.chunks(grid.rows.map_or(set.len(), |rows| rows * grid.columns)) {
                    pages.push((part, before, page));
                    before += page.len();
                }
            }
        }
        (1..).zip(pages).map(move |(number, (part, before, entries))| {
            let width = (frame.text_width() + GAP) / grid.columns as f64 - GAP;
            let below =
                if has_lessons && part == Part::Answers { LESSON_HEIGHT } else { ANSWER_HEIGHT };
            let height = grid.rows.map_or(HEADING_HEIGHT + width + below, |rows| {
                frame.body_height(part) / rows as f64 - GAP
            });
            let body = grid
                .rows
                .is_none()
                .then(|| entries.len().div_ceil(grid.columns) as f64 * (height + GAP));
            let mut page = frame.page(part, entries[0].set.as_ref(), number, body);
            for (index, entry) in entries.iter().enumerate() {
                let (row, column) = ((index / grid.columns) as f64, (index % grid.columns) as f64);
                let corner = point(
                    MARGIN + column * (width + GAP),
                    frame.body_top(part) + row * (height + GAP),
                );
                let fill = match part {
                    Part::Puzzles => Slot::question,
                    Part::Answers => Slot::answer,
                };
                fill(
                    &Slot { corner, width, height },
                    &mut page,
                    entry.number_in_set().unwrap_or(before + index + 1),
                    entry,
                );
            }
            page
        })
    }
}

/// The entries split into *sets*, one for each student, or all together if they belong to none.
pub(super) fn sets(entries: &[Entry]) -> impl Iterator<Item = &[Entry]> {
    entries.chunk_by(|a, b| a.set == b.set)
}
