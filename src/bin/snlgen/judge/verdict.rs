//! The one word that sums up a solution.

use serde::{Serialize, Serializer};
use snlgen::internal::harness::{Fault, SearchResult};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Verdict {
    Accepted,
    WrongAnswer,
    RuntimeError,
    TimeLimit,
    MemoryLimit,
    CompileError,
    /// An error that is no fault of the solution, such as a missing compiler.
    NotJudged,
}

impl Verdict {
    pub(crate) fn of(result: &SearchResult) -> Self {
        result.failure.as_ref().map_or(Self::Accepted, |failure| failure.reply.fault().into())
    }

    /// Programs rely on these names, so they never change.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Accepted => "accepted",
            Self::WrongAnswer => "wrong-answer",
            Self::RuntimeError => "runtime-error",
            Self::TimeLimit => "time-limit",
            Self::MemoryLimit => "memory-limit",
            Self::CompileError => "compile-error",
            Self::NotJudged => "not-judged",
        }
    }
}

impl From<Fault> for Verdict {
    fn from(fault: Fault) -> Self {
        match fault {
            Fault::WrongAnswer => Self::WrongAnswer,
            Fault::Crash | Fault::OutputLimit => Self::RuntimeError,
            Fault::TimeLimit => Self::TimeLimit,
            Fault::MemoryLimit => Self::MemoryLimit,
        }
    }
}

impl Serialize for Verdict {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}
