//! Two properties of `mark`, on random classes whose true scores are known: a score that is given is the
//! true one, and shuffling rows or files changes no mark.

use std::collections::{BTreeMap, BTreeSet};

use rand::rngs::StdRng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use serde_json::Value;

use crate::support::{Desk, answer, records};

/// Each student's name, how they may type it, and a slip that is nobody's name.
const STUDENTS: [[&str; 3]; 5] = [
    ["Zoë Marsh", "marsh, ZOE", "Zoe Marsch"],
    ["Ann Lee", "ann  lee", "Annie Lee"],
    ["Sam Kim", "SAM KIM", "Sam"],
    ["Sam Kim", "Kim Sam", "S. Kim"],
    ["Łukasz Wójcik", "Lukasz Wojcik", "Lukas Wojcik"],
];

struct Row {
    student: usize,
    email: String,
    name: &'static str,
    /// For each puzzle, what is written and whether the student meant a right answer.
    answers: Vec<(String, bool)>,
}

fn joined(numbers: &Value, between: &str) -> String {
    Vec::from_iter(numbers.as_array().unwrap().iter().map(Value::to_string)).join(between)
}

fn cell(puzzle: &Value, may_be_unclear: bool, random: &mut StdRng) -> (String, bool) {
    let (fewest, dice) = (answer(&puzzle["board"]), joined(&puzzle["dice"], " "));
    let clear = [
        (format!("{fewest}"), true),
        (format!("I think it takes {fewest} moves."), true),
        (joined(&puzzle["dice"], ","), true),
        (format!("{fewest} rolls: {dice}"), true),
        (joined(&puzzle["path"], " -> "), true),
        (format!("{}", fewest + 1), false),
        (format!("{} moves", fewest - 1), false),
        (dice[..dice.len() - 2].to_owned(), false),
        ("no way".to_owned(), false),
        (String::new(), false),
    ];
    let unclear = [
        (format!("{fewest} rolls, with 2 ladders"), true),
        (format!("Puzzle 1: {fewest}"), true),
        (format!("{fewest} {dice}"), true),
        (joined(&puzzle["path"], " ")[2..].to_owned(), true),
        (format!("{dice} {fewest}"), false),
        (format!("not {fewest} but {}", fewest + 2), false),
    ];
    let choices = if may_be_unclear && random.random_bool(0.1) { &unclear[..] } else { &clear };
    choices.choose(random).unwrap().clone()
}

fn rows(key: &[Value], has_roster: bool, may_be_unclear: bool, random: &mut StdRng) -> Vec<Row> {
    let row = |place: usize| {
        // Without a roster, only a row with an email shows that a student exists.
        let student = if place < 5 { place } else { random.random_range(0..5) };
        let has_email = place < 5 || !may_be_unclear || random.random_bool(0.5);
        let forms = if has_roster && (has_email || may_be_unclear) { 3 } else { 2 };
        let name = if place >= 5 && may_be_unclear && random.random_bool(0.1) {
            ""
        } else {
            STUDENTS[student][random.random_range(0..forms)]
        };
        let puzzles = &key[if has_roster { 3 * student } else { 0 }..][..3];
        let answers = puzzles.iter().map(|it| cell(it, may_be_unclear, random)).collect();
        Row {
            student,
            email: if has_email { format!("S{student}@example.org") } else { String::new() },
            name,
            answers,
        }
    };
    (0..9).map(row).collect()
}

/// Spreads the rows over files of both shapes, in a new order, and marks them.
fn mark(
    desk: &Desk,
    key: &str,
    rows: &mut [Row],
    random: &mut StdRng,
) -> (Option<i32>, BTreeMap<usize, (String, String)>) {
    rows.shuffle(random);
    let mut files = Vec::new();
    for (number, rows) in rows.chunks(random.random_range(2..10)).enumerate() {
        let is_wide = random.random_bool(0.5);
        let header = if is_wide {
            "Id,Email,Your name,1. Fewest rolls?,Q2,Puzzle 3,Time"
        } else {
            "Id,Email,Name,Puzzle,Answer"
        };
        let mut lines = Vec::new();
        for (id, Row { email, name, answers, .. }) in (1..).zip(rows) {
            let (who, cells) = (
                format!("{id},{email},\"{name}\""),
                answers.iter().map(|it| format!("\"{}\"", it.0)),
            );
            match is_wide {
                true => lines.push(format!("{who},{},9:0{id}", Vec::from_iter(cells).join(","))),
                false => lines.extend(
                    (1..).zip(cells).map(|(puzzle, cell)| format!("{who},{puzzle},{cell}")),
                ),
            }
        }
        lines.shuffle(random);
        files.push(format!("{number}.csv"));
        desk.write(&files[number], format!("{header}\r\n{}", lines.join("\r\n")));
    }
    let run = desk.run(&format!("mark {key} {} --report g.csv --force", files.join(" ")));
    assert!(!run.out.is_empty(), "{run:?}");
    let report = desk.read("g.csv");
    let student = |line: &str| {
        let by_email = (0..5).find(|it| line.contains(&format!("s{it}@")));
        let student = by_email.or((0..5).find(|&it| {
            STUDENTS[it][..2].iter().any(|name| line.contains(&name.replace("  ", " ")))
        }));
        let cells = Vec::from_iter(line.rsplit(',').map(str::to_owned));
        (student.unwrap(), (cells[1].clone(), cells[2..5].join(" ")))
    };
    assert_eq!(report.lines().count(), 6, "{report}");
    (run.code, report.lines().skip(1).map(student).collect())
}

#[test]
fn a_score_that_is_given_is_true_in_any_order() {
    let (desk, mut given, mut held) = (Desk::new(), 0, 0);
    let roster = (0..).zip(STUDENTS).map(|(at, names)| format!("{},s{at}@example.org\n", names[0]));
    desk.write("r.csv", format!("Name,Email\n{}", String::from_iter(roster)));
    desk.run("-d 5..9 -c 3 --roster r.csv --seed 1 -o own.jsonl").exits(0);
    desk.run("-d 5..7 --seed 1 -o shared.jsonl").exits(0);
    for seed in 0..200 {
        let (random, has_roster, may_be_unclear) =
            (&mut StdRng::seed_from_u64(seed), seed % 2 == 0, seed % 8 > 1);
        let key = if has_roster { "own.jsonl" } else { "shared.jsonl" };
        let mut rows = rows(&records(&desk.read(key)), has_roster, may_be_unclear, random);
        let (code, marks) = mark(&desk, key, &mut rows, random);
        assert_eq!((code, marks.clone()), mark(&desk, key, &mut rows, random), "seed {seed}");
        assert!(may_be_unclear || code != Some(2), "seed {seed}");
        for (student, (score, results)) in marks {
            let answers = rows
                .iter()
                .filter(|row| row.student == student)
                .flat_map(|row| row.answers.iter().enumerate());
            let right = BTreeSet::from_iter(
                answers.clone().filter(|(_, it)| it.1).map(|(puzzle, _)| puzzle),
            );
            if !score.is_empty() {
                assert_eq!(score, right.len().to_string(), "seed {seed}, student {student}");
                given += 1;
            } else if answers.clone().any(|(_, it)| !it.0.is_empty()) {
                assert!(code == Some(2) && results.contains("unreadable"), "seed {seed}");
                held += 1;
            }
        }
    }
    assert!(given > 600 && held > 100, "{given} scores were given, and {held} held");
}
