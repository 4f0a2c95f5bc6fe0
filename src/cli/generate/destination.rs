//! Where generated boards go: to the output and to each key, in sets if there are students.

use super::args::GenerateArgs;
use super::sets::Sets;
use crate::cli::output::{Audience, Output};
use crate::format::Entry;

pub(super) struct Destination {
    pub(super) output: Output,
    keys: Vec<Output>,
    sets: Option<Sets>,
    written: u64,
}

impl Destination {
    /// `count` is the boards in all.
    pub(super) fn open(
        args: &GenerateArgs,
        seed: u64,
        sets: Option<Sets>,
        count: u64,
    ) -> anyhow::Result<Self> {
        let audience = if sets.is_some() || !args.key.is_empty() {
            Audience::Students
        } else {
            Audience::Anyone
        };
        let (mut output, keys) =
            Output::open_with_keys(&args.output, args.recipe(seed), audience, &args.key)?;
        output.for_generated(args.is_graded() || args.shuffle);
        for output in keys.iter().chain([&output]) {
            output.check_count(count)?;
            args.roster.iter().try_for_each(|roster| output.spare(roster, "the roster"))?;
        }
        Ok(Self { output, keys, sets, written: 0 })
    }

    /// Whether boards may go straight to the output, in bulk.
    pub(super) fn is_plain(&self) -> bool {
        self.keys.is_empty() && self.sets.is_none()
    }

    pub(super) fn write(&mut self, mut entry: Entry) -> anyhow::Result<()> {
        if let Some(sets) = &self.sets {
            sets.assign(&mut entry, self.written)?;
        }
        self.written += 1;
        self.keys.iter_mut().try_for_each(|key| key.write(entry.clone()))?;
        self.output.write(entry)
    }

    /// The keys go first, since what has gone to standard output cannot be taken back.
    pub(super) fn finish(self) -> anyhow::Result<()> {
        Output::finish_together(self.keys.into_iter().chain([self.output]).collect())
    }
}
