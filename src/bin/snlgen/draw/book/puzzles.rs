//! One puzzle of a book: its heading, its target, its board, and boxes for the reader's dice.

use super::{Book, Content, Puzzle};
use crate::draw::board::Picture;
use crate::draw::frame::prompt;
use crate::draw::geometry::point;
use crate::draw::ink::grey;
use crate::draw::puzzle::{Slot, with_name};
use crate::draw::scene::{Bookmark, Label, Page, Shape};
use crate::draw::stars;

/// From one row of boxes to the next.
const ROW_HEIGHT: f64 = 30.0;
const MAX_ROWS: usize = 4;
/// A narrower box is too small to write in.
const MIN_BOX_WIDTH: f64 = 13.0;

/// `index` is its place in [`Book::puzzles`].
pub(super) fn draw(book: &Book<'_>, page: &mut Page, slot: Slot, index: usize) {
    let (labels, &Puzzle { number, stars, entry }) = (&book.handout.labels, &book.puzzles[index]);
    let size = (0.045 * slot.width.min(slot.height)).clamp(10.0, 18.0);
    let heading_height = 2.6 * size;
    let side = slot.width.min(slot.height - heading_height - ROW_HEIGHT - 4.0);
    let slot =
        Slot { corner: slot.corner + point((slot.width - side) / 2.0, 0.0), width: side, ..slot };

    let title = with_name(&labels.fill("puzzle", &[("number", &number)]), entry);
    page.bookmarks.push(Bookmark { title: title.clone(), is_nested: true });
    let baseline = slot.corner + point(0.0, 0.9 * size);
    stars::heading(page, Label::new(baseline, size, title), side, stars, 0.9 * size);

    let target = book.handout.target(entry);
    let (baseline, half) = (baseline + point(0.0, 1.15 * size), side / 2.0);
    page.write(Label::new(baseline, 0.8 * size, book.handout.target_in_words(target)), half - 4.0);
    let answer =
        book.page_number(|it| matches!(it, Content::Answers(range) if range.contains(&index)));
    let pointer = labels.fill("book_answer_page", &[("number", &answer)]);
    let pointer = Label::new(baseline + point(half, 0.0), (0.56 * size).max(7.0), pointer);
    page.write(pointer.colour(grey(70)).at_end(), half);

    let board = slot.below(heading_height);
    Picture::new(&entry.board, page.mirrored(board.corner, side), side).draw(page, None, &[]);
    attempts(page, board.below(side + 4.0), labels.get("dice"), target);
}

/// A row for each try, with a box for each roll of the `target`. Where those do not fit, it has a line.
fn attempts(page: &mut Page, slot: Slot, words: &str, target: Option<u32>) {
    let (rows, height) =
        (((slot.height / ROW_HEIGHT) as usize).clamp(1, MAX_ROWS), ROW_HEIGHT - 7.0);
    for row in 1..=rows {
        let bottom = slot.corner + point(0.0, row as f64 * ROW_HEIGHT);
        let (left, room) = prompt(page, bottom - point(0.0, 8.0), slot.width, words);
        let Some(count) = target.filter(|&count| room / f64::from(count) >= MIN_BOX_WIDTH) else {
            page.rule(left, room, grey(110));
            continue;
        };
        let width = (room / f64::from(count)).min(ROW_HEIGHT);
        let boxes = (0..count).map(|roll| {
            let corner = point(left.x + f64::from(roll) * width, bottom.y - height);
            Shape::rectangle(page.mirrored(corner, width), width, height)
        });
        page.add(Shape::joined(boxes).stroke(grey(110), 0.5));
    }
}
