//! What one board is built to.

use super::difficulty::Difficulty;
use super::style::Style;
use super::tier::Tier;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Target {
    pub(super) size: usize,
    pub(super) difficulty: Difficulty,
    pub(super) style: Style,
    /// A wild board's is always [`Tier::Any`].
    pub(super) tier: Tier,
}

impl Target {
    /// Such as "3-star 10 x 10", to go before "board".
    pub(super) fn adjectives(self) -> String {
        let word =
            if self.style == Style::Wild { self.style.to_string() } else { self.tier.to_string() };
        format!("{word} {0} x {0}", self.size)
    }

    /// Such as "of 7 rolls", to go after "board".
    pub(super) fn answer_phrase(self) -> String {
        match self.difficulty {
            Difficulty::Rolls(_) => format!("of {}", self.difficulty),
            Difficulty::Unreachable => "with no way through".to_owned(),
        }
    }
}
