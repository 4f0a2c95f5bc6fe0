//! A student's name, however it was typed.

use std::hash::{Hash, Hasher};

use snlgen::internal::text::{is_direction_control, is_invisible};
use unicode_normalization::UnicodeNormalization;

/// Two names are equal if they differ only in case, accents, the amount of space, or Unicode form.
#[derive(Clone, Debug)]
pub(crate) struct Name {
    written: String,
    folded: String,
}

impl Name {
    /// `None` if the text shows nothing.
    pub(crate) fn new(text: &str) -> Option<Self> {
        const SOFT_HYPHEN: char = '\u{ad}';
        // The marks of other scripts than Latin, Greek and Cyrillic are vowels, or make other letters.
        let is_accent = |ch: char| ('\u{300}'..='\u{36f}').contains(&ch);
        let is_unseen =
            |ch: char| is_invisible(ch) || is_direction_control(ch) || ch == SOFT_HYPHEN;
        let bare: String = text.nfkd().filter(|&ch| !is_unseen(ch) && !is_accent(ch)).collect();
        // Unicode has no accent to take from these.
        let plain = |ch: char| match ch {
            'ø' => 'o',
            'ł' => 'l',
            'đ' => 'd',
            '’' => '\'',
            _ => ch,
        };
        // By way of capitals, ß becomes ss.
        let folded: String = bare.to_uppercase().to_lowercase().chars().map(plain).collect();
        let folded = single_spaced(&folded);
        (!folded.is_empty()).then(|| Self { written: single_spaced(text), folded })
    }

    pub(crate) fn as_str(&self) -> &str {
        &self.written
    }

    /// The form in which names are compared.
    pub(crate) fn folded(&self) -> &str {
        &self.folded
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

    /// How many letters must change to make it the other name.
    pub(crate) fn distance(&self, other: &Self) -> usize {
        let start: String = self.squashed().chars().take(100).collect();
        let distances = other.rotations().map(|it| strsim::damerau_levenshtein(&start, &it));
        distances.min().unwrap_or(usize::MAX)
    }

    /// Whether one is the other, perhaps with words left out or in another order.
    pub(crate) fn agrees_with(&self, other: &Self) -> bool {
        let is_within = |short: &Self, long: &Self| {
            short.words().iter().all(|word| long.words().contains(word))
                || long.rotations().any(|it| it == short.squashed())
        };
        is_within(self, other) || is_within(other, self)
    }

    /// Whether it could be a slip for the other: they share a word, or all but two letters.
    pub(crate) fn resembles(&self, other: &Self) -> bool {
        self.distance(other) <= 2 || self.words().iter().any(|word| other.words().contains(word))
    }

    pub(crate) fn words(&self) -> Vec<&str> {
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
