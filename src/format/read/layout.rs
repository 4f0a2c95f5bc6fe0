//! The values of `--from`.

/// A format to read, in place of detection.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub(crate) enum Layout {
    /// Records with a "board" field; lines without brackets are passed over
    #[cfg_attr(feature = "cli", value(alias = "json"))]
    Jsonl,
    /// Matrices in brackets; lines without brackets are passed over
    Leetcode,
    /// Rows of numbers, with or without the size and a test count
    Grid,
    /// A spreadsheet's rows, counting empty ones from the first
    #[cfg_attr(feature = "cli", value(aliases = ["csv", "tsv"]))]
    Sheet,
    /// A test count, then each board's ladders and snakes
    Hackerrank,
    /// The two counts, then the ladders and snakes
    Baekjoon,
}

impl Layout {
    pub(super) fn has_brackets(self) -> bool {
        matches!(self, Self::Jsonl | Self::Leetcode)
    }
}
