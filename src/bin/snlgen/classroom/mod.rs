//! A teacher's class: rosters and their sets, whose each file is, marking, and grades and feedback.
//!
//! It runs no solution. The judge's verdicts reach it as data, in [`judged`].

mod directory;
mod error;
pub(crate) mod feedback;
mod gradebook;
mod heading;
pub(crate) mod judged;
pub(crate) mod mark;
mod name;
pub(crate) mod owner;
pub(crate) mod roster;
mod sender;
pub(crate) mod sets;
pub(crate) mod submissions;
mod table;
mod workbook;

use error::LineError;
use name::Name;
