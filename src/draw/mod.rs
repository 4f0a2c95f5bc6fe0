//! Sheets of boards, laid out once and painted as SVG or PDF.

mod board;
mod font;
mod geometry;
mod jumps;
pub(crate) mod pdf;
mod puzzle;
mod scene;
pub(crate) mod sheet;
pub(crate) mod svg;
