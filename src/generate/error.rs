//! Why a request gives no boards.

use super::difficulty::Difficulty;
use super::style::Style;
use crate::solve::Trait;

/// A request that cannot be read, or that asks for boards that cannot exist.
///
/// The message gives the range that can exist and the command-line flag that would help.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct RequestError {
    message: String,
}

impl RequestError {
    pub(super) fn new(message: String) -> Self {
        Self { message }
    }
}

/// A board with the required traits did not turn up within the generator's fixed effort.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "found no {style} {size} x {size} board of {difficulty}{} within the search limit, though one \
     may exist; require fewer traits, or try {}a larger --size or a --difficulty nearer the middle \
     of the range",
    with_traits(traits),
    if *style == Style::Wild { "" } else { "--style wild, " }
)]
pub struct NotFound {
    pub(super) size: usize,
    pub(super) difficulty: Difficulty,
    pub(super) style: Style,
    pub(super) traits: Vec<Trait>,
}

/// " with snake and unique", or nothing.
pub(super) fn with_traits(traits: &[Trait]) -> String {
    let names: Vec<&str> = traits.iter().map(|required| required.name()).collect();
    if names.is_empty() { String::new() } else { format!(" with {}", names.join(" and ")) }
}
