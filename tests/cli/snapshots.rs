//! Exactly what commands print, so that a change shows all that it changes.
//!
//! After a change that is meant, run `INSTA_UPDATE=always cargo test snapshots` and read the diff.
#![cfg(unix)]

use std::fs;

use crate::support::{Desk, Run, data, lacks};

fn transcript(command: &str, run: &Run) -> String {
    let notes: String = run.err.lines().map(|line| format!("! {line}\n")).collect();
    format!("$ snlgen {command}\n{}{notes}exit {}\n\n", run.out, run.code.unwrap())
}

fn run_all(desk: &Desk, commands: &[&str]) -> String {
    commands.iter().map(|command| transcript(command, &desk.run(command))).collect()
}

#[test]
fn each_data_file_reads_as_pinned() {
    for folder in ["jump-lists", "pasted", "typed", "solutions", "solutions/pasted"] {
        let entries = fs::read_dir(data(folder)).unwrap().map(|entry| entry.unwrap().path());
        let mut files: Vec<_> = entries.filter(|path| path.is_file()).collect();
        files.retain(|path| !path.ends_with("expected.tsv"));
        files.sort();
        let read = |path: &std::path::PathBuf| {
            let name = path.file_name().unwrap().to_str().unwrap();
            let desk = Desk::new();
            desk.write(name, fs::read(path).unwrap());
            run_all(&desk, &[&format!("solve {name} -f jumps --keep-going")])
        };
        let text: String = files.iter().map(read).collect();
        insta::assert_snapshot!(folder.replace('/', "-"), text);
    }
}

#[test]
fn generating_prints_as_pinned() {
    let commands = [
        "-d 7 --seed 1",
        "-d 3,unreachable -n 4 --seed 1 --start 6 -f text --answers --title Monday",
        "--level easy..medium -n 5 --students 2 --seed 1",
        "--level medium -n 5 --students 2 --seed 1 -f text",
        "--level EASY-medium,easy -n 5 -d 3 --seed 1 -f jumps",
        "-d 2..=3,max -n 3-4 --style wild --shuffle --seed 1 -f leetcode",
        "-d 5 --require snake,unique --seed 1 -f hackerrank",
        "-d 5 --seed 1 -f baekjoon",
        "-d 1 -n 2 --seed 1 -f grid --title Monday --bare",
        "-d 1 -n 2 --seed 1 -f grid --answers --paper letter --per-page 2",
        "-d 1 -n 2 --seed 1 -o a.txt --paper letter",
        "-d 1 -n 2 --seed 1 -o a.data",
        "-d 1 -n 2 --seed 1 --tests t -f jsonl",
        "-d 1 -n 2 --seed 1 -o a.png",
        "-d 7,999",
        "-d 9..7",
        "-d 7 -n 21",
        "--level hard -d 7,99 --seed 1 -f jumps",
        "--level expert -d 12",
        "--level expert..easy",
        "--level tricky",
        "--stars 1,4 --seed 1 -f text --answers",
        "--stars 2 -d 5 -n 6 --snakes 1 --ladders 2..3 --each 2 --seed 1",
        "--level easy -n 5 --shuffle --seed 1 -f jumps --ink grey",
        "--stars 6",
        "--stars 5 -d 3",
        "--stars 5 -d 12",
        "--stars 1..5 -n 8",
        "--stars 3 -d unreachable",
        "--stars 1 --require snake",
        "--stars 5 --ladders 2",
        "-d 7 --snakes 3,40",
        "-d 7 --snakes 3 --style wild",
        "-d 90 --snakes 3",
    ];
    insta::assert_snapshot!("generating", run_all(&Desk::new(), &commands));
}

#[test]
fn solving_grading_and_marking_print_as_pinned() {
    let desk = Desk::new();
    desk.run("--level easy..medium -n 5 --students 2 --seed 1 -o key.jsonl").exits(0);
    let record =
        r#"{"board":[[-1,3],[-1,-1]],"rolls":4,"seed":7,"id":1e3,"name":"é","tags":[1, 2]}"#;
    desk.write("boards.jsonl", fs::read(data("boards.jsonl")).unwrap())
        .write("own.jsonl", record)
        .write("answers.csv", "set,puzzle,rolls,dice\n1,1,4,\n1,2,,6 6 6 6\n2,1,,7\n")
        .write("code.py", "def f():\n    return [[-1,3],[-1,-1]]\n");
    let commands = [
        "solve boards.jsonl -f jumps",
        "solve key.jsonl own.jsonl",
        "solve key.jsonl own.jsonl -f text",
        "solve code.py -o code.py",
        "corpus grade boards.jsonl",
        "mark key.jsonl answers.csv",
        "mark key.jsonl answers.csv --json",
    ];
    insta::assert_snapshot!("solving", run_all(&desk, &commands));
}

#[test]
fn judging_prints_as_pinned() {
    if lacks("python3") {
        return;
    }
    let desk = Desk::new();
    for name in ["right.py", "top_left_goal.py"] {
        desk.write(name, fs::read(data(&format!("solutions/{name}"))).unwrap());
    }
    desk.write("empty.py", "").write("other.kt", "fun x() {}");
    let commands = [
        "judge --json top_left_goal.py",
        "judge --json empty.py",
        "judge -c 110 right.py top_left_goal.py empty.py other.kt",
        "judge -c 110 --json right.py empty.py",
    ];
    insta::assert_snapshot!("judging", run_all(&desk, &commands));
}
