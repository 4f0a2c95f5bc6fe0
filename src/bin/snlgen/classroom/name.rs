//! A student's name, however it was typed.

use std::hash::{Hash, Hasher};

use snlgen::internal::text::{is_direction_control, is_invisible};
use unicode_normalization::UnicodeNormalization;

/// It may also be an ID or a set's number, which people type just as freely.
///
/// Two names are equal if they differ only in case, in the amount of space, or in Unicode form.
#[derive(Clone, Debug)]
pub(crate) struct Name {
    written: String,
    folded: String,
}

impl Name {
    /// `None` if the text shows nothing.
    pub(crate) fn new(text: &str) -> Option<Self> {
        const SOFT_HYPHEN: char = '\u{ad}';
        let visible: String = text
            .nfkd()
            .filter(|&ch| !is_invisible(ch) && !is_direction_control(ch) && ch != SOFT_HYPHEN)
            .collect();
        // By way of capitals, ß becomes ss. A Turkish İ leaves a dot behind.
        let folded = visible.to_uppercase().to_lowercase().replace("i\u{307}", "i");
        let folded = single_spaced(&folded.replace('’', "'"));
        (!folded.is_empty()).then(|| Self { written: single_spaced(text), folded })
    }

    pub(crate) fn as_str(&self) -> &str {
        &self.written
    }

    /// Its letters with no spaces or punctuation: `Lee, Ann` gives `leeann`.
    pub(crate) fn squashed(&self) -> String {
        self.words().concat()
    }

    /// Its [`squashed`](Self::squashed) form, starting from each word in turn: `annlee` and
    /// `leeann`. So the family name may come first or last.
    pub(crate) fn rotations(&self) -> impl Iterator<Item = String> {
        /// No name has more words, and a whole paragraph would take long.
        const MAX_WORDS: usize = 12;
        let words = self.words();
        (0..words.len().min(MAX_WORDS))
            .map(move |first| [&words[first..], &words[..first]].concat().concat())
    }

    /// From 0 for nothing in common, to 1 for the same letters.
    pub(crate) fn likeness(&self, other: &Self) -> f64 {
        let start: String = self.squashed().chars().take(100).collect();
        other
            .rotations()
            .map(|squashed| strsim::jaro_winkler(&start, &squashed))
            .fold(0.0, f64::max)
    }

    fn words(&self) -> Vec<&str> {
        let words = self.folded.split(|ch: char| ch == ' ' || ch.is_ascii_punctuation());
        words.filter(|word| !word.is_empty()).collect()
    }
}

fn single_spaced(text: &str) -> String {
    Vec::from_iter(text.split_whitespace()).join(" ")
}

impl PartialEq for Name {
    fn eq(&self, other: &Self) -> bool {
        self.folded == other.folded
    }
}

impl Eq for Name {}

impl Hash for Name {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.folded.hash(hasher);
    }
}
