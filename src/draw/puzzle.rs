//! One puzzle's place on a page: its heading, its board, and its answer or room for it.

use super::board::Picture;
use super::font;
use super::geometry::{Point, point};
use super::ink::{BLACK, Ink};
use super::scene::{Label, Page, Shape};
use super::stars;
use crate::board::Board;
use crate::format::Entry;
use crate::format::text::lesson_sentences;
use crate::generate::Difficulty;
use crate::solve::Game;
use crate::text::printable;

pub(super) const HEADING_HEIGHT: f64 = 18.0;
pub(super) const ANSWER_HEIGHT: f64 = 2.0 * WRITING_LINE_HEIGHT + 4.0;
/// Room for an answer with the lines that its lesson adds.
pub(super) const LESSON_HEIGHT: f64 = ANSWER_HEIGHT + 34.0;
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
        heading(page, corner, side, &format!("Puzzle {number}"), entry);
        Picture::new(&entry.board, corner, side).draw(page, None, &[]);
        // Each prompt, its line below the board, and the shares of the width that it runs between.
        let prompts = if self.has_one_writing_line() {
            [("Rolls:", 1.0, 0.0, 0.3), ("Dice:", 1.0, 0.33, 1.0)]
        } else {
            [("Fewest rolls:", 1.0, 0.0, 1.0), ("Dice:", 2.0, 0.0, 1.0)]
        };
        for (prompt, line, left, right) in prompts {
            let at = |share: f64| corner + point(share * side, side + WRITING_LINE_HEIGHT * line);
            page.add(Label::new(at(left), 9.5, prompt));
            let rule = (at(left) + point(font::width(prompt, 9.5) + 5.0, 0.0), at(right));
            page.add(Shape::lines([rule]).stroke(BLACK, 0.4));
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
        let mut text = spell_out(game.as_ref());
        text.extend(lesson.iter().flat_map(lesson_sentences));
        // A long game takes room from the board. A very long one gets small print, across the slot.
        let wrap = |size: f64, room: f64| {
            let lines = Vec::from_iter(text.iter().flat_map(|line| font::wrap(line, size, room)));
            (4.0 + LINE_SPACING * size * lines.len() as f64, lines)
        };
        let is_very_long = wrap(8.0, usual_side).0 > 0.3 * self.height;
        let (size, room) = if is_very_long { (5.0, self.width) } else { (8.0, usual_side) };
        let (height, lines) = wrap(size, room);
        // Lessons differ in length, so all get the same room, and their boards one size.
        let has_room_for_lesson = lesson.is_some() && !self.has_one_writing_line();
        let least = if has_room_for_lesson { LESSON_HEIGHT } else { self.answer_height() };

        let (corner, side) = self.board_place(least.max(height));
        let difficulty = Difficulty::from(game.as_ref().map(Game::rolls));
        // A board that its answer has squeezed is too narrow for the heading.
        let width = side.max(room.min(3.0 * stars::WIDTH));
        let heading_corner = corner + point((side - width) / 2.0, 0.0);
        heading(page, heading_corner, width, &format!("Puzzle {number}: {difficulty}"), entry);
        let decisions = lesson.map(|lesson| lesson.decisions).unwrap_or_default();
        Picture::new(&entry.board, corner, side).draw(page, game.as_ref(), &decisions);
        let left = corner + point((side - room) / 2.0, side + 4.0);
        for (row, line) in (1..).zip(lines) {
            page.add(Label::new(
                left + point(0.0, LINE_SPACING * size * f64::from(row)),
                size,
                line,
            ));
        }
    }

    /// The corner and side of the largest board that leaves `below` free.
    fn board_place(&self, below: f64) -> (Point, f64) {
        let side = self.width.min(self.height - HEADING_HEIGHT - below);
        (self.corner + point((self.width - side) / 2.0, HEADING_HEIGHT), side)
    }
}

/// A board of this `side` in the middle of an empty page, with a game on it if one is given.
pub(super) fn bare(
    board: &Board,
    game: Option<&Game>,
    side: f64,
    (width, height): (f64, f64),
    ink: Ink,
) -> Page {
    let mut page = Page::new(width, height, ink);
    Picture::new(board, point(width - side, height - side) * 0.5, side).draw(&mut page, game, &[]);
    page
}

fn heading(page: &mut Page, board_corner: Point, side: f64, text: &str, entry: &Entry) {
    let name = entry.name.as_deref().map(|name| format!(" ({})", printable(name)));
    let text = format!("{text}{}", name.unwrap_or_default());
    let mut room = side;
    if let Some(rating) = entry.stars() {
        room -= stars::WIDTH;
        stars::draw(page, board_corner + point(room, -stars::SIDE - 3.5), rating);
    }
    page.add(Label::fitted(board_corner - point(0.0, 6.0), 11.0, text, room));
}

fn spell_out(game: Option<&Game>) -> Vec<String> {
    /// A longer game's squares are not listed, and show only as the marks on the board.
    const LONGEST_ROUTE: usize = 70;
    let Some(game) = game else {
        return vec!["No run of rolls reaches the goal.".to_owned()];
    };
    let dice: Vec<String> = game.dice().iter().map(usize::to_string).collect();
    // No-break spaces keep each jump on one line.
    let stops = game.moves().map(|step| match step.end.cmp(&step.landing) {
        std::cmp::Ordering::Greater => {
            format!(", {}\u{a0}up\u{a0}to\u{a0}{}", step.landing, step.end)
        }
        std::cmp::Ordering::Less => {
            format!(", {}\u{a0}down\u{a0}to\u{a0}{}", step.landing, step.end)
        }
        std::cmp::Ordering::Equal => format!(", {}", step.end),
    });
    let route =
        (dice.len() <= LONGEST_ROUTE).then(|| format!("Route: 1{}", stops.collect::<String>()));
    [format!("Dice: {}", dice.join(" "))].into_iter().chain(route).collect()
}
