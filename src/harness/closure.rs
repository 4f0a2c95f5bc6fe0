//! Calling a Rust solver, with its panics caught, for both `check` and fuzzing.

use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;

use super::reply::{Fault, Reply};
use crate::board::Board;

/// A trait object, so that the harness is compiled once, and not again for each solver.
pub(super) struct Closure<'a>(pub(super) &'a mut dyn FnMut(Vec<Vec<i32>>) -> i32);

impl Closure<'_> {
    pub(super) fn call(&mut self, board: &Board) -> Reply {
        match catch_quietly(|| (self.0)(board.to_rows())) {
            Ok(answer) => Reply::Answer(answer.into()),
            Err(message) => Reply::Fault(Fault::Crash, format!("The solver {message}")),
        }
    }
}

thread_local! {
    /// `Some` while this thread is inside [`catch_quietly`]: the message of its last panic there,
    /// or an empty string before the first.
    static CAUGHT: Cell<Option<String>> = const { Cell::new(None) };
}

/// Runs `work`, and gives the message and place of a panic in it without printing them. Shrinking
/// causes thousands of panics, and libFuzzer's hook would abort at the first.
///
/// The first call installs a process-wide panic hook for this. Panics anywhere else still go to the
/// hook that was set before.
fn catch_quietly<T>(work: impl FnOnce() -> T) -> Result<T, String> {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let previous = panic::take_hook();
        panic::set_hook(Box::new(move |info| match CAUGHT.try_with(Cell::take) {
            // Where panics abort, nothing is caught, and the message must not be lost.
            Ok(Some(_)) if cfg!(panic = "unwind") => CAUGHT.set(Some(info.to_string())),
            _ => previous(info),
        }));
    });
    let outer = CAUGHT.replace(Some(String::new()));
    let outcome = panic::catch_unwind(AssertUnwindSafe(work));
    let message = CAUGHT.replace(outer).filter(|message| !message.is_empty());
    outcome.map_err(|_| message.unwrap_or_else(|| "panicked".to_owned()))
}
