//! The bodies of the fuzz targets, as plain functions that `cargo test` replays.
//!
//! This module is public only so that the `fuzz` crate can reach it. It may change in any release.

mod generator;
mod mapping;
mod readers;
mod solver;

pub use generator::generator_meets_the_request;
pub use mapping::mapping_round_trips;
pub use readers::readers_round_trip;
pub use solver::solver_agrees_with_the_oracle;
