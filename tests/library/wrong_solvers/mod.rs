//! Solvers that are wrong on few boards. `check.rs` requires `check` to find all but the
//! coincidences, and `fuzz/rare-bugs` requires the fuzzer to find them all.

mod bounded;
mod coincidences;
#[path = "../../../benches/blind/rust/first.rs"]
mod first;
mod missed;
mod rare;
#[path = "../../../benches/blind/rust/second.rs"]
mod second;
#[path = "../../../benches/blind/rust/third.rs"]
mod third;

pub type Solver = Box<dyn Fn(&[Vec<i32>]) -> i32 + Send + Sync>;

/// Each is named `FILE/BUG`.
pub fn all() -> Vec<(String, Solver)> {
    let mut all = bounded::solvers();
    for bug in rare::BUGS {
        all.push((format!("rare/{bug}"), Box::new(move |rows| rare::solve(bug, rows.to_vec()))));
    }
    all.extend(coincidences::solvers());
    all.push(("missed/small-vector-spill".into(), Box::new(missed::small_vector_spill)));
    all.push(("missed/short-answer-trusted".into(), Box::new(missed::short_answer_trusted)));
    for (batch, solvers) in
        [("first", first::SOLVERS), ("second", second::SOLVERS), ("third", third::SOLVERS)]
    {
        all.extend(
            solvers.map(|(name, solver)| (format!("{batch}/{name}"), Box::new(solver) as Solver)),
        );
    }
    all
}
