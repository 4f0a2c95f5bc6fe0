//! A class set: making it, and keeping its answers apart.

use std::process::Stdio;

use crate::support::{Desk, Run, lacks, records, snlgen};

#[test]
fn thirty_sets_have_a_page_each_and_a_short_key_that_alone_tells_the_seed() {
    if lacks("pdftotext") {
        return;
    }
    let desk = Desk::new();
    let request = "--level easy..expert -c 4 --students 30 --seed 4242";
    let run = desk.run(&format!("{request} -o class.pdf --key key.pdf --key key.jsonl")).exits(0);
    assert!(run.err.contains(request), "{run:?}");
    let text = |name| Run::of(desk.program("pdftotext").args(["-layout", name, "-"]), "").ok();
    let (class, key) = (text("class.pdf"), text("key.pdf"));
    let pages: Vec<&str> = class.split_terminator('\x0c').collect();
    assert!(pages.len() == 30 && pages[29].contains("Set 30") && pages[29].contains("Puzzle 1"));
    assert!(
        ["4242", "snlgen", "expert"].iter().all(|word| !class.contains(word) && key.contains(word))
    );
    assert!(key.matches('\x0c').count() <= 2 && key.contains("Stars"));
    // Each set's puzzle 2 has two stars.
    let words =
        Vec::from_iter(key.lines().map(|line| line.split_whitespace().take(2).collect::<String>()));
    assert!(words.iter().filter(|start| *start == "22").count() >= 15, "{key}");

    let key = records(&desk.read("key.jsonl"));
    assert_eq!(
        key.iter()
            .map(|record| record["board"].to_string())
            .collect::<std::collections::HashSet<_>>()
            .len(),
        120
    );
    assert!(key[6]["set"] == 2 && key[6]["puzzle"] == 3 && key[6]["level"] == "hard");
    assert!(
        desk.run("mark key.jsonl key.jsonl")
            .ok()
            .ends_with("Set 30: 4 of 4 right\nIn all: 120 of 120 right\n")
    );
    desk.run("-d 7 --key a.doc").refuses("FILE.pdf for a table");
}

#[test]
fn text_keeps_a_hidden_answer_until_it_is_asked_for() {
    for request in
        ["--level hard -d 7", "-d 7 --shuffle", "-d 7 --students 2", "-d 7 --key k.jsonl"]
    {
        let text = |flags: &str| snlgen(&format!("{request} --seed 4242 -f text {flags}")).ok();
        assert!(
            !text("").contains("rolls")
                && !text("").contains("4242")
                && text("--answers").contains("7 rolls")
        );
    }
}

#[test]
fn what_students_get_never_shows_the_seed() {
    for format in ["text", "svg", "html"] {
        let run =
            snlgen(&format!("-d 7 --students 2 --seed 987654 --answers -f {format}")).exits(0);
        assert!(
            !run.out.contains("987654") && run.err.contains("gets the answers too"),
            "{format}"
        );
    }
}

#[test]
fn a_roster_is_a_list_or_a_gradebook() {
    let moodle = "\"First name\",\"Last name\",\"ID number\",Institution,\"Email address\",\"Quiz: Name the set (Real)\"\n\
                  Ann,Lee,007,,a@x,9\nStudent,B,8,,b@x,-\n";
    let canvas = "Student,ID,SIS User ID,Section,Email etiquette (12)\n    Points Possible,,,,10\n\
                  \"Lee, Ann\",1,s1,7B,\nStudent B,2,s2,7B,\n\"Student, Test\",3,,7B,\n";
    let cases = [
        ("Student A\r\n\r\nStudent B\r\n", "Student A", ""),
        ("Names\nLee, Ann\n Student  B,,\n", "Lee, Ann", ""),
        (
            "Class 7B\nSurname;Name;Mark\nLee;Ann;3\n;;\nB;Student;4\n",
            "Ann Lee",
            "Surname=Lee Name=Ann",
        ),
        (
            moodle,
            "Ann Lee",
            "First name=Ann Last name=Lee ID number=007 Institution= Email address=a@x",
        ),
        ("Name,ID,Mark\nAnn,1,3\nTotal,,7\nStudent B,2,4\nMean,-,3\n", "Ann", "Name=Ann ID=1"),
        (canvas, "Lee, Ann", "Student=Lee, Ann ID=1 SIS User ID=s1 Section=7B"),
    ];
    let desk = Desk::new();
    for (roster, first, columns) in cases {
        let key = desk.write("r", roster).run("-d 3 --roster r").ok();
        assert_eq!(desk.write("k", &key).run("solve k").ok(), key);
        let key = records(&key);
        assert_eq!(
            Vec::from_iter(key.iter().map(|record| &record["student"])),
            [first, "Student B"]
        );
        let pairs: Vec<[String; 2]> =
            serde_json::from_value(key[0]["gradebook"].clone()).unwrap_or_default();
        assert_eq!(Vec::from_iter(pairs.iter().map(|pair| pair.join("="))).join(" "), columns);
    }
    let faults = [
        ("Vorname,Nachname\nAnn,Lee\n", "r:1: this line has several cells"),
        ("Name,ID\nLee, Ann,1\n", "r:2: this row has more cells"),
        ("Ann\n\"Bob\nCy\n", "r:2: a quote opens"),
        ("Name\n", "no names"),
    ];
    for (roster, message) in faults {
        desk.write("r", roster).run("-d 3 --roster r").refuses(message);
    }
    desk.write("r.txt", "Ann").run("-d 3 --roster r.txt -o ./r.txt").refuses("would replace r.txt");
}

#[test]
fn each_student_gets_a_file_of_their_own_which_can_be_made_again_alone() {
    let desk = Desk::new();
    desk.write("r", "Zoë\n../$(x) <b>\nAnn Lee\n");
    let request = "-d 5,6 --roster r --seed 1";
    desk.run(&format!("{request} --split all --key k.jsonl")).exits(0);
    let names = ["001 Zoë.html", "002 x b.html", "003 Ann Lee.html"];
    assert_eq!(desk.list("all"), names);
    let page = desk.read("all/003 Ann Lee.html");
    assert!(
        page.matches("data-jumps").count() == 2
            && page.contains("Ann Lee")
            && !page.contains("Zoë")
    );
    assert!(desk.read("all/002 x b.html").contains("../$(x) &lt;b&gt;"));

    desk.run(&format!("{request} --split one --students 1 --start 4")).exits(0);
    desk.run("solve k.jsonl --split again").exits(0);
    assert_eq!(desk.list("one"), names[2..]);
    assert!(
        desk.read("one/003 Ann Lee.html") == page && desk.read("again/003 Ann Lee.html") == page
    );
    assert_eq!(snlgen("-d 5 -c 4 --students 1 --start 8").out.matches("\"set\":3,").count(), 4);

    assert!(
        desk.run("-d 5 --students 1 --split all").exits(0).err.contains("001 Zoë.html and 2 more")
    );
    desk.run(&format!("{request} --start 6")).refuses("the roster ends at set 3");
    desk.run(&format!("{request} --start 3")).refuses("no multiple of 2");
    desk.run("-d 5 --split x").refuses("--roster FILE or --students N");
    desk.run("-d 5 --students 2 --split x -f grid").refuses("-f html");
}

#[test]
fn a_failure_while_the_sheets_are_painted_leaves_the_old_key() {
    let desk = Desk::new();
    desk.write("k.jsonl", "old").write("a.pdf", "old").write("r", "Ann\nBob \u{10fffd}\n");
    desk.run("-d 7 --roster r -o a.pdf --key k.jsonl --force").refuses("U+10FFFD");
    desk.run("-d 7 --roster r --split pages -f pdf --key k.jsonl --force").refuses("U+10FFFD");
    if cfg!(target_os = "linux") {
        desk.run("-d 7 -f pdf -o /dev/full --key k.jsonl --force").refuses("No space left");
    }
    assert_eq!([desk.read("k.jsonl"), desk.read("a.pdf")], ["old"; 2]);
    assert_eq!(desk.list(""), ["a.pdf", "k.jsonl", "r"]);
}

#[cfg(unix)]
#[test]
fn outputs_that_are_one_file_are_refused() {
    let desk = Desk::new();
    std::os::unix::fs::symlink(".", desk.path("here")).unwrap();
    std::os::unix::fs::symlink("a.pdf", desk.path("link.pdf")).unwrap();
    for outputs in [
        "-o a.pdf --key ./a.pdf",
        "-o a.pdf --key here/a.pdf",
        "-o a.pdf --key link.pdf",
        "--key k.jsonl --key here/k.jsonl",
        "--students 1 --split . -f pdf --key 001.pdf",
    ] {
        desk.run(&format!("-d 7 {outputs}")).refuses("a file of its own");
    }
    assert_eq!(desk.list("").len(), 2);
    let shell = format!("{} -d 7 --key k.jsonl >k.jsonl", crate::support::SNLGEN);
    Run::of(desk.program("sh").args(["-c", &shell]), "").refuses("a file of its own");
}

#[test]
fn the_key_is_whole_even_if_nobody_reads_the_puzzles() {
    for format in ["text", "svg"] {
        let desk = Desk::new();
        let mut command = desk.snlgen(&format!("-d 7 -c 300 --seed 1 -f {format} --key k.jsonl"));
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        drop(child.stdout.take());
        assert!(child.wait().unwrap().success());
        assert_eq!(desk.read("k.jsonl").lines().count(), 300);
    }
}

#[test]
fn distinct_says_when_it_cannot_reach_its_count() {
    let dry = snlgen("-n 4 -d 2..3 -c 5000 --distinct --seed 1").exits(2);
    assert!(dry.err.contains(&format!("ran dry after {} boards", dry.out.lines().count())));
    let late =
        snlgen(&format!("-n 2 -d 1 -c 9 --distinct --seed 1 --start {}", u64::MAX - 9)).exits(2);
    assert!(late.err.contains("the last index"), "{late:?}");
}

#[test]
fn in_a_class_a_puzzles_place_tells_nothing_of_its_answer() {
    let key = records(&snlgen("-d 5..8 -n 9,10 -c 8 --students 60 --style wild --seed 1").ok());
    for puzzle in 1..=8 {
        let boards = Vec::from_iter(key.iter().filter(|it| it["puzzle"] == puzzle));
        assert!((5..=8).all(|rolls| boards.iter().any(|it| it["rolls"] == rolls)));
        assert!(boards.iter().all(|it| it["size"] == if puzzle <= 4 { 9 } else { 10 }));
    }
    // Nor do the others of its set, as they would after a shuffle.
    assert!(key.chunks(4).any(|four| four[0]["rolls"] == four[1]["rolls"]));
    let boards = |flags: &str| snlgen(&format!("-d 7 -n 9,10 --seed 1 -f leetcode {flags}")).ok();
    assert_eq!(boards("--students 3"), boards("-c 6"));
}

#[test]
fn no_two_boards_of_a_class_are_the_same() {
    let boards = |flags: &str| snlgen(&format!("-d 2 -n 3 --seed 1 -f leetcode {flags}")).ok();
    let kinds = |text: &str| text.lines().collect::<std::collections::HashSet<_>>().len();
    let class = boards("-c 2 --students 6");
    assert!(kinds(&boards("-c 12")) < 12 && kinds(&class) == 12);
    assert!(class.starts_with(&boards("-c 2 --students 4")));
    assert!(class.ends_with(&boards("-c 2 --students 1 --start 10")));
    snlgen("-d 1 -n 2 --students 300").refuses("too few such boards exist");
    snlgen("-d 7 --students 1000001").refuses("within its first 1000000 boards");
}

#[test]
fn a_longer_roster_keeps_everyones_set_wherever_the_new_names_stand() {
    for key in ["key.jsonl", "key.pdf", "key.svg"] {
        let desk = Desk::new();
        let class = |roster: &str, flags: &str| {
            let run = desk
                .write("r", format!("Name,ID\n{roster}"))
                .run(&format!("-d 5..9 -c 2 --roster r --seed 7 --key {key} {flags}"));
            let set = |it: &serde_json::Value| {
                format!("{} {} {}", it["set"], it["gradebook"][1][1], it["board"])
            };
            Vec::from_iter(records(&run.ok()).iter().map(set))
        };
        let old = class("Sam,2\nCy,3\n", "");
        let new = class("Sam,1\nSam,2\nBo,4\nCy,3\n", "");
        assert!(
            new[..4] == old && new[4].starts_with("3 \"1\"") && new[6].starts_with("4 \"4\""),
            "{key}"
        );
        // One leaves, and another's name is corrected.
        assert_eq!(class("Sam,1\nBob,4\nCy,3\n", "--force"), new[2..]);
    }
}

#[test]
fn without_ids_a_corrected_name_keeps_its_set_or_the_run_is_refused() {
    let desk = Desk::new();
    let class = |roster: &str| {
        desk.write("r", roster).run("-d 5 --roster r --seed 7 --key k.jsonl --force")
    };
    let sets = |roster: &str| {
        let set =
            |it: &serde_json::Value| format!("{} {}", it["set"], it["student"].as_str().unwrap());
        Vec::from_iter(records(&class(roster).ok()).iter().map(set))
    };
    sets("Al\nBo\nCy\nDi");
    assert_eq!(sets("Bo\nCy\nDi"), ["2 Bo", "3 Cy", "4 Di"]);
    assert_eq!(sets("Bo\nCyril\nDi"), ["2 Bo", "3 Cyril", "4 Di"]);
    class("Ada\nBo\nCyrus\nDi").refuses("unclear whether a name was corrected");
}
