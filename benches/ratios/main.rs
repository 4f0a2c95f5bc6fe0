#![allow(missing_docs, dead_code)]
mod baseline;
mod measure;
mod solver;
use rand::SeedableRng;
use snlgen::*;
use std::io::Write;
fn main() {
    if std::env::var("W").is_err() {
        solver::run();
    }
    let mut rng = rand_chacha::ChaCha8Rng::seed_from_u64(1);
    let g = Generator::new(&Request::new("7").unwrap().sizes("20").unwrap().style(Style::Wild), 1)
        .unwrap();
    let mut v = Vec::new();
    let mut w = Vec::new();
    let (a, b) = measure::race(
        || {
            v.clear();
            baseline::generate_and_filter(10000, &mut rng, &mut v)
        },
        || {
            for i in 0..100000 {
                w.clear();
                write!(w, "{}", g.puzzle(i).unwrap().board).unwrap();
            }
        },
    );
    measure::per_item("wild", a / 1e4, b / 1e5);
    let b = measure::time(|| {
        for i in 0..100000 {
            std::hint::black_box(g.puzzle(i).unwrap());
        }
    });
    println!("{}", b * 10.);
}
