//! The answers at the back of a book, and the page that says how to read them.

use snlgen::internal::format::Entry;

use super::prose;
use super::{Book, Puzzle, front};
use crate::draw::answer::Answer;
use crate::draw::board::{Picture, mark_roll};
use crate::draw::clearance::Disc;
use crate::draw::geometry::point;
use crate::draw::handout::MAX_SIZE_AT_HALF_WIDTH;
use crate::draw::paper::Paper;
use crate::draw::puzzle::{Slot, with_name};
use crate::draw::scene::{Label, Page};
use crate::draw::stars;

pub(super) fn per_page(entries: &[Entry], paper: &Paper) -> usize {
    let (width, height) = paper.layout_size();
    if entries.iter().any(|entry| entry.board.size() > MAX_SIZE_AT_HALF_WIDTH) {
        1
    } else if width > height {
        2
    } else {
        3
    }
}

pub(super) fn about(book: &Book<'_>, page: &mut Page, mut body: Slot) {
    const INDENT: f64 = 34.0;
    // Each label, and if a mark stands beside it, whether that is a diamond.
    let mut paragraphs = vec![("answers_discs", Some(false)), ("answers_other_dice", None)];
    if book.has_ratings() {
        paragraphs.extend([("answers_diamonds", Some(true)), ("why_explained", None)]);
    }
    // The emblem keeps a third of the page.
    let height = body.height * 2.0 / 3.0 / paragraphs.len() as f64;
    for (key, mark) in paragraphs {
        if let Some(is_diamond) = mark {
            let centre = page.mirrored(body.corner + point(12.0, 12.0), 0.0);
            mark_roll(page, Disc(centre, 8.0), 3, is_diamond);
        }
        let place =
            Slot { corner: body.corner + point(INDENT, 0.0), width: body.width - INDENT, height };
        let text = [book.handout.labels.get(key).to_owned()];
        body = body.below(prose::write(page, place, &text, 11.0).max(24.0) + 8.0);
    }
    front::emblem(page, body.below(20.0));
}

/// The board beside its words, or above them if it has the page to itself.
pub(super) fn draw(book: &Book<'_>, page: &mut Page, slot: Slot, puzzle: &Puzzle<'_>) {
    let &Puzzle { number, stars, entry } = puzzle;
    if book.answers_per_page == 1 {
        return slot.answer(page, number, entry);
    }
    let answer = Answer::of(entry, number, &book.handout.labels);
    let (picture, words) = slot.square_and_rest();
    Picture::new(&entry.board, page.mirrored(picture.corner, picture.width), picture.width).draw(
        page,
        answer.game.as_ref(),
        &answer.decisions,
    );
    let size = (words.width / 21.0).clamp(8.0, 10.0);
    let baseline = words.corner + point(0.0, size);
    stars::heading(
        page,
        Label::new(baseline, size + 2.5, with_name(&answer.heading, entry)),
        words.width,
        stars,
        1.1 * size,
    );
    prose::write(page, words.below(1.7 * size), &answer.paragraphs, size);
}
