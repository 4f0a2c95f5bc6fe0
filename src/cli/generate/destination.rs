//! Where generated boards go: to the output and to each key, in sets if there are students.

use super::args::GenerateArgs;
use crate::cli::output::Output;
use crate::format::{Entry, Set};

pub(super) struct Destination {
    pub(super) output: Output,
    keys: Vec<Output>,
    /// The boards in each student's set.
    set_size: Option<u64>,
    written: u64,
}

impl Destination {
    /// `count` is the boards in a set, and `total` in all.
    pub(super) fn open(
        args: &GenerateArgs,
        seed: u64,
        count: u64,
        total: u64,
    ) -> anyhow::Result<Self> {
        let (mut output, keys) =
            Output::open_with_keys(&args.output, args.recipe(seed), &args.key)?;
        output.for_generated(args.is_graded() || args.shuffle);
        keys.iter().chain([&output]).try_for_each(|output| output.check_count(total))?;
        Ok(Self { output, keys, set_size: args.students.map(|_| count), written: 0 })
    }

    /// Whether boards may go straight to the output, in bulk.
    pub(super) fn is_plain(&self) -> bool {
        self.keys.is_empty() && self.set_size.is_none()
    }

    pub(super) fn write(&mut self, mut entry: Entry) -> anyhow::Result<()> {
        if let Some(size) = self.set_size {
            entry.set = Some(Set::Number(self.written / size + 1));
            entry.puzzle = Some(usize::try_from(self.written % size + 1)?);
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
