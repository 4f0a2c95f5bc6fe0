//! A corpus on its way to being written: built, added to for the user's solutions, and cut down.

use anyhow::bail;
use snlgen::internal::format::Entry;
use snlgen::internal::harness::{CorpusSpec, Selection, select};
use snlgen::internal::text::{boards, runs};

use super::against::{Submission, Submissions, Test};
use crate::console;

pub(crate) struct Draft {
    spec: CorpusSpec,
    /// The built boards, best first, then the kept ones, then those found for solutions. The solutions
    /// know them by these indices.
    entries: Vec<(Entry, Origin)>,
    /// The indices of those that are to be written.
    chosen: Vec<usize>,
    submissions: Submissions,
}

#[derive(Clone, Copy, PartialEq)]
enum Origin {
    Built,
    /// A built board that the user has given a field of their own. It stays in its place.
    Annotated,
    Kept,
    Found,
}

impl Draft {
    pub(crate) fn new(
        spec: CorpusSpec,
        count: Option<usize>,
        kept: Vec<Entry>,
        submissions: Submissions,
    ) -> Self {
        let mut cases = spec.best_first();
        spec.top_up(&mut cases, count.unwrap_or(0));
        let built = cases.into_iter().map(|case| Entry::built(case.board, case.name, case.why));
        let mut entries = Vec::from_iter(built.map(|entry| (entry, Origin::Built)));
        let has_kept = !kept.is_empty();
        for entry in kept {
            let is_bare = entry.lost_field(false).is_none();
            let twin = entries.iter_mut().find(|(other, origin)| {
                other.board == entry.board && (*origin == Origin::Built || *other == entry)
            });
            match twin {
                Some((_, origin @ Origin::Built)) if is_bare => *origin = Origin::Annotated,
                Some(twin @ (_, Origin::Built)) => *twin = (entry, Origin::Annotated),
                Some(_) => {}
                None => entries.push((entry, Origin::Kept)),
            }
        }
        let draft = Self { spec, chosen: (0..entries.len()).collect(), entries, submissions };
        if has_kept {
            console::note(format_args!("Carried over {}.", boards(draft.kept() as u64)));
        }
        draft
    }

    pub(crate) fn len(&self) -> usize {
        self.chosen.len()
    }

    pub(crate) fn kept(&self) -> usize {
        self.indices(&[Origin::Annotated, Origin::Kept]).len()
    }

    fn indices(&self, origins: &[Origin]) -> Vec<usize> {
        (0..self.entries.len()).filter(|&index| origins.contains(&self.entries[index].1)).collect()
    }

    /// Tries each solution on the boards, and adds a board for each that passes them all.
    pub(crate) fn add_boards_for_solutions(&mut self) -> anyhow::Result<()> {
        self.run_solutions(0)?;
        self.submissions.search(self.spec.site, &[], self.spec.search_seed());
        let before = self.entries.len();
        for (board, solutions) in self.submissions.found_boards() {
            let is_free =
                |name: &String| self.entries.iter().all(|(it, _)| it.name.as_ref() != Some(name));
            let name = (1..).map(|number| format!("against-{number}")).find(is_free);
            let why = format!("{} fails on this board.", solutions[0]);
            self.chosen.push(self.entries.len());
            self.entries
                .push((Entry::named(board.clone(), name.unwrap_or_default(), why), Origin::Found));
        }
        self.run_solutions(before)
    }

    /// Runs them on the entries from `first` on. It fails if any solution cannot be run.
    fn run_solutions(&mut self, first: usize) -> anyhow::Result<()> {
        let test = |(entry, _): &(Entry, Origin)| Test {
            name: String::new(),
            boards: vec![entry.board.clone()],
            file: None,
        };
        if self.submissions.all.iter().all(|submission| submission.solution.is_ok()) {
            self.submissions.run(&Vec::from_iter(self.entries[first..].iter().map(test)));
        }
        for Submission { name, solution, .. } in &self.submissions.all {
            if let Err(error) = solution {
                bail!("mend {name} or leave it out of --against: {error:#}");
            }
        }
        Ok(())
    }

    /// Leaves the `count` boards that expose the most, beside the kept ones. Says what only the others
    /// expose.
    pub(crate) fn cut_down(&mut self, count: Option<usize>) {
        let (kept, others) = (
            self.indices(&[Origin::Annotated, Origin::Kept]),
            self.indices(&[Origin::Built, Origin::Found]),
        );
        let Some(count) = count.filter(|&count| count < others.len()) else { return };
        let tests = self.entries.iter().enumerate();
        let tests =
            tests.map(|(index, (entry, _))| (&entry.board, self.submissions.failing(index)));
        let Selection { chosen, known_mistakes, missed, partly_missed } =
            select(tests, &kept, count, self.spec.site);
        console::note(format_args!(
            "Kept {} of {} boards. These expose {} of {known_mistakes} known mistakes. The others \
             also aim at mistakes that nobody listed.",
            chosen.len(),
            self.len(),
            known_mistakes - missed.len()
        ));
        for (heading, names) in
            [("Not exposed", missed), ("Rarer forms not exposed", partly_missed)]
        {
            if !names.is_empty() {
                console::note(format_args!("{heading}: {}", names.join(", ")));
            }
        }
        self.chosen = chosen;
    }

    /// The built boards, smallest first, and then the others in the order that they were added. So a
    /// rebuild moves no line. It shows which of them each solution fails.
    pub(crate) fn finish(mut self) -> Vec<Entry> {
        self.chosen.sort_by_key(|&index| match &self.entries[index] {
            (_, Origin::Kept | Origin::Found) => (usize::MAX, 0, index),
            (entry, _) => (entry.board.size(), entry.board.jumps().count(), index),
        });
        let result = |submission: &Submission| {
            let failed = (1..).zip(&self.chosen).filter(|&(_, &index)| submission.fails(index));
            match Vec::from_iter(failed)[..] {
                [] => submission.without_a_failure(self.spec.site),
                [(number, &index)] if self.entries[index].0.name.is_some() => {
                    let name = self.entries[index].0.name.as_deref().unwrap_or_default();
                    format!("{number} ({})", snlgen::internal::text::printable(name))
                }
                ref failed => runs(failed.iter().map(|&(number, _)| number)),
            }
        };
        if !self.submissions.all.is_empty() {
            console::note(self.submissions.table("Fails on these boards", result).trim_end());
        }
        self.chosen.iter().map(|&index| self.entries[index].0.clone()).collect()
    }
}
