//! Every wrong solver that the project has, and the boards on which each fails.

use std::collections::BTreeSet;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::process::Command;
use std::thread;

use snlgen::Board;
use snlgen::internal::answer_number;
use snlgen::internal::harness::MISTAKES;

use crate::wrong_solvers::{self, Solver};
use crate::{eighth, eleventh, fifth, fourth, ninth, seventh, sixth, tenth};

/// The folders that hold solvers in Python.
const IN_PYTHON: [&str; 3] = ["benches/blind/subtle", "benches/blind/hard", "tests/data/clever"];

/// A solver, named `GROUP/BUG`, and whether it fails on each board.
pub struct Failures {
    pub name: String,
    pub on: Vec<bool>,
}

impl Failures {
    pub fn group(&self) -> &str {
        self.name.split('/').next().unwrap_or_default()
    }
}

/// The solvers that the boards are chosen by.
pub fn known(boards: &[Board]) -> Vec<Failures> {
    let mut solvers = wrong_solvers::all();
    solvers.extend(named([
        ("fourth", fourth::SOLVERS),
        ("fifth", fifth::SOLVERS),
        ("sixth", sixth::SOLVERS),
        ("seventh", seventh::SOLVERS),
        ("eighth", eighth::SOLVERS),
        ("ninth", ninth::SOLVERS),
    ]));
    let mut all = in_rust(&solvers, boards);
    for mistake in MISTAKES {
        all.extend(mistake.form_tests().map(|fails| Failures {
            name: format!("catalogue/{}", mistake.name),
            on: boards.iter().map(fails).collect(),
        }));
    }
    all.extend(IN_PYTHON.into_iter().flat_map(|folder| in_python(folder, boards)));
    all
}

/// The solvers that only measure the result. Choosing by them would spoil the measure.
pub fn unseen(boards: &[Board]) -> Vec<Failures> {
    in_rust(&named([("tenth", tenth::SOLVERS), ("eleventh", eleventh::SOLVERS)]), boards)
}

fn named<const N: usize>(
    batches: [(&str, [(&str, tenth::Solver); 40]); N],
) -> Vec<(String, Solver)> {
    let mut all: Vec<(String, Solver)> = Vec::new();
    for (batch, solvers) in batches {
        all.extend(
            solvers.map(|(bug, solve)| (format!("{batch}/{bug}"), Box::new(solve) as Solver)),
        );
    }
    all
}

fn in_rust(solvers: &[(String, Solver)], boards: &[Board]) -> Vec<Failures> {
    let tests = tests(boards);
    // Some solvers fail by a panic, which is not worth printing.
    std::panic::set_hook(Box::new(|_| {}));
    let all = on_all_cores(solvers, |(name, solve)| {
        let fails = |(rows, answer): &Test| {
            catch_unwind(AssertUnwindSafe(|| i64::from(solve(rows)))).ok() != Some(*answer)
        };
        Failures { name: name.clone(), on: tests.iter().map(fails).collect() }
    });
    drop(std::panic::take_hook());
    all
}

fn in_python(folder: &str, boards: &[Board]) -> Vec<Failures> {
    let group = folder.rsplit('/').next().unwrap_or_default();
    let list = tempfile::NamedTempFile::new().unwrap();
    let line = |test: &Test| format!("{}\n", serde_json::json!(test));
    std::fs::write(&list, String::from_iter(tests(boards).iter().map(line))).unwrap();
    let folder = std::fs::read_dir(folder).unwrap();
    let files = Vec::from_iter(BTreeSet::from_iter(folder.map(|file| file.unwrap().path())));
    on_all_cores(&files, |file| {
        let mut python = Command::new("python3");
        let output = python.arg("benches/choose/failures.py").args([list.path(), file]).output();
        let output = output.expect("python3 is installed");
        assert!(output.stdout.len() == boards.len(), "{file:?}: {output:?}");
        let name = format!("{group}/{}", file.file_stem().unwrap().display());
        Failures { name, on: output.stdout.iter().map(|&digit| digit == b'1').collect() }
    })
}

/// A board's rows, and its answer.
type Test = (Vec<Vec<i32>>, i64);

fn tests(boards: &[Board]) -> Vec<Test> {
    boards.iter().map(|it| (it.to_rows(), answer_number(snlgen::min_rolls(it)))).collect()
}

pub fn on_all_cores<Task: Sync, Done: Send>(
    tasks: &[Task],
    work: impl Fn(&Task) -> Done + Sync,
) -> Vec<Done> {
    let cores = thread::available_parallelism().map_or(1, usize::from);
    thread::scope(|scope| {
        let parts = tasks.chunks(tasks.len().div_ceil(cores));
        let threads = Vec::from_iter(
            parts.map(|part| scope.spawn(|| Vec::from_iter(part.iter().map(&work)))),
        );
        threads.into_iter().flat_map(|thread| thread.join().unwrap()).collect()
    })
}
