//! No run replaces what cannot be made again, and each file holds what its name says.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use crate::support::{Desk, Run, SNLGEN, data, lacks, records, solution};

const SMALL: &str = "[[-1,3],[-1,-1]]";

fn contents(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let each = |path: PathBuf| match fs::read(&path) {
        Ok(bytes) => BTreeMap::from([(path, bytes)]),
        Err(_) => contents(&path).into_iter().chain([(path, Vec::new())]).collect(),
    };
    paths.flat_map(each).collect()
}

/// Checks that the command is refused, and that no file or folder changes or appears.
#[track_caller]
fn changes_nothing(desk: &Desk, command: &str, message: &str) {
    let before = contents(&desk.path(""));
    desk.run(command).refuses(message);
    assert!(contents(&desk.path("")) == before, "{command}");
}

#[track_caller]
fn needs_force(desk: &Desk, command: &str, message: &str) {
    needs_force_and_exits(desk, command, message, 0);
}

#[track_caller]
fn needs_force_and_exits(desk: &Desk, command: &str, message: &str, code: i32) {
    changes_nothing(desk, command, message);
    changes_nothing(desk, command, "pass --force");
    let (before, run) = (contents(&desk.path("")), desk.run(&format!("{command} --force")));
    assert!(run.code == Some(code) && contents(&desk.path("")) != before, "{run:?}");
}

#[test]
fn a_key_is_replaced_only_by_one_that_holds_all_its_puzzles() {
    for key in ["key.jsonl", "key.pdf", "key.svg"] {
        let desk = Desk::new();
        let class = |flags: &str| format!("--roster r --split pages --key {key} {flags}");
        desk.write("r", "Ann\nBob\n").run(&class("-d 5,6 --seed 4242")).exits(0);
        desk.write("r", "Ann\nBob\nCy\n").run(&class("-d 5,6 --seed 4242 --title New")).exits(0);
        for flags in ["-d 5,6", "-d 5,7 --seed 4242", "-d 5,6 --seed 4242 --students 1 --start 2"] {
            changes_nothing(&desk, &class(flags), "--seed 4242");
        }
        changes_nothing(&desk, &format!("-d 7 -o {key}"), "--seed 4242");
        changes_nothing(&desk, &format!("corpus build -o {key}"), "--seed 4242");
        // A refusal does not wait for the boards.
        changes_nothing(&desk, &format!("-d 7 -c 100000000 --seed 1 --key {key}"), "--seed 4242");
        desk.write("r", "Ann\nCy\n");
        needs_force(&desk, &class("-d 5,6 --seed 4242"), "--seed 4242");
        needs_force(desk.write(key, "notes"), &class("-d 5,6"), "is no key that snlgen wrote");
    }
}

#[test]
fn a_drawn_key_without_a_stamp_still_gives_its_seed() {
    let desk = Desk::new();
    desk.write("key.pdf", fs::read(data("key-0.1.0.pdf")).unwrap());
    desk.run("-d 5 --students 2 --seed 4242 --key key.svg").exits(0);
    desk.write("key.svg", desk.read("key.svg").replace("snlgen key", ""));
    changes_nothing(&desk, "-d 7 -o key.svg", "--seed 4242");
    needs_force(&desk, "-d 7 --key key.pdf", "--seed 4242");
}

#[test]
fn a_report_replaces_only_a_report_of_its_own_command() {
    let desk = Desk::new();
    desk.run("-d 5 --seed 1 -o key.jsonl").exits(0);
    desk.write("a.csv", "name,puzzle,rolls\nAnn,1,5\n").write("book.csv", "Student,ID\nAnn,1\n");
    let mark = "mark key.jsonl a.csv --report book.csv";
    needs_force(&desk, mark, "is no report of snlgen mark");
    desk.run(mark).exits(0);
    changes_nothing(&desk, "mark key.jsonl a.csv --report a.csv --force", "would replace a.csv");
    if lacks("python3") {
        return;
    }
    desk.write("ann.py", solution("right.py")).write("pom.xml", "<project/>");
    for report in ["book.csv", "pom.xml"] {
        let judge = format!("judge ann.py -c 1 --report {report}");
        needs_force(&desk, &judge, "is no report of snlgen judge");
        desk.run(&judge).exits(0);
    }
    changes_nothing(&desk, mark, "is no report of snlgen mark");
    needs_force(
        desk.write("f/ann.txt", "Well done"),
        "judge ann.py -c 1 --feedback f",
        "no feedback",
    );
}

#[test]
fn source_code_is_replaced_only_if_snlgen_wrote_it() {
    let desk = Desk::new();
    for (format, file) in
        [("pytest", "a.py"), ("junit", "A.java"), ("jest", "a.js"), ("go", "a.go")]
    {
        let build = format!("corpus build -f {format} -o {file}");
        needs_force(
            desk.write(file, "my own work"),
            &build,
            "source code that snlgen did not write",
        );
        desk.write(file, desk.read(file).replace('\n', "\r\n"));
        desk.run(&build).exits(0);
        desk.run(&format!("-d 7 -f {format} -o {file}")).exits(0);
        // That board is in no corpus, like one from --against or from a private corpus.
        changes_nothing(&desk, &build, "would not write again");
        needs_force(desk.write(file, desk.read(file) + "one_more_test()\n"), &build, "edited");
        let tests = desk.read(file);
        needs_force(
            desk.write(file, tests.trim_end().rsplit_once('\n').unwrap().0),
            &build,
            "no checksum",
        );
    }
}

#[test]
fn a_corpus_is_built_again_unless_boards_were_added() {
    let desk = Desk::new();
    for flags in ["", "-c 5", "--site baekjoon --seed 7", "-c 120", "--site hackerrank"] {
        desk.run(&format!("corpus build {flags} -o c.jsonl")).exits(0);
    }
    let (corpus, build) = (desk.read("c.jsonl"), "corpus build -o c.jsonl");
    let first = corpus.lines().next().unwrap();
    let saved = format!("{{\"board\":{SMALL},\"name\"{}", first.split("\"name\"").last().unwrap());
    for added in [&saved, "[[-1,2],[-1,4]]", "# checked", &first.replace('}', ",\"by\":\"me\"}")] {
        needs_force(
            desk.write("c.jsonl", format!("{corpus}{added}\n")),
            build,
            "would not write again",
        );
    }
    needs_force(
        desk.write("c.txt", "[[-1,2],[-1,4]]"),
        "corpus build -c 1 -o c.txt",
        "would not write again",
    );
    desk.run("corpus build -c 1 -o c.txt").exits(0);
    desk.run("corpus build -f grid -o c.in").exits(0);
    desk.run("corpus build -f grid -c 5 -o c.in").exits(0);
    desk.write("c.in", desk.read("c.in") + "2\n-1 2\n-1 4\n");
    needs_force(&desk, "corpus build -f grid -o c.in", "would not write again");
}

#[test]
fn saved_boards_are_replaced_only_by_records_that_hold_them() {
    let desk = Desk::new();
    desk.write("crash", [3; 40]).run("corpus add-crash crash found --to crash.jsonl").exits(0);
    // A version is a wrong answer to any board.
    let mut judge = desk.snlgen("judge -c 1 --shrink-time 0 --save judged.jsonl --");
    Run::of(judge.args([SNLGEN, "--version"]), "").exits(1);
    let large_set = desk.run("-d 7 --style wild -c 500 --seed 1").ok();
    for file in ["crash.jsonl", "judged.jsonl"] {
        let saved = desk.read(file);
        desk.write("unnamed.txt", desk.run(&format!("solve {file} -f leetcode")).ok());
        let as_matrices = format!("solve {file} -f leetcode");
        for command in ["-d 7 --seed 2", "solve unnamed.txt", &as_matrices] {
            desk.write("out.jsonl", format!("{large_set}{saved}{large_set}"));
            needs_force(&desk, &format!("{command} -o out.jsonl"), "holds saved boards");
        }
        desk.write("out.jsonl", saved).run(&format!("solve {file} -o out.jsonl")).exits(0);
    }
}

#[test]
fn a_plain_corpus_and_solved_named_boards_are_ordinary_outputs() {
    let desk = Desk::new();
    desk.write("mine.jsonl", format!(r#"{{"name":"mine","board":{SMALL}}}"#));
    for command in ["corpus build", "solve mine.jsonl", "-d 7 --seed 2"] {
        desk.run(&format!("{command} -o out.jsonl")).exits(0);
    }
}

#[test]
fn solving_in_place_loses_no_field() {
    let desk = Desk::new();
    let cases = [
        (r#""seed":"7""#, "-f leetcode", "seed"),
        (r#""stars":1"#, "-f grid", "stars"),
        (r#""stars":"gold""#, "--stars", "stars"),
        (r#""path":"figures/a.png""#, "", "path"),
        (r#""path":[1,2,4]"#, "", "path"),
        (r#""dice":"red""#, "", "dice"),
        (r#""size":"small""#, "", "size"),
        (r#""traits":["pretty"]"#, "", "traits"),
    ];
    for (field, flags, name) in cases {
        desk.write("a", format!("{{\"board\":{SMALL},{field}}}\n"));
        // Stars that are not the rating fail the check of --stars.
        needs_force_and_exits(
            &desk,
            &format!("solve a -o a {flags}"),
            &format!("field \"{name}\" on line 1"),
            (flags == "--stars").into(),
        );
    }
    desk.run("-d 3..9 --students 2 --seed 1 -o b.jsonl").exits(0);
    for flags in ["", "--stars", ""] {
        desk.run(&format!("solve b.jsonl -o b.jsonl {flags}")).exits(0);
    }
    assert!(
        records(&desk.read("b.jsonl")).iter().all(|it| it["seed"] == "1" && it["stars"].is_u64())
    );
    desk.write("c", format!("b = {SMALL}"));
    changes_nothing(&desk, "solve c -o c --force", "would lose what was not read");
}

#[test]
fn a_file_holds_what_its_name_says() {
    let desk = Desk::new();
    desk.write("two", format!("{SMALL}\n{SMALL}\n")).write("crash", [0]);
    for command in [
        "-d 7 -c 2 -o b.json",
        "-d 7 -c 2 -f jumps -o b.json",
        "solve two -o b.json",
        "corpus build -o b.json",
        "-d 7 -c 2 --key b.json",
    ] {
        changes_nothing(&desk, command, "end its name in .jsonl");
    }
    let outputs = [
        "a.csv",
        "a.py",
        "a.png",
        "a.lua",
        "a.yaml",
        "README.md",
        "a.csv -f grid",
        "a.svg -f pdf",
        "a.pdf -f jsonl",
        "a.json -f grid",
        "a.java -f pytest",
        "a.txt -f pdf",
    ];
    for output in outputs {
        changes_nothing(&desk, &format!("-d 7 -o {output}"), "not what its name says");
    }
    changes_nothing(&desk, "corpus add-crash --as-is crash x --to a.csv", "end its name in .jsonl");
    changes_nothing(&desk, "-d 7 -o new/", "is a folder");
    needs_force(desk.write("a.csv", "Student,ID\n"), "-d 7 -f jsonl -o a.csv", "holds no records");
    for output in ["one.json", "two.json -c 2 -f jsonl", "a.csv -f jsonl", "a.pdf", "a.pdf"] {
        desk.run(&format!("-d 7 -o {output}")).exits(0);
    }
    assert!(serde_json::from_str::<serde_json::Value>(&desk.read("one.json")).is_ok());
}

#[test]
fn a_key_may_lie_in_the_new_folder_of_its_pages() {
    let desk = Desk::new();
    changes_nothing(&desk, "-d 5 --students 2 --split a --key b/key.jsonl", "cannot write b/key");
    desk.run("-d 5 --students 2 --split a --key a/key.jsonl").exits(0);
    assert_eq!(contents(&desk.path("a")).len(), 3);
}

#[cfg(unix)]
#[test]
fn a_link_among_old_tests_is_replaced_and_not_followed() {
    let desk = Desk::new();
    desk.write("mine", "my own work").write("t/001.ans", "1");
    std::os::unix::fs::symlink(desk.path("mine"), desk.path("t/001.in")).unwrap();
    desk.run("-d 5 --tests t --force").exits(0);
    assert_eq!(desk.read("mine"), "my own work");
    desk.run("solve t").exits(0);
}

#[cfg(target_os = "linux")]
#[test]
fn a_file_name_that_is_not_utf_8_names_no_student() {
    use std::os::unix::ffi::OsStrExt;
    let desk = Desk::new();
    desk.write("a/Ann.txt", "5").run("-d 5 -o key.jsonl").exits(0);
    fs::write(desk.path("a").join(std::ffi::OsStr::from_bytes(b"Zo\xeb.txt")), "5").unwrap();
    desk.run("mark key.jsonl a").refuses("is not in UTF-8; rename it");
}
