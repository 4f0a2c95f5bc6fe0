//! The last resort, for a hang or an abort in this very process. Neither returns to `check`, so all
//! that is left to do is to show the board.

use std::cell::Cell;
use std::io::{self, Write};
use std::process::{self, Command, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

use crate::board::Board;
use crate::harness::child::receive_within;

/// A solver that calls `exit(0)` would pass the test. Exiting runs the thread's destructors, so this
/// one makes an abort of it.
struct IsSolving(Cell<bool>);

impl Drop for IsSolving {
    fn drop(&mut self) {
        if self.0.get() {
            process::abort();
        }
    }
}

thread_local!(static IS_SOLVING: IsSolving = const { IsSolving(Cell::new(false)) });

pub(super) struct Watchdog {
    /// Takes each board as the solver starts on it, and `None` when the solver returns.
    timer: Sender<Option<Board>>,
    /// `tail -n 1`, which prints the last line that it was sent once this process is gone. No safe
    /// Rust can run after a stack overflow, but another process can.
    tail: Option<process::Child>,
}

impl Watchdog {
    /// If a board takes longer than `limit`, this prints its `report` and fails the whole process.
    pub(super) fn start(
        limit: Duration,
        report: impl FnOnce(Board) -> String + Send + 'static,
    ) -> Self {
        let (timer, receiver) = mpsc::channel();
        _ = thread::Builder::new().spawn(move || {
            let mut unanswered = None;
            loop {
                match (receive_within(&receiver, limit, || false), unanswered) {
                    (Err(RecvTimeoutError::Disconnected), _) => return,
                    (Err(RecvTimeoutError::Timeout), Some(board)) => {
                        // The test runner would hold back `eprintln!` until the test has ended.
                        _ = writeln!(io::stderr(), "{}", report(board));
                        process::exit(101);
                    }
                    (board, _) => unanswered = board.ok().flatten(),
                }
            }
        });
        let mut tail = Command::new("tail");
        tail.args(["-n", "1"]).stdin(Stdio::piped()).stdout(io::stderr()).stderr(Stdio::null());
        Self { timer, tail: tail.spawn().ok() }
    }

    pub(super) fn watch<T>(&mut self, board: &Board, solve: impl FnOnce() -> T) -> T {
        // Other tests may be in the middle of a board too, so the line says whose this is.
        let thread = thread::current();
        let name = thread.name().unwrap_or("a thread");
        self.tell_tail(&format!(
            "snlgen::check: the process ended while {name} was solving {board}\n"
        ));
        _ = self.timer.send(Some(board.clone()));
        IS_SOLVING.with(|it| it.0.set(true));
        let reply = solve();
        IS_SOLVING.with(|it| it.0.set(false));
        _ = self.timer.send(None);
        self.tell_tail("\n");
        reply
    }

    fn tell_tail(&mut self, line: &str) {
        if let Some(input) = self.tail.as_mut().and_then(|tail| tail.stdin.as_mut()) {
            _ = input.write_all(line.as_bytes());
        }
    }
}

impl Drop for Watchdog {
    fn drop(&mut self) {
        if let Some(tail) = &mut self.tail {
            _ = tail.kill().and_then(|()| tail.wait());
        }
    }
}
