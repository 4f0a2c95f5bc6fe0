//! A failure, and the report of it that `check` and the judge both give.

use anstyle::{AnsiColor, Style};

use super::clues::Clues;
use super::reply::{Fault, Reply};
use crate::board::Board;
use crate::corpus::catalogue::Mistake;
use crate::solve::{answer_number, min_rolls, shortest_game};
use crate::text::{self, STRONG, printable, printable_lines};

pub(crate) struct Failure {
    pub(crate) board: Board,
    pub(crate) reply: Reply,
    pub(crate) cause: Cause,
}

pub(crate) enum Cause {
    /// The solver fails on this board whatever came before. Holds the mistake, if it is a known
    /// one.
    Board(Option<&'static Mistake>, Clues),
    /// The solver passes the board alone, and fails it after others. Holds an earlier board that is
    /// enough to cause this, if one was found.
    KeptState(Option<Board>),
    /// The failure does not come every time that the same boards are tried.
    Chance,
}

impl Failure {
    pub(crate) fn mistake(&self) -> Option<&'static Mistake> {
        if let Cause::Board(mistake, _) = self.cause { mistake } else { None }
    }

    pub(crate) fn clues(&self) -> &[String] {
        if let Cause::Board(_, clues) = &self.cause { &clues.sentences } else { &[] }
    }

    pub(crate) fn resembles(&self) -> Option<&'static Mistake> {
        if let Cause::Board(_, clues) = &self.cause { clues.resembles } else { None }
    }

    pub(crate) fn expected(&self) -> i64 {
        answer_number(min_rolls(&self.board))
    }

    /// One slow reply that does not come again is not the solver's fault.
    pub(super) fn was_a_busy_machine(&self) -> bool {
        self.reply.fault() == Fault::TimeLimit && matches!(self.cause, Cause::Chance)
    }

    /// The report, in colour. `when` ends its first line, as in "after 3 boards". `aside` is extra
    /// text to print below the expected and actual answers.
    pub(crate) fn report(&self, when: &str, aside: &str) -> String {
        const BAD: Style = AnsiColor::Red.on_default().bold();
        let Self { board, reply, .. } = self;
        let got = match reply {
            Reply::Answer(answer) => answer.to_string(),
            Reply::Fault(Fault::WrongAnswer, text) => {
                format!("{} (not a whole number)", printable(text))
            }
            Reply::Fault(..) => "no answer".to_owned(),
        };
        [
            format!("{BAD}{}{BAD:#} {when}.\n", reply.fault().headline()),
            reply.detail().map(printable_lines).unwrap_or_default(),
            format!("\n{}\n", text::board(board)),
            format!("{STRONG}Board:{STRONG:#}    {board}\n"),
            format!("{STRONG}Expected:{STRONG:#} {}\n", self.expected()),
            format!("{STRONG}Got:{STRONG:#}      {got}\n\n{aside}"),
            format!("{}\n", text::moves(shortest_game(board).as_ref())),
            self.explanation(),
        ]
        .concat()
    }

    fn explanation(&self) -> String {
        match &self.cause {
            Cause::Board(mistake, _) => {
                let named = match (mistake, self.resembles()) {
                    (Some(Mistake { name, wrong, fix, .. }), _) => {
                        format!("{STRONG}Mistake: {name}{STRONG:#}\n{wrong}\nFix: {fix}\n")
                    }
                    (None, Some(Mistake { name, wrong, .. })) => format!(
                        "{STRONG}A guess:{STRONG:#} most of its answers, but not all, are those of {name}.\n{wrong}\n"
                    ),
                    (None, None) => "The answers do not single out a known mistake.\n".to_owned(),
                };
                let clues = self.clues().iter().map(|clue| format!("{STRONG}Clue:{STRONG:#} {clue}\n"));
                named + &clues.collect::<String>()
            }
            Cause::KeptState(after) => format!(
                "{STRONG}State kept between calls.{STRONG:#} The solution can pass this board, but fails it after {}.\n\
                 Fix: Reset global, static and default-argument values at the start of each call.\n",
                after.as_ref().map_or("other boards".to_owned(), Board::to_string)
            ),
            Cause::Chance => {
                "The failure does not come every time. Look for randomness or uninitialised memory.\n"
                    .to_owned()
            }
        }
    }
}
