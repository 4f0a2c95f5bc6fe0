//! One puzzle's place on a page: its heading, its board, and its answer or room for it.

use std::fmt::Display;
use std::rc::Rc;

use snlgen::internal::format::Entry;
use snlgen::internal::text::printable;
use snlgen::{Board, Game};

use super::answer::Answer;
use super::board::Picture;
use super::frame::prompt;
use super::geometry::{Point, point};
use super::ink::BLACK;
use super::scene::{Label, Page};
use super::{font, stars};

pub(super) const HEADING_HEIGHT: f64 = 18.0;
pub(super) const ANSWER_HEIGHT: f64 = 2.0 * WRITING_LINE_HEIGHT + 4.0;
/// Room for an answer with the lines that its lesson adds.
pub(super) const LESSON_HEIGHT: f64 = ANSWER_HEIGHT + 54.0;
const WRITING_LINE_HEIGHT: f64 = 21.0;
/// However long its answer, a board keeps this side.
const MIN_SIDE: f64 = 30.0;
/// From one line of an answer to the next, in font sizes.
const LINE_SPACING: f64 = 1.3;

/// A rectangle on a page.
#[derive(Clone, Copy)]
pub(super) struct Slot {
    pub(super) corner: Point,
    pub(super) width: f64,
    pub(super) height: f64,
}

impl Slot {
    /// What is left once `height` is taken off its top.
    pub(super) fn below(self, height: f64) -> Self {
        Self { corner: self.corner + point(0.0, height), height: self.height - height, ..self }
    }

    /// A square of up to half its width, and the room beside that.
    pub(super) fn square_and_rest(self) -> (Self, Self) {
        let side = self.height.min(self.width / 2.0);
        let taken = side + 11.0;
        let rest =
            Self { corner: self.corner + point(taken, 0.0), width: self.width - taken, ..self };
        (Self { width: side, height: side, ..self }, rest)
    }

    /// This slot and then its copies, row by row, with a `gap` across and down.
    pub(super) fn tiled(self, columns: usize, gap: Point) -> impl Iterator<Item = Self> {
        let step = point(self.width, self.height) + gap;
        (0..).map(move |index: usize| {
            let offset =
                point((index % columns) as f64 * step.x, (index / columns) as f64 * step.y);
            Self { corner: self.corner + offset, ..self }
        })
    }

    /// The puzzle, with lines to write on.
    pub(super) fn question(&self, page: &mut Page, number: usize, entry: &Entry) {
        let (corner, side) = self.board_place(self.answer_height());
        let labels = Rc::clone(&page.labels);
        heading(page, corner, side, &labels.fill("puzzle", &[("number", &number)]), entry);
        Picture::new(&entry.board, page.mirrored(corner, side), side).draw(page, None, &[]);
        // Each prompt's label, its line below the board, and the shares of the width that it runs
        // between.
        let prompts = if self.has_one_writing_line() {
            [("rolls", 1.0, 0.0, 0.3), ("dice", 1.0, 0.33, 1.0)]
        } else {
            [("fewest_rolls", 1.0, 0.0, 1.0), ("dice", 2.0, 0.0, 1.0)]
        };
        for (key, line, left, right) in prompts {
            let at = corner + point(left * side, side + WRITING_LINE_HEIGHT * line);
            let (at, room) = prompt(page, at, (right - left) * side, labels.get(key));
            page.rule(at, room, BLACK);
        }
    }

    /// A short slot has one line to write on instead of two, to leave more room for the board.
    fn has_one_writing_line(&self) -> bool {
        self.height < 250.0
    }

    fn answer_height(&self) -> f64 {
        if self.has_one_writing_line() { WRITING_LINE_HEIGHT } else { ANSWER_HEIGHT }
    }

    /// The board with a shortest game drawn on it and spelt out below, and its lesson if it is rated.
    pub(super) fn answer(&self, page: &mut Page, number: impl Display, entry: &Entry) {
        let Answer { heading: title, game, decisions, paragraphs: text } =
            Answer::of(entry, number, &page.labels);
        let usual_side = self.board_place(self.answer_height()).1;
        // Lessons differ in length, so all get the same room, and their boards one size.
        let has_room_for_lesson = entry.is_rated && game.is_some() && !self.has_one_writing_line();
        let min_room = if has_room_for_lesson { LESSON_HEIGHT } else { self.answer_height() };
        // A long answer takes room from the board, and then gets smaller print. The smallest runs across
        // the slot.
        let wrap = |size: f64, room: f64| {
            let lines = Vec::from_iter(text.iter().flat_map(|line| font::wrap(line, size, room)));
            (4.0 + LINE_SPACING * size * lines.len() as f64, lines)
        };
        let fits =
            |&(size, room): &(f64, f64)| wrap(size, room).0 <= min_room.max(0.3 * self.height);
        let prints = [(8.0, usual_side), (7.0, usual_side), (6.0, self.width)];
        let (size, room) = prints.into_iter().find(fits).unwrap_or((5.0, self.width));
        let (height, lines) = wrap(size, room);

        let (corner, side) = self.board_place(min_room.max(height));
        // A board that its answer has squeezed is too narrow for the heading.
        let width = side.max(room.min(3.0 * stars::WIDTH));
        let heading_corner = corner + point((side - width) / 2.0, 0.0);
        heading(page, heading_corner, width, &title, entry);
        Picture::new(&entry.board, page.mirrored(corner, side), side).draw(
            page,
            game.as_ref(),
            &decisions,
        );
        let left = corner + point((side - room) / 2.0, side + 4.0);
        for (row, line) in (1..).zip(lines) {
            let at = left + point(0.0, LINE_SPACING * size * f64::from(row));
            page.write(Label::new(at, size, line), room);
        }
    }

    /// The corner and side of the largest board that leaves `below` free.
    fn board_place(&self, below: f64) -> (Point, f64) {
        let side = self.width.min(self.height - HEADING_HEIGHT - below).max(MIN_SIDE);
        (self.corner + point((self.width - side) / 2.0, HEADING_HEIGHT), side)
    }
}

/// A board of this `side` in the middle of an empty page, with a game on it if one is given.
pub(super) fn bare(mut page: Page, board: &Board, game: Option<&Game>, side: f64) -> Page {
    let corner = point(page.width - side, page.height - side) * 0.5;
    Picture::new(board, corner, side).draw(&mut page, game, &[]);
    page
}

fn heading(page: &mut Page, board_corner: Point, side: f64, text: &str, entry: &Entry) {
    let baseline = board_corner - point(0.0, 6.0);
    stars::heading(
        page,
        Label::new(baseline, 11.0, with_name(text, entry)),
        side,
        entry.stars(),
        stars::SIDE,
    );
}

/// A puzzle's heading, and after it the name of its record if that has one.
pub(super) fn with_name(heading: &str, entry: &Entry) -> String {
    let name = entry.name.as_deref().map(|name| format!(" ({})", printable(name)));
    format!("{heading}{}", name.unwrap_or_default())
}
