//! Exit codes, as in `diff`.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Status {
    Fine = 0,
    /// A wrong solution, a stored answer that differs, or a test set that misses a mistake.
    CheckFailed = 1,
    /// Usage, input, an impossible request or a missing compiler.
    Trouble = 2,
}

impl Status {
    pub(super) fn of_check(passed: bool) -> Self {
        if passed { Self::Fine } else { Self::CheckFailed }
    }
}
