//! A teacher's class: rosters and their sets, whose each file is, marking, and grades and feedback.
//!
//! It runs no solution. The judge's verdicts reach it as data, in [`judged`].

mod error;
mod gradebook;
mod heading;
pub(crate) mod judged;
pub(crate) mod mark;
mod name;
pub(crate) mod owner;
mod roster;
pub(crate) mod sets;
pub(crate) mod submissions;
mod table;

use error::LineError;
use name::Name;
