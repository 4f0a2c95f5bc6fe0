//! `corpus build --against`: the user's own wrong solutions, and the boards that each fails.

use std::collections::HashSet;
use std::time::Duration;

use anyhow::Context;
use snlgen::internal::Site;
use snlgen::internal::harness::{Budget, CorpusSpec, FoundBoard, Search, fails_each, new_case};
use snlgen::internal::text::runs;
use snlgen::{Board, Case};
use unicode_width::UnicodeWidthStr;

use crate::input::upload::SolutionFile;
use crate::judge::{JudgeError, Limits, Runner, Settings, Solution};
use crate::{console, input, parallel};

/// The generated boards to try on a solution that passes the corpus.
const MAX_BOARDS: usize = 20_000;
/// A count and not a time, so that the same solution gets the same board.
const SHRINK_BOARDS: usize = 10_000;

pub(crate) struct WrongSolutions(Vec<WrongSolution>);

struct WrongSolution {
    /// Its file, as messages name it.
    name: String,
    solution: Solution,
    fails_on: HashSet<Board>,
    /// Whether it failed a board, and then passed it when it was started afresh.
    is_flaky: bool,
}

impl WrongSolutions {
    pub(crate) fn build(files: &[SolutionFile]) -> anyhow::Result<Self> {
        let build = |file: &SolutionFile| {
            let name = input::name(&file.path);
            let solution = Solution::of_submission(file, Settings::default(), Limits::DEFAULT);
            let solution = solution.with_context(|| cannot_run(&name))?;
            Ok(WrongSolution { name, solution, fails_on: HashSet::new(), is_flaky: false })
        };
        files.iter().map(build).collect::<anyhow::Result<_>>().map(Self)
    }

    /// Tries each solution on the cases, and adds a case for each that passes them all.
    pub(crate) fn extend(&mut self, cases: &mut Vec<Case>, spec: CorpusSpec) -> anyhow::Result<()> {
        let found = self.for_each(|wrong| {
            wrong.try_on(cases)?;
            if wrong.fails_on.is_empty() { wrong.find_board(spec) } else { Ok(None) }
        })?;
        let before = cases.len();
        for (wrong, board) in self.0.iter().zip(found) {
            if let Some(board) = board.filter(|new| cases.iter().all(|case| case.board != *new)) {
                let name = format!("against-{}", cases.len() - before + 1);
                cases.push(new_case(name, format!("{} fails on this board.", wrong.name), board));
            }
        }
        self.for_each(|wrong| wrong.try_on(&cases[before..])).map(drop)
    }

    fn for_each<T: Send + 'static>(
        &mut self,
        work: impl Fn(&mut WrongSolution) -> Result<T, JudgeError> + Sync,
    ) -> anyhow::Result<Vec<T>> {
        let work = |wrong: &mut WrongSolution| work(wrong).with_context(|| cannot_run(&wrong.name));
        parallel::in_order(parallel::jobs(None), self.0.iter_mut(), work, |results| {
            results.collect()
        })
    }

    /// The indices of the solutions that fail on a board.
    pub(crate) fn failing_on(&self, board: &Board) -> impl Iterator<Item = usize> {
        (0..self.0.len()).filter(move |&index| self.0[index].fails_on.contains(board))
    }

    /// Shows which of the cases, by their numbers in the output, each solution fails.
    pub(crate) fn report(&self, cases: &[Case], site: Option<Site>) {
        let Some(width) = self.0.iter().map(|wrong| wrong.name.width()).max() else { return };
        let row = |name: &str, boards: &str| {
            let padding = " ".repeat(width.max("Solution".len()) - name.width());
            console::note(format_args!("{name}{padding}  {boards}"));
        };
        row("Solution", "Fails on these boards");
        self.0.iter().for_each(|wrong| row(&wrong.name, &wrong.failures(cases, site)));
    }
}

impl WrongSolution {
    fn runner(&self) -> Runner<'_> {
        Runner::new(&self.solution, Limits::DEFAULT, 1)
    }

    fn try_on(&mut self, cases: &[Case]) -> Result<(), JudgeError> {
        let fails = fails_each(&mut self.runner(), cases.iter().map(|case| &case.board))?;
        let failed = cases.iter().zip(fails).filter(|&(_, fails)| fails);
        self.fails_on.extend(failed.map(|(case, _)| case.board.clone()));
        Ok(())
    }

    fn find_board(&mut self, spec: CorpusSpec) -> Result<Option<Board>, JudgeError> {
        let search = Search {
            site: spec.site,
            fixed_boards: Vec::new(),
            seed: spec.search_seed(),
            max_boards: MAX_BOARDS,
            generate_time: Duration::MAX,
            shrink_budget: Budget::Boards(SHRINK_BOARDS),
            explain_time: Duration::ZERO,
        };
        let found = search.find_board(&mut self.runner())?;
        self.is_flaky = matches!(found, FoundBoard::Flaky);
        Ok(if let FoundBoard::Found(board) = found { Some(board) } else { None })
    }

    fn failures(&self, cases: &[Case], site: Option<Site>) -> String {
        let failed = (1..).zip(cases).filter(|(_, case)| self.fails_on.contains(&case.board));
        match Vec::from_iter(failed).as_slice() {
            [] if !self.fails_on.is_empty() => "none of those kept; ask for more boards".to_owned(),
            [] if self.is_flaky => {
                "none; the search ended at a failure that did not repeat in a fresh process"
                    .to_owned()
            }
            [] => {
                let there = site.map_or(String::new(), |site| format!(" on {site}"));
                format!("none, and it passed {MAX_BOARDS} more; it may be right{there}")
            }
            [(number, case)] => format!("{number} ({})", case.name),
            failed => runs(failed.iter().map(|&(number, _)| number)),
        }
    }
}

fn cannot_run(name: &str) -> String {
    format!(
        "mend {name} or leave it out of --against, which takes only functions that the judge can run"
    )
}
