//! Why a request gives no boards.

use super::request::Target;
use super::style::Style;
use crate::solve::{Level, Trait};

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
    "found no {} {size} x {size} board of {}{} within the search limit, though one may exist; require \
     fewer traits, or try {}a larger --size or a --difficulty nearer the middle of the range",
    target.level.map_or(target.style.name(), Level::name),
    target.difficulty,
    with_traits(traits),
    if target.style == Style::Wild || target.level.is_some() { "" } else { "--style wild, " },
    size = target.size
)]
pub struct NotFound {
    pub(super) target: Target,
    pub(super) traits: Vec<Trait>,
}

/// " with snake and unique", or nothing.
pub(super) fn with_traits(traits: &[Trait]) -> String {
    let names: Vec<&str> = traits.iter().map(|required| required.name()).collect();
    if names.is_empty() { String::new() } else { format!(" with {}", names.join(" and ")) }
}
