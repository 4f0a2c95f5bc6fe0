//! A whole cargo-fuzz target for anyone's solver.

mod mutate;

use std::time::Duration;

pub use mutate::mutate;

use super::check::Check;
use super::closure::Closure;
use super::reply::Timeout;
use super::search::Budget;
use super::search::Search;
use super::solver::Solver;
use crate::board::Board;
use crate::solve::{answer_number, min_rolls};
use crate::text;

/// A whole cargo-fuzz target for a solver with LeetCode's signature.
///
/// It brings a mutator that knows the game, so it needs no seeds. A crash prints the failing
/// board at once. It then takes up to about five seconds to add a shrunk board and the diagnosis.
/// The fuzz crate must depend on `libfuzzer-sys`.
///
/// ```text
/// #![no_main]
/// snlgen::fuzz_solver!(my_crate::snakes_and_ladders);
/// ```
#[macro_export]
macro_rules! fuzz_solver {
    ($solver:expr $(,)?) => {
        $crate::fuzz_boards!(|board| $crate::internal::harness::assert_solves(board, &mut $solver));
    };
}

/// A target that gives each board to a function, with the mutator that knows the game.
#[doc(hidden)]
#[macro_export]
macro_rules! fuzz_boards {
    ($test:expr) => {
        ::libfuzzer_sys::fuzz_target!(|board: $crate::Board| {
            let test: fn(&$crate::Board) = $test;
            test(&board)
        });
        ::libfuzzer_sys::fuzz_mutator!(|bytes: &mut [u8],
                                        length: usize,
                                        max_length: usize,
                                        seed: u32| {
            $crate::internal::harness::mutate(&mut bytes[..], length, max_length, seed)
                .unwrap_or_else(|| ::libfuzzer_sys::fuzzer_mutate(bytes, length, max_length))
        });
    };
}

/// The time for shrinking, and again for naming the mistake. All this happens inside one run of the
/// fuzzer, so with the clues it must stay well under a `-timeout` of ten seconds.
const STAGE_TIME: Duration = Duration::from_secs(2);

/// Panics with the judge's report unless the solver gets the board right.
pub fn assert_solves(board: &Board, solver: &mut dyn FnMut(Vec<Vec<i32>>) -> i32) {
    let mut solver = Closure(solver);
    let Ok(reply) = solver.solve(board, Timeout::Full);
    if reply.is_right_for(board) {
        return;
    }
    // The solver may hang or overflow its stack on a later board, and then there is no report.
    let rolls = answer_number(min_rolls(board));
    eprintln!(
        "The solver fails on this board, whose answer is {rolls}:\n{board}\nLooking for a smaller one, and for the reason..."
    );
    let search = Search {
        shrink_budget: Budget::Time(STAGE_TIME),
        explain_time: STAGE_TIME,
        ..Check::new().search()
    };
    let Ok(failure) = search.investigate(&mut solver, 0, board.clone(), reply);
    panic!(
        "{}\nTo keep the board of this crash: snlgen corpus add-crash CRASH NAME --to FILE\n",
        text::without_colour(&failure.report("on a board from the fuzzer", None))
    );
}
