//! The flags of `corpus build`.

use std::collections::HashSet;

use serde_json::Value;

use crate::support::{Desk, Run, answer, data, lacks, piped, records, snlgen, solution};

fn boards(corpus: &str) -> HashSet<Value> {
    records(corpus).into_iter().map(|mut record| record["board"].take()).collect()
}

fn grade(corpus: &str, flags: &str) -> Value {
    piped(&format!("corpus grade --json {flags} -"), corpus).json()
}

#[test]
#[ignore = "slow; .ci/nightly runs it"]
fn a_private_corpus_is_as_strong_mostly_other_boards_and_the_same_each_time() {
    for site in ["", "--site baekjoon"] {
        let public = boards(&snlgen(&format!("corpus build {site}")).ok());
        let private = snlgen(&format!("corpus build --seed 0 {site}")).ok();
        assert_eq!(boards(&private).len(), if site.is_empty() { 100 } else { 30 });
        assert!(3 * (&boards(&private) & &public).len() <= public.len());
        assert_eq!(grade(&private, site)["missed"], serde_json::json!([]));
        assert!(private == snlgen(&format!("corpus build --seed 0 {site}")).ok());
    }
}

#[test]
fn a_count_gives_that_many_boards_and_says_just_what_they_miss() {
    for (count, most_missed) in [(1, 15), (3, 4), (5, 0), (10, 0), (130, 0)] {
        let run = snlgen(&format!("corpus build -c {count}")).exits(0);
        assert_eq!((run.out.lines().count(), boards(&run.out).len()), (count, count));
        let missed = grade(&run.out, "")["missed"].take();
        let missed: HashSet<&str> =
            missed.as_array().unwrap().iter().map(|miss| miss["name"].as_str().unwrap()).collect();
        let said = run.err.lines().filter_map(|line| line.strip_prefix("Not exposed: "));
        assert_eq!(missed, said.flat_map(|names| names.split(", ")).collect());
        assert!(missed.len() <= most_missed && (count > 1 || !missed.is_empty()));
    }
}

#[test]
fn a_sites_corpus_goes_into_its_own_format_and_takes_its_limits_to_their_extremes() {
    for (site, in_one_file) in [("hackerrank", 10), ("baekjoon", 1)] {
        let desk = Desk::new();
        desk.run(&format!("corpus build --site {site} --tests tests")).exits(0);
        let files =
            desk.list("tests").iter().map(|name| format!("tests/{name} ")).collect::<String>();
        let graded = desk.run(&format!("corpus grade --site {site} {files}")).ok();
        assert!(graded.contains("30 answer files, with no wrong answer"), "{graded}");
        assert!(desk.read("tests/001.in").lines().all(|line| line.split(' ').count() <= 2));

        let one_file = snlgen(&format!("corpus build -f {site}")).exits(0);
        assert!(one_file.err.contains("--tests DIR"));
        assert_eq!(piped("solve", one_file.out).ok().lines().count(), in_one_file);

        let corpus = records(&snlgen(&format!("corpus build --site {site}")).ok());
        let jumps = |record: &Value| {
            record["board"].to_string().split(',').filter(|cell| !cell.contains("-1")).count()
        };
        let falls = |record: &Value| {
            let path: Vec<u64> = serde_json::from_value(record["path"].clone()).unwrap();
            path.windows(2).filter(|step| step[1] < step[0]).count()
        };
        assert_eq!(corpus.iter().map(jumps).min(), Some(2));
        assert_eq!(corpus.iter().map(jumps).max(), Some(30));
        assert!((1..=10).all(|count| corpus.iter().any(|record| falls(record) == count)));
        assert!(corpus.iter().any(|record| answer(&record["board"]) > 20));
    }
    snlgen("corpus build --site baekjoon -f hackerrank").refuses("leave one of them out");
}

/// What the table of `--against` says of a solution.
fn row<'a>(run: &'a Run, name: &str) -> &'a str {
    run.err.lines().find_map(|line| line.split_once(name)).unwrap().1.trim()
}

#[test]
#[ignore = "slow; .ci/nightly runs it"]
fn the_corpus_alone_fails_solvers_that_drop_a_route_which_looks_poor() {
    if lacks("python3") {
        return;
    }
    let desk = Desk::new();
    let run = Run::of(desk.snlgen("corpus build --against").arg(data("clever")), "").exits(0);
    assert!(run.out == snlgen("corpus build").ok());
    let rows = Vec::from_iter(run.err.lines().skip(1));
    assert!(rows.len() == 5 && rows.iter().all(|row| !row.contains("none")), "{}", run.err);
}

#[test]
fn a_wrong_solution_that_passes_the_corpus_gets_a_shrunk_board_which_a_count_keeps() {
    if lacks("python3") {
        return;
    }
    let desk = Desk::new();
    let rare = "return rolls + (n == 7 and board[3][3] == 9)";
    desk.write("rare.py", solution("right.py").replace("return rolls", rare));
    let run = desk.run("corpus build --against rare.py -c 3").exits(0);
    let (number, record) = (1..)
        .zip(records(&run.out))
        .find(|(_, record)| record["why"] == "rare.py fails on this board.")
        .unwrap();
    let mut smallest = [[-1; 7]; 7];
    smallest[3][3] = 9;
    assert_eq!(record["board"], serde_json::json!(smallest));
    assert_eq!(row(&run, "rare.py"), format!("{number} (against-1)"));

    desk.write("broken.py", "def snakesAndLadders(:");
    desk.write("wrong/rare.py", desk.read("rare.py")).write("wrong/old.zip", "PK");
    assert!(
        desk.run("corpus build --against wrong -c 3")
            .exits(0)
            .err
            .contains("Passing over wrong/old.zip")
    );
    desk.run("corpus build --against broken.py").refuses("mend broken.py");
}

#[test]
#[ignore = "slow; .ci/nightly runs it"]
fn a_solution_that_no_board_of_the_site_fails_is_not_called_wrong() {
    if lacks("python3") {
        return;
    }
    let desk = Desk::new();
    desk.write("odd.py", solution("top_left_goal.py"));
    let run = desk.run("corpus build --site baekjoon --against odd.py").exits(0);
    assert!(row(&run, "odd.py").ends_with("it may be right on Baekjoon"));
    assert_eq!(run.out.lines().count(), 30);
}

#[test]
fn a_failure_that_needs_earlier_boards_is_not_put_down_to_one_board() {
    if lacks("python3") {
        return;
    }
    let desk = Desk::new();
    let keeps_state = solution("right.py").replace("seen = {1}", "seen = SEEN");
    desk.write("state.py", format!("SEEN = {{1}}\n{keeps_state}"));
    let run = desk.run("corpus build --site baekjoon --against state.py").exits(0);
    assert!(row(&run, "state.py").ends_with("did not repeat in a fresh process"), "{}", run.err);
}
