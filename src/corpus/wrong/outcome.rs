//! What a solver does with a board.

use crate::format::answer_number;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outcome {
    Answer(i64),
    /// A value that is no roll count and differs between programs, such as infinity.
    Nonsense,
    Crash,
    Hang,
    /// An answer or a hang, by details of the program and the speed of the machine.
    Unsure,
}

impl Outcome {
    pub(crate) const UNREACHABLE: Self = Self::Answer(-1);

    pub(crate) fn right(rolls: Option<u32>) -> Self {
        Self::Answer(answer_number(rolls))
    }
}
