//! Pages of boards, laid out once and painted as SVG, PDF or a web page.

mod board;
mod font;
mod frame;
mod geometry;
pub(crate) mod handout;
pub(crate) mod html;
mod jumps;
mod key;
pub(crate) mod pdf;
mod puzzle;
mod scene;
pub(crate) mod svg;

pub(crate) use frame::Paper;
