//! What is on a page, in terms that both SVG and PDF can paint.

use std::rc::Rc;

use snlgen::internal::format::labels::{Labels, runs_right_to_left};

use super::font;
use super::geometry::{Point, point};
use super::ink::{BLACK, Colour, Ink, Palette};

/// It is laid out from left to right. For a right-to-left language, its words and the places of its
/// boards are then mirrored, but never a board itself.
pub(crate) struct Page {
    pub(super) width: f64,
    pub(super) height: f64,
    /// The points on paper for each point of the layout.
    pub(super) scale: f64,
    pub(super) bookmarks: Vec<Bookmark>,
    pub(super) palette: &'static Palette,
    pub(super) labels: Rc<Labels>,
    /// Painted in order.
    pub(super) elements: Vec<Element>,
}

/// A name by which a PDF's viewer lists a page.
pub(super) struct Bookmark {
    pub(super) title: String,
    /// Whether it is listed under the last one that is not.
    pub(super) is_nested: bool,
}

impl Page {
    pub(super) fn new((width, height): (f64, f64), ink: Ink, labels: &Rc<Labels>) -> Self {
        Self {
            width,
            height,
            scale: 1.0,
            bookmarks: Vec::new(),
            palette: ink.palette(),
            labels: Rc::clone(labels),
            elements: Vec::new(),
        }
    }

    pub(super) fn scaled(self, scale: f64) -> Self {
        Self { scale, ..self }
    }

    /// Adds something just where it says, with no mirroring.
    pub(super) fn add(&mut self, element: impl Into<Element>) {
        self.elements.push(element.into());
    }

    /// Where the left end of something this wide goes, once the page is mirrored.
    pub(super) fn mirrored(&self, left: Point, width: f64) -> Point {
        if self.labels.is_right_to_left() {
            point(self.width - left.x - width, left.y)
        } else {
            left
        }
    }

    /// Adds words that must keep within the `room` to the right of `label.at`. Its anchor says where in
    /// that room they go, with `Left` for the side where their reader starts.
    pub(super) fn write(&mut self, mut label: Label, room: f64) {
        label.text.truncate(label.text.trim_end().len());
        let mut label = Label { at: self.mirrored(label.at, room), ..label.within(room) };
        if self.labels.is_right_to_left() {
            // A list of dice has no letter to give its direction. A lone -1 must not become 1-.
            let is_list = label.text.contains(' ') && !label.text.contains(char::is_alphabetic);
            label.is_right_to_left = is_list || label.text.contains(runs_right_to_left);
        }
        label.anchor = match (label.anchor, self.labels.is_right_to_left()) {
            (Anchor::Left, is_mirrored) if is_mirrored || label.is_right_to_left => Anchor::Right,
            (Anchor::Right, true) => Anchor::Left,
            (anchor, _) => anchor,
        };
        label.at.x += label.anchor.share() * room;
        self.add(label);
    }

    /// Adds a thin line across the page, as to write on.
    pub(super) fn rule(&mut self, left: Point, width: f64, colour: Colour) {
        self.line(left, width, colour, 0.4);
    }

    pub(super) fn line(&mut self, left: Point, width: f64, colour: Colour, thickness: f64) {
        let left = self.mirrored(left, width);
        self.add(Shape::lines([(left, left + point(width, 0.0))]).stroke(colour, thickness));
    }
}

pub(super) enum Element {
    Shape(Shape),
    Label(Label),
}

pub(super) enum Segment {
    Move(Point),
    Line(Point),
    /// Two control points, then the end.
    Curve([Point; 3]),
    Close,
}

/// Lines have round caps and joins.
pub(super) struct Shape {
    pub(super) path: Vec<Segment>,
    pub(super) fill: Option<Colour>,
    /// A colour and a width.
    pub(super) stroke: Option<(Colour, f64)>,
}

impl Shape {
    fn new(path: impl IntoIterator<Item = Segment>) -> Self {
        Self { path: path.into_iter().collect(), fill: None, stroke: None }
    }

    /// Several outlines, to be painted as one.
    pub(super) fn joined(shapes: impl IntoIterator<Item = Self>) -> Self {
        Self::new(shapes.into_iter().flat_map(|shape| shape.path))
    }

    /// Separate straight lines.
    pub(super) fn lines(ends: impl IntoIterator<Item = (Point, Point)>) -> Self {
        Self::new(ends.into_iter().flat_map(|(from, to)| [Segment::Move(from), Segment::Line(to)]))
    }

    pub(super) fn polyline(points: impl IntoIterator<Item = Point>) -> Self {
        let segment = |(index, at): (usize, Point)| {
            if index == 0 { Segment::Move(at) } else { Segment::Line(at) }
        };
        Self::new(points.into_iter().enumerate().map(segment))
    }

    pub(super) fn polygon(corners: impl IntoIterator<Item = Point>) -> Self {
        Self::new(Self::polyline(corners).path.into_iter().chain([Segment::Close]))
    }

    pub(super) fn rectangle(corner: Point, width: f64, height: f64) -> Self {
        let offsets = [(0.0, 0.0), (width, 0.0), (width, height), (0.0, height)];
        Self::polygon(offsets.map(|(x, y)| corner + point(x, y)))
    }

    /// An ellipse with the half axes `a` and `b`.
    pub(super) fn ellipse(centre: Point, a: Point, b: Point) -> Self {
        // How far along the tangents a Bézier curve's control points lie for a quarter circle.
        const KAPPA: f64 = 0.5523;
        let quarters =
            [(a, b), (b, a * -1.0), (a * -1.0, b * -1.0), (b * -1.0, a)].map(|(from, to)| {
                Segment::Curve(
                    [from + to * KAPPA, to + from * KAPPA, to].map(|offset| centre + offset),
                )
            });
        Self::new([Segment::Move(centre + a)].into_iter().chain(quarters).chain([Segment::Close]))
    }

    pub(super) fn circle(centre: Point, radius: f64) -> Self {
        Self::ellipse(centre, point(radius, 0.0), point(0.0, radius))
    }

    pub(super) fn fill(self, colour: Colour) -> Self {
        Self { fill: Some(colour), ..self }
    }

    pub(super) fn stroke(self, colour: Colour, width: f64) -> Self {
        Self { stroke: Some((colour, width)), ..self }
    }
}

/// Which point of a line of text is given.
#[derive(Clone, Copy)]
pub(super) enum Anchor {
    Left,
    Centre,
    Right,
}

impl Anchor {
    /// How much of the line lies to the left of it.
    fn share(self) -> f64 {
        match self {
            Self::Left => 0.0,
            Self::Centre => 0.5,
            Self::Right => 1.0,
        }
    }
}

/// One line of text.
pub(super) struct Label {
    /// On the baseline.
    pub(super) at: Point,
    pub(super) anchor: Anchor,
    pub(super) size: f64,
    pub(super) text: String,
    pub(super) colour: Colour,
    pub(super) is_bold: bool,
    pub(super) is_right_to_left: bool,
    /// The width that the text must keep within. Only wording that the user may have chosen has
    /// one, and a PDF sets such wording in the fonts of `--font`.
    pub(super) room: Option<f64>,
}

impl Label {
    pub(super) fn new(at: Point, size: f64, text: impl ToString) -> Self {
        let text = text.to_string();
        Self {
            at,
            anchor: Anchor::Left,
            size,
            is_right_to_left: text
                .chars()
                .find(|ch| ch.is_alphabetic())
                .is_some_and(runs_right_to_left),
            text,
            colour: BLACK,
            is_bold: false,
            room: None,
        }
    }

    /// Shrinks the text if it is wider than `room`.
    pub(super) fn within(self, room: f64) -> Self {
        let width = font::width(&self.text, 1.0, self.is_bold);
        Self { size: self.size.min(room / width), room: Some(room), ..self }
    }

    /// Where its baseline starts on the left, if the text is this wide.
    pub(super) fn left_end(&self, width: f64) -> Point {
        self.at - point(self.anchor.share() * width, 0.0)
    }

    pub(super) fn colour(self, colour: Colour) -> Self {
        Self { colour, ..self }
    }

    pub(super) fn bold(self) -> Self {
        Self { is_bold: true, ..self }
    }

    pub(super) fn at_end(self) -> Self {
        Self { anchor: Anchor::Right, ..self }
    }

    pub(super) fn centred(self) -> Self {
        Self { anchor: Anchor::Centre, ..self }
    }
}

impl From<Shape> for Element {
    fn from(shape: Shape) -> Self {
        Self::Shape(shape)
    }
}

impl From<Label> for Element {
    fn from(label: Label) -> Self {
        Self::Label(label)
    }
}

/// A coordinate to a hundredth of a point, which is finer than any printer.
pub(super) fn rounded(value: f64) -> f32 {
    ((value * 100.0).round() / 100.0) as f32
}
