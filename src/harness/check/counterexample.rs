//! What `check` gives for a wrong solver.

use std::fmt;

use crate::board::Board;
use crate::harness::explain::Failure;
use crate::harness::reply::Reply;
use crate::text;

/// A small board that a solver gets wrong, and what is known about why.
///
/// `Display` and `Debug` both give the report that `snlgen judge` prints.
pub struct Counterexample {
    failure: Box<Failure>,
    boards_run: usize,
}

impl Counterexample {
    pub(super) fn new(failure: Failure, boards_run: usize) -> Self {
        Self { failure: Box::new(failure), boards_run }
    }

    /// The board, as small as shrinking could make it.
    pub fn board(&self) -> &Board {
        &self.failure.board
    }

    /// The right answer: the fewest rolls, or -1.
    pub fn expected(&self) -> i32 {
        self.failure.expected() as i32
    }

    /// The solver's answer, or `None` if it panicked.
    pub fn got(&self) -> Option<i32> {
        match self.failure.reply {
            Reply::Answer(answer) => answer.try_into().ok(),
            Reply::Fault(..) => None,
        }
    }

    /// The name of the known mistake that predicts all the solver's answers, if there is one.
    pub fn mistake(&self) -> Option<&'static str> {
        self.failure.mistake().map(|mistake| mistake.name)
    }

    /// How to mend that mistake.
    pub fn fix(&self) -> Option<&'static str> {
        self.failure.mistake().map(|mistake| mistake.fix)
    }

    /// Where no mistake is named, one that predicts nearly all the answers. It is only a guess.
    pub fn resembles(&self) -> Option<&'static str> {
        self.failure.resembles().map(|mistake| mistake.name)
    }

    /// What the failing boards that were tried had in common, such as "All 150 failures seen were on
    /// boards where the size is odd. It passed all 2024 boards where that is not so."
    /// There may be none.
    pub fn clues(&self) -> &[String] {
        self.failure.clues()
    }
}

impl fmt::Display for Counterexample {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let when = format!("after {}", text::boards(self.boards_run as u64));
        f.write_str(&text::without_colour(&self.failure.report(&when, None)))
    }
}

impl fmt::Debug for Counterexample {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl std::error::Error for Counterexample {}
