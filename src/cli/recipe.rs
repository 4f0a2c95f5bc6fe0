//! The command that remakes a handout, as a POSIX shell needs it.

use std::fmt::Display;

#[derive(Clone)]
pub(super) struct Recipe(pub(super) String);

impl Recipe {
    pub(super) fn new() -> Self {
        Self("snlgen".to_owned())
    }

    pub(super) fn word(self, word: impl Display) -> Self {
        let word = word.to_string();
        let is_safe = |letter: char| letter.is_ascii_alphanumeric() || "-_.,/".contains(letter);
        if !word.is_empty() && word.chars().all(is_safe) {
            Self(format!("{} {word}", self.0))
        } else {
            Self(format!("{} '{}'", self.0, word.replace('\'', r"'\''")))
        }
    }

    pub(super) fn flag(self, flag: &str, is_set: bool) -> Self {
        if is_set { self.word(flag) } else { self }
    }

    pub(super) fn option(self, flag: &str, value: Option<impl Display>) -> Self {
        match value {
            Some(value) => self.word(flag).word(value),
            None => self,
        }
    }
}
