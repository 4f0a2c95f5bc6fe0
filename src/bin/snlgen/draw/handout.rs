//! Pages of puzzles, and of their answers.

use std::rc::Rc;

use snlgen::internal::format::Entry;
use snlgen::internal::format::labels::Labels;
use snlgen::{Board, min_rolls};

use super::frame::{Frame, GAP, MARGIN, Part};
use super::geometry::point;
use super::ink::Ink;
use super::paper::Paper;
use super::puzzle::{self, ANSWER_HEIGHT, HEADING_HEIGHT, LESSON_HEIGHT, Slot};
use super::scene::Page;
use super::{board, key};

/// The numbers of a larger board are too small to read at half a page's width.
pub(super) const MAX_SIZE_AT_HALF_WIDTH: usize = 12;

/// What is printed around the boards, and how they are laid out.
pub(crate) struct Handout {
    pub(crate) title: String,
    /// The title, with its line breaks. A book's title page sets all but the first line smaller.
    pub(crate) title_lines: Vec<String>,
    /// Paragraphs in place of the usual instructions.
    pub(crate) rules: Option<Vec<String>>,
    pub(crate) labels: Rc<Labels>,
    /// Whether any board of the whole class has no way through. The instructions then allow for
    /// that on every page, so that they give no student a clue.
    pub(crate) has_unreachable: bool,
    /// Whether any board has the ends of its jumps written, which the instructions then explain.
    pub(crate) has_arrows: bool,
    /// The command line that makes this handout again, for its small print. Students and readers get none.
    pub(crate) command: Option<String>,
    pub(crate) answers: bool,
    /// Boards alone, with no words around them.
    pub(crate) is_bare: bool,
    /// Whether it is for readers, and not for students.
    pub(crate) is_book: bool,
    /// How many puzzles a book counts before its first. A worksheet counts none.
    pub(crate) start: u64,
    pub(crate) paper: Paper,
    pub(crate) ink: Ink,
    /// Puzzles on a page: 1, 2, 4 or 6. `None` means as many as keep the numbers readable.
    pub(crate) per_page: Option<usize>,
}

/// How slots fill a page.
#[derive(Clone, Copy)]
pub(super) struct Grid {
    pub(super) columns: usize,
    /// `None` makes the page grow to hold a whole set.
    pub(super) rows: Option<usize>,
}

impl Grid {
    /// For 1, 2, 4 or 6 puzzles on a page.
    pub(super) fn of(per_page: usize) -> Self {
        let columns = if per_page > 2 { 2 } else { 1 };
        Self { columns, rows: Some(per_page / columns) }
    }
}

impl Handout {
    /// Notes what the instructions must say on account of this board.
    pub(crate) fn allow_for(&mut self, board: &Board) {
        self.has_unreachable |= min_rolls(board).is_none();
        self.has_arrows = self.has_arrows || board::has_arrows(board);
    }

    /// Pages of the paper's size: the puzzles, then the answers.
    pub(crate) fn paged<'a>(&self, entries: &'a [Entry]) -> impl Iterator<Item = Page> + use<'a> {
        self.pages(entries, self.grid(entries))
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
        let ((width, height), scale) = (self.paper.layout_size(), self.paper.scale());
        let side = width.min(height) - 2.0 * MARGIN;
        let size = if is_on_paper { (width, height) } else { (side + 8.0, side + 8.0) };
        let answers = entries[..if self.answers { entries.len() } else { 0 }].iter();
        let boards = entries
            .iter()
            .map(|entry| (entry, None))
            .chain(answers.map(|entry| (entry, entry.game())));
        let (ink, labels) = (self.ink, Rc::clone(&self.labels));
        boards.map(move |(entry, game)| {
            puzzle::bare(
                Page::new(size, ink, &labels).scaled(scale),
                &entry.board,
                game.as_ref(),
                side,
            )
        })
    }

    /// Whether the rules leave half the paper free.
    pub(crate) fn has_room_for_boards(&self) -> bool {
        self.frame(&[]).body_top(Part::Puzzles) < self.paper.layout_size().1 / 2.0
    }

    /// The answers alone, as a table.
    pub(crate) fn key(&self, entries: &[Entry]) -> Vec<Page> {
        key::pages(&self.frame(&["answers_other_dice"]), entries)
    }

    /// The paragraphs of instructions for the puzzles.
    pub(crate) fn rules(&self) -> Vec<String> {
        let goal = if self.has_unreachable { "rule_goal_if_reachable" } else { "rule_goal" };
        let keys = [goal, "rule_jumps"].into_iter().chain(self.has_arrows.then_some("rule_arrows"));
        self.rules.clone().unwrap_or_else(|| self.paragraphs(&Vec::from_iter(keys)))
    }

    /// The numbers for the puzzles, counted through the whole file.
    pub(crate) fn numbers(&self) -> impl Iterator<Item = u64> + use<> {
        (self.start..u64::MAX).map(|before| before + 1)
    }

    /// The rolls that a book tells its reader to aim for. Where some board has no way through, no
    /// unrated one has a target, since the lack of one would give that board away.
    pub(super) fn target(&self, entry: &Entry) -> Option<u32> {
        let is_shown = self.is_book && (entry.is_rated || !self.has_unreachable);
        is_shown.then(|| min_rolls(&entry.board))?
    }

    pub(super) fn target_in_words(&self, target: Option<u32>) -> String {
        target.map_or(self.labels.get("book_no_target").to_owned(), |rolls| {
            self.labels.fill("book_target", &[("rolls", &self.labels.rolls(rolls))])
        })
    }

    fn paragraphs(&self, keys: &[&str]) -> Vec<String> {
        keys.iter()
            .map(|key| self.labels.get(key).to_owned())
            .filter(|text| !text.is_empty())
            .collect()
    }

    /// `about_answers` has the keys of the labels that explain the answer pages.
    fn frame(&self, about_answers: &[&str]) -> Frame {
        let instructions = [self.rules(), self.paragraphs(about_answers)];
        Frame::new(
            self.paper.clone(),
            self.ink,
            &self.labels,
            &self.title,
            instructions,
            self.command.as_deref(),
        )
    }

    /// That of a printed page.
    pub(super) fn grid(&self, entries: &[Entry]) -> Grid {
        Grid::of(if self.is_bare { 1 } else { self.per_page(entries) })
    }

    fn per_page(&self, entries: &[Entry]) -> usize {
        let is_readable_at_half_width = self.paper.is_full_size()
            && entries.iter().all(|entry| entry.board.size() <= MAX_SIZE_AT_HALF_WIDTH);
        self.per_page.unwrap_or(match sets(entries).map(<[Entry]>::len).max() {
            _ if !is_readable_at_half_width => 1,
            Some(count @ (1 | 2)) => count,
            _ => 4,
        })
    }

    fn pages<'a>(&self, entries: &'a [Entry], grid: Grid) -> impl Iterator<Item = Page> + use<'a> {
        let has_lessons = entries.iter().any(|entry| entry.is_rated);
        let about_answers: &[&str] = if has_lessons {
            &["answers_discs", "answers_diamonds", "answers_other_dice"]
        } else {
            &["answers_discs", "answers_other_dice"]
        };
        let (frame, mut pages) = (self.frame(about_answers), Vec::new());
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
            let mut page = frame.page(part, Some(&entries[0]), number, body);
            let first = Slot { corner: point(MARGIN, frame.body_top(part)), width, height };
            let slots = first.tiled(grid.columns, point(GAP, GAP));
            for (index, (entry, slot)) in entries.iter().zip(slots).enumerate() {
                let number = entry.number_in_set().unwrap_or(before + index + 1);
                match part {
                    Part::Puzzles => slot.question(&mut page, number, entry),
                    Part::Answers => slot.answer(&mut page, number, entry),
                }
            }
            page
        })
    }
}

/// The entries split into *sets*, one for each student, or all together if they belong to none.
pub(crate) fn sets(entries: &[Entry]) -> impl Iterator<Item = &[Entry]> {
    entries.chunk_by(|a, b| a.set == b.set)
}
