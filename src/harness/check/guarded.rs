//! The solver of a check, guarded against boards that would hang or end this process.
//!
//! In a test, each board goes first to a child process that runs the same test. Only a board that the
//! child survives goes on to the caller's own closure, which may count its calls or keep state. One
//! child follows a test through all its checks, so while nothing is fatal, the test's code runs just
//! once more.

use std::backtrace::Backtrace;
use std::cell::RefCell;
use std::{env, thread};

use super::watchdog::Watchdog;
use crate::board::Board;
use crate::harness::child::{Child, TIME_LIMIT, Unavailable, is_child};
use crate::harness::closure::Closure;
use crate::harness::reply::{Reply, Timeout};
use crate::harness::solver::Solver;

thread_local! {
    /// The child of the test on this thread. `None` outside a test, and once it was unavailable.
    pub(super) static CHILD: RefCell<Option<Child>> = RefCell::new(current_test().map(|name| {
        Child::new(&["--exact", "--include-ignored", "--nocapture", &name], TIME_LIMIT)
    }));
}

/// The test runner names a test's thread after it. Any program can name a thread, and must not be run
/// again for that, so the runner's own frame has to be on the stack.
fn current_test() -> Option<String> {
    let name = thread::current().name().filter(|&name| name != "main")?.to_owned();
    let stack = Backtrace::force_capture().to_string();
    (stack.contains(": test::__rust_begin_short_backtrace") && !is_child()).then_some(name)
}

/// Whether this is a child process, on the thread of the test that it was started for.
pub(super) fn must_serve() -> bool {
    is_child() && thread::current().name().is_some_and(|name| env::args_os().any(|it| it == name))
}

pub(super) struct Guarded<'a, 'b> {
    pub(super) closure: Closure<'b>,
    pub(super) child: &'a mut Option<Child>,
    pub(super) watchdog: Watchdog,
    /// The shrinker ignores errors, so this one is repeated for every board, until the search sees it.
    pub(super) fatal: Option<Fatal>,
}

/// A board that hung or ended the child, and the fault.
pub(super) type Fatal = (Board, Reply);

impl Solver for Guarded<'_, '_> {
    type Error = Fatal;
    const CAN_RESTART: bool = false;

    fn solve(&mut self, board: &Board, _: Timeout) -> Result<Reply, Fatal> {
        if let (Some(child), None) = (self.child.as_mut(), &self.fatal) {
            match child.ask(board, child.limit) {
                Ok(_) if child.is_running() => {}
                Ok(reply) => self.fatal = Some((board.clone(), reply)),
                Err(Unavailable) => *self.child = None,
            }
        }
        match &self.fatal {
            Some(fatal) => Err(fatal.clone()),
            None => Ok(self.watchdog.watch(board, || self.closure.call(board))),
        }
    }
}
