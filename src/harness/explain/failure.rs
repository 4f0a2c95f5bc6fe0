//! A board that a solver fails, and what is known about why.

use super::clues::Clues;
use super::lead;
use crate::board::Board;
use crate::harness::mistakes::catalogue::Mistake;
use crate::harness::reply::{Fault, Reply};
use crate::solve::{answer_number, min_rolls};

pub struct Failure {
    pub board: Board,
    pub reply: Reply,
    /// What the solver itself printed on the board.
    pub printed: Option<String>,
    pub cause: Cause,
}

pub enum Cause {
    /// The solver fails on this board whatever came before. Holds the mistake, if it is a known
    /// one.
    Board(Option<&'static Mistake>, Clues),
    /// The solver passes the board alone, and fails it after others. Holds an earlier board that is
    /// enough to cause this, if one was found.
    KeptState(Option<Board>),
    /// The failure does not come every time that the same boards are tried.
    Flaky,
}

impl Failure {
    /// A failure that could not be tried again.
    pub(crate) fn unexplained(board: Board, reply: Reply) -> Self {
        Self { board, reply, printed: None, cause: Cause::Board(None, Clues::default()) }
    }

    /// A name for the board: that of the mistake, or else of the fault, as in `wrong-answer`.
    pub(crate) fn label(&self) -> String {
        let name = self.mistake().map_or(self.reply.fault().headline(), |mistake| mistake.name);
        name.to_lowercase().replace(' ', "-")
    }

    pub fn mistake(&self) -> Option<&'static Mistake> {
        if let Cause::Board(mistake, _) = self.cause { mistake } else { None }
    }

    pub fn clues(&self) -> &[String] {
        if let Cause::Board(_, clues) = &self.cause { &clues.sentences } else { &[] }
    }

    pub fn resembles(&self) -> Option<&'static Mistake> {
        if let Cause::Board(_, clues) = &self.cause { clues.resembles } else { None }
    }

    /// With kept state, an earlier board that is enough to cause the failure.
    pub fn after(&self) -> Option<&Board> {
        if let Cause::KeptState(after) = &self.cause { after.as_ref() } else { None }
    }

    pub fn expected(&self) -> i64 {
        answer_number(min_rolls(&self.board))
    }

    /// A timeout that does not repeat is put down to a busy machine, and is no failure.
    pub(crate) fn was_a_busy_machine(&self) -> bool {
        self.reply.fault() == Fault::TimeLimit && matches!(self.cause, Cause::Flaky)
    }

    /// For a wrong answer: a fact about this board, and where to look.
    pub fn lead(&self) -> Option<String> {
        (self.reply.fault() == Fault::WrongAnswer).then(|| match self.cause {
            Cause::Board(..) => lead::of(&self.board, &self.reply),
            Cause::KeptState(_) => {
                "It gets this board right when it comes alone. Look at how it goes from one board \
                 to the next."
                    .to_owned()
            }
            Cause::Flaky => {
                "It does not give the same answer every time. Look for randomness or uninitialised \
                 memory."
                    .to_owned()
            }
        })
    }
}
