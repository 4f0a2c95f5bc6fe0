//! Which known mistakes a test set exposes.

use std::collections::BTreeSet;

use super::cover::{Bug, Bugs, cover};
use super::{Case, corpus_for};
use crate::board::Board;
use crate::harness::mistakes::WrongSolver;
use crate::harness::mistakes::catalogue::{MISTAKES, Mistake};
use crate::site::Site;
use crate::solve::{answer_number, min_rolls};

/// A mistake that test sets are graded by.
#[derive(Clone, Copy)]
pub struct Criterion {
    pub mistake: &'static Mistake,
    /// The index of the form that a board must expose.
    form: usize,
}

impl Criterion {
    /// Each mistake, in the commonest form that this site's corpus exposes, if it exposes any.
    /// Without a site, that is every mistake in its first form.
    pub(crate) fn all(site: Option<Site>) -> Vec<Self> {
        let is_exposed =
            |form: &WrongSolver| corpus_for(site).iter().any(|case| form.fails_on(&case.board));
        let criterion = |mistake: &'static Mistake| {
            Some(Self { mistake, form: mistake.forms.iter().position(is_exposed)? })
        };
        MISTAKES.iter().filter_map(criterion).collect()
    }

    fn is_exposed_by(self, board: &Board) -> bool {
        self.mistake.forms[self.form].fails_on(board)
    }

    /// The forms of this mistake that a board exposes.
    pub(super) fn bugs(self, board: &Board) -> impl Iterator<Item = Bug> {
        let (name, forms) = (self.mistake.name, self.mistake.forms.iter().enumerate());
        forms.filter(|(_, form)| form.fails_on(board)).map(move |(index, _)| {
            if index == self.form { Bug::Mistake(name) } else { Bug::RarerForm(name, index) }
        })
    }
}

/// The grade of the boards seen so far.
pub struct Grade {
    pub site: Option<Site>,
    pub boards: u64,
    pub sizes: BTreeSet<i64>,
    pub answers: BTreeSet<i64>,
    pub exposed: Vec<Criterion>,
    pub missed: Vec<Criterion>,
}

/// A case to add to a test set.
#[derive(Clone)]
pub struct Suggestion {
    pub case: Case,
    /// The names of all the missed mistakes that it exposes.
    pub exposes: Vec<&'static str>,
}

impl Grade {
    pub fn new(site: Option<Site>) -> Self {
        let (sizes, answers) = (BTreeSet::new(), BTreeSet::new());
        Self { site, boards: 0, sizes, answers, exposed: Vec::new(), missed: Criterion::all(site) }
    }

    pub fn add(&mut self, board: &Board) {
        self.boards += 1;
        self.sizes.insert(board.size() as i64);
        self.answers.insert(answer_number(min_rolls(board)));
        self.exposed.extend(self.missed.extract_if(.., |criterion| criterion.is_exposed_by(board)));
    }

    /// How many mistakes the test set is graded by.
    pub fn out_of(&self) -> usize {
        self.exposed.len() + self.missed.len()
    }

    /// The `first` cases, and then a few of the corpus that expose the rest of the missed mistakes.
    pub fn suggestions(&self, first: &[Case]) -> Vec<Suggestion> {
        let suggest = |case: &Case| {
            let exposed = self.missed.iter().filter(|it| it.is_exposed_by(&case.board));
            Suggestion { case: case.clone(), exposes: exposed.map(|it| it.mistake.name).collect() }
        };
        let all = Vec::from_iter(first.iter().chain(corpus_for(self.site)).map(suggest));
        let bugs = |it: &Suggestion| it.exposes.iter().copied().map(Bug::Mistake).collect();
        let given = Vec::from_iter(0..first.len());
        let chosen = cover(&Vec::<Bugs>::from_iter(all.iter().map(bugs)), &given);
        chosen.into_iter().map(|index| all[index].clone()).collect()
    }
}
