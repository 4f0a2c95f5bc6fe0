//! The bodies of the fuzz targets, as plain functions that know no fuzz engine.
//!
//! `tests/fuzz_seeds.rs` includes this folder by its path, so that `cargo test` replays the seeds
//! without a C++ compiler for libFuzzer.

mod generator;
mod mapping;
mod readers;
mod solver;
mod stars;
mod traits;

pub use generator::{
    RequestInput, TraitRequestInput, classic_boards_meet_the_request, required_traits_are_found,
    wild_boards_meet_the_request,
};
pub use mapping::mapping_round_trips;
pub use readers::{no_board_is_lost, readers_round_trip};
pub use solver::solver_agrees_with_the_oracle;
pub use stars::stars_agree_with_the_oracle;
pub use traits::traits_agree_with_the_oracle;
