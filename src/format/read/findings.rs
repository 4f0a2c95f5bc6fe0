//! The findings of one scan, in the order of the text.

use super::Options;
use super::candidate::{Finding, Weight};
use super::jumps::JumpList;
use crate::format::Notation;

#[derive(Default)]
pub(super) struct Findings {
    pub(super) list: Vec<Finding>,
    pub(super) options: Options,
    /// Ladders that wait for their snakes, or the reverse.
    waiting: Option<JumpList>,
}

impl Findings {
    pub(super) fn new(options: Options) -> Self {
        Self { options, ..Self::default() }
    }

    /// What `--from` leaves out is named, and not read.
    pub(super) fn add(&mut self, mut finding: Finding, notation: Notation) {
        if finding.weight > Weight::Code {
            self.flush();
        }
        if let Some(from) = self.options.from.filter(|from| from.notation() != Some(notation)) {
            let message = format!("--from {} leaves this out", from.name());
            finding = Finding::fault(finding.extent, finding.weight.min(Weight::Unsure), message);
        }
        self.list.push(finding);
    }

    pub(super) fn add_jumps(&mut self, list: JumpList) {
        match &mut self.waiting {
            Some(waiting) if waiting.is_completed_by(&list) => waiting.append(list),
            _ => {
                self.flush();
                self.waiting = Some(list);
            }
        }
    }

    pub(super) fn flush(&mut self) {
        if let Some(list) = self.waiting.take() {
            self.add(list.finish(self.options), Notation::Jumps);
        }
    }
}
