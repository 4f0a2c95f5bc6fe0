//! A built solution as a [`Solver`] for the harness.

use std::time::Duration;
use std::{slice, thread};

use snlgen::Board;
use snlgen::internal::harness::{Fault, Reply, Search, SearchResult, Solver, Timeout};

use super::error::JudgeError;
use super::process::{Limits, Process};
use super::reply::ReplyWithOutput;
use super::solution::{Executable, Solution};

/// The shortest wait for a board. Linux counts processor time in steps of 10 ms.
const MIN_WAIT: Duration = Duration::from_millis(100);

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

    pub(crate) fn solution(&self) -> &'a Solution {
        self.solution
    }

    /// Runs the search, and completes its failure with what only the judge can know.
    pub(crate) fn judge(
        &mut self,
        search: &Search,
        on_pass: impl Fn(),
    ) -> Result<SearchResult, JudgeError> {
        let mut result = search.run(self, on_pass)?;
        if let Some(failure) = &mut result.failure {
            failure.printed = failure.printed.as_deref().map(|text| self.solution.steady(text));
            if let Reply::Fault(Fault::TimeLimit, detail) = &mut failure.reply {
                let line = self.solution.running_line(&failure.board);
                detail.extend(line.map(|line| format!("\n{line}")));
            }
        }
        Ok(result)
    }

    /// The faults of a whole program that is given a test file as it is. `None` for a function.
    pub(crate) fn run_file(
        &self,
        file: &[u8],
        boards: &[Board],
    ) -> Option<Result<Vec<Fault>, JudgeError>> {
        let Executable::Program(program) = &self.solution.executable else { return None };
        let fault =
            |reply: Reply| self.solution.check_missing_features(&reply).map(|()| reply.fault());
        let replies = program.wrong_replies(file, boards, self.limits);
        Some(replies.and_then(|replies| replies.into_iter().map(fault).collect()))
    }

    fn limits(&self, timeout: Timeout) -> Limits {
        let share = match timeout {
            Timeout::Full => 1,
            Timeout::Short if self.solution.is_slow_to_start() => 5,
            Timeout::Short => 20,
        };
        Limits {
            time: (self.limits.time / share).max(MIN_WAIT).min(self.limits.time),
            ..self.limits
        }
    }

    fn take_response(
        &mut self,
        ReplyWithOutput { reply, printed }: ReplyWithOutput,
    ) -> Result<Reply, JudgeError> {
        self.printed = printed;
        self.solution.check_missing_features(&reply).map(|()| reply)
    }
}

impl Solver for Runner<'_> {
    type Error = JudgeError;
    const CAN_RESTART: bool = true;

    fn solve(&mut self, board: &Board, timeout: Timeout) -> Result<Reply, JudgeError> {
        let limits = self.limits(timeout);
        let response = match &self.solution.executable {
            Executable::Function(function) => function.solve(&mut self.driver, board, limits),
            Executable::Program(program) => program.solve_last(slice::from_ref(board), limits),
        };
        self.take_response(response?)
    }

    /// Roughly the time that it takes, in boards of a Python function.
    fn cost(&self, reply: &Reply, timeout: Timeout) -> usize {
        match reply.fault() {
            _ if reply.is_over_a_limit() && timeout == Timeout::Full => 8_000,
            _ if reply.is_over_a_limit() => 1_000,
            // The next board needs a new process.
            Fault::Crash => 200,
            _ if self.solution.is_program() => 100,
            _ => 1,
        }
    }

    fn restart(&mut self) {
        self.driver = None;
    }

    fn is_fresh(&self) -> bool {
        self.driver.is_none()
    }

    fn solve_after(
        &mut self,
        mut earlier: impl Iterator<Item = Board>,
        board: &Board,
    ) -> Result<Reply, JudgeError> {
        let Executable::Program(program) = &self.solution.executable else {
            self.restart();
            earlier.try_for_each(|board| self.solve(&board, Timeout::Full).map(drop))?;
            return self.solve(board, Timeout::Full);
        };
        // A program starts afresh with each input, so only the boards of the last input matter.
        let mut cases = Vec::new();
        for board in earlier.chain([board.clone()]) {
            if cases.len() == program.max_cases() {
                cases.clear();
            }
            cases.push(board);
        }
        self.take_response(program.solve_last(&cases, self.limits)?)
    }

    fn printed(&self) -> Option<String> {
        self.printed.clone()
    }

    fn batch_size(&self) -> usize {
        match &self.solution.executable {
            Executable::Function(_) => 1,
            Executable::Program(program) if program.max_cases() > 1 => program.max_cases(),
            Executable::Program(_) => self.jobs,
        }
    }

    fn solve_batch(
        &mut self,
        boards: &[Board],
        timeout: Timeout,
    ) -> Result<Vec<Reply>, JudgeError> {
        let (solution, limits) = (self.solution, self.limits);
        match (&solution.executable, boards) {
            (_, [board]) => Ok(vec![self.solve(board, timeout)?]),
            (Executable::Program(program), _) if program.max_cases() > 1 => {
                let replies = program.solve_all(boards, self.limits(timeout))?;
                replies.iter().try_for_each(|reply| solution.check_missing_features(reply))?;
                Ok(replies)
            }
            _ => thread::scope(|scope| {
                let solve = |board| {
                    scope.spawn(move || Self::new(solution, limits, 1).solve(board, timeout))
                };
                let copies: Vec<_> = boards.iter().map(solve).collect();
                copies
                    .into_iter()
                    .map(|copy| copy.join().expect("solving does not panic"))
                    .collect()
            }),
        }
    }
}
