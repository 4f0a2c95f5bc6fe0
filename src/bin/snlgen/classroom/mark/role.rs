//! What a column of answers holds, going by its heading.

use std::fmt;

use super::claim::Asked;
use crate::classroom::heading::{Heading, NamePart, is_among};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum ColumnRole {
    Set,
    Name(NamePart),
    /// An email address, a login or a student number.
    Id,
    Time,
    Puzzle(Numbering),
    /// With the puzzle's number, if the heading has one.
    Answer(Option<usize>, Asked),
    /// Of the board that was played, as the web page saves it.
    Fingerprint,
    /// Known to be of no use for marking, such as a comment or a score.
    Aside,
    Unknown,
}

/// How a column tells the puzzles apart.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Numbering {
    /// As printed on the page, from 1.
    Number,
    /// As in the key's records, from 0.
    Index,
    /// By the `name` of the key's records.
    Name,
}

const ASIDES: &str = "comment comments note notes remark remarks feedback score points mark marks \
                      grade result correct right expected middle";
const TIMES: &str = "timestamp time date submitted saved completed";
/// A heading such as `Teacher name` is not about the student.
const NOT_STUDENTS: &str = "teacher tutor instructor parent guardian school file quiz assignment";
/// Those fields of a record that could be mistaken for a student or for a puzzle's number.
const RECORD_FIELDS: &str = "size style seed level stars why";

impl ColumnRole {
    /// `None` if the heading says both who and which puzzle, as `Q1: Your name` does.
    pub(super) fn of(text: &str) -> Option<Self> {
        let mut heading = Heading::new(text);
        let number = take_puzzle_number(&mut heading);
        let is_puzzle = number.is_some() || heading.has("puzzle question");
        let who = match heading.name_part() {
            _ if heading.has("set") => Some(Self::Set),
            _ if heading.is_student_id() => Some(Self::Id),
            part => part.map(Self::Name),
        };
        Some(match (asked(&heading), who) {
            _ if is_about(&heading, ASIDES) || is_out_of(text) => Self::Aside,
            _ if is_about(&heading, TIMES) => {
                if is_puzzle {
                    Self::Aside
                } else {
                    Self::Time
                }
            }
            (Some(asked), _) => Self::Answer(number, asked),
            (None, Some(_)) if is_puzzle => return None,
            (None, Some(Self::Name(_))) if is_among(&heading.words[0], NOT_STUDENTS) => Self::Aside,
            (None, Some(who)) => who,
            _ if number.is_some() => Self::Answer(number, Asked::Either),
            _ if is_puzzle => Self::Puzzle(Numbering::Number),
            _ if heading.has("index") => Self::Puzzle(Numbering::Index),
            _ if heading.has_only("fingerprint") => Self::Fingerprint,
            _ if heading.has_only(RECORD_FIELDS) => Self::Aside,
            _ => Self::Unknown,
        })
    }

    pub(super) fn is_answer(self) -> bool {
        matches!(self, Self::Answer(..))
    }
}

/// Removes `Puzzle 3`, `Question no. 3`, `Q3` or Moodle's `Response 3` from a heading, and gives
/// the number.
pub(super) fn take_puzzle_number(heading: &mut Heading) -> Option<usize> {
    let words = &heading.words;
    let after = |word: &str| {
        (0..words.len()).filter(|&at| words[at] == word).find_map(|at| {
            let end = at + 1 + usize::from(is_among(words.get(at + 1)?, "no number"));
            Some((at..=end, words.get(end)?.parse().ok()?))
        })
    };
    let (place, number) = ["puzzle", "question", "q", "response"].into_iter().find_map(after)?;
    heading.words.drain(place);
    Some(number)
}

fn asked(heading: &Heading) -> Option<Asked> {
    match (heading.has("rolls"), heading.has("dice")) {
        (true, false) => Some(Asked::Count),
        (false, true) if !heading.has("number many count fewest") => Some(Asked::Dice),
        (_, true) => Some(Asked::Either),
        (false, false) => heading.has("answer answers").then_some(Asked::Either),
    }
}

/// Whether the heading starts or ends with a word of the `list`. `Correct answer` is about what is
/// correct, but `Give the correct answer` is not, and nor is `Rolls (2 points)` about points.
fn is_about(heading: &Heading, list: &str) -> bool {
    let ends_so = match &heading.words[..] {
        [.., before, last] => is_among(last, list) && before.parse::<u64>().is_err(),
        _ => false,
    };
    ends_so || heading.words.first().is_some_and(|first| is_among(first, list))
}

/// Whether it heads scores, as Moodle's `Q. 1 /1.00` does.
fn is_out_of(heading: &str) -> bool {
    heading.rsplit_once(" /").is_some_and(|(_, max)| max.parse::<f64>().is_ok())
}

impl fmt::Display for ColumnRole {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Set => "the set",
            Self::Name(NamePart::Whole) => "the student",
            Self::Name(NamePart::First) => "the first name",
            Self::Name(NamePart::Last) => "the last name",
            Self::Id => "the student's ID",
            Self::Time => "the time of handing in",
            Self::Puzzle(Numbering::Number) => "the puzzle's number",
            Self::Puzzle(Numbering::Index) => "the puzzle's index, from 0",
            Self::Puzzle(Numbering::Name) => "the puzzle's name",
            Self::Answer(_, Asked::Count) => "the count of rolls",
            Self::Answer(_, Asked::Dice) => "the dice",
            Self::Answer(_, Asked::Either) => "the answer",
            Self::Fingerprint => "the board's fingerprint",
            Self::Aside | Self::Unknown => "left out",
        })?;
        match self {
            Self::Answer(Some(number), _) => write!(f, " for puzzle {number}"),
            _ => Ok(()),
        }
    }
}
