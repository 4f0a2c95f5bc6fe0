//! What snlgen's own fuzz targets share: their bodies, and two macros that make a body a target.

mod checks;

use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

pub use checks::*;
use snlgen::internal::harness::{
    Child, Reply, Solver, Timeout, serve_if_child, supervise, time_limit,
};
use snlgen::{Board, shrink};

const SHRINK_TIME: Duration = Duration::from_secs(15);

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
        let (small, mut child) = (smallest_failing(crash.board()), Child::new(&[], time_limit()));
        child.restart();
        if let Ok(Reply::Fault(_, detail)) = child.solve(&small, Timeout::Full) {
            crash.replace(&small);
            eprintln!("{}\nThe smallest board found is {small}", detail.trim_end());
        }
        eprintln!("To keep it: cargo run -- corpus add-crash FILE NAME");
    });
}

/// The shrinker draws boards with the help of the solver, so it may panic or hang as well. It runs on
/// a thread, which is left behind when the time is up.
fn smallest_failing(board: Board) -> Board {
    let ((sender, smaller), original) = (mpsc::channel(), board.clone());
    // libFuzzer's hook would abort the process.
    std::panic::set_hook(Box::new(|_| {}));
    thread::spawn(move || {
        let mut child = Child::new(&[], time_limit());
        shrink(&original, |board| {
            matches!(child.solve(board, Timeout::Short), Ok(Reply::Fault(..)))
                && sender.send(board.clone()).is_ok()
        })
    });
    let deadline = Instant::now() + SHRINK_TIME;
    let next = || smaller.recv_timeout(deadline.checked_duration_since(Instant::now())?).ok();
    let failing = std::iter::from_fn(next).chain([board]);
    failing.min_by_key(|board| (board.size(), board.jumps().count())).expect("there is one")
}
