//! A solution as the subject of a trial.

use std::{slice, thread};

use super::error::JudgeError;
use super::process::{Limits, Process};
use super::reply::Response;
use super::solution::{Kind, Solution};
use crate::board::Board;
use crate::corpus::{Case, committed};
use crate::hunt::{self, Boards};
use crate::trial::{Patience, Reply, Subject};

/// A solution, and the process that is answering for it.
pub(crate) struct Runner<'a> {
    solution: &'a Solution,
    limits: Limits,
    /// How many copies of a whole program may run at once.
    jobs: usize,
    driver: Option<Process>,
    /// What the solution printed on the last board.
    printed: Option<String>,
}

impl<'a> Runner<'a> {
    pub(crate) fn new(solution: &'a Solution, limits: Limits, jobs: usize) -> Self {
        Self { solution, limits, jobs, driver: None, printed: None }
    }

    fn limits(&self, patience: Patience) -> Limits {
        match patience {
            Patience::Full => self.limits,
            Patience::Short => Limits { time: self.limits.time / 8, ..self.limits },
        }
    }

    fn accept(&mut self, Response { reply, printed }: Response) -> Result<Reply, JudgeError> {
        self.printed = printed;
        self.solution.check_for_gaps(&reply).map(|()| reply)
    }
}

impl Subject for Runner<'_> {
    type Error = JudgeError;
    const CAN_FORGET: bool = true;

    fn ask(&mut self, board: &Board, patience: Patience) -> Result<Reply, JudgeError> {
        let limits = self.limits(patience);
        let response = match &self.solution.kind {
            Kind::Function(function) => function.ask(&mut self.driver, board, limits),
            Kind::Program(program) => program.ask_last(slice::from_ref(board), limits),
        };
        self.accept(response?)
    }

    fn forget(&mut self) {
        self.driver = None;
    }

    fn ask_after(
        &mut self,
        mut earlier: impl Iterator<Item = Board>,
        board: &Board,
    ) -> Result<Reply, JudgeError> {
        let Kind::Program(program) = &self.solution.kind else {
            self.forget();
            earlier.try_for_each(|board| self.ask(&board, Patience::Full).map(drop))?;
            return self.ask(board, Patience::Full);
        };
        // A program starts afresh with each input, so only the boards of the last input matter.
        let mut cases = Vec::new();
        for board in earlier.chain([board.clone()]) {
            if cases.len() == program.most_cases() {
                cases.clear();
            }
            cases.push(board);
        }
        self.accept(program.ask_last(&cases, self.limits)?)
    }

    fn printed(&self) -> Option<String> {
        self.printed.clone()
    }

    fn batch_size(&self) -> usize {
        match &self.solution.kind {
            Kind::Function(_) => 1,
            Kind::Program(program) if program.most_cases() > 1 => program.most_cases(),
            Kind::Program(_) => self.jobs,
        }
    }

    fn ask_each(&mut self, boards: &[Board], patience: Patience) -> Result<Vec<Reply>, JudgeError> {
        let (solution, limits) = (self.solution, self.limits);
        match (&solution.kind, boards) {
            (_, [board]) => Ok(vec![self.ask(board, patience)?]),
            (Kind::Program(program), _) if program.most_cases() > 1 => {
                let replies = program.ask_all(boards, self.limits(patience))?;
                replies.iter().try_for_each(|reply| solution.check_for_gaps(reply))?;
                Ok(replies)
            }
            _ => thread::scope(|scope| {
                let ask = |board| {
                    scope.spawn(move || Self::new(solution, limits, 1).ask(board, patience))
                };
                let copies: Vec<_> = boards.iter().map(ask).collect();
                copies.into_iter().map(|copy| copy.join().expect("asking does not panic")).collect()
            }),
        }
    }

    fn allows(&self, board: &Board) -> bool {
        self.solution.site.is_none_or(|site| site.allows(board))
    }

    fn corpus(&self) -> &'static [Case] {
        committed(self.solution.site)
    }

    fn generated(&self, seed: u64) -> Boards {
        hunt::boards_for(self.solution.site, seed)
    }
}
