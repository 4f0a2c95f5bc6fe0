//! The size of a sheet of paper.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

const POINTS_PER_INCH: f64 = 72.0;
const UNITS: [(&str, f64); 2] = [("in", POINTS_PER_INCH), ("mm", POINTS_PER_INCH / 25.4)];
/// For each side. Less would hold nothing readable, and PDF allows no more.
const INCHES: RangeInclusive<f64> = 2.0..=200.0;

const A4: (f64, f64) = (595.28, 841.89);
const LETTER: (f64, f64) = (612.0, 792.0);
const NAMED: [(&str, (f64, f64)); 3] = [("a4", A4), ("a5", (419.53, 595.28)), ("letter", LETTER)];

/// The layouts suit pages between these two sizes. On other paper they are drawn to a scale.
const SMALLEST: (f64, f64) = (396.0, 560.0);
const LARGEST: (f64, f64) = (LETTER.0, A4.1);

#[derive(Clone, Debug)]
pub(crate) struct Paper {
    /// As `--paper` takes it.
    name: String,
    /// The width and the height.
    points: (f64, f64),
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum PaperError {
    #[error("give a4, a5, letter, or a width and a height with a unit, such as 6x9in or 156x234mm")]
    Unknown,
    #[error("each side must be from 2 to 200 in, which is 50.8 to 5080 mm")]
    OutOfRange,
}

impl Paper {
    /// The width and the height that a page is laid out in, before it is scaled.
    pub(super) fn layout_size(&self) -> (f64, f64) {
        (self.points.0 / self.scale(), self.points.1 / self.scale())
    }

    /// The points on paper for each point of the layout. It is below 1 if [`SMALLEST`] does not fit on the
    /// paper, and above 1 if [`LARGEST`] fits with room to spare both ways.
    pub(super) fn scale(&self) -> f64 {
        let to_fit =
            |(width, height): (f64, f64)| (self.points.0 / width).min(self.points.1 / height);
        to_fit(LARGEST).max(1.0).min(to_fit(SMALLEST))
    }

    /// Whether it has about the room of A4 or Letter, and so takes two columns.
    pub(super) fn is_full_size(&self) -> bool {
        self.layout_size().0 >= 0.95 * A4.0 && self.layout_size().1 >= 0.95 * LETTER.1
    }

    /// The height for a browser to fill. A printer may put Letter in place of A4, and that is shorter.
    pub(super) fn safe_height(&self) -> f64 {
        if self.points == A4 { LETTER.1 } else { self.layout_size().1 }
    }
}

impl Default for Paper {
    fn default() -> Self {
        Self { name: "a4".to_owned(), points: A4 }
    }
}

impl FromStr for Paper {
    type Err = PaperError;

    fn from_str(text: &str) -> Result<Self, PaperError> {
        let name = text.to_lowercase().replace('×', "x").replace(' ', "");
        let named = NAMED.into_iter().find(|(own, _)| *own == name).map(|(_, points)| points);
        let measured = |(unit, points): (&str, f64)| {
            let (width, height) = name.strip_suffix(unit)?.split_once('x')?;
            let length = |number: &str| Some(number.parse::<f64>().ok()? * points);
            length(width.strip_suffix(unit).unwrap_or(width)).zip(length(height))
        };
        let points = named.or_else(|| UNITS.into_iter().find_map(measured));
        let points = points.ok_or(PaperError::Unknown)?;
        // Rounded, so that the limits themselves pass in millimetres.
        let fits = |side: f64| INCHES.contains(&(side.round() / POINTS_PER_INCH));
        if fits(points.0) && fits(points.1) {
            Ok(Self { name, points })
        } else {
            Err(PaperError::OutOfRange)
        }
    }
}

impl fmt::Display for Paper {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.name)
    }
}
