//! A board that a solver fails, and what is known about why.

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
    /// A known mistake predicts all the solver's answers.
    Mistake(&'static Mistake),
    /// The solver fails on this board whatever came before. Holds the clues, as sentences.
    Board(Vec<String>),
    /// The solver exceeds a limit on an easy board too. Holds the sentence that says so.
    TooSlow(String),
    /// The solver passes the board alone, and fails it after others. Holds an earlier board that is
    /// enough to cause this, if one was found.
    KeptState(Option<Board>),
    /// The failure does not come every time that the same boards are tried.
    Flaky,
}

impl Failure {
    /// A failure that could not be tried again.
    pub(crate) fn unexplained(board: Board, reply: Reply) -> Self {
        Self { board, reply, printed: None, cause: Cause::Board(Vec::new()) }
    }

    /// A name for the board: that of the mistake, or else of the fault, as in `wrong-answer`.
    pub(crate) fn label(&self) -> String {
        let name = self.mistake().map_or(self.reply.fault().headline(), |mistake| mistake.name);
        name.to_lowercase().replace(' ', "-")
    }

    pub fn mistake(&self) -> Option<&'static Mistake> {
        if let Cause::Mistake(mistake) = self.cause { Some(mistake) } else { None }
    }

    pub fn clues(&self) -> &[String] {
        match &self.cause {
            Cause::Board(clues) => clues,
            Cause::TooSlow(clue) => std::slice::from_ref(clue),
            _ => &[],
        }
    }

    pub(crate) fn is_too_slow(&self) -> bool {
        matches!(self.cause, Cause::TooSlow(_))
    }

    /// Whether the board alone is enough to cause it, every time.
    pub(crate) fn is_repeatable(&self) -> bool {
        !matches!(self.cause, Cause::KeptState(_) | Cause::Flaky)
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

    /// For a wrong answer: a fact about this board and this answer.
    pub fn lead(&self) -> Option<String> {
        (self.reply.fault() == Fault::WrongAnswer).then(|| match self.cause {
            Cause::KeptState(_) => "It gets this board right when it comes alone.".to_owned(),
            Cause::Flaky => "It does not give the same answer every time.".to_owned(),
            // A word about the jumps could lead away from the mistake.
            Cause::Mistake(_) => lead::about_the_answer(&self.board, &self.reply),
            _ => lead::of(&self.board, &self.reply),
        })
    }
}
