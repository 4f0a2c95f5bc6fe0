//! Making a corpus: the public one, a private one, or a contest site's.

use std::collections::HashSet;

use super::recipe::{CHOSEN, Recipe};
use super::{Case, contest, corpus, corpus_for, new_case};
use crate::generate::Sampler;
use crate::harness::boards;
use crate::harness::mistakes::WrongSolver;
use crate::harness::mistakes::catalogue::MISTAKES;
use crate::site::Site;

const BOARDS_FOR_A_SITE: usize = 30;

/// Which corpus to make.
#[derive(Clone, Copy)]
pub struct CorpusSpec {
    pub site: Option<Site>,
    /// Without one, it is the public corpus, which is compiled in.
    pub seed: Option<u64>,
}

impl CorpusSpec {
    /// The corpus, with the boards that expose the most wrong solvers first. A site's boards were not
    /// chosen by solvers, so its smallest come first.
    pub fn best_first(self) -> Vec<Case> {
        if self.seed.is_some() {
            return self.build();
        }
        let mut cases = corpus_for(self.site).to_vec();
        if self.site.is_none() {
            cases.sort_by_cached_key(|case| CHOSEN.lines().position(|name| name == case.name));
        }
        cases
    }

    pub(super) fn build(self) -> Vec<Case> {
        let Some(site) = self.site else { return self.of_recipes() };
        let public = if self.seed.is_some() { corpus_for(self.site) } else { &[] };
        let mut cases = contest::cases(site, self.sampler(0).seed(), public);
        self.top_up(&mut cases, BOARDS_FOR_A_SITE);
        cases.sort_by_key(Case::size_then_jumps);
        cases
    }

    fn of_recipes(self) -> Vec<Case> {
        let mut cases = Vec::from_iter(Recipe::chosen().map(|recipe| recipe.case(self.seed)));
        if self.seed.is_some() {
            fall_back_on_public_boards(&mut cases);
        }
        // Two small recipes may give the same board.
        let (count, mut seen) = (cases.len(), HashSet::new());
        cases.retain(|case| seen.insert(case.board.clone()));
        self.top_up(&mut cases, count);
        cases
    }

    /// Adds further boards until there are `count` cases.
    pub fn top_up(self, cases: &mut Vec<Case>, count: usize) {
        let mut further = self.further_cases();
        while cases.len() < count {
            let is_new =
                |new: &Case| cases.iter().all(|it| it.board != new.board && it.name != new.name);
            cases.push(further.find(is_new).expect("the pool is larger than any corpus"));
        }
    }

    fn further_cases(self) -> Box<dyn Iterator<Item = Case>> {
        let Some(site) = self.site else {
            return Box::new(Recipe::pool().map(move |recipe| recipe.case(self.seed)));
        };
        let why = "One of the boards that the judge generates for this site.";
        let boards = boards::contest::boards(site, self.sampler(1).seed()).zip(1..);
        Box::new(
            boards.map(move |(board, number)| new_case(format!("generated-{number}"), why, board)),
        )
    }

    /// The seed of further boards, to try on a solution that passes the corpus.
    pub fn search_seed(self) -> u64 {
        self.sampler(2).seed()
    }

    /// The second word of the key keeps `--seed 0` apart from no seed.
    fn sampler(self, stream: u64) -> Sampler {
        Sampler::new([self.seed.unwrap_or(0), self.seed.is_some().into(), 1, u64::MAX], stream)
    }
}

/// Where a private corpus would miss a form of a known mistake, one recipe gives its public board
/// instead. So it exposes all that the public corpus does.
fn fall_back_on_public_boards(cases: &mut [Case]) {
    let exposing = |form: &WrongSolver, cases: &'_ [Case]| {
        cases.iter().position(|case| form.fails_on(&case.board))
    };
    let forms = MISTAKES.iter().flat_map(|mistake| mistake.forms);
    while let Some(form) = forms.clone().find(|form| exposing(form, cases).is_none()) {
        let public = &corpus()[exposing(form, corpus()).expect("a test finds each form")];
        let own = cases.iter_mut().find(|case| case.name == public.name);
        *own.expect("a test holds the corpus to its recipes") = public.clone();
    }
}
