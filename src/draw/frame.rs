//! What every page has around its boards: the title, the instructions and the small print.

use super::font;
use super::geometry::point;
use super::ink::{BLACK, Ink, grey};
use super::scene::{Label, Page, Shape};
use crate::format::Set;
use crate::text::printable;

pub(super) const MARGIN: f64 = 40.0;
pub(super) const GAP: f64 = 20.0;
const SMALL_PRINT_SIZE: f64 = 6.5;
const TEXT_SIZE: f64 = 9.5;
const LEADING: f64 = 13.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Paper {
    A4,
    Letter,
}

impl Paper {
    pub(super) fn size(self) -> (f64, f64) {
        match self {
            Self::A4 => (595.28, 841.89),
            Self::Letter => (612.0, 792.0),
        }
    }
}

/// The two parts of a handout.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Part {
    Puzzles,
    Answers,
}

pub(super) struct Frame {
    paper: Paper,
    ink: Ink,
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
        title: &str,
        instructions: [Vec<String>; 2],
        command: &str,
    ) -> Self {
        let room = paper.size().0 - 2.0 * MARGIN;
        let lines = |paragraphs: Vec<String>| {
            paragraphs.iter().flat_map(|paragraph| font::wrap(paragraph, TEXT_SIZE, room)).collect()
        };
        Self {
            paper,
            ink,
            title: printable(title),
            instructions: instructions.map(lines),
            small_print: font::wrap(&printable(command), SMALL_PRINT_SIZE, room - 30.0),
        }
    }

    pub(super) fn text_width(&self) -> f64 {
        self.paper.size().0 - 2.0 * MARGIN
    }

    pub(super) fn body_top(&self, part: Part) -> f64 {
        MARGIN + 40.0 + LEADING * self.instructions[part as usize].len() as f64
    }

    /// The room between the instructions and the small print, on the paper.
    pub(super) fn body_height(&self, part: Part) -> f64 {
        let lines = if part == Part::Answers { self.small_print.len() } else { 1 };
        self.paper.size().1 - self.body_top(part) - MARGIN + 8.0
            - 1.3 * SMALL_PRINT_SIZE * lines as f64
    }

    /// A page with its title, instructions and small print. If `body` gives a height for the
    /// contents, the page is sized to fit, and is for the screen: it has no line for a name, and no
    /// number.
    pub(super) fn page(
        &self,
        part: Part,
        set: Option<&Set>,
        number: usize,
        body: Option<f64>,
    ) -> Page {
        let ((width, paper_height), room) = (self.paper.size(), self.text_width());
        let height = paper_height + body.map_or(0.0, |body| body - self.body_height(part));
        let mut page = Page::new(width, height, self.ink);

        let (mut right, baseline) = (width - MARGIN, MARGIN + 14.0);
        if part == Part::Puzzles && body.is_none() {
            page.add(
                Shape::lines([(
                    point(right - 138.0, baseline + 1.0),
                    point(right, baseline + 1.0),
                )])
                .stroke(BLACK, 0.4),
            );
            right -= 170.0;
            page.add(Label::new(point(right, baseline), TEXT_SIZE, "Name:"));
            right -= 14.0;
        }
        if let Some(set) = set {
            page.add(Label::fitted(
                point(right - 46.0, baseline),
                12.0,
                printable(&format!("Set {set}")),
                46.0,
            ));
            right -= 60.0;
        }
        let title = match (part, self.title.trim().is_empty()) {
            (Part::Answers, true) => "Answers".to_owned(),
            (Part::Answers, false) => format!("{}: answers", self.title),
            (Part::Puzzles, _) => self.title.clone(),
        };
        if !title.trim().is_empty() {
            page.add(Label::fitted(point(MARGIN, baseline), 20.0, title, right - MARGIN));
        }
        for (row, line) in (0..).zip(&self.instructions[part as usize]) {
            page.add(
                Label::new(
                    point(MARGIN, MARGIN + 35.0 + LEADING * f64::from(row)),
                    TEXT_SIZE,
                    line,
                )
                .within(room),
            );
        }

        let bottom = height - MARGIN + 8.0;
        for (row, line) in
            (0..).zip(self.small_print.iter().rev().filter(|_| part == Part::Answers))
        {
            page.add(
                Label::new(
                    point(MARGIN, bottom - 1.3 * SMALL_PRINT_SIZE * f64::from(row)),
                    SMALL_PRINT_SIZE,
                    line,
                )
                .colour(grey(90)),
            );
        }
        if body.is_none() {
            let number = number.to_string();
            page.add(Label::new(
                point(width - MARGIN - font::width(&number, 9.0), bottom),
                9.0,
                number,
            ));
        }
        page
    }
}
