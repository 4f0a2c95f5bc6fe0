//! Pages of boards, laid out once and painted as SVG, PDF or a web page.

mod board;
mod clearance;
mod font;
mod frame;
mod geometry;
pub(crate) mod handout;
pub(crate) mod html;
mod ink;
mod jumps;
mod key;
pub(crate) mod pdf;
mod puzzle;
mod scene;
mod stars;
pub(crate) mod svg;

pub(crate) use frame::Paper;
pub(crate) use ink::Ink;
