//! The one rule of `mark`: every cell is marked, or named on standard error.
//!
//! Each table is made from answers whose results are known, and then spoilt at random.

use std::collections::HashMap;

use rand::rngs::StdRng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

use crate::marking::desk;
use crate::support::{Run, records};

/// For each of the three puzzles, a shortest game and a longer one.
const GAMES: [[&str; 2]; 3] =
    [["6 2", "1 1 6"], ["6-6-3", "1-5-6-3"], ["6, 6, 6, 6", "6, 6, 6, 5, 1"]];

struct Row {
    student: usize,
    /// The puzzle from 0, what is written, and its result.
    answers: Vec<(usize, String, &'static str)>,
    /// Whether it has lost its name, or has a cell too many.
    is_spoilt: bool,
}

fn answer(puzzle: usize, random: &mut StdRng) -> (usize, String, &'static str) {
    let fewest = puzzle + 2;
    let choices = [
        (format!("{fewest}"), "right"),
        (format!("{fewest} rolls"), "right"),
        (format!("{fewest}.00"), "right"),
        (GAMES[puzzle][0].to_owned(), "right"),
        (GAMES[puzzle][1].to_owned(), "longer"),
        (format!("{}", fewest + 1), "wrong"),
        ("no way".to_owned(), "wrong"),
        ("7 1".to_owned(), "illegal"),
        ("say \"what\"".to_owned(), "unreadable"),
        (String::new(), "missing"),
    ];
    let (text, result) = choices.choose(random).unwrap().clone();
    (puzzle, text, result)
}

fn rows(is_wide: bool, random: &mut StdRng) -> Vec<Row> {
    let row = |index: usize| {
        let puzzles = if is_wide { vec![0, 1, 2] } else { vec![random.random_range(0..3)] };
        Row {
            student: random.random_range(0..4),
            answers: puzzles.into_iter().map(|puzzle| answer(puzzle, random)).collect(),
            is_spoilt: index > 0 && random.random_bool(0.1),
        }
    };
    (0..8).map(row).collect()
}

#[test]
fn every_cell_is_marked_or_named() {
    let (desk, mut refused) = (desk(), 0);
    for seed in 0..300 {
        let random = &mut StdRng::seed_from_u64(seed);
        let is_wide = random.random_bool(0.5);
        let mut pick = |headings: &[&'static str]| *headings.choose(random).unwrap();
        let mut headings = vec![pick(&["student", "Your Name", "NAME", "set"])];
        headings.extend(if is_wide {
            vec![
                pick(&["Puzzle 1", "q1"]),
                pick(&["Question 2", "Puzzle 2 answer"]),
                pick(&["Q3: how?", "puzzle_3"]),
            ]
        } else {
            vec![pick(&["puzzle", "Puzzle no.", "Question"]), pick(&["answer", "Your answer"])]
        });
        let extra = pick(&["Comments", "Favourite colour", "Score", "", "Fewest rolls"]);
        headings.push(extra);
        let mut order = Vec::from_iter(0..headings.len());
        order.shuffle(random);
        let separator = *[",", ";", "\t"].choose(random).unwrap();
        let line = |cells: &[String]| {
            Vec::from_iter(
                order.iter().map(|&at| format!("\"{}\"", cells[at].replace('"', "\"\""))),
            )
            .join(separator)
        };

        let rows = rows(is_wide, random);
        let mut lines =
            Vec::from_iter(random.random_bool(0.3).then(|| "Week 3 answers".to_owned()));
        lines.push(line(&Vec::from_iter(headings.iter().map(ToString::to_string))));
        // The result and the line of each student's last answer to each puzzle.
        let (mut counted, mut unmarked) = (HashMap::new(), Vec::new());
        for row in &rows {
            lines.extend(random.random_bool(0.2).then(String::new));
            let name = format!(
                "{} {}",
                ["Zoë", "ZOE\u{308} ", "zoë"].choose(random).unwrap(),
                row.student
            );
            let has_no_name = row.is_spoilt && random.random_bool(0.5);
            let mut cells = vec![if has_no_name { String::new() } else { name }];
            cells.extend((!is_wide).then(|| (row.answers[0].0 + 1).to_string()));
            cells.extend(
                row.answers.iter().map(|(_, text, _)| text.clone()).chain(["5".to_owned()]),
            );
            let surplus =
                if row.is_spoilt && !has_no_name { format!("{separator}2") } else { String::new() };
            lines.push(line(&cells) + &surplus);
            for (puzzle, _, result) in &row.answers {
                if row.is_spoilt {
                    unmarked.push(lines.len());
                } else if let Some((_, line)) =
                    counted.insert((row.student, *puzzle), (*result, lines.len()))
                {
                    unmarked.push(line);
                }
            }
        }

        let run = desk.write("a", lines.join("\r\n")).run("mark --json p a");
        let context = format!("seed {seed}\n{}\n{}", lines.join("\n"), run.err);
        if extra == "Fewest rolls" {
            refused += 1;
            run.refuses("could mean the same thing");
            continue;
        }
        assert!(
            run.err.contains(&format!(
                "{}: left out",
                if extra.is_empty() { String::new() } else { format!("{extra:?}") }
            )),
            "{context}"
        );
        let has_miss = records(&run.out).iter().any(|mark| mark["result"] != "right");
        let code = if rows.iter().any(|row| row.is_spoilt) { 2 } else { has_miss.into() };
        assert_eq!(run.code, Some(code), "{context}");
        unmarked.sort_unstable();
        unmarked.dedup();
        assert_eq!(named_lines(&run), unmarked, "{context}");
        for mark in records(&run.out) {
            let student =
                mark["student"].as_str().unwrap().rsplit(' ').next().unwrap().parse().unwrap();
            let expected =
                counted.remove(&(student, mark["puzzle"].as_u64().unwrap() as usize - 1));
            assert_eq!(
                mark["result"],
                expected.map_or("missing", |(result, _)| result),
                "{context}"
            );
        }
        assert!(counted.is_empty(), "{context}");
    }
    assert!((20..100).contains(&refused));
}

/// The lines that are said not to be marked, in order.
fn named_lines(run: &Run) -> Vec<usize> {
    let places = run
        .err
        .lines()
        .filter_map(|note| Some(note.strip_prefix("a:")?.split_once(": not marked")?.0));
    let mut lines =
        Vec::from_iter(places.flat_map(|lines| lines.split(',')).map(|line| line.parse().unwrap()));
    lines.sort_unstable();
    lines
}
