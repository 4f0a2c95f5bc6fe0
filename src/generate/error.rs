//! Why a request gives no boards.

use std::fmt::Display;
use std::ops::RangeInclusive;

use super::counts::Counts;
use super::style::Style;
use super::target::Target;
use super::tier::Tier;
use crate::solve::Trait;

/// A request that cannot be read, or that asks for boards that cannot exist.
///
/// The message says what can exist, and what to change. It names a setting of the request in
/// backticks, as in "try `size` 12".
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct RequestError {
    kind: RequestErrorKind,
    message: String,
}

/// What is wrong with a request.
///
/// ```
/// use snlgen::{Generator, Request, RequestErrorKind};
///
/// assert_eq!(Request::new("seven").unwrap_err().kind(), RequestErrorKind::InvalidValue);
/// let too_long = Generator::new(&Request::rolls(400..=400), 1).unwrap_err();
/// assert_eq!(too_long.kind(), RequestErrorKind::NoSuchBoard);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum RequestErrorKind {
    /// One value cannot be read or is out of its range, such as a size of 25.
    InvalidValue,
    /// Two settings exclude each other at any size, such as stars and the wild style.
    Conflict,
    /// No board has these numbers, or snlgen makes none. Another size or roll count may do.
    NoSuchBoard,
}

impl RequestError {
    pub(super) fn new(kind: RequestErrorKind, message: impl Into<String>) -> Self {
        Self { kind, message: message.into() }
    }

    /// What is wrong.
    pub fn kind(&self) -> RequestErrorKind {
        self.kind
    }
}

/// No board that meets the request turned up within the generator's fixed effort.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "found no {} board {}{}{} within the search limit, though one may exist; {}",
    target.adjectives(),
    target.answer_phrase(),
    with_traits(traits),
    counts.map(|counts| format!(" that has {} snakes and {} ladders", counts.snakes, counts.ladders)).unwrap_or_default(),
    self.remedies()
)]
pub struct NotFound {
    pub(super) target: Target,
    pub(super) traits: Vec<Trait>,
    /// Only if the request set any.
    pub(super) counts: Option<Counts>,
}

impl NotFound {
    fn remedies(&self) -> String {
        let Target { style, tier, .. } = self.target;
        let suggests_wild = style == Style::Classic && tier == Tier::Any && self.counts.is_none();
        let remedies = [
            (!self.traits.is_empty(), "fewer traits, "),
            (self.counts.is_some(), "other `snakes` or `ladders`, "),
            (suggests_wild, "`style` wild, "),
        ];
        let remedies: String =
            remedies.iter().filter(|remedy| remedy.0).map(|remedy| remedy.1).collect();
        format!("try {remedies}a larger `size` or a `difficulty` nearer the middle of the range")
    }
}

/// " with snake and unique", or nothing.
pub(super) fn with_traits(traits: &[Trait]) -> String {
    let names: Vec<&str> = traits.iter().map(|required| required.name()).collect();
    if names.is_empty() { String::new() } else { format!(" with {}", names.join(" and ")) }
}

/// "3 to " for a range that starts at 3, or nothing if it also ends there.
pub(super) fn lower_end<T: Display + PartialEq>(range: &RangeInclusive<T>) -> String {
    if range.start() == range.end() { String::new() } else { format!("{} to ", range.start()) }
}
