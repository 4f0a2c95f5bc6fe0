//! The values of `--from`.

/// A format to read, in place of detection.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    Jsonl,
    Leetcode,
    Grid,
    Sheet,
    Hackerrank,
    Baekjoon,
}

impl Layout {
    pub const ALL: [Self; 6] =
        [Self::Jsonl, Self::Leetcode, Self::Grid, Self::Sheet, Self::Hackerrank, Self::Baekjoon];

    pub fn name(self) -> &'static str {
        match self {
            Self::Jsonl => "jsonl",
            Self::Leetcode => "leetcode",
            Self::Grid => "grid",
            Self::Sheet => "sheet",
            Self::Hackerrank => "hackerrank",
            Self::Baekjoon => "baekjoon",
        }
    }

    pub(super) fn has_brackets(self) -> bool {
        matches!(self, Self::Jsonl | Self::Leetcode)
    }
}
