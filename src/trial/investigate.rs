//! From one wrong reply to a small board that fails every time, or to why there is none.

use std::time::Instant;

use super::clues::{self, Clues};
use super::diagnose::diagnose;
use super::recorder::Recorder;
use super::{Cause, Failure, Reply, Search, Solver};
use crate::board::Board;
use crate::shrink::shrink_for_people;

/// How many of the boards just before a failure to suspect of leaving state behind.
const RECENT: usize = 3;

impl Search {
    /// `earlier` is how many boards of the schedule passed before `board` failed.
    pub(crate) fn investigate<S: Solver>(
        &self,
        solver: &mut S,
        earlier: usize,
        board: Board,
        reply: Reply,
    ) -> Result<Failure, S::Error> {
        if !S::CAN_RESTART
            && let Some(failure) = self.retry_passed_boards(solver, earlier)?
        {
            return Ok(failure);
        }
        let recorder = &mut Recorder::new(solver, (board.clone(), reply.clone()));
        let small = self.shrink(recorder, &board, &reply);
        for board in Some(small).filter(|small| *small != board).into_iter().chain([board.clone()])
        {
            if let Some(reply) = fails_after(recorder, [], &board)? {
                let printed = recorder.printed();
                let cause = self.explain(recorder, &board, &reply)?;
                return Ok(Failure { board, reply, printed, cause });
            }
        }
        self.look_for_state(solver, earlier, board, reply)
    }

    fn explain<S: Solver>(
        &self,
        recorder: &mut Recorder<'_, S>,
        board: &Board,
        reply: &Reply,
    ) -> Result<Cause, S::Error> {
        let mistake = diagnose(recorder, (board, reply), self.explain_time)?;
        // Gathering clues is slow if the solver crashes or hangs, and they add little once the
        // mistake has a name.
        let mut clues = match (mistake, reply) {
            (Some(_), Reply::Fault(..)) => Clues::default(),
            _ => clues::gather(recorder, reply.timeout(), self.explain_time)?,
        };
        clues.resembles.take_if(|_| mistake.is_some());
        Ok(Cause::Board(mistake, clues))
    }

    /// Tries the last few boards that passed again. This is how kept state shows in a subject that
    /// cannot be reset: it now fails one of them.
    fn retry_passed_boards<S: Solver>(
        &self,
        solver: &mut S,
        earlier: usize,
    ) -> Result<Option<Failure>, S::Error> {
        for board in self.recent(solver, earlier) {
            if let Some(reply) = fails_after(solver, [], &board)? {
                let is_steady = fails_after(solver, [], &board)?.is_some();
                let cause = if is_steady { Cause::KeptState(None) } else { Cause::Chance };
                return Ok(Some(Failure { board, reply, printed: None, cause }));
            }
        }
        Ok(None)
    }

    /// Why a board that passes alone gave a wrong `reply` in the schedule.
    fn look_for_state<S: Solver>(
        &self,
        solver: &mut S,
        earlier: usize,
        board: Board,
        reply: Reply,
    ) -> Result<Failure, S::Error> {
        let by_chance = |board| Ok(Failure { board, reply, printed: None, cause: Cause::Chance });
        let before = self.schedule(solver).take(earlier);
        let Some(reply) = fails_after(solver, before, &board)? else { return by_chance(board) };
        let printed = solver.printed();
        // A solver that fails at random may have passed the board alone, and failed it after the
        // others, by luck. So try it alone twice more.
        for _ in 0..2 {
            if fails_after(solver, [], &board)?.is_some() {
                return by_chance(board);
            }
        }
        for recent in self.recent(solver, earlier) {
            if let Some(reply) = fails_after(solver, [recent.clone()], &board)? {
                let cause = Cause::KeptState(Some(recent));
                return Ok(Failure { board, reply, printed: solver.printed(), cause });
            }
        }
        Ok(Failure { board, reply, printed, cause: Cause::KeptState(None) })
    }

    /// The last few of the `earlier` boards that passed.
    fn recent(&self, solver: &impl Solver, earlier: usize) -> Vec<Board> {
        self.schedule(solver).take(earlier).skip(earlier.saturating_sub(RECENT)).collect()
    }

    /// A smaller board that seems to fail in the same way. The caller confirms it.
    fn shrink(&self, solver: &mut impl Solver, board: &Board, reply: &Reply) -> Board {
        let started = Instant::now();
        shrink_for_people(board, |board| {
            started.elapsed() < self.shrink_time
                && solver.allows(board)
                && solver
                    .solve(board, reply.timeout())
                    .is_ok_and(|new| new.fails_like(reply, board))
        })
    }
}

/// The wrong reply, if any, that a fresh subject gives for `board` after the `earlier` boards.
pub(super) fn fails_after<S: Solver>(
    solver: &mut S,
    earlier: impl IntoIterator<Item = Board>,
    board: &Board,
) -> Result<Option<Reply>, S::Error> {
    let reply = solver.solve_after(earlier.into_iter(), board)?;
    Ok(Some(reply).filter(|reply| !reply.is_right_for(board)))
}
