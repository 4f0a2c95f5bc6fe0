//! What every page has around its boards: the title, the instructions and the small print.

use std::rc::Rc;

use snlgen::internal::format::Entry;
use snlgen::internal::format::labels::Labels;
use snlgen::internal::text::printable;

use super::font;
use super::geometry::{Point, point};
use super::ink::{BLACK, Ink, grey};
use super::paper::Paper;
use super::scene::{Label, Page};

pub(super) const MARGIN: f64 = 40.0;
pub(super) const GAP: f64 = 20.0;
const SMALL_PRINT_SIZE: f64 = 6.5;
const TEXT_SIZE: f64 = 9.5;
const LEADING: f64 = 13.0;
const MAX_SET_WIDTH: f64 = 90.0;

/// The two parts of a handout.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Part {
    Puzzles,
    Answers,
}

pub(super) struct Frame {
    pub(super) paper: Paper,
    ink: Ink,
    pub(super) labels: Rc<Labels>,
    title: String,
    /// The lines of instructions for each [`Part`].
    instructions: [Vec<String>; 2],
    /// The command that makes the handout again. It gives away the answers, so only the answer
    /// pages have it.
    small_print: Vec<String>,
}

impl Frame {
    /// `instructions` has the paragraphs for each [`Part`].
    pub(super) fn new(
        paper: Paper,
        ink: Ink,
        labels: &Rc<Labels>,
        title: &str,
        instructions: [Vec<String>; 2],
        command: Option<&str>,
    ) -> Self {
        let room = paper.layout_size().0 - 2.0 * MARGIN;
        let lines = |paragraphs: Vec<String>| {
            paragraphs.iter().flat_map(|paragraph| font::wrap(paragraph, TEXT_SIZE, room)).collect()
        };
        Self {
            paper,
            ink,
            labels: Rc::clone(labels),
            title: printable(title),
            instructions: instructions.map(lines),
            small_print: command
                .map(|command| font::wrap(command, SMALL_PRINT_SIZE, room - 30.0))
                .unwrap_or_default(),
        }
    }

    pub(super) fn text_width(&self) -> f64 {
        self.paper.layout_size().0 - 2.0 * MARGIN
    }

    pub(super) fn body_top(&self, part: Part) -> f64 {
        MARGIN + 40.0 + LEADING * self.instructions[part as usize].len() as f64
    }

    /// The room between the instructions and the small print, on the paper.
    pub(super) fn body_height(&self, part: Part) -> f64 {
        let lines = if part == Part::Answers { self.small_print.len().max(1) } else { 1 };
        self.paper.layout_size().1 - self.body_top(part) - MARGIN + 8.0
            - 1.3 * SMALL_PRINT_SIZE * lines as f64
    }

    /// A page with its title, instructions and small print, and with the set and the student of its
    /// `first` puzzle. If `body` gives a height for the contents, the page is sized to fit, and is
    /// for the screen: it has no line to write a name on, and no number.
    pub(super) fn page(
        &self,
        part: Part,
        first: Option<&Entry>,
        number: usize,
        body: Option<f64>,
    ) -> Page {
        let ((width, paper_height), room) = (self.paper.layout_size(), self.text_width());
        let height = paper_height + body.map_or(0.0, |body| body - self.body_height(part));
        let mut page =
            Page::new((width, height), self.ink, &self.labels).scaled(self.paper.scale());

        let (mut right, baseline) = (width - MARGIN, MARGIN + 14.0);
        let student = first.and_then(|entry| entry.student.as_deref());
        if student.is_some() || (part == Part::Puzzles && body.is_none()) {
            self.name(&mut page, point(right - room / 3.0, baseline), room / 3.0, student);
            right -= room / 3.0 + 14.0;
        }
        if let Some(set) = first.and_then(|entry| entry.set.as_ref()) {
            let text = printable(&self.labels.fill("set", &[("number", set)]));
            let width = font::width(&text, 12.0, true).min(MAX_SET_WIDTH);
            page.write(Label::new(point(right - width, baseline), 12.0, text).bold(), width);
            right -= width + 14.0;
        }
        let title = match (part, self.title.trim().is_empty()) {
            (Part::Answers, true) => self.labels.get("answers").to_owned(),
            (Part::Answers, false) => {
                self.labels.fill("answers_with_title", &[("title", &self.title)])
            }
            (Part::Puzzles, _) => self.title.clone(),
        };
        if !title.trim().is_empty() {
            page.write(Label::new(point(MARGIN, baseline), 20.0, title).bold(), right - MARGIN);
        }
        for (row, line) in (0..).zip(&self.instructions[part as usize]) {
            let at = point(MARGIN, MARGIN + 35.0 + LEADING * f64::from(row));
            page.write(Label::new(at, TEXT_SIZE, line), room);
        }

        let bottom = height - MARGIN + 8.0;
        for (row, line) in
            (0..).zip(self.small_print.iter().rev().filter(|_| part == Part::Answers))
        {
            let at = point(MARGIN, bottom - 1.3 * SMALL_PRINT_SIZE * f64::from(row));
            // A command runs from left to right, whatever its words.
            page.add(Label {
                is_right_to_left: false,
                ..Label::new(at, SMALL_PRINT_SIZE, line).colour(grey(90))
            });
        }
        if body.is_none() {
            page.add(Label::new(point(width - MARGIN, bottom), 9.0, number).at_end());
        }
        page
    }

    /// The student's name, or a line to write it on.
    fn name(&self, page: &mut Page, at: Point, room: f64, student: Option<&str>) {
        let (at, room) = prompt(page, at, room, self.labels.get("name"));
        match student {
            Some(student) => page.write(Label::new(at, 12.0, printable(student)).bold(), room),
            None => page.rule(at + point(0.0, 1.0), room, BLACK),
        }
    }
}

/// Writes a few words at the start of `room`, and gives the start and the width of what is left.
pub(super) fn prompt(page: &mut Page, at: Point, room: f64, words: &str) -> (Point, f64) {
    let width = font::width(words, TEXT_SIZE, false).min(0.6 * room);
    page.write(Label::new(at, TEXT_SIZE, words), width);
    (at + point(width + 5.0, 0.0), room - width - 5.0)
}
