//! A whole cargo-fuzz target for anyone's solver.

mod mutate;
mod supervisor;

use std::process;

pub use mutate::{decode, mutate};
pub use supervisor::{Recorded, is_crash_file, supervise, time_limit};

use super::check::Check;
use super::child::{self, Child};
use super::closure::Closure;
use super::explain::Failure;
use crate::board::Board;
use crate::text;

/// A whole cargo-fuzz target for a solver with LeetCode's signature.
///
/// It brings a mutator that knows the game, so it needs no seeds. A wrong answer, a panic, a hang, a
/// stack overflow or an abort ends the run with the report that [`check`](crate::check) gives, and
/// leaves the shrunk board in the crash file. For that, the target runs the solver in child
/// processes. The fuzz crate must depend on `libfuzzer-sys` 0.4.9 or later.
///
/// ```text
/// #![no_main]
/// snlgen::fuzz_solver!(my_crate::snakes_and_ladders);
/// ```
#[macro_export]
macro_rules! fuzz_solver {
    ($solver:expr $(,)?) => {
        $crate::fuzz_boards!(
            init: $crate::internal::harness::supervise_solver(&mut $solver),
            |board| $crate::internal::harness::assert_solves(board, &mut $solver)
        );
    };
}

/// A target that gives each board to a function, with the mutator that knows the game.
#[doc(hidden)]
#[macro_export]
macro_rules! fuzz_boards {
    (init: $init:expr, $test:expr) => {
        ::libfuzzer_sys::fuzz_target!(
            init: $init,
            |input: $crate::internal::harness::Recorded<$crate::Board>| {
                let test: fn(&$crate::Board) = $test;
                test(&input.0)
            }
        );
        ::libfuzzer_sys::fuzz_mutator!(|bytes: &mut [u8],
                                        length: usize,
                                        max_length: usize,
                                        seed: u32| {
            $crate::internal::harness::mutate(&mut bytes[..], length, max_length, seed)
                .unwrap_or_else(|| ::libfuzzer_sys::fuzzer_mutate(bytes, length, max_length))
        });
    };
}

/// In the worker: ends the run unless the solver gets the board right.
pub fn assert_solves(board: &Board, solver: &mut dyn FnMut(Vec<Vec<i32>>) -> i32) {
    assert!(Closure(solver).call(board).is_right_for(board), "the solver failed; a report follows");
}

/// If this process is a [`Child`], it answers its parent's boards and exits.
pub fn serve_if_child(solver: &mut dyn FnMut(Vec<Vec<i32>>) -> i32) {
    if child::is_child() {
        child::serve(&mut Closure(solver));
        process::exit(0);
    }
}

/// Runs before libFuzzer starts, and returns only in the worker.
pub fn supervise_solver(solver: &mut dyn FnMut(Vec<Vec<i32>>) -> i32) {
    serve_if_child(solver);
    supervise(|crash| {
        let board = crash.board();
        eprintln!("The board is {board}\nLooking for a smaller one, and for the reason...\n");
        let Some(failure) = investigate(board, crash.timed_out()) else { return };
        crash.replace(&failure.board);
        eprintln!("{}", text::without_colour(&failure.report("on a board from the fuzzer", None)));
        eprintln!("To keep this board: snlgen corpus add-crash FILE --to regressions.jsonl");
    });
}

fn investigate(board: Board, timed_out: bool) -> Option<Failure> {
    let mut child = Child::new(&[], time_limit());
    let reply = if timed_out {
        child::timed_out(child.limit)
    } else {
        child.ask(&board, child.limit).ok()?
    };
    if reply.is_right_for(&board) {
        eprintln!(
            "The solver passes this board when it comes alone. Look for state that is kept between \
             calls, or for randomness."
        );
        return None;
    }
    Some(child.investigate(Check::new().search(Vec::new()), 0, board, reply))
}
