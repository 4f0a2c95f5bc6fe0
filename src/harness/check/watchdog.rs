//! Names the board that a solver hangs on, since a call that never returns can report nothing.

use std::io::{self, Write};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

use crate::board::Board;
use crate::harness::reply::{Reply, Timeout};
use crate::harness::solver::Solver;

const HANG_TIME: Duration = Duration::from_secs(10);

/// A wrapper that sends the watchdog each board as the solver starts on it, and `None` when the
/// solver returns.
pub(super) struct Watched<S> {
    solver: S,
    sender: Sender<Option<Board>>,
}

pub(super) fn watch<S, T>(solver: S, work: impl FnOnce(&mut Watched<S>) -> T) -> T {
    let (sender, receiver) = mpsc::channel();
    // The watchdog writes to `io::stderr()`, since the test runner holds back `eprintln!` until a
    // test has ended. If its thread cannot start, the check runs without it.
    _ = thread::Builder::new().spawn(move || name_hangs(&receiver, HANG_TIME, io::stderr()));
    work(&mut Watched { solver, sender })
}

fn name_hangs(receiver: &Receiver<Option<Board>>, limit: Duration, mut out: impl Write) {
    let mut unanswered = None;
    loop {
        match receiver.recv_timeout(limit) {
            Ok(board) => unanswered = board,
            Err(RecvTimeoutError::Disconnected) => return,
            Err(RecvTimeoutError::Timeout) => {
                if let Some(board) = unanswered.take() {
                    _ = writeln!(out, "snlgen::check: no answer after {limit:?} on {board}");
                }
            }
        }
    }
}

impl<S: Solver> Solver for Watched<S> {
    type Error = S::Error;
    const CAN_RESTART: bool = S::CAN_RESTART;

    fn solve(&mut self, board: &Board, timeout: Timeout) -> Result<Reply, S::Error> {
        _ = self.sender.send(Some(board.clone()));
        let reply = self.solver.solve(board, timeout);
        _ = self.sender.send(None);
        reply
    }

    fn restart(&mut self) {
        self.solver.restart();
    }
}

#[cfg(test)]
mod tests {
    use std::io::BufRead;

    use super::*;

    #[test]
    fn only_the_board_that_gets_no_answer_is_named() {
        let ((sender, receiver), (reader, out)) = (mpsc::channel(), io::pipe().unwrap());
        for item in [Some(Board::plain(3)), None, Some(Board::plain(2))] {
            sender.send(item).unwrap();
        }
        thread::spawn(move || name_hangs(&receiver, Duration::from_millis(1), out));
        let line = io::BufReader::new(reader).lines().next().unwrap().unwrap();
        assert_eq!(line, "snlgen::check: no answer after 1ms on [[-1,-1],[-1,-1]]");
    }
}
