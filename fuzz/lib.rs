//! What snlgen's own fuzz targets share: their bodies, and two macros that make a body a target.

mod checks;

use std::iter;
use std::time::Instant;

pub use checks::*;
use snlgen::internal::harness::{
    Child, Reply, SHRINK_TIME, Solver, Timeout, serve_if_child, supervise, time_limit,
};
use snlgen::{Board, shrink};

/// As `fuzz_target!`, but even a stack overflow leaves a crash file.
#[macro_export]
macro_rules! target {
    (|$input:ident: $kind:ty| $body:expr) => {
        libfuzzer_sys::fuzz_target!(
            init: snlgen::internal::harness::supervise(|_| {}),
            |input: snlgen::internal::harness::Recorded<$kind>| {
                let $input = input.0;
                $body
            }
        );
    };
}

/// A target for a check that panics on a board. Its crash file holds the shrunk board.
#[macro_export]
macro_rules! board_target {
    ($check:path) => {
        snlgen::fuzz_boards!(init: $crate::supervise_check($check), $check);
    };
}

/// Unlike `fuzz_solver!`, this explains nothing: that would take snlgen's solver, which may be what
/// is broken.
pub fn supervise_check(check: fn(&Board)) {
    serve_if_child(&mut |rows| {
        check(&Board::from_rows(&rows).expect("these are a board's rows"));
        0
    });
    supervise(|crash| {
        eprintln!("The board is {}\nLooking for a smaller one...", crash.board());
        let (mut child, started) = (Child::new(&[], time_limit()), Instant::now());
        let small = shrink(&crash.board(), |board| {
            started.elapsed() < SHRINK_TIME
                && matches!(child.solve(board, Timeout::Short), Ok(Reply::Fault(..)))
        });
        if let Ok(Reply::Fault(_, detail)) = child.solve_after(iter::empty(), &small) {
            crash.replace(&small);
            eprintln!("{}\nThe smallest board found is {small}", detail.trim_end());
        } else {
            eprintln!("That board passes when it comes alone. See whether the mutator failed.");
        }
        eprintln!("To keep it: cargo run -- corpus add-crash FILE NAME");
    });
}
