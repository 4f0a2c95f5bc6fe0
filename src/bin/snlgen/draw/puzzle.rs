//! One puzzle's place on a page: its heading, its board, and its answer or room for it.

use std::cmp::Ordering;
use std::rc::Rc;

use snlgen::internal::format::Entry;
use snlgen::internal::format::labels::Labels;
use snlgen::internal::format::lesson::paragraphs;
use snlgen::internal::text::printable;
use snlgen::{Board, Game};

use super::board::Picture;
use super::frame::prompt;
use super::geometry::{Point, point};
use super::ink::BLACK;
use super::scene::{Label, Page};
use super::{font, stars};
use snlgen::internal::Move;

pub(super) const HEADING_HEIGHT: f64 = 18.0;
pub(super) const ANSWER_HEIGHT: f64 = 2.0 * WRITING_LINE_HEIGHT + 4.0;
/// Room for an answer with the lines that its lesson adds.
pub(super) const LESSON_HEIGHT: f64 = ANSWER_HEIGHT + 54.0;
const WRITING_LINE_HEIGHT: f64 = 21.0;
/// From one line of an answer to the next, in font sizes.
const LINE_SPACING: f64 = 1.3;

pub(super) struct Slot {
    pub(super) corner: Point,
    pub(super) width: f64,
    pub(super) height: f64,
}

impl Slot {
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
    pub(super) fn answer(&self, page: &mut Page, number: usize, entry: &Entry) {
        let (game, lesson) = entry.answer();
        let usual_side = self.board_place(self.answer_height()).1;
        let labels = Rc::clone(&page.labels);
        let mut text = spell_out(game.as_ref(), &labels);
        if let (Some(game), Some(lesson)) = (&game, &lesson) {
            text.extend(paragraphs(&entry.board, game, lesson, &labels));
        }
        // Lessons differ in length, so all get the same room, and their boards one size.
        let has_room_for_lesson = lesson.is_some() && !self.has_one_writing_line();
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
        let rolls = game.as_ref().map_or(labels.get("answers_unreachable").to_owned(), |game| {
            labels.rolls(game.rolls())
        });
        let puzzle = labels.fill("puzzle", &[("number", &number)]);
        // A board that its answer has squeezed is too narrow for the heading.
        let width = side.max(room.min(3.0 * stars::WIDTH));
        let heading_corner = corner + point((side - width) / 2.0, 0.0);
        heading(page, heading_corner, width, &format!("{puzzle}: {rolls}"), entry);
        let decisions = lesson.map(|lesson| lesson.decisions).unwrap_or_default();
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
        let side = self.width.min(self.height - HEADING_HEIGHT - below);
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
    let name = entry.name.as_deref().map(|name| format!(" ({})", printable(name)));
    let text = format!("{text}{}", name.unwrap_or_default());
    let mut room = side;
    if let Some(rating) = entry.stars() {
        room -= stars::WIDTH;
        let corner = board_corner + point(room, -stars::SIDE - 3.5);
        stars::draw(page, page.mirrored(corner, stars::WIDTH), rating);
    }
    page.write(Label::new(board_corner - point(0.0, 6.0), 11.0, text).bold(), room);
}

fn spell_out(game: Option<&Game>, labels: &Labels) -> Vec<String> {
    /// A longer game's squares are not listed, and show only as the marks on the board.
    const LONGEST_ROUTE: usize = 70;
    let Some(game) = game else { return vec![labels.get("answers_no_game").to_owned()] };
    let dice: Vec<String> = game.dice().iter().map(usize::to_string).collect();
    let stops = Move::of(game).map(|step| {
        let key = match step.end.cmp(&step.landing) {
            Ordering::Greater => "answers_up",
            Ordering::Less => "answers_down",
            Ordering::Equal => return format!(", {}", step.end),
        };
        // No-break spaces keep each jump on one line.
        format!(
            ", {}",
            labels.fill(key, &[("from", &step.landing), ("to", &step.end)]).replace(' ', "\u{a0}")
        )
    });
    let route = (dice.len() <= LONGEST_ROUTE)
        .then(|| format!("{} 1{}", labels.get("answers_route"), stops.collect::<String>()));
    [format!("{} {}", labels.get("dice"), dice.join(" "))].into_iter().chain(route).collect()
}
