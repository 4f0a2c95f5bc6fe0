//! A corpus on its way to being written: built, added to for the user's solutions, and cut down.

use anyhow::bail;
use snlgen::Case;
use snlgen::internal::format::Entry;
use snlgen::internal::harness::{CorpusSpec, Selection, select};
use snlgen::internal::text::runs;

use super::against::{Test, Trial, Trials};
use crate::console;

pub(crate) struct Draft {
    spec: CorpusSpec,
    /// The built boards, best first, then the kept ones, then those found for solutions. The solutions
    /// know them by these indices.
    entries: Vec<(Entry, Origin)>,
    /// The indices of those that are to be written.
    chosen: Vec<usize>,
    trials: Trials,
}

#[derive(Clone, Copy, PartialEq)]
enum Origin {
    Built,
    /// A built board that the user also added, or edited. It stays in its place, whatever the count.
    Pinned,
    /// It comes on top of the count.
    Kept,
    /// It was found for a solution, and is within the count.
    Found,
}

impl Draft {
    pub(crate) fn new(
        spec: CorpusSpec,
        count: Option<usize>,
        kept: Vec<Entry>,
        trials: Trials,
    ) -> Self {
        let mut cases = spec.best_first();
        spec.top_up(&mut cases, count.unwrap_or(0));
        let built = cases.into_iter().map(|case| Entry::built(case.board, case.name, case.why));
        let mut entries = Vec::from_iter(built.map(|entry| (entry, Origin::Built)));
        for entry in kept {
            let twin = entries.iter_mut().find(|(other, origin)| {
                other.board == entry.board && (*origin == Origin::Built || *other == entry)
            });
            match twin {
                // The built record says more than a bare board does.
                Some((_, origin @ Origin::Built)) if entry.is_bare() => *origin = Origin::Pinned,
                Some(twin @ (_, Origin::Built)) => *twin = (entry, Origin::Pinned),
                // The same record was kept already.
                Some(_) => {}
                None => entries.push((entry, Origin::Kept)),
            }
        }
        Self { spec, chosen: (0..entries.len()).collect(), entries, trials }
    }

    pub(crate) fn len(&self) -> usize {
        self.chosen.len()
    }

    pub(crate) fn kept(&self) -> usize {
        self.indices(&[Origin::Pinned, Origin::Kept]).len()
    }

    fn indices(&self, origins: &[Origin]) -> Vec<usize> {
        (0..self.entries.len()).filter(|&index| origins.contains(&self.entries[index].1)).collect()
    }

    /// Tries each solution on the boards, and adds a board for each that passes them all. If the next
    /// build `will_keep` those, they count as kept already, so that it gives the same corpus.
    pub(crate) fn add_boards_for_solutions(&mut self, will_keep: bool) -> anyhow::Result<()> {
        self.run_solutions(0)?;
        self.trials.search(self.spec.site, &[], self.spec.search_seed());
        let before = self.entries.len();
        let origin = if will_keep { Origin::Kept } else { Origin::Found };
        for find in self.trials.found_boards() {
            let is_free = |case: &Case| {
                self.entries.iter().all(|(it, _)| it.name.as_ref() != Some(&case.name))
            };
            let case =
                (1..).map(|number| find.case(number)).find(is_free).expect("numbers never end");
            self.chosen.push(self.entries.len());
            self.entries.push((Entry::named(case.board, case.name, case.why), origin));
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
        if self.trials.all.iter().all(|trial| trial.solution.is_ok()) {
            self.trials.run(&Vec::from_iter(self.entries[first..].iter().map(test)));
        }
        for Trial { name, solution, .. } in &self.trials.all {
            if let Err(error) = solution {
                bail!("mend {name} or leave it out: {error:#}");
            }
        }
        Ok(())
    }

    /// Leaves the `count` boards that expose the most, beside the kept ones. Says what only the others
    /// expose.
    pub(crate) fn cut_down(&mut self, count: Option<usize>) {
        let (kept, others) = (
            self.indices(&[Origin::Pinned, Origin::Kept]),
            self.indices(&[Origin::Built, Origin::Pinned, Origin::Found]),
        );
        let Some(count) = count.filter(|&count| count < others.len()) else { return };
        let tests = self.entries.iter().enumerate();
        let tests = tests.map(|(index, (entry, _))| (&entry.board, self.trials.failing(index)));
        let Selection { chosen, known_mistakes, missed, partly_missed } =
            select(tests, &others, count, &kept, self.spec.site);
        console::note(format_args!(
            "Chose {} of {} boards. These expose {} of {known_mistakes} known mistakes. The others \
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
        let result = |trial: &Trial| {
            let failed = (1..).zip(&self.chosen).filter(|&(_, &index)| trial.fails(index));
            match Vec::from_iter(failed)[..] {
                [] => trial.without_a_failure(self.spec.site),
                [(number, &index)] if self.entries[index].0.name.is_some() => {
                    let name = self.entries[index].0.name.as_deref().unwrap_or_default();
                    format!("{number} ({})", snlgen::internal::text::printable(name))
                }
                ref failed => runs(failed.iter().map(|&(number, _)| number)),
            }
        };
        if !self.trials.all.is_empty() {
            console::note(self.trials.table("Fails on these boards", result).trim_end());
        }
        self.chosen.iter().map(|&index| self.entries[index].0.clone()).collect()
    }
}
