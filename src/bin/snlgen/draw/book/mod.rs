//! The pages of a book: what comes on which, and the margins, headings and numbers that all share.

mod answers;
mod front;
mod prose;
mod puzzles;

use std::ops::Range;

use snlgen::Level;
use snlgen::internal::format::Entry;

use super::frame::GAP;
use super::geometry::point;
use super::handout::{Grid, Handout};
use super::ink::{BLACK, grey};
use super::puzzle::Slot;
use super::scene::{Bookmark, Label, Page};
use super::stars;

const OUTER_MARGIN: f64 = 38.0;
/// Wider, since part of it disappears into the binding.
const INNER_MARGIN: f64 = 56.0;
/// A thick book lies less flat, so the inner margin grows by an eighth of an inch for each of these page
/// counts that it passes.
const THICK: [usize; 3] = [300, 500, 700];
const TOP_MARGIN: f64 = 40.0;
/// The page's number is in this one.
const BOTTOM_MARGIN: f64 = 58.0;
/// The heights of a heading, and of the small *running head* that repeats it on the following pages.
const HEADING_HEIGHT: f64 = 58.0;
const RUNNING_HEAD_HEIGHT: f64 = 26.0;

/// The pages, in order. The first and every other one after it are *rectos*: the right-hand pages of an
/// English book.
pub(crate) fn pages<'a>(handout: &'a Handout, entries: &'a [Entry]) -> impl Iterator<Item = Page> {
    let book = Book::new(handout, entries);
    (0..book.plan.len()).map(move |index| book.page(index))
}

/// Whether the rules fit their page in print that can be read.
pub(crate) fn has_room_for_rules(handout: &Handout) -> bool {
    const MIN_SIZE: f64 = 7.5;
    let book = Book::new(handout, &[]);
    let (lines, _) = front::lines_of_rules(&book, book.inside_margins(false).below(HEADING_HEIGHT));
    lines.iter().all(|line| line.size >= MIN_SIZE)
}

struct Book<'a> {
    handout: &'a Handout,
    /// In the book's order: by their stars, and those with none last.
    puzzles: Vec<Puzzle<'a>>,
    answers_per_page: usize,
    /// What each page holds.
    plan: Vec<Content>,
}

struct Puzzle<'a> {
    number: u64,
    stars: Option<u8>,
    entry: &'a Entry,
}

/// A range indexes [`Book::puzzles`].
enum Content {
    Title,
    Blank,
    Contents,
    Rules,
    Puzzles {
        range: Range<usize>,
        starts_chapter: bool,
    },
    /// How to read the answers. As a page of its own, it keeps any answer from facing its puzzle.
    AboutAnswers,
    Answers(Range<usize>),
}

impl<'a> Book<'a> {
    fn new(handout: &'a Handout, entries: &'a [Entry]) -> Self {
        let mut rated = Vec::from_iter(entries.iter().map(|entry| (entry.stars(), entry)));
        rated.sort_by_key(|(stars, _)| stars.unwrap_or(u8::MAX));
        let numbered = rated.into_iter().zip(handout.numbers());
        let puzzles = Vec::from_iter(numbered.map(|((stars, entry), number)| Puzzle {
            number,
            stars,
            entry,
        }));

        let mut plan = vec![Content::Title, Content::Blank, Content::Contents, Content::Rules];
        let mut next = 0;
        for chapter in puzzles.chunk_by(|a, b| a.stars == b.stars) {
            for (index, page) in chapter.chunks(handout.per_page.unwrap_or(1)).enumerate() {
                plan.push(Content::Puzzles {
                    range: next..next + page.len(),
                    starts_chapter: index == 0,
                });
                next += page.len();
            }
        }
        let answers_per_page = answers::per_page(entries, &handout.paper);
        let firsts = (0..puzzles.len()).step_by(answers_per_page);
        plan.push(Content::AboutAnswers);
        plan.extend(
            firsts
                .map(|first| Content::Answers(first..puzzles.len().min(first + answers_per_page))),
        );
        // Each sheet has two sides.
        plan.extend((plan.len() % 2 == 1).then_some(Content::Blank));
        Self { handout, puzzles, answers_per_page, plan }
    }

    fn page(&self, index: usize) -> Page {
        let Handout { labels, paper, ink, .. } = self.handout;
        let mut page = Page::new(paper.layout_size(), *ink, labels).scaled(paper.scale());
        let (content, is_recto) = (&self.plan[index], index.is_multiple_of(2));
        let body = self.inside_margins(is_recto);
        if !matches!(content, Content::Title | Content::Blank) {
            let number = Label::new(body.corner + point(0.0, body.height + 20.0), 9.0, index + 1);
            page.write(if is_recto { number.at_end() } else { number }, body.width);
        }
        match content {
            Content::Title => front::title(self, &mut page, body),
            Content::Blank => {}
            Content::Contents => {
                let body = heading(&mut page, body, labels.get("book_contents"), None);
                front::contents(self, &mut page, body);
            }
            Content::Rules => {
                let body = heading(&mut page, body, labels.get("book_rules"), None);
                front::rules(self, &mut page, body);
            }
            Content::Puzzles { range, starts_chapter } => {
                let stars = self.puzzles[range.start].stars;
                let name = self.chapter_name(&self.puzzles[range.start]);
                let body = if *starts_chapter {
                    heading(&mut page, body, &name, stars)
                } else {
                    running_head(&mut page, body, &name, is_recto)
                };
                let grid = Grid::of(self.handout.per_page.unwrap_or(1));
                for (index, slot) in range.clone().zip(slots(body, grid)) {
                    puzzles::draw(self, &mut page, slot, index);
                }
            }
            Content::AboutAnswers => {
                let body = heading(&mut page, body, labels.get("answers"), None);
                answers::about(self, &mut page, body);
            }
            Content::Answers(range) => {
                let body = running_head(&mut page, body, labels.get("answers"), is_recto);
                let grid = Grid { columns: 1, rows: Some(self.answers_per_page) };
                for (puzzle, slot) in self.puzzles[range.clone()].iter().zip(slots(body, grid)) {
                    answers::draw(self, &mut page, slot, puzzle);
                }
            }
        }
        page
    }

    fn inside_margins(&self, is_recto: bool) -> Slot {
        let (paper, pages) = (&self.handout.paper, self.plan.len());
        let steps = THICK.into_iter().filter(|&count| pages > count).count();
        let inner = INNER_MARGIN + 9.0 * steps as f64 / paper.scale();
        Slot {
            corner: point(if is_recto { inner } else { OUTER_MARGIN }, TOP_MARGIN),
            width: paper.layout_size().0 - inner - OUTER_MARGIN,
            height: paper.layout_size().1 - TOP_MARGIN - BOTTOM_MARGIN,
        }
    }

    fn has_ratings(&self) -> bool {
        self.puzzles.iter().any(|puzzle| puzzle.stars.is_some())
    }

    /// The number of the first page whose content `is_wanted`.
    fn page_number(&self, is_wanted: impl Fn(&Content) -> bool) -> usize {
        1 + self.plan.iter().take_while(|content| !is_wanted(content)).count()
    }

    /// The name of a puzzle's rating, with a capital.
    fn chapter_name(&self, puzzle: &Puzzle<'_>) -> String {
        let level = puzzle.stars.and_then(|_| Level::of(&puzzle.entry.board));
        let key = level.map_or("book_unrated".to_owned(), |level| format!("key_{level}"));
        let mut name = self.handout.labels.get(&key).chars();
        name.next().into_iter().flat_map(char::to_uppercase).chain(name).collect()
    }
}

/// Starts a part of the book, with a bookmark. Gives what is left of `body`.
fn heading(page: &mut Page, body: Slot, name: &str, stars: Option<u8>) -> Slot {
    const STAR_SIDE: f64 = 20.0;
    page.bookmarks.push(Bookmark { title: name.to_owned(), is_nested: false });
    let baseline = body.corner + point(0.0, 28.0);
    stars::heading(page, Label::new(baseline, 28.0, name), body.width, stars, STAR_SIDE);
    page.line(baseline + point(0.0, 12.0), body.width, BLACK, 1.6);
    body.below(HEADING_HEIGHT)
}

/// Names the part at the outer edge. Gives what is left of `body`.
fn running_head(page: &mut Page, body: Slot, name: &str, is_recto: bool) -> Slot {
    let label = Label::new(body.corner + point(0.0, 7.0), 9.0, name).colour(grey(70));
    page.write(if is_recto { label.at_end() } else { label }, body.width);
    page.rule(body.corner + point(0.0, 12.0), body.width, grey(140));
    body.below(RUNNING_HEAD_HEIGHT)
}

/// The places of a grid that fills `body`, row by row.
fn slots(body: Slot, Grid { columns, rows }: Grid) -> impl Iterator<Item = Slot> {
    let (rows, gap) = (rows.unwrap_or(1), point(GAP, 0.6 * GAP));
    let width = (body.width + gap.x) / columns as f64 - gap.x;
    let height = (body.height + gap.y) / rows as f64 - gap.y;
    Slot { width, height, ..body }.tiled(columns, gap)
}
