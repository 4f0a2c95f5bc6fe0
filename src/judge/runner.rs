//! A solution as the subject of a trial.

use std::ffi::OsString;
use std::fs::File;
use std::io::Read;
use std::process::Command;
use std::{env, thread};

use super::error::JudgeError;
use super::process::{Ending, Limits, Process};
use super::reply;
use super::solution::Solution;
use crate::board::Board;
use crate::corpus::{Case, committed};
use crate::format::Format;
use crate::hunt::{self, Boards};
use crate::interrupt::Scratch;
use crate::trial::{Patience, Reply, Subject};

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

    fn ask(&mut self, board: &Board, patience: Patience) -> Result<Reply, JudgeError> {
        let input = self.solution.input(board).unwrap_or_default();
        let limits = match patience {
            Patience::Full => self.limits,
            Patience::Short => Limits { time: self.limits.time / 8, ..self.limits },
        };
        match self.solution {
            Solution::Command(words, format) => run_once(words, *format, &input, limits),
            Solution::Function(program) => program.ask(&mut self.driver, &input, limits),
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

    fn corpus(&self) -> &'static [Case] {
        committed(self.solution.site())
    }

    fn generated(&self, seed: u64) -> Boards {
        hunt::boards_for(self.solution.site(), seed)
    }
}

fn run_once(
    words: &[OsString],
    format: Format,
    input: &[u8],
    limits: Limits,
) -> Result<Reply, JudgeError> {
    let mut command = Command::new(&words[0]);
    // HackerRank's template writes its answer to a file, and leaves standard output for debugging.
    let scratch = (format == Format::Hackerrank).then(|| Scratch::new_in(&env::temp_dir()));
    let scratch = scratch.transpose()?;
    let answer_file = scratch.as_ref().map(|scratch| scratch.path().join("answer"));
    command.args(&words[1..]).envs(answer_file.iter().map(|path| ("OUTPUT_PATH", path)));
    let mut process = Process::spawn(&mut command).map_err(|cause| JudgeError::CannotRun {
        program: words[0].display().to_string(),
        cause,
    })?;
    process.send(input);
    let ending = process.finish(limits);

    let mut written = Vec::new();
    if let Some(file) = answer_file.and_then(|path| File::open(path).ok()) {
        file.take(limits.output).read_to_end(&mut written)?;
    }
    let answer = [&written, &process.stdout].into_iter().find(|text| !text.trim_ascii().is_empty());
    Ok(match (ending, answer) {
        (Ending::Exited(status), Some(answer)) if status.success() => {
            reply::from_output(&String::from_utf8_lossy(answer))
        }
        _ => reply::from_ending(ending, &String::from_utf8_lossy(&process.stderr), limits),
    })
}
