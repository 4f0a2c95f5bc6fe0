//! The words of a column's heading.

/// Whole words in lower case: `FirstName` is `first name`, and `Q3` is `q 3`.
pub(crate) struct Heading {
    pub(crate) words: Vec<String>,
}

/// How much of a student's name a column holds, in the order in which the parts are joined.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum NamePart {
    First,
    Whole,
    Last,
}

impl Heading {
    pub(crate) fn new(text: &str) -> Self {
        let (mut spaced, mut before) = (String::new(), ' ');
        for ch in text.chars() {
            let starts_a_word = before.is_numeric() != ch.is_numeric()
                || (before.is_lowercase() && ch.is_uppercase());
            spaced.extend(starts_a_word.then_some(' '));
            spaced.push(if ch.is_alphanumeric() { ch } else { ' ' });
            before = ch;
        }
        Self { words: spaced.split_whitespace().map(str::to_lowercase).collect() }
    }

    /// Whether it holds any word of a `list`, which has spaces between its words.
    pub(crate) fn has(&self, list: &str) -> bool {
        self.words.iter().any(|word| is_among(word, list))
    }

    /// Whether it has words, and all of them are in the `list`.
    pub(crate) fn has_only(&self, list: &str) -> bool {
        !self.words.is_empty() && self.words.iter().all(|word| is_among(word, list))
    }

    /// Whether the column tells students apart by something other than their names.
    pub(crate) fn is_student_id(&self) -> bool {
        self.has("email mail username login") || (self.has("student") && self.has("id number no"))
    }

    pub(crate) fn name_part(&self) -> Option<NamePart> {
        let is_part = |before_name: &str, alone: &str| {
            (self.has(before_name) && self.has("name")) || self.has(alone)
        };
        let is_first = is_part("first given", "firstname forename");
        match (is_first, is_part("last family", "lastname surname")) {
            _ if self.is_student_id() => None,
            (true, false) => Some(NamePart::First),
            (false, true) => Some(NamePart::Last),
            _ => self
                .has("name names fullname student students pupil pupils")
                .then_some(NamePart::Whole),
        }
    }
}

pub(crate) fn is_among(word: &str, list: &str) -> bool {
    list.split(' ').any(|listed| listed == word)
}

/// The columns to join for a name, in order, or two that could each hold the same part of it.
pub(crate) fn name_columns(mut parts: Vec<(NamePart, usize)>) -> Result<Vec<usize>, [usize; 2]> {
    parts.sort();
    // Beside "Surname", a column called "Name" holds the first name.
    let is_last = |part: NamePart| part == NamePart::Last;
    match parts.windows(2).find(|pair| is_last(pair[0].0) == is_last(pair[1].0)) {
        Some(rivals) => Err([rivals[0].1, rivals[1].1]),
        None => Ok(parts.into_iter().map(|(_, column)| column).collect()),
    }
}
