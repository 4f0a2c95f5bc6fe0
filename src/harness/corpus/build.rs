//! Making a corpus: small boards for the known mistakes, and extremes for the unknown ones.

use std::iter;

use super::{Case, contest, extremes, new_case, races};
use crate::board::{Board, MAX_SIZE, MIN_SIZE};
use crate::generate::Sampler;
use crate::harness::boards::{self, of_size, race, thicket};
use crate::harness::mistakes::catalogue::{MISTAKES, Mistake};
use crate::harness::shrink::shrink;
use crate::site::Site;
use crate::solve::min_rolls;

const BOARDS: usize = 100;
const BOARDS_FOR_A_SITE: usize = 30;
/// A *witness* is a board that exposes a mistake. The search for witnesses draws `WITNESS_BUDGET /
/// size³` boards of each size, up to a cap.
const WITNESS_BUDGET: usize = 800_000;
const SITE_POOL: usize = 4_000;

/// Which corpus to make.
#[derive(Clone, Copy)]
pub struct CorpusSpec {
    pub site: Option<Site>,
    /// Without one, it is the public corpus, which is compiled in.
    pub seed: Option<u64>,
}

impl CorpusSpec {
    /// The `why` of a random race. The command must recognise it, and the public corpus may have no
    /// example.
    pub const RACE: &str = "Several routes reach the goal, and one is the shortest.";

    /// The corpus, smallest board first.
    pub fn best_first(self) -> Vec<Case> {
        if self.seed.is_some() { self.build() } else { super::corpus_for(self.site).to_vec() }
    }

    pub(super) fn build(self) -> Vec<Case> {
        let mut sampler = self.sampler(0);
        let mut pool = self.pool(sampler.seed());
        let mut cases = match self.site {
            None => [extremes::cases(&mut sampler), races::cases(&mut sampler)].concat(),
            Some(_) => contest::extremes(&pool),
        };
        if self.seed.is_some() {
            // A last resort, so that a private corpus exposes all that the public one does.
            pool.extend(super::corpus_for(self.site).iter().map(|case| case.board.clone()));
        }
        self.add_witnesses(&mut cases, &pool);
        self.top_up(&mut cases, if self.site.is_some() { BOARDS_FOR_A_SITE } else { BOARDS });
        super::sort_cases(&mut cases);
        cases
    }

    /// Adds random boards until there are `count` cases.
    pub fn top_up(self, cases: &mut Vec<Case>, count: usize) {
        let mut random = self.random_cases();
        while cases.len() < count {
            cases.extend(random.find(|new| cases.iter().all(|case| case.board != new.board)));
        }
    }

    /// The seed of further boards, to try on a solution that passes the corpus.
    pub fn search_seed(self) -> u64 {
        self.sampler(2).seed()
    }

    /// The second word of the key keeps `--seed 0` apart from no seed.
    fn sampler(self, stream: u64) -> Sampler {
        Sampler::new([self.seed.unwrap_or(0), self.seed.is_some().into(), 1, u64::MAX], stream)
    }

    /// The boards to look among for witnesses, smallest first.
    fn pool(self, seed: u64) -> Vec<Board> {
        let sample =
            |size: usize| of_size(size, seed).take((WITNESS_BUDGET / size.pow(3)).min(8_000));
        match self.site {
            None => (MIN_SIZE..=MAX_SIZE).flat_map(sample).collect(),
            Some(site) => boards::contest::boards(site, seed).take(SITE_POOL).collect(),
        }
    }

    /// A mistake's commonest form gets a board of the smallest size found, which a person can follow
    /// by hand. For its other forms, any board will do.
    fn add_witnesses(self, cases: &mut Vec<Case>, pool: &[Board]) {
        let commonest = |mistake| Some((mistake, self.witness(mistake, 0, pool)?));
        let mut witnesses = Vec::from_iter(MISTAKES.iter().filter_map(commonest));
        witnesses.sort_by_key(|(_, witness)| witness.size_then_jumps());
        for (mistake, witness) in witnesses {
            let mut as_small =
                cases.iter().filter(|case| case.board.size() <= witness.board.size());
            if !as_small.any(|case| mistake.forms[0].fails_on(&case.board)) {
                cases.push(witness);
            }
        }
        for mistake in MISTAKES {
            for (index, form) in mistake.forms.iter().enumerate().skip(1) {
                if !cases.iter().any(|case| form.fails_on(&case.board)) {
                    cases.extend(self.witness(mistake, index, pool));
                }
            }
        }
    }

    /// The first board of the pool on which one form of a mistake fails, shrunk.
    fn witness(self, mistake: &Mistake, form: usize, pool: &[Board]) -> Option<Case> {
        let fails = |board: &Board| {
            boards::is_allowed(self.site, board) && mistake.forms[form].fails_on(board)
        };
        let board = shrink(pool.iter().find(|board| fails(board))?, fails);
        let variant = if form == 0 { String::new() } else { format!("-variant-{form}") };
        Some(new_case(format!("{}{variant}", mistake.name), mistake.wrong, board))
    }

    /// Endless cases of the kinds that most often expose a mistake that nobody listed.
    fn random_cases(self) -> Box<dyn Iterator<Item = Case>> {
        let mut sampler = self.sampler(1);
        if let Some(site) = self.site {
            let why = "One of the boards that the judge generates for this site.";
            let boards = boards::contest::boards(site, sampler.seed()).zip(1..);
            return Box::new(
                boards.map(move |(board, number)| {
                    new_case(format!("generated-{number}"), why, board)
                }),
            );
        }
        Box::new((1..).map(move |number: usize| {
            let size = sampler.between(MAX_SIZE - 3, MAX_SIZE);
            if number.is_multiple_of(6) {
                let board =
                    race::build(size, &race::RacePlan::random(size, &mut sampler), &mut sampler);
                return new_case(format!("race-{number}"), Self::RACE, board);
            }
            let cuts = sampler.between(3 * size, 10 * size);
            let mut thickets = iter::repeat_with(|| thicket::build(size, cuts, &mut sampler));
            let board = thickets.find(|board| min_rolls(board).is_some()).expect("they never end");
            let why = "Random jumps all over, with the easy ways through cut off.";
            new_case(format!("thicket-{number}"), why, board)
        }))
    }
}
