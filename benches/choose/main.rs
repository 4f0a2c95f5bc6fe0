//! Chooses the corpus's recipes, and measures the corpus. `docs/testing.md` says how to run it.

mod goals;
mod greedy;
mod solvers;
#[path = "../../tests/library/wrong_solvers/mod.rs"]
mod wrong_solvers;

#[path = "../blind/rust/eighth.rs"]
mod eighth;
#[path = "../blind/rust/eleventh.rs"]
mod eleventh;
#[path = "../blind/rust/fifth.rs"]
mod fifth;
#[path = "../blind/rust/fourth.rs"]
mod fourth;
#[path = "../blind/rust/ninth.rs"]
mod ninth;
#[path = "../blind/rust/seventh.rs"]
mod seventh;
#[path = "../blind/rust/sixth.rs"]
mod sixth;
#[path = "../blind/rust/tenth.rs"]
mod tenth;

use std::collections::{HashMap, HashSet};

use snlgen::Board;
use snlgen::internal::harness::{CorpusSpec, Recipe};

use greedy::{Goal, pick};
use solvers::{Failures, on_all_cores};

const BOARDS: usize = 100;
/// Each recipe is tried in the public layout and in two private ones.
const SEEDS: [Option<u64>; 3] = [None, Some(u64::MAX), Some(u64::MAX - 1)];
const BATCH: usize = 40;

fn main() {
    match std::env::args().any(|word| word == "write") {
        true => choose(),
        false => measure(),
    }
}

/// Writes `corpus/chosen.txt`. First it chooses without each batch in turn, and prints how many of that
/// batch are exposed all the same.
fn choose() {
    let (recipes, boards, layouts) = pool();
    println!("Trying every solver on {} boards of {} recipes.", boards.len(), recipes.len());
    let solvers = solvers::known(&boards);
    let goals = goals::all(&boards, &layouts, &solvers);
    let all = Vec::from_iter(0..recipes.len());
    let extremes = Vec::from_iter(all.iter().copied().filter(|&it| recipes[it].is_extreme()));
    let goals_without =
        |group: &str| -> Vec<&Goal> { goals.iter().filter(|goal| goal.group != group).collect() };

    let chosen = pick(&Vec::from_iter(&goals), &all, &extremes, BOARDS);
    println!(
        "Solvers exposed in each layout, of {BATCH}: first with their batch held out, then in the corpus."
    );
    for batch in batches(&solvers) {
        let held_out = pick(&goals_without(batch[0].group()), &all, &extremes, BOARDS);
        let [held_out, chosen] = [&held_out, &chosen].map(|picked| {
            let in_layout =
                |seed: usize| Vec::from_iter(picked.iter().map(|&it| layouts[it][seed]));
            Vec::from_iter((0..SEEDS.len()).map(|seed| exposed(batch, &in_layout(seed))))
        });
        println!("{:9} {held_out:?} {chosen:?}", batch[0].group());
    }
    let best_first = pick(&goals_without("sizes"), &chosen, &[], BOARDS);
    let names = String::from_iter(best_first.iter().map(|&it| recipes[it].name() + "\n"));
    std::fs::write("corpus/chosen.txt", names).unwrap();
}

/// The recipes, their boards, and for each recipe the index of its board with each of [`SEEDS`]. A
/// recipe is left out if its public board is an earlier one's.
fn pool() -> (Vec<Recipe>, Vec<Board>, Vec<Vec<usize>>) {
    let built = on_all_cores(&Vec::from_iter(Recipe::pool()), |&recipe| {
        (recipe, SEEDS.map(|seed| recipe.case(seed).board))
    });
    let (mut recipes, mut boards, mut layouts) = (Vec::new(), Vec::new(), Vec::new());
    let (mut public, mut indices) = (HashSet::new(), HashMap::new());
    for (recipe, own) in built.into_iter().filter(|(_, own)| public.insert(own[0].clone())) {
        recipes.push(recipe);
        layouts.push(Vec::from(own.map(|board| {
            *indices.entry(board).or_insert_with_key(|board| {
                boards.push(board.clone());
                boards.len() - 1
            })
        })));
    }
    (recipes, boards, layouts)
}

/// Prints how many of each unseen batch the public corpus exposes, and each of ten private ones.
fn measure() {
    for seed in [None].into_iter().chain((1..=10).map(Some)) {
        let cases = CorpusSpec { site: None, seed }.best_first();
        let solvers = solvers::unseen(&Vec::from_iter(cases.into_iter().map(|case| case.board)));
        print!("{:9}", seed.map_or("public".to_owned(), |seed| format!("seed {seed}")));
        for batch in batches(&solvers) {
            print!(
                "{}: {} of {BATCH}  ",
                batch[0].group(),
                exposed(batch, &Vec::from_iter(0..BOARDS))
            );
        }
        println!();
    }
}

/// The groups that were written as a batch. No other group has just that many solvers.
fn batches(solvers: &[Failures]) -> impl Iterator<Item = &[Failures]> {
    solvers.chunk_by(|a, b| a.group() == b.group()).filter(|group| group.len() == BATCH)
}

fn exposed(solvers: &[Failures], boards: &[usize]) -> usize {
    solvers.iter().filter(|solver| boards.iter().any(|&board| solver.on[board])).count()
}
