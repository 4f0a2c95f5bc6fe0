//! What `check` gives for a wrong solver.

use std::fmt;

use crate::board::Board;
use crate::harness::explain::Failure;
use crate::harness::mistakes::catalogue::{MISTAKES, Mistake};
use crate::harness::reply::Reply;
use crate::solve::{answer_number, min_rolls};

/// Separates the fields of a counterexample in a message. A report holds no such control character.
const SEPARATOR: &str = "\u{1f}";

/// A small board that a solver gets wrong, and what is known about why.
///
/// `Display` and `Debug` both give the report that `snlgen judge` prints.
pub struct Counterexample {
    board: Box<Board>,
    got: Option<i32>,
    mistake: Option<&'static Mistake>,
    report: String,
    clues: Vec<String>,
}

impl Counterexample {
    pub(super) fn new(failure: &Failure, report: String) -> Self {
        Self {
            board: Box::new(failure.board.clone()),
            got: match failure.reply {
                Reply::Answer(answer) => answer.try_into().ok(),
                Reply::Fault(..) => None,
            },
            mistake: failure.mistake(),
            report,
            clues: failure.clues().to_vec(),
        }
    }

    /// For a test's child process, which must get from each check just what its parent got.
    pub(super) fn to_message(&self) -> String {
        let (board, got) = (self.board.to_string(), self.got.map(|got| got.to_string()));
        let fields = [got.as_deref(), self.mistake(), Some(&board), Some(&self.report)];
        let fields = fields.map(Option::unwrap_or_default).into_iter();
        Vec::from_iter(fields.chain(self.clues.iter().map(String::as_str))).join(SEPARATOR)
    }

    pub(super) fn from_message(message: &str) -> Option<Self> {
        let named = |name: &str| MISTAKES.iter().find(|mistake| mistake.name == name);
        let mut fields = message.split(SEPARATOR);
        Some(Self {
            got: fields.next()?.parse().ok(),
            mistake: named(fields.next()?),
            board: Box::new(fields.next()?.parse().ok()?),
            report: fields.next()?.to_owned(),
            clues: fields.map(str::to_owned).collect(),
        })
    }

    /// The board, as small as shrinking could make it.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The right answer: the fewest rolls, or -1.
    pub fn expected(&self) -> i32 {
        answer_number(min_rolls(&self.board)) as i32
    }

    /// The solver's answer, or `None` if it panicked, hung or ended its process.
    pub fn got(&self) -> Option<i32> {
        self.got
    }

    /// The name of the known mistake that predicts all the solver's answers, if there is one.
    pub fn mistake(&self) -> Option<&'static str> {
        self.mistake.map(|mistake| mistake.name)
    }

    /// How to mend that mistake.
    pub fn fix(&self) -> Option<&'static str> {
        self.mistake.map(|mistake| mistake.fix)
    }

    /// What the failing boards that were tried had in common, such as "All 150 failures seen were on
    /// boards where the size is odd. It passed all 2024 boards tried where that is not so."
    /// There may be none, and there are none where a mistake is named.
    pub fn clues(&self) -> &[String] {
        &self.clues
    }
}

impl fmt::Display for Counterexample {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.report)
    }
}

impl fmt::Debug for Counterexample {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl std::error::Error for Counterexample {}
