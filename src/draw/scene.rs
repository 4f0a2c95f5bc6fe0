//! What is on a page, in terms that both SVG and PDF can paint.

use super::font;
use super::geometry::{Point, point};
use super::ink::{BLACK, Colour, Ink, Palette};

pub(crate) struct Page {
    pub(super) width: f64,
    pub(super) height: f64,
    pub(super) palette: &'static Palette,
    /// Painted in order.
    pub(super) elements: Vec<Element>,
}

impl Page {
    pub(super) fn new(width: f64, height: f64, ink: Ink) -> Self {
        Self { width, height, palette: ink.palette(), elements: Vec::new() }
    }

    pub(super) fn add(&mut self, element: impl Into<Element>) {
        self.elements.push(element.into());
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

/// One line of text.
pub(super) struct Label {
    /// On the baseline, at the left end unless `is_centred`.
    pub(super) at: Point,
    pub(super) size: f64,
    pub(super) text: String,
    pub(super) colour: Colour,
    pub(super) is_bold: bool,
    pub(super) is_centred: bool,
    /// An outline in the colour of the background, which keeps the text readable over a drawing.
    pub(super) halo: Option<Colour>,
    /// The width that the text must keep within. Only wording that the user may have chosen has
    /// one, and a PDF sets such wording in the fonts of `--font`.
    pub(super) room: Option<f64>,
}

impl Label {
    pub(super) fn new(at: Point, size: f64, text: impl ToString) -> Self {
        Self {
            at,
            size,
            text: text.to_string(),
            colour: BLACK,
            is_bold: false,
            is_centred: false,
            halo: None,
            room: None,
        }
    }

    /// A bold heading, of `size` or as much less as makes it fit.
    pub(super) fn fitted(at: Point, size: f64, text: String, room: f64) -> Self {
        Self::new(at, font::size_to_fit(&text, size, room), text).bold().within(room)
    }

    pub(super) fn within(self, room: f64) -> Self {
        Self { room: Some(room), ..self }
    }

    pub(super) fn colour(self, colour: Colour) -> Self {
        Self { colour, ..self }
    }

    pub(super) fn bold(self) -> Self {
        Self { is_bold: true, ..self }
    }

    pub(super) fn centred(self) -> Self {
        Self { is_centred: true, ..self }
    }

    pub(super) fn halo(self, ground: Colour) -> Self {
        Self { halo: Some(ground), ..self }
    }

    pub(super) fn halo_width(&self) -> f64 {
        0.42 * self.size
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
