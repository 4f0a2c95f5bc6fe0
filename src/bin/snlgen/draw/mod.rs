//! Pages of boards, laid out once and painted as SVG, PDF or a web page.

mod answer;
mod board;
pub(crate) mod book;
mod clearance;
mod font;
mod frame;
mod geometry;
pub(crate) mod handout;
pub(crate) mod html;
mod ink;
mod jumps;
mod key;
mod paper;
pub(crate) mod pdf;
mod puzzle;
mod scene;
mod stars;
pub(crate) mod svg;

pub(crate) use ink::Ink;
pub(crate) use paper::Paper;
