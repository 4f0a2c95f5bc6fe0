//! `min_rolls` against the textbook queue.

use std::hint::black_box;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use snlgen::{Board, Generator, Request, min_rolls};

use crate::baseline::{random_cells, textbook_rolls, to_rows};
use crate::measure::{per_item, race, report};

/// Too many for the branch predictor to learn.
const BOARDS: usize = 4_000;

pub fn run() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let mut ratios = Vec::new();
    for size in [10, 20] {
        for percent in [2, 5, 10, 25, 50, 100] {
            let mut draw =
                || to_rows(&random_cells(size, f64::from(percent) / 100.0, &mut rng), size);
            let matrices: Vec<_> = (0..BOARDS).map(|_| draw()).collect();
            ratios.push(compare(&format!("n = {size}, {percent}% jumps"), &matrices));
        }
    }
    let geometric_mean = ratios.iter().product::<f64>().powf(1.0 / ratios.len() as f64);
    report("min_rolls, random boards (geometric mean)", geometric_mean, 10.0);

    let request = Request::new("394").expect("a valid request");
    let generator = Generator::new(&request, 1).expect("such boards exist");
    let longest = |index: u64| generator.puzzle(index).expect("no traits").board.to_rows();
    let matrices: Vec<_> = (0..BOARDS as u64).map(longest).collect();
    report("min_rolls, 394-roll boards", compare("n = 20, 394 rolls", &matrices), 2.0);
}

fn compare(name: &str, matrices: &[Vec<Vec<i32>>]) -> f64 {
    let boards: Vec<Board> =
        matrices.iter().map(|rows| Board::from_rows(rows).expect("valid")).collect();
    assert!(matrices.iter().map(|rows| textbook_rolls(rows)).eq(boards.iter().map(min_rolls)));
    let (baseline, ours) = race(
        || matrices.iter().for_each(|rows| _ = black_box(textbook_rolls(black_box(rows)))),
        || boards.iter().for_each(|board| _ = black_box(min_rolls(black_box(board)))),
    );
    per_item(name, baseline / BOARDS as f64, ours / BOARDS as f64)
}
