//! Exit codes, as in `diff`.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Status {
    Success = 0,
    /// A wrong solution, a stored answer that differs, or a test set that misses a mistake.
    CheckFailed = 1,
    /// Usage, input, an impossible request or a missing compiler.
    Error = 2,
}

impl Status {
    pub(crate) fn of_check(passed: bool) -> Self {
        if passed { Self::Success } else { Self::CheckFailed }
    }
}
