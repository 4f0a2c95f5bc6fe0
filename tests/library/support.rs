use rand::RngExt;
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::SeedableRng;
use snlgen::{Board, Generator, Puzzle, Request, Style};

pub fn rng() -> ChaCha8Rng {
    ChaCha8Rng::seed_from_u64(909)
}

/// The matrix for cells listed from square 1 up, laid out without the crate's mapping.
pub fn rows(cells: &[i32]) -> Vec<Vec<i32>> {
    let mut rows: Vec<Vec<i32>> = cells.chunks(cells.len().isqrt()).map(<[i32]>::to_vec).collect();
    rows.iter_mut().skip(1).step_by(2).for_each(|row| row.reverse());
    rows.reverse();
    rows
}

pub fn board(size: usize, jumps: &[(usize, usize)]) -> Board {
    let mut cells = vec![-1; size * size];
    for &(start, end) in jumps {
        cells[start - 1] = end as i32;
    }
    Board::from_rows(&rows(&cells)).unwrap()
}

pub fn random_board(size: usize, rng: &mut ChaCha8Rng) -> Board {
    let goal = size * size;
    let density = rng.random_range(0.0..1.0_f64).powi(2);
    let mut jumps = Vec::new();
    for start in 2..goal {
        if rng.random_bool(density) {
            jumps.push((start, rng.random_range(1..=goal)));
        }
    }
    board(size, &jumps)
}

/// Calls `visit` with every valid matrix of a size.
pub fn every_matrix(size: usize, mut visit: impl FnMut(&[Vec<i32>])) {
    let goal = size * size;
    let numbers = rows(&(1..=goal as i32).collect::<Vec<_>>());
    let cells = (0..goal).map(|index| (index / size, index % size));
    let free: Vec<_> = cells.filter(|&(r, c)| ![1, goal as i32].contains(&numbers[r][c])).collect();
    let mut matrix = vec![vec![-1; size]; size];
    for mut code in 0..(goal + 1).pow(free.len() as u32) {
        for &(row, column) in &free {
            let digit = (code % (goal + 1)) as i32;
            matrix[row][column] = if digit == 0 { -1 } else { digit };
            code /= goal + 1;
        }
        visit(&matrix);
    }
}

pub fn request(sizes: &str, difficulties: &str, style: Style) -> Request {
    Request::new(difficulties).unwrap().sizes(sizes).unwrap().style(style)
}

/// `rounds` boards of each pair in the request.
pub fn puzzles(
    request: &Request,
    seed: u64,
    rounds: usize,
) -> impl Iterator<Item = Puzzle> + use<> {
    let generator = Generator::new(request, seed).unwrap();
    assert!(generator.pairs() * rounds > 0, "a test that loops over no puzzles cannot fail");
    (0..(generator.pairs() * rounds) as u64).map(move |index| generator.puzzle(index).unwrap())
}

/// FNV-1a over the boards' text, which no version of Rust can change.
pub fn fingerprint(boards: impl Iterator<Item = Board>) -> u64 {
    boards
        .flat_map(|board| board.to_string().into_bytes())
        .fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
            (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
        })
}

/// A right solver, with LeetCode's signature.
pub fn right(rows: Vec<Vec<i32>>) -> i32 {
    snlgen::oracle::min_rolls(&rows).map_or(-1, |rolls| rolls as i32)
}
