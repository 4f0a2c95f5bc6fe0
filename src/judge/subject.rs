//! What is being judged, and how it is run.

use std::ffi::OsString;
use std::process::Command;
use std::thread;

use super::error::JudgeError;
use super::process::{Ending, Limits, Process};
use super::program::Program;
use super::reply;
use crate::board::Board;
use crate::format::contest::Site;
use crate::format::{grid, leetcode};
use crate::generate::{Generator, Request, Style, every_kind};
use crate::trial::{Boards, Failure, Fault, Patience, Reply, Subject};

pub(crate) enum Solution {
    /// A LeetCode solution: one process answers board after board.
    Function(Box<Program>),
    /// A contest program and its arguments: one process for each board.
    Command(Vec<OsString>, InputFormat),
}

/// How a contest program gets its board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum InputFormat {
    Grid,
    Leetcode,
    Jsonl,
    Hackerrank,
    Baekjoon,
}

impl Solution {
    fn format(&self) -> InputFormat {
        match self {
            Self::Function(_) => InputFormat::Grid,
            Self::Command(_, format) => *format,
        }
    }

    /// The contest site whose rules its boards must keep.
    fn site(&self) -> Option<Site> {
        match self.format() {
            InputFormat::Hackerrank => Some(Site::HackerRank),
            InputFormat::Baekjoon => Some(Site::Baekjoon),
            InputFormat::Grid | InputFormat::Leetcode | InputFormat::Jsonl => None,
        }
    }

    /// The text that it gets for a board, unless its format's rules forbid the board.
    pub(crate) fn input(&self, board: &Board) -> Option<Vec<u8>> {
        let mut input = Vec::new();
        match self.format() {
            InputFormat::Hackerrank => return Site::HackerRank.input_for(board),
            InputFormat::Baekjoon => return Site::Baekjoon.input_for(board),
            InputFormat::Grid => grid::write(board, &mut input),
            InputFormat::Leetcode => leetcode::write(board, &mut input),
            // A whole record would give the answer away.
            InputFormat::Jsonl => {
                input.extend(format!("{{\"board\":{board},\"size\":{}}}\n", board.size()).bytes())
            }
        }
        Some(input)
    }

    pub(crate) fn allows(&self, board: &Board) -> bool {
        self.site().is_none_or(|site| site.input_for(board).is_some())
    }

    /// Adds the place of a crash, for a language whose crashes do not say.
    pub(crate) fn locate_crash(&self, failure: &mut Failure) {
        if let (Reply::Fault(Fault::CRASH, detail), Self::Function(program)) =
            (&mut failure.reply, self)
            && let Some(place) =
                self.input(&failure.board).and_then(|input| program.locate_crash(&input))
        {
            *detail = format!("{}\n{place}", detail.trim_end());
        }
    }
}

/// A solution, and the process that is answering for it.
pub(crate) struct Runner<'a> {
    solution: &'a Solution,
    limits: Limits,
    /// How many copies of a command may run at once.
    jobs: usize,
    driver: Option<Process>,
}

impl<'a> Runner<'a> {
    pub(crate) fn new(solution: &'a Solution, limits: Limits, jobs: usize) -> Self {
        Self { solution, limits, jobs, driver: None }
    }
}

impl Subject for Runner<'_> {
    type Error = JudgeError;

    /// A driver that died is started again.
    fn ask(&mut self, board: &Board, patience: Patience) -> Result<Reply, JudgeError> {
        let input = self.solution.input(board).unwrap_or_default();
        let limits = match patience {
            Patience::Full => self.limits,
            Patience::Short => Limits { time: self.limits.time / 8, ..self.limits },
        };
        match self.solution {
            Solution::Command(words, _) => run_once(words, &input, limits),
            Solution::Function(program) => {
                let mut driver = self.driver.take().map_or_else(|| program.start(limits), Ok)?;
                let reply = program.ask(&mut driver, &input, limits);
                self.driver = reply.is_ok().then_some(driver);
                Ok(reply.unwrap_or_else(|failure| failure))
            }
        }
    }

    fn forget(&mut self) -> bool {
        self.driver = None;
        true
    }

    fn batch_size(&self) -> usize {
        if matches!(self.solution, Solution::Command(..)) { self.jobs } else { 1 }
    }

    fn ask_each(&mut self, boards: &[Board], patience: Patience) -> Result<Vec<Reply>, JudgeError> {
        if let [board] = boards {
            return Ok(vec![self.ask(board, patience)?]);
        }
        let (solution, limits) = (self.solution, self.limits);
        thread::scope(|scope| {
            let ask =
                |board| scope.spawn(move || Self::new(solution, limits, 1).ask(board, patience));
            let copies: Vec<_> = boards.iter().map(ask).collect();
            copies.into_iter().map(|copy| copy.join().expect("asking does not panic")).collect()
        })
    }

    fn allows(&self, board: &Board) -> bool {
        self.solution.allows(board)
    }

    fn generated(&self, seed: u64) -> Boards {
        let Some(site) = self.solution.site() else { return Box::new(every_kind(seed)) };
        let generator = Request::new("1..max,unreachable")
            .and_then(|request| Generator::new(&request.style(Style::Classic), seed))
            .expect("classic 10 x 10 boards exist");
        let boards = generator.iter().flatten().map(|puzzle| puzzle.board);
        Box::new(boards.filter(move |board| site.input_for(board).is_some()))
    }
}

fn run_once(words: &[OsString], input: &[u8], limits: Limits) -> Result<Reply, JudgeError> {
    let mut process =
        Process::spawn(Command::new(&words[0]).args(&words[1..])).map_err(|cause| {
            JudgeError::CannotRun { program: words[0].display().to_string(), cause }
        })?;
    process.send(input);
    Ok(match process.finish(limits) {
        Ending::Exited(status) if status.success() && !process.stdout.trim_ascii().is_empty() => {
            reply::from_output(&process.stdout)
        }
        ending => reply::from_ending(ending, &String::from_utf8_lossy(&process.stderr), limits),
    })
}
