//! One board as the bytes of a text format.

use anyhow::{anyhow, bail};
use snlgen::internal::format::text::{self, Place};
use snlgen::internal::format::{Entry, Format, grid, jsonl, jumps, leetcode};
use snlgen::internal::text::without_colour;

/// Holds no state, so that any thread can use it.
#[derive(Clone, Copy)]
pub(crate) struct Encoder {
    pub(super) format: Format,
    pub(super) shown: text::AnswerDetail,
    pub(super) colour: bool,
    /// The boards come from the generator, and not from a file.
    pub(super) is_generated: bool,
}

impl Encoder {
    /// Whether it calls `Entry::answer` for every board, which checks a generated one.
    pub(crate) fn solves(self) -> bool {
        matches!(self.format, Format::Jsonl | Format::Text)
    }

    /// Appends the board that is `number` in its output, counted from 1.
    pub(crate) fn encode(
        self,
        entry: &Entry,
        number: u64,
        out: &mut Vec<u8>,
    ) -> anyhow::Result<()> {
        match (self.format, self.format.site()) {
            (_, Some(site)) => site.write(&entry.board, out).map_err(|rule| {
                anyhow!("cannot write board {number}: {rule}; classic 10 x 10 boards of 2 rolls or more always fit")
            })?,
            (Format::Jsonl, _) => jsonl::write(entry, out),
            (Format::Leetcode, _) => leetcode::write(&entry.board, out),
            (Format::Grid, _) => grid::write(&entry.board, out),
            (Format::Jumps, _) => jumps::write(&entry.board, out),
            (Format::UnitTests(framework), _) => framework.write_case(entry, number, out),
            (Format::Sheet | Format::Hackerrank | Format::Baekjoon | Format::Svg | Format::Pdf | Format::Html, _) => {
                bail!("{} is not written a board at a time", self.format.name())
            }
            (Format::Text, _) => {
                let place = if self.is_generated { Place::Generated } else { Place::Number(number) };
                self.styled(&(text::entry(entry, place, self.shown) + "\n"), out);
            }
        }
        Ok(())
    }

    pub(super) fn styled(self, text: &str, out: &mut Vec<u8>) {
        if self.colour {
            out.extend(text.bytes());
        } else {
            out.extend(without_colour(text).bytes());
        }
    }
}
