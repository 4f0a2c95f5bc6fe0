//! The pages before the puzzles: the title, the contents and the rules.

use snlgen::internal::Move;
use snlgen::internal::format::labels::Labels;
use snlgen::{Board, shortest_game};

use super::prose;
use super::{Book, Content};
use crate::draw::board::Picture;
use crate::draw::geometry::point;
use crate::draw::ink::{BLACK, grey};
use crate::draw::jumps::Pen;
use crate::draw::puzzle::Slot;
use crate::draw::scene::{Label, Page};
use crate::draw::stars;

const TEXT_SIZE: f64 = 11.0;

/// Ladders from 4 to 13 and from 15 to 23, and a snake from 19 to 9. The label `book_example_snake`
/// speaks of this board.
const EXAMPLE: &str =
    "[[-1,-1,-1,-1,-1],[-1,9,-1,-1,-1],[-1,-1,-1,-1,23],[-1,-1,-1,-1,-1],[-1,-1,-1,13,-1]]";

pub(super) fn title(book: &Book<'_>, page: &mut Page, body: Slot) {
    let (handout, top) = (book.handout, body.below(0.08 * body.height));
    // Lines are broken for regular letters, and bold ones are up to an eighth wider.
    let place = Slot { width: top.width / 1.125, height: 0.24 * body.height, ..top };
    let (main, further) = handout.title_lines.split_at(handout.title_lines.len().min(1));
    let (lines, height) = prose::fit(place, main, 44.0);
    lines.into_iter().for_each(|line| page.write(line.bold().centred(), top.width));
    let below = top.below(height);
    let (lines, height) = prose::fit(Slot { height: 0.16 * body.height, ..below }, further, 18.0);
    lines.into_iter().for_each(|line| page.write(line.centred(), top.width));
    let below = below.below(if further.is_empty() { 0.0 } else { height + 10.0 });
    page.line(below.corner + point(0.35 * body.width, 0.0), 0.3 * body.width, BLACK, 1.6);
    let numbers = book.puzzles.iter().map(|puzzle| puzzle.number);
    let range = numbers_in_words(&handout.labels, numbers);
    page.write(Label::new(below.corner + point(0.0, 30.0), 16.0, range).centred(), body.width);
    emblem(page, below.below(70.0));
}

/// A large snake across a ladder, in the middle of `slot`.
pub(super) fn emblem(page: &mut Page, slot: Slot) {
    let cell = slot.width.min(slot.height) / 3.9;
    let centre = page.mirrored(slot.corner, slot.width) + point(slot.width, slot.height) * 0.5;
    let at = |x: f64, y: f64| centre + point(x, y) * cell;
    Pen { cell, coat: page.palette.ladder }.ladder(page, at(-0.9, 1.5), at(0.9, -1.5));
    Pen { cell, coat: page.palette.snakes[0] }.snake(page, at(-1.0, -1.2), at(1.2, 1.5), true);
}

/// "Puzzles 9 to 16", or "Puzzle 9".
fn numbers_in_words(labels: &Labels, mut numbers: impl Iterator<Item = u64>) -> String {
    match (numbers.next(), numbers.last()) {
        (Some(first), Some(last)) => labels.fill("book_range", &[("from", &first), ("to", &last)]),
        (Some(only), None) => labels.fill("puzzle", &[("number", &only)]),
        (None, _) => String::new(),
    }
}

pub(super) fn contents(book: &Book<'_>, page: &mut Page, body: Slot) {
    const ROW_HEIGHT: f64 = 48.0;
    const NUMBER_WIDTH: f64 = 44.0;
    let (labels, mut at) = (&book.handout.labels, body.corner + point(0.0, 22.0));
    for (number, content) in (1..).zip(&book.plan) {
        let (name, first) = match content {
            Content::Rules => (labels.get("book_rules").to_owned(), None),
            Content::AboutAnswers => (labels.get("answers").to_owned(), None),
            Content::Puzzles { range, starts_chapter: true } => {
                (book.chapter_name(&book.puzzles[range.start]), Some(&book.puzzles[range.start]))
            }
            _ => continue,
        };
        let rating = first.and_then(|first| first.stars);
        stars::heading(
            page,
            Label::new(at, 14.0, name),
            body.width - NUMBER_WIDTH,
            rating,
            stars::SIDE,
        );
        page.write(Label::new(at, 14.0, number).at_end(), body.width);
        if first.is_some() {
            let chapter = book.puzzles.iter().filter(|puzzle| puzzle.stars == rating);
            let range = numbers_in_words(labels, chapter.map(|puzzle| puzzle.number));
            let range = Label::new(at + point(0.0, 14.0), 9.5, range);
            page.write(range.colour(grey(70)), body.width - NUMBER_WIDTH);
        }
        page.rule(at + point(0.0, 23.0), body.width, grey(170));
        at.y += ROW_HEIGHT;
    }
}

pub(super) fn rules(book: &Book<'_>, page: &mut Page, body: Slot) {
    let (labels, (lines, height)) = (&book.handout.labels, lines_of_rules(book, body));
    lines.into_iter().for_each(|line| page.write(line, body.width));
    let body = body.below(height + 22.0);
    page.write(Label::new(body.corner, 14.0, labels.get("book_example")).bold(), body.width);
    example(book, page, body.below(12.0));
}

/// The lines of the rules, and their height. They leave room in `body` for the example.
pub(super) fn lines_of_rules(book: &Book<'_>, body: Slot) -> (Vec<Label>, f64) {
    let (handout, mut rules) = (book.handout, book.handout.rules());
    if handout.rules.is_none() {
        let has_targets = book.puzzles.iter().any(|puzzle| handout.target(puzzle.entry).is_some());
        let more = [
            ("book_rule_moves", true),
            ("book_rule_target", has_targets),
            ("book_rule_dice", true),
            ("book_rule_stars", book.has_ratings()),
        ];
        rules.extend(
            more.iter().filter(|it| it.1).map(|(key, _)| handout.labels.get(key).to_owned()),
        );
    }
    prose::fit(Slot { height: 0.62 * body.height, ..body }, &rules, TEXT_SIZE)
}

/// A small board with its shortest game, told roll by roll.
fn example(book: &Book<'_>, page: &mut Page, slot: Slot) {
    let labels = &book.handout.labels;
    let board: Board = EXAMPLE.parse().expect("the example is a valid board");
    let game = shortest_game(&board).expect("the example has a way through");
    let target = book.handout.target_in_words(Some(game.rolls()));
    let rolls = (1..).zip(Move::of(&game)).map(|(roll, Move { from, landing, end })| {
        let square = if end == landing {
            end.to_string()
        } else {
            labels.fill("web_ladder", &[("from", &landing), ("to", &end)])
        };
        labels
            .fill("web_rolled", &[("roll", &roll), ("die", &(landing - from)), ("square", &square)])
    });
    let text =
        [target].into_iter().chain(rolls).chain([labels.get("book_example_snake").to_owned()]);

    let (picture, words) = slot.square_and_rest();
    Picture::new(&board, page.mirrored(picture.corner, picture.width), picture.width)
        .draw_example(page, &game);
    prose::write(page, words, &Vec::from_iter(text), TEXT_SIZE - 1.0);
}
