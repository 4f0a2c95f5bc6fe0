//! `corpus build --against`: the user's own wrong solutions, and the boards that each fails.

use std::collections::HashSet;
use std::path::PathBuf;

use anyhow::Context;
use unicode_width::UnicodeWidthStr;

use crate::board::Board;
use crate::cli::{console, input, parallel, solutions};
use crate::corpus::{Case, CorpusSpec};
use crate::judge::{JudgeError, Limits, Runner, Settings, Solution, Submission};
use crate::site::Site;
use crate::text::runs;
use crate::trial::expose::{FoundBoard, fails_each, find_failure};

/// The generated boards to try on a solution that passes the corpus.
const MAX_BOARDS: usize = 20_000;

pub(super) struct WrongSolutions(Vec<WrongSolution>);

struct WrongSolution {
    /// Its file, as messages name it.
    name: String,
    solution: Solution,
    fails_on: HashSet<Board>,
    /// Whether it failed a board, and then passed it when it was started afresh.
    is_unsteady: bool,
}

impl WrongSolutions {
    pub(super) fn list(paths: &[PathBuf]) -> anyhow::Result<Vec<Submission>> {
        if paths.is_empty() {
            return Ok(Vec::new());
        }
        let submissions = solutions::list(paths, &Settings::default(), |_| false)?;
        let (code, others): (Vec<_>, Vec<_>) = submissions.into_iter().partition(|it| it.is_code);
        others.iter().for_each(|other| solutions::pass_over(&other.path, "is no solution"));
        Ok(code)
    }

    pub(super) fn build(submissions: &[Submission]) -> anyhow::Result<Self> {
        let build = |submission: &Submission| {
            let name = input::name(&submission.path);
            let solution = solutions::build(submission, Settings::default(), Limits::DEFAULT);
            let solution = solution.with_context(|| cannot_run(&name))?;
            Ok(WrongSolution { name, solution, fails_on: HashSet::new(), is_unsteady: false })
        };
        submissions.iter().map(build).collect::<anyhow::Result<_>>().map(Self)
    }

    /// Tries each solution on the cases, and adds a case for each that passes them all.
    pub(super) fn extend(&mut self, cases: &mut Vec<Case>, spec: CorpusSpec) -> anyhow::Result<()> {
        let found = self.for_each(|wrong| {
            wrong.try_on(cases)?;
            if wrong.fails_on.is_empty() { wrong.hunt(spec) } else { Ok(None) }
        })?;
        let before = cases.len();
        for (wrong, board) in self.0.iter().zip(found) {
            if let Some(board) = board.filter(|new| cases.iter().all(|case| case.board != *new)) {
                let name = format!("against-{}", cases.len() - before + 1);
                cases.push(Case::new(name, format!("{} fails on this board.", wrong.name), board));
            }
        }
        self.for_each(|wrong| wrong.try_on(&cases[before..])).map(drop)
    }

    fn for_each<T: Send>(
        &mut self,
        work: impl Fn(&mut WrongSolution) -> Result<T, JudgeError> + Sync,
    ) -> anyhow::Result<Vec<T>> {
        let work = |wrong: &mut WrongSolution| work(wrong).with_context(|| cannot_run(&wrong.name));
        parallel::in_order(parallel::jobs(None), self.0.iter_mut(), work, |results| {
            results.collect()
        })
    }

    /// The indices of the solutions that fail on a board.
    pub(super) fn failing_on(&self, board: &Board) -> impl Iterator<Item = usize> {
        (0..self.0.len()).filter(move |&index| self.0[index].fails_on.contains(board))
    }

    /// Shows which of the cases, by their numbers in the output, each solution fails.
    pub(super) fn report(&self, cases: &[Case], site: Option<Site>) {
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

    fn hunt(&mut self, spec: CorpusSpec) -> Result<Option<Board>, JudgeError> {
        let boards = spec.further_boards().take(MAX_BOARDS);
        let found = find_failure(&mut self.runner(), boards, |board| spec.allows(board))?;
        self.is_unsteady = matches!(found, FoundBoard::Unsteady);
        Ok(if let FoundBoard::Found(board) = found { Some(board) } else { None })
    }

    fn failures(&self, cases: &[Case], site: Option<Site>) -> String {
        let failed = (1..).zip(cases).filter(|(_, case)| self.fails_on.contains(&case.board));
        match Vec::from_iter(failed).as_slice() {
            [] if !self.fails_on.is_empty() => "none of those kept; ask for more boards".to_owned(),
            [] if self.is_unsteady => {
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
