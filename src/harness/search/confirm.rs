//! From one wrong reply to a small board that fails every time, or to why there is none.

use super::Search;
use crate::board::Board;
use crate::harness::boards::is_allowed;
use crate::harness::budget::Meter;
use crate::harness::explain::{Cause, Failure, Recorder, explain, too_slow};
use crate::harness::reply::Reply;
use crate::harness::shrink::shrink_for_people;
use crate::harness::solver::Solver;

/// How many of the boards just before a failure are checked for leaving state behind.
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
        if reply.is_over_a_limit()
            && let Some(failure) = too_slow(solver, self.site, self.explain_budget)?
        {
            return Ok(failure);
        }
        let recorder = &mut Recorder::new(solver, (board.clone(), reply.clone()));
        let small = shrink_for_people(&board, self.fails_like(recorder, &reply));
        if let Some((board, reply)) = first_confirmed(recorder, small, &board)? {
            let printed = recorder.printed();
            let cause = explain(recorder, self.site, (&board, &reply), self.explain_budget)?;
            return Ok(Failure { board, reply, printed, cause });
        }
        self.look_for_state(solver, earlier, board, reply)
    }

    /// Tries the last few boards that passed again. This is how kept state shows in a solver that
    /// cannot be restarted: it now fails one of them. It gets each twice, since its state may suit one
    /// board by chance.
    fn retry_passed_boards<S: Solver>(
        &self,
        solver: &mut S,
        earlier: usize,
    ) -> Result<Option<Failure>, S::Error> {
        for board in self.recent(earlier).into_iter().flat_map(|board| [board.clone(), board]) {
            if let Some(reply) = fails_after(solver, [], &board)? {
                let is_steady = fails_after(solver, [], &board)?.is_some();
                let cause = if is_steady { Cause::KeptState(None) } else { Cause::Flaky };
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
        let flaky = |board| Ok(Failure { board, reply, printed: None, cause: Cause::Flaky });
        let before = self.schedule().take(earlier);
        let Some(reply) = fails_after(solver, before, &board)? else { return flaky(board) };
        let printed = solver.printed();
        // A solver that fails at random may have passed the board alone, and failed it after the
        // others, by luck. So try it alone twice more.
        for _ in 0..2 {
            if fails_after(solver, [], &board)?.is_some() {
                return flaky(board);
            }
        }
        for recent in self.recent(earlier) {
            if let Some(reply) = fails_after(solver, [recent.clone()], &board)? {
                let cause = Cause::KeptState(Some(recent));
                return Ok(Failure { board, reply, printed: solver.printed(), cause });
            }
        }
        Ok(Failure { board, reply, printed, cause: Cause::KeptState(None) })
    }

    /// The last few of the `earlier` boards that passed.
    fn recent(&self, earlier: usize) -> Vec<Board> {
        self.schedule().take(earlier).skip(earlier.saturating_sub(RECENT)).collect()
    }

    /// The shrinker's test: whether the solver fails a board with the same kind of fault as in `reply`.
    /// All limits are one kind, since in a short wait any of them may show as a timeout.
    /// Once the budget is spent, it is false for every board.
    pub(super) fn fails_like(
        &self,
        solver: &mut impl Solver,
        reply: &Reply,
    ) -> impl FnMut(&Board) -> bool {
        let mut meter = Meter::start(self.shrink_budget);
        move |board| {
            !meter.is_spent()
                && is_allowed(self.site, board)
                && meter.solve(solver, board, reply.timeout()).is_ok_and(|new| {
                    !new.is_right_for(board)
                        && new.fault().as_prediction() == reply.fault().as_prediction()
                })
        }
    }
}

/// The shrunk board if a fresh solver fails it, or else the original if it fails that, with its reply.
pub(super) fn first_confirmed<S: Solver>(
    solver: &mut S,
    small: Board,
    original: &Board,
) -> Result<Option<(Board, Reply)>, S::Error> {
    for board in Some(small).filter(|small| small != original).into_iter().chain([original.clone()])
    {
        if let Some(reply) = fails_after(solver, [], &board)? {
            return Ok(Some((board, reply)));
        }
    }
    Ok(None)
}

/// The wrong reply, if any, that a restarted solver gives for `board` after the `earlier` boards.
pub(super) fn fails_after<S: Solver>(
    solver: &mut S,
    earlier: impl IntoIterator<Item = Board>,
    board: &Board,
) -> Result<Option<Reply>, S::Error> {
    let reply = solver.solve_after(earlier.into_iter(), board)?;
    Ok(Some(reply).filter(|reply| !reply.is_right_for(board)))
}
