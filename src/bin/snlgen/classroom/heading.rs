//! The words of a column's heading.

/// Whole words in lower case: `FirstName` is `first name`, and `Q3` is `q 3`.
pub(crate) struct Heading {
    words: Vec<String>,
}

/// The words that only make a heading into a question or a request.
const POLITE_WORDS: &str = "what is please enter type write your my the of and s";

/// How much of a student's name a column holds, in the order in which the parts are joined.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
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
            spaced.extend((ch == '#').then_some("number "));
            before = ch;
        }
        Self { words: spaced.split_whitespace().map(str::to_lowercase).collect() }
    }

    /// Whether it holds any word of a `list`, which has spaces between its words.
    pub(crate) fn has(&self, list: &str) -> bool {
        self.words.iter().any(|word| is_among(word, list))
    }

    /// Whether it holds one of the `main` words, and otherwise only `others` and polite ones. So
    /// `Your name` is about a name, but `Teacher name` and `Student A` are not.
    pub(crate) fn is_about(&self, main: &str, others: &str) -> bool {
        let is_known =
            |word: &String| [main, others, POLITE_WORDS].iter().any(|it| is_among(word, it));
        self.has(main) && self.words.iter().all(is_known)
    }

    pub(crate) fn is_email(&self) -> bool {
        self.is_about("email mail", "e address id student school")
    }

    /// Whether the column tells students apart by something other than their names.
    pub(crate) fn is_id(&self) -> bool {
        let others = "student sis user integration org defined number no name";
        self.is_email()
            || self.is_about("id idnumber username login", others)
            || (self.has("student") && self.is_about("number no", "student"))
    }

    pub(crate) fn name_part(&self) -> Option<NamePart> {
        let main =
            "name names fullname firstname forename lastname surname student students pupil pupils";
        let (first, last) = ("first given firstname forename", "last family lastname surname");
        self.is_about(main, "full first given last family").then(|| {
            match (self.has(first), self.has(last)) {
                (true, false) => NamePart::First,
                (false, true) => NamePart::Last,
                _ => NamePart::Whole,
            }
        })
    }
}

fn is_among(word: &str, list: &str) -> bool {
    list.split(' ').any(|listed| listed == word)
}

/// The columns to join for a name, in order, or two that could each hold the same part of it. A
/// first and a last name win over a whole one.
pub(crate) fn name_columns(mut parts: Vec<(NamePart, usize)>) -> Result<Vec<usize>, [usize; 2]> {
    parts.sort();
    let has = |wanted: NamePart| parts.iter().any(|&(part, _)| part == wanted);
    if has(NamePart::First) && has(NamePart::Last) {
        parts.retain(|&(part, _)| part != NamePart::Whole);
    }
    // Beside "Surname", a column called "Name" holds the first name.
    let is_last = |part: NamePart| part == NamePart::Last;
    match parts.windows(2).find(|pair| is_last(pair[0].0) == is_last(pair[1].0)) {
        Some(rivals) => Err([rivals[0].1, rivals[1].1]),
        None => Ok(parts.into_iter().map(|(_, column)| column).collect()),
    }
}
