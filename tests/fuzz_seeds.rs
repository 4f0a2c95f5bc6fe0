//! The fuzz targets' bodies, replayed on the committed seeds and crashes.

#[path = "../fuzz/checks/mod.rs"]
mod checks;

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use arbitrary::{Arbitrary, Unstructured};
use checks::{RequestInput, TraitRequestInput};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use snlgen::{Board, Generator, Request, Style, oracle};

fn seeds(target: &str) -> Vec<Vec<u8>> {
    let directory = Path::new(env!("CARGO_MANIFEST_DIR")).join("corpus").join(target);
    let seeds: Vec<_> = fs::read_dir(directory)
        .unwrap()
        .map(|file| fs::read(file.unwrap().path()).unwrap())
        .collect();
    assert!(!seeds.is_empty());
    seeds
}

fn inputs<T: for<'a> Arbitrary<'a>>(target: &str) -> Vec<T> {
    let decode = |bytes: &Vec<u8>| T::arbitrary_take_rest(Unstructured::new(bytes)).unwrap();
    seeds(target).iter().map(decode).collect()
}

#[test]
fn every_seed_passes_its_target() {
    inputs("solver").iter().for_each(checks::solver_agrees_with_the_oracle);
    inputs("mapping").iter().for_each(checks::mapping_round_trips);
    inputs("generator").iter().for_each(checks::wild_boards_meet_the_request);
    inputs::<RequestInput>("classic").iter().for_each(checks::classic_boards_meet_the_request);
    inputs::<TraitRequestInput>("require").iter().for_each(checks::required_traits_are_found);
    for bytes in seeds("readers") {
        checks::readers_round_trip(&bytes);
        checks::no_board_is_lost(&bytes);
    }
}

#[test]
fn the_traits_and_the_stars_agree_with_their_oracles_on_the_corpus() {
    for case in snlgen::corpus() {
        checks::traits_agree_with_the_oracle(&case.board);
        checks::stars_agree_with_the_oracle(&case.board);
    }
}

#[test]
fn the_stars_agree_with_their_oracle_on_boards_of_every_rating() {
    let wild = Request::rolls(1..=14).size_range(4..=9).unwrap().style(Style::Wild);
    let mut seen = BTreeSet::new();
    for puzzle in Generator::new(&wild, 909).unwrap().iter().take(3_000) {
        let board = puzzle.unwrap().board;
        checks::stars_agree_with_the_oracle(&board);
        seen.extend(snlgen::stars(&board));
    }
    assert_eq!(seen, (1..=5).collect());
}

#[test]
fn the_solver_seeds_reach_every_size_long_games_and_unreachable_boards() {
    let boards: Vec<Board> = inputs("solver");
    assert_eq!(boards.iter().map(Board::size).collect::<BTreeSet<_>>(), (2..=20).collect());
    let answers: BTreeSet<_> =
        boards.iter().map(|board| oracle::min_rolls(&board.to_rows())).collect();
    assert!(answers.is_superset(&[None, Some(1), Some(138), Some(394)].into()));
}

#[test]
fn every_board_that_once_crashed_a_target_passes() {
    let lines = include_str!("../corpus/crashes.jsonl").lines();
    for record in lines.map(|line| serde_json::from_str::<serde_json::Value>(line).unwrap()) {
        let rows: Vec<Vec<i32>> = serde_json::from_value(record["board"].clone()).unwrap();
        assert_eq!(oracle::min_rolls(&rows).map_or(-1, i64::from), record["rolls"]);
        let board = Board::from_rows(&rows).unwrap();
        checks::solver_agrees_with_the_oracle(&board);
        checks::mapping_round_trips(&board);
        checks::traits_agree_with_the_oracle(&board);
        checks::stars_agree_with_the_oracle(&board);
    }
}

#[test]
fn the_readers_survive_damaged_and_cut_off_seeds() {
    let mut rng = ChaCha8Rng::seed_from_u64(909);
    for seed in seeds("readers") {
        for index in 0..seed.len() {
            checks::readers_round_trip(&seed[..index]);
            let mut damaged = seed.clone();
            damaged[index] = b"[]{}(),;\n\"'#/-09 \xe2"[rng.random_range(0..18)];
            checks::readers_round_trip(&damaged);
        }
    }
}

#[test]
fn a_known_board_in_any_surroundings_comes_out_or_is_named() {
    no_board_is_lost_in(3_000);
}

#[test]
#[ignore = "slow; .ci/nightly runs it"]
fn a_known_board_in_ten_times_as_many_surroundings_comes_out_or_is_named() {
    no_board_is_lost_in(30_000);
}

/// Tries this many random texts, and the seeds with the board at many places.
fn no_board_is_lost_in(texts: usize) {
    #[rustfmt::skip]
    const PIECES: [&str; 40] = [
        "[", "]", "{", "}", "(", ")", "\n", "\n", ",", ";", ":", " ", "\"", "'", "#", "//", "/*", "*/",
        "\\", "-1", "-1", "-1,-1", "2", "3", "0", "1 1\n", "x", "=", "*", "+", "->", "<td>", "<b ", ">",
        "\"board\":", "\"path\":", "{\"board\":[[-1,3],[-1,-1]],", "ladders", "Output", "\t",
    ];
    let mut rng = ChaCha8Rng::seed_from_u64(909);
    let scraps = (0..texts).map(|_| {
        (0..rng.random_range(0..14)).flat_map(|_| PIECES[rng.random_range(0..40)].bytes()).collect()
    });
    let mut all: Vec<Vec<u8>> = scraps.collect();
    all.extend(seeds("readers").into_iter().flat_map(|seed| vec![seed; texts / 150]));
    for mut text in all {
        checks::readers_round_trip(&text);
        text.extend(rng.random::<[u8; 2]>());
        checks::no_board_is_lost(&text);
    }
}
