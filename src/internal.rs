//! What the `snlgen` command, the fuzz targets and the macros need beyond the documented API.
//!
//! None of it is stable: it may change in any release.

pub use crate::board::DIE;
pub use crate::board::zigzag;
pub use crate::generate::{syntax, unused_sizes};
pub use crate::site::Site;
pub use crate::solve::{Decision, Lesson, MAX_STARS, Move, Reason, answer_number};

pub const STYLES: &[crate::Style] = &crate::Style::ALL;
pub const TRAITS: &[crate::Trait] = &crate::Trait::ALL;

/// The oracle's tables. Its module is public, so they cannot be re-exported from there.
pub mod oracle {
    pub const NEVER: u32 = crate::oracle::NEVER;

    pub fn ends(rows: &[Vec<i32>]) -> Vec<usize> {
        crate::oracle::ends(rows)
    }

    pub fn rolls_to_go(ends: &[usize]) -> Vec<u32> {
        crate::oracle::rolls_to_go(ends)
    }
}

pub mod text {
    pub use crate::text::*;
}

pub mod harness {
    pub use crate::harness::boards::BOARDS_PER_PASS;
    pub use crate::harness::budget::Budget;
    pub use crate::harness::child::{Child, SHRINK_TIME};
    pub use crate::harness::corpus::choose::{Selection, needed_tests, select};
    pub use crate::harness::corpus::grade::{Criterion, Grade, Suggestion};
    pub use crate::harness::corpus::recipe::Recipe;
    pub use crate::harness::corpus::{CorpusSpec, corpus_for, new_case};
    pub use crate::harness::explain::{Cause, Failure};
    #[cfg(feature = "arbitrary")]
    pub use crate::harness::fuzz::{
        Recorded, assert_solves, decode, is_crash_file, mutate, serve_if_child, supervise,
        supervise_solver, time_limit,
    };
    pub use crate::harness::mistakes::Prediction;
    pub use crate::harness::mistakes::catalogue::{MISTAKES, Mistake};
    pub use crate::harness::reply::{Fault, Reply, Timeout};
    pub use crate::harness::search::{FoundBoard, Score, Search, SearchResult, faults_on_each};
    pub use crate::harness::solver::Solver;
}

#[cfg(feature = "formats")]
pub mod format {
    pub use crate::format::*;
}
