//! From a solution to its smallest failing board and the name of its mistake.

mod build;
mod diagnose;
mod error;
mod java;
mod language;
mod process;
mod program;
mod reply;
mod schedule;
mod subject;

use std::sync::{Mutex, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

pub(crate) use build::Source;
pub(crate) use error::JudgeError;
pub(crate) use language::Language;
pub(crate) use process::Limits;
pub(crate) use program::Program;
pub(crate) use reply::Reply;
use schedule::Boards;
pub(crate) use subject::{InputFormat, Subject};

use crate::board::Board;
use crate::corpus::catalogue::Mistake;
use crate::shrink::shrink;

pub(crate) struct Judge {
    pub(crate) subject: Subject,
    pub(crate) limits: Limits,
    /// The boards to try before generated ones. The subject allows them all.
    pub(crate) listed: Vec<Board>,
    pub(crate) seed: u64,
    pub(crate) most_boards: usize,
    pub(crate) most_time: Duration,
    pub(crate) shrink_time: Duration,
    /// How many copies of a command may run at once.
    pub(crate) jobs: usize,
}

pub(crate) struct Report {
    pub(crate) boards_run: usize,
    pub(crate) failure: Option<Failure>,
}

pub(crate) struct Failure {
    pub(crate) board: Board,
    pub(crate) reply: Reply,
    pub(crate) cause: Cause,
}

pub(crate) enum Cause {
    /// It fails on this board in a fresh process.
    Board(Option<&'static Mistake>),
    /// It passes the board alone, and fails it after others: after this one, if one is enough.
    KeptState(Option<Board>),
    /// It failed once, and not when the same boards were put again.
    Chance,
}

/// A wrong reply, and the place of its board in the schedule.
type Miss = (usize, Board, Reply);

impl Judge {
    /// `on_board` is told of each board that passes.
    pub(crate) fn run(&self, on_board: impl Fn() + Sync) -> Result<Report, JudgeError> {
        let (started, mut first) = (Instant::now(), 0);
        loop {
            let (boards_run, miss) = self.hunt(first, started, &on_board)?;
            let Some((index, board, reply)) = miss else {
                return Ok(Report { boards_run, failure: None });
            };
            let failure = self.investigate(index, board, reply)?;
            // One slow reply that does not come again was a busy machine, not the solution.
            if !matches!(failure, Failure { reply: Reply::TimeLimit, cause: Cause::Chance, .. }) {
                return Ok(Report { boards_run: index + 1, failure: Some(failure) });
            }
            first = index + 1;
        }
    }

    fn schedule(&self) -> Boards<'_> {
        Box::new(self.listed.iter().cloned().chain(schedule::generated(&self.subject, self.seed)))
    }

    /// Puts boards from index `first` on. Returns how many have run, and the earliest miss.
    fn hunt(
        &self,
        first: usize,
        started: Instant,
        on_board: &(impl Fn() + Sync),
    ) -> Result<(usize, Option<Miss>), JudgeError> {
        let queue = Mutex::new((first, Some(self.schedule().take(self.most_boards).skip(first))));
        let queue = || queue.lock().unwrap_or_else(PoisonError::into_inner);
        let next = || {
            let (index, boards) = &mut *queue();
            let board = boards
                .as_mut()
                .filter(|_| *index == 0 || started.elapsed() < self.most_time)?
                .next()?;
            *index += 1;
            Some((*index - 1, board))
        };
        let work = || {
            let mut conversation = self.subject.conversation();
            let miss = std::iter::from_fn(next).find_map(|(index, board)| {
                match conversation.ask(&board, self.limits) {
                    Ok(reply) if reply.is_right_for(&board) => {
                        on_board();
                        None
                    }
                    reply => Some(reply.map(|reply| (index, board, reply))),
                }
            });
            queue().1 = None;
            miss
        };
        let jobs = if matches!(self.subject, Subject::Command(..)) { self.jobs } else { 1 };
        let misses: Result<Vec<Miss>, JudgeError> = thread::scope(|scope| {
            let workers: Vec<_> = (0..jobs).map(|_| scope.spawn(work)).collect();
            workers
                .into_iter()
                .filter_map(|worker| worker.join().expect("a worker does not panic"))
                .collect()
        });
        let boards_run = queue().0;
        Ok((boards_run, misses?.into_iter().min_by_key(|miss| miss.0)))
    }

    fn investigate(&self, index: usize, board: Board, reply: Reply) -> Result<Failure, JudgeError> {
        let mut candidates = vec![self.shrink(&board, &reply), board.clone()];
        candidates.dedup();
        let confirm = |board: Board| {
            self.fails_after(std::iter::empty(), &board).transpose().map(|reply| (board, reply))
        };
        let Some((board, reply)) = candidates.into_iter().find_map(confirm) else {
            let cause = self.look_for_state(index, &board)?;
            return Ok(Failure { board, reply, cause });
        };
        let mut reply = reply?;
        if let (Reply::Crash(detail), Subject::Function(program)) = (&mut reply, &self.subject)
            && let Some(place) =
                self.subject.input(&board).and_then(|input| program.locate_crash(&input))
        {
            *detail = format!("{}\n{place}", detail.trim_end());
        }
        let mistake = diagnose::diagnose(&self.subject, self.limits, (&board, &reply))?;
        Ok(Failure { board, reply, cause: Cause::Board(mistake) })
    }

    /// The wrong reply, if any, that a fresh process gives for `board` after the `earlier` boards.
    fn fails_after(
        &self,
        earlier: impl Iterator<Item = Board>,
        board: &Board,
    ) -> Result<Option<Reply>, JudgeError> {
        let mut conversation = self.subject.conversation();
        for earlier in earlier {
            conversation.ask(&earlier, self.limits)?;
        }
        Ok(Some(conversation.ask(board, self.limits)?).filter(|reply| !reply.is_right_for(board)))
    }

    fn look_for_state(&self, index: usize, board: &Board) -> Result<Cause, JudgeError> {
        let keeps_a_process = matches!(self.subject, Subject::Function(_));
        if !keeps_a_process || self.fails_after(self.schedule().take(index), board)?.is_none() {
            return Ok(Cause::Chance);
        }
        // A solution that fails at random can pass alone and fail in company by luck.
        for _ in 0..2 {
            if self.fails_after(std::iter::empty(), board)?.is_some() {
                return Ok(Cause::Chance);
            }
        }
        for earlier in self.schedule().take(index).skip(index.saturating_sub(3)) {
            if self.fails_after([earlier.clone()].into_iter(), board)?.is_some() {
                return Ok(Cause::KeptState(Some(earlier)));
            }
        }
        Ok(Cause::KeptState(None))
    }

    /// A smaller board that seems to fail in the same way. The caller confirms it.
    fn shrink(&self, board: &Board, reply: &Reply) -> Board {
        // Waiting out the whole limit for each hang would leave time for only a few boards.
        let time = if *reply == Reply::TimeLimit { self.limits.time / 8 } else { self.limits.time };
        let (started, mut conversation) = (Instant::now(), self.subject.conversation());
        shrink(board, |board| {
            started.elapsed() < self.shrink_time
                && self.subject.allows(board)
                && conversation
                    .ask(board, Limits { time, ..self.limits })
                    .is_ok_and(|new| !new.is_right_for(board) && new.verdict() == reply.verdict())
        })
    }
}
