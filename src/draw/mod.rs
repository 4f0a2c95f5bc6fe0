//! Sheets of boards, laid out once and painted as SVG or PDF.

mod board;
mod font;
mod frame;
mod geometry;
mod jumps;
mod key;
pub(crate) mod pdf;
mod puzzle;
mod scene;
pub(crate) mod sheet;
pub(crate) mod svg;

pub(crate) use frame::Paper;
