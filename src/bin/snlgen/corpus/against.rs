//! `--against`: which tests each of the user's solutions fails, and a board for each that fails none.

use std::time::Duration;

use snlgen::internal::Site;
use snlgen::internal::harness::{Budget, FoundBoard, Search, faults_on_each, new_case};
use snlgen::{Board, Case};
use unicode_width::UnicodeWidthStr;

use crate::console::Progress;
use crate::judge::{JudgeError, Limits, Runner, Solution, Verdict, headline};
use crate::parallel;

/// How many boards to try on a solution that fails no test. These are counts and not times, so that the
/// same solution gets the same board.
struct Effort {
    to_find: usize,
    /// By `Runner::cost`, in which a run of a program counts as 100 boards.
    to_shrink: usize,
}

const FOR_A_FUNCTION: Effort = Effort { to_find: 20_000, to_shrink: 20_000 };
/// A whole program starts afresh for each board, which takes some fifty times as long.
const FOR_A_PROGRAM: Effort = Effort { to_find: 500, to_shrink: 100_000 };

/// A board that the search found, and the names of the solutions that it was found for.
pub(crate) struct Find {
    pub(super) board: Board,
    pub(super) solutions: Vec<String>,
}

impl Find {
    pub(super) fn case(&self, number: usize) -> Case {
        let why = format!("{} fails on this board.", self.solutions[0]);
        new_case(format!("against-{number}"), why, self.board.clone())
    }
}

/// What a solution passes or fails as a whole: a test file, or one board of a list.
pub(crate) struct Test {
    pub(crate) name: String,
    pub(crate) boards: Vec<Board>,
    /// The file's own bytes, if it is fit to give to a program.
    pub(crate) file: Option<Vec<u8>>,
}

pub(crate) struct Trials {
    pub(crate) all: Vec<Trial>,
    pub(crate) limits: Limits,
    pub(crate) jobs: usize,
}

/// One of the user's solutions, and how it has done.
pub(crate) struct Trial {
    /// Its file or its command, as messages name it.
    pub(crate) name: String,
    /// An error if it could not be built, or could not be run to the end.
    pub(crate) solution: anyhow::Result<Solution>,
    /// Its verdict on each test so far.
    pub(super) verdicts: Vec<Verdict>,
    /// The result of the search, which is only for a solution that fails no test.
    pub(super) found: Option<FoundBoard>,
}

impl Trials {
    /// Runs each solution on these tests, which are numbered on from any earlier ones.
    pub(crate) fn run(&mut self, tests: &[Test]) {
        self.for_each(|runner, verdicts, _, progress| {
            for test in tests {
                verdicts.push(test.verdict(runner)?);
                progress.advance(test.boards.len() as u64);
            }
            Ok(())
        });
    }

    /// For each solution that has failed no test, looks for a board that it fails, and shrinks it.
    pub(crate) fn search(&mut self, site: Option<Site>, first_boards: &[Board], seed: u64) {
        self.for_each(|runner, verdicts, found, progress| {
            if verdicts.iter().all(|&verdict| verdict == Verdict::Accepted) {
                let Effort { to_find, to_shrink } = effort(runner.solution());
                let search = Search {
                    site,
                    fixed_boards: first_boards.to_vec(),
                    seed,
                    max_boards: first_boards.len() + to_find,
                    generate_time: Duration::MAX,
                    shrink_budget: Budget::Cost(to_shrink),
                    explain_budget: Budget::Cost(0),
                };
                *found = Some(search.find_board(runner, || progress.advance(1))?);
            }
            Ok(())
        });
    }

    fn for_each(
        &mut self,
        work: impl Fn(
            &mut Runner,
            &mut Vec<Verdict>,
            &mut Option<FoundBoard>,
            &Progress,
        ) -> Result<(), JudgeError>
        + Sync,
    ) {
        let (limits, progress) = (self.limits, Progress::new(None, true));
        let work = |Trial { solution, verdicts, found, .. }: &mut Trial| {
            let Ok(built) = solution else { return };
            let result = work(&mut Runner::new(built, limits, 1), verdicts, found, &progress);
            if let Err(error) = result {
                (*solution, *verdicts) = (Err(error.into()), Vec::new());
            }
        };
        parallel::in_order(self.jobs, self.all.iter_mut(), work, |done| done.for_each(drop));
    }

    /// The indices of the solutions that fail a test.
    pub(crate) fn failing(&self, test: usize) -> Vec<usize> {
        (0..self.all.len()).filter(|&index| self.all[index].fails(test)).collect()
    }

    /// Each board that the search found, once.
    pub(crate) fn found_boards(&self) -> Vec<Find> {
        let mut found = indexmap::IndexMap::<&Board, Vec<String>>::new();
        for trial in &self.all {
            if let Some(FoundBoard::Found(board)) = &trial.found {
                found.entry(board).or_default().push(trial.name.clone());
            }
        }
        found
            .into_iter()
            .map(|(board, solutions)| Find { board: board.clone(), solutions })
            .collect()
    }

    /// A row for each solution. `result` gives what follows its name, in one or more lines.
    pub(crate) fn table(&self, heading: &str, result: impl Fn(&Trial) -> String) -> String {
        let rows = self.all.iter().map(|trial| (trial.name.as_str(), result(trial)));
        let rows = Vec::from_iter([("Solution", heading.to_owned())].into_iter().chain(rows));
        let width = rows.iter().map(|(name, _)| name.width()).max().unwrap_or(0) + 2;
        let row = |(name, result): (&str, String)| {
            let result = result.replace('\n', &format!("\n{:width$}", ""));
            format!("{name}{}{result}\n", " ".repeat(width - name.width()))
        };
        rows.into_iter().map(row).collect()
    }
}

fn effort(solution: &Solution) -> Effort {
    if solution.is_program() { FOR_A_PROGRAM } else { FOR_A_FUNCTION }
}

impl Test {
    fn verdict(&self, runner: &mut Runner) -> Result<Verdict, JudgeError> {
        let faults = match self.file.as_ref().and_then(|file| runner.run_file(file, &self.boards)) {
            Some(faults) => faults?,
            None => faults_on_each(runner, &self.boards)?,
        };
        Ok(faults.first().map_or(Verdict::Accepted, |&fault| fault.into()))
    }
}

impl Trial {
    pub(crate) fn new(name: String, solution: anyhow::Result<Solution>) -> Self {
        Self { name, solution, verdicts: Vec::new(), found: None }
    }

    pub(crate) fn fails(&self, test: usize) -> bool {
        self.verdicts.get(test).is_some_and(|&verdict| verdict != Verdict::Accepted)
    }

    /// Whether it fails no test, though the search has shown it to be wrong.
    pub(super) fn gets_through(&self) -> bool {
        matches!(self.found, Some(FoundBoard::Found(_) | FoundBoard::Flaky))
    }

    /// The verdict on a solution that did not run, and the reason.
    pub(super) fn obstacle(&self) -> Option<(Verdict, String)> {
        let error = self.solution.as_ref().err()?;
        Some(match error.downcast_ref() {
            Some(JudgeError::Compile(diagnostics)) => {
                (Verdict::CompileError, headline(diagnostics))
            }
            _ => (Verdict::NotJudged, format!("{error:#}")),
        })
    }

    /// What a table says of a solution that fails none of the tests.
    pub(crate) fn without_a_failure(&self, site: Option<Site>) -> String {
        match (&self.found, &self.solution) {
            (Some(FoundBoard::Nothing), Ok(solution)) => {
                let there = site.map_or(String::new(), |site| format!(" on {site}"));
                format!(
                    "none, and it passed {} more; it may be right{there}",
                    effort(solution).to_find
                )
            }
            (Some(FoundBoard::Flaky), _) => {
                "none; the search ended at a failure that did not repeat in a fresh process"
                    .to_owned()
            }
            _ => "none of those chosen; ask for more boards".to_owned(),
        }
    }
}
