//! Python versions of the mistakes that real solutions make. They share no code with the catalogue.

use std::fs;

use crate::support::{Desk, Run, answer, data, lacks, records, together};

fn judge(source: &str, flags: &str) -> Run {
    Desk::new().write("solution.py", source).run(&format!("judge solution.py {flags}"))
}

fn solution(name: &str) -> String {
    fs::read_to_string(data(&format!("solutions/{name}.py"))).unwrap()
}

/// The right solution, with one piece of text changed.
fn changed(old: &str, new: &str) -> String {
    assert!(solution("right").contains(old));
    solution("right").replace(old, new)
}

#[test]
#[ignore = "slow; .ci/nightly runs it"]
fn each_real_mistake_is_named_on_a_board_no_larger_than_the_known_one() {
    if lacks("python3") {
        return;
    }
    let cases = [
        (solution("top_left_goal"), "top-left-goal", 3),
        (solution("landing_blocks_standing"), "landing-blocks-standing", 3),
        (
            changed("end not in seen", "end not in seen and landing not in seen"),
            "standing-blocks-landing",
            3,
        ),
        (solution("pasted/marks-the-landing-square"), "landing-blocks-standing", 3),
        (solution("pasted/square-overwritten"), "square-overwritten", 3),
        (solution("pasted/empty-deque"), "never-answers-minus-1", 4),
        (solution("forward_dp"), "forward-only-dp", 6),
        (solution("memoised_dfs"), "memoised-dfs", 5),
        (changed("row[::-1] if height % 2 else row", "row"), "rows-not-reversed", 2),
        (changed("while queue:", "while queue and queue[0][1] <= n:"), "depth-limit", 4),
        (changed("[(1, 0)]", "[(0, 0)]").replace("{1}", "{0}"), "starts-on-square-0", 3),
        (changed("seen = {1}", "return math.ceil((n * n - 1) / 6)"), "no-search", 3),
        (solution("follows_chains"), "follows-chains", 6),
        (solution("free_edges"), "jumps-as-free-edges", 6),
        (changed("return -1", "while True: pass"), "hangs-when-unreachable", 4),
        (changed("return -1", "return rolls"), "never-answers-minus-1", 4),
        (changed("return -1", "return inf"), "never-answers-minus-1", 4),
    ];
    let is_named = |(source, name, size): (String, &str, usize)| {
        let report = judge(&source, "--json --time-limit 0.3 --shrink-time 60").exits(1).json();
        assert_eq!(report["mistake"], name, "{report}");
        assert!(report["board"].as_array().unwrap().len() <= size, "{report}");
        assert!(
            report["expected"] == answer(&report["board"]) && report["got"] != report["expected"]
        );
    };
    cases.chunks(7).for_each(|cases| together(cases.to_vec(), is_named));
}

#[test]
fn a_level_that_shrinks_as_it_is_read_is_named() {
    if !lacks("node") {
        let file = data("solutions/pasted/shrinking-level.js");
        let run = Run::of(Desk::new().snlgen("judge --json").arg(file), "");
        assert_eq!(run.exits(1).json()["mistake"], "shrinking-level");
    }
}

/// This bug also fails on boards with no snake at all.
#[test]
fn the_usual_report_fits_a_screen_and_blames_no_snake_falsely() {
    if lacks("python3") {
        return;
    }
    let text = judge(&solution("pasted/marks-the-landing-square"), "").exits(1).out;
    assert!(text.contains("landing-blocks-standing") && !text.contains("the snake"), "{text}");
    let rows: usize = text.lines().map(|line| line.chars().count().div_ceil(80)).sum();
    assert!(rows < 24 && text.contains("Fewest rolls to each square"), "{text}");
}

#[test]
fn what_only_looks_wrong_is_accepted() {
    if lacks("python3") {
        return;
    }
    let report = judge(&solution("odd_but_right"), "--json -c 3000").exits(0).json();
    assert_eq!(
        report,
        serde_json::json!({ "verdict": "accepted", "boards_run": 3000, "complete": true })
    );
}

#[test]
#[ignore = "slow; .ci/nightly runs it"]
fn an_unknown_mistake_or_a_mix_of_two_is_not_named() {
    if lacks("python3") {
        return;
    }
    let sources = [
        changed("return rolls", "return rolls + (rolls == 9)"),
        changed("return -1", "return -1 if n < 12 else 0"),
        solution("top_left_goal").replace("return -1", "return 0"),
        changed("while queue:", "while queue and queue[0][1] <= 33:"),
    ];
    for source in sources {
        let report = judge(&source, "--json --shrink-time 0.5").exits(1).json();
        assert!(report["verdict"] == "wrong-answer" && report["mistake"].is_null(), "{report}");
    }
}

/// Each is the right solution with one change that the catalogue does not know.
#[test]
#[ignore = "slow; .ci/nightly runs it"]
fn mistakes_without_a_name_get_the_clue_that_points_to_them() {
    if lacks("python3") {
        return;
    }
    let (desk, cases) =
        (Desk::new(), records(&fs::read_to_string(data("uncatalogued.jsonl")).unwrap()));
    let text = |case: &serde_json::Value, key: &str| case[key].as_str().unwrap().to_owned();
    for case in &cases {
        desk.write(
            &format!("{}.py", text(case, "name")),
            changed(&text(case, "old"), &text(case, "new")),
        );
    }
    let reports = records(&desk.run("judge --json .").exits(1).out);
    for case in &cases {
        let file = format!("./{}.py", text(case, "name"));
        let report = reports.iter().find(|report| report["file"] == file).unwrap();
        assert!(report["verdict"] == "wrong-answer" && report["mistake"].is_null(), "{report}");
        match case["clue"].as_str() {
            Some(clue) => assert!(report["clues"].to_string().contains(clue), "{report}"),
            None => assert_eq!(report["clues"], serde_json::json!([]), "{report}"),
        }
    }
}

#[test]
fn a_bug_that_needs_a_long_game_is_found_and_shrunk_to_the_smallest_size() {
    if lacks("python3") {
        return;
    }
    let report =
        judge(&changed("return rolls", "return min(rolls, 70)"), "--json --shrink-time 120")
            .exits(1)
            .json();
    assert_eq!(
        report["board"].as_array().unwrap().len(),
        9,
        "an 8 x 8 board takes 58 rolls at most"
    );
}

#[test]
fn state_kept_between_calls_is_reported_as_such() {
    if lacks("python3") {
        return;
    }
    let source = changed("seen = {1}", "")
        .replace("(self, board: List[List[int]])", "(self, board, seen={1})");
    let report = judge(&source, "--json").exits(1).json();
    assert!(
        report["cause"] == "state-kept-between-calls" && report["mistake"].is_null(),
        "{report}"
    );
    assert!(report["after"].is_array());
    assert!(judge(&source, "").out.contains("State kept between calls."));
}

#[test]
fn the_users_own_boards_are_tried() {
    if lacks("python3") {
        return;
    }
    let desk = Desk::new();
    desk.run("-d 7 -n 13 --seed 1 -f leetcode -o mine.txt").exits(0);
    let board = desk.read("mine.txt");
    desk.write(
        "s.py",
        changed("seen = {1}", &format!("seen = {{1, 169 * (board == {})}}", board.trim())),
    );
    desk.run("judge s.py -c 200").exits(0);
    let report =
        desk.run("judge s.py -c 200 --boards mine.txt --json --shrink-time 0").exits(1).json();
    assert_eq!(report["board"].to_string(), board.trim());
}

#[test]
fn save_adds_the_board_once_and_harms_nothing() {
    if lacks("python3") {
        return;
    }
    let (desk, old) = (Desk::new(), "{ \"board\": [[-1, 3], [-1, -1]], \"mine\": true }");
    desk.write("s.py", solution("top_left_goal"))
        .write("mine.jsonl", old)
        .write("grid.txt", "-1 3\n-1 -1\n");
    for _ in 0..2 {
        desk.run("judge s.py --save mine.jsonl").exits(1);
    }
    let saved = desk.read("mine.jsonl");
    assert!(
        saved.starts_with(old)
            && saved.lines().count() == 2
            && records(&saved)[1]["name"] == "s-top-left-goal"
    );
    desk.run("judge s.py --save grid.txt").refuses("not one JSON board a line");
    assert_eq!(desk.list(""), ["grid.txt", "mine.jsonl", "s.py"]);
}

#[test]
fn one_file_can_be_read_and_saved_to_from_its_first_run() {
    if lacks("python3") {
        return;
    }
    let desk = Desk::new();
    desk.write("s.py", solution("top_left_goal"));
    let judge = || desk.run("judge s.py --json -b mine.jsonl --save ./mine.jsonl").exits(1).json();
    assert!(judge()["boards_run"] != 1 && judge()["boards_run"] == 1);
}
