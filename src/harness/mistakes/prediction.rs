//! What a wrong solver of the catalogue does with a board, and so predicts for a real one.

use crate::solve::answer_number;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prediction {
    Answer(i64),
    /// A value that is no roll count and differs between programs, such as infinity.
    Nonsense,
    Crash,
    Hang,
    /// It depends on details of the program, or on the speed of the machine.
    Unsure,
}

impl Prediction {
    pub(crate) const UNREACHABLE: Self = Self::Answer(-1);

    pub(crate) fn right(rolls: Option<u32>) -> Self {
        Self::Answer(answer_number(rolls))
    }
}
