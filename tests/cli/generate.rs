use std::collections::HashSet;
use std::io::Read;
use std::process::Stdio;

use crate::support::{Desk, Run, answer, piped, records, snlgen};

#[test]
fn a_record_has_the_documented_fields_in_order() {
    let line = snlgen("-d 2 -n 3 --style wild --seed 18446744073709551615 --start 5").ok();
    let keys = ["board", "rolls", "size", "path", "dice", "traits", "style", "seed", "index"];
    assert!(keys.map(|key| line.find(&format!("\"{key}\":")).unwrap()).is_sorted());
    assert!(line.ends_with("\"style\":\"wild\",\"seed\":\"18446744073709551615\",\"index\":5}\n"));
    assert_eq!(
        piped("solve", "[[-1,-1,-1],[-1,-1,-1],[-1,-1,2]]").ok(),
        "{\"board\":[[-1,-1,-1],[-1,-1,-1],[-1,-1,2]],\"rolls\":2,\"size\":3,\"path\":[1,7,9],\"dice\":[6,2],\"traits\":[\"unique\"]}\n"
    );
    assert!(
        snlgen("-d -1 --seed 1")
            .ok()
            .contains("\"rolls\":-1,\"size\":10,\"path\":[],\"dice\":[],\"traits\":[]")
    );
}

#[test]
fn the_main_job_gives_one_classic_board_and_a_seed_that_remakes_it() {
    let run = snlgen("--difficulty 7").exits(0);
    let record = run.json();
    assert_eq!(
        (answer(&record["board"]), &record["size"], &record["style"]),
        (7, &10.into(), &"classic".into())
    );
    let seed = record["seed"].as_str().unwrap();
    assert!(run.err.contains(&format!("--seed {seed}")));
    assert_eq!(snlgen(&format!("-d 7 --seed {seed}")).ok(), run.out);
}

#[test]
fn threads_and_shards_give_the_same_bytes() {
    for request in ["-n 2..9 -d 1..max,-1 --style wild", "-n 5,6 -d 2..4 -f text --answers"] {
        let part = |flags: &str| snlgen(&format!("{request} --seed 3 {flags}")).ok();
        let whole = part("-c 300 -j 1");
        assert_eq!(part("-c 300 -j 7"), whole);
        assert_eq!(
            part("-c 101 -j 2") + &part("--start 101 -c 1") + &part("--start 102 -c 198"),
            whole
        );
    }
}

#[test]
fn distinct_skips_repeats_and_says_when_the_space_runs_dry() {
    let request = "-n 2 -d 1 --style wild --seed 1 --distinct -f leetcode";
    let all = snlgen(&format!("{request} -c 25 -j 1")).ok();
    assert_eq!(all.lines().collect::<HashSet<_>>().len(), 25);
    let dry = snlgen(&format!("{request} -c 26 -j 3")).exits(2);
    assert_eq!(dry.out, all);
    assert!(dry.err.contains("ran dry after 25 boards") && dry.err.contains("--count 25"));
}

#[test]
fn required_traits_show_in_every_record() {
    for record in
        records(&snlgen("-d 5..8 --require unique,greedy-fails --require snake --seed 1").ok())
    {
        assert_eq!(record["traits"], serde_json::json!(["snake", "unique", "greedy-fails"]));
    }
}

#[test]
fn bad_requests_are_refused_before_any_output() {
    snlgen("-d 18 -n 10 --style classic")
        .refuses("they take 1 to 17 rolls; try --size 11, or --style wild");
    snlgen("--level hard -d 7,99")
        .refuses("no such board takes 99 rolls: snlgen's 3-star 10 x 10 boards take 4 to 12");
    snlgen("--difficulty hard").refuses("write --level hard");
    snlgen("-d easy..fiendish").refuses("write --level easy..fiendish");
    snlgen("-d 7..16 --ladders 6 --style classic --require greedy-fails,snake").refuses("16 rolls");
    snlgen("-d seven").refuses("\"seven\" is not a difficulty");
    snlgen("-n 5").refuses("--difficulty");
    snlgen("-d 7 -c 0").refuses("--count");
    snlgen("-d 7 --require pretty").refuses("snake, unique, greedy-fails");
    snlgen("-d 7 --start 18446744073709551615").refuses("--start plus --count");
}

#[test]
fn each_entry_of_a_list_gives_boards_or_is_named() {
    let rolls =
        |run: &Run| Vec::from_iter(records(&run.out).iter().map(|record| answer(&record["board"])));
    // Only one star has 2 rolls.
    let mixed = rolls(&snlgen("--level easy,expert -d 2,6 -c 20 --seed 1"));
    assert!(
        mixed.contains(&2)
            && mixed.chunks(2).all(|pair| [[2, 6], [6, 6]].contains(&[pair[0], pair[1]]))
    );
    let run = snlgen("-d 50 -n 3,10 --seed 1");
    assert_eq!(
        (rolls(&run), run.err.as_str()),
        (vec![50], "--size 3 is left out, since it has no such boards.\n")
    );
}

#[test]
fn text_shows_the_zigzag_the_jumps_and_the_game() {
    let expected = "\
Board 1: 3 x 3, 2 rolls
┌──────┬──────┬──────┐
│  7↓1 │  8   │  9   │
│  6=6 │  5↓1 │  4↑8 │
│  1   │  2↓1 │  3↓1 │
└──────┴──────┴──────┘
Start on 1, finish on 9. ↑ ladder  ↓ snake
6=6 is a jump to its own square: it is valid, and moves nobody.
A shortest game:
   1. roll 5: 1 → 6
   2. roll 3: 6 → 9

";
    assert_eq!(piped("solve -f text --answers", "[[1,-1,-1],[6,1,8],[-1,1,1]]").ok(), expected);
    assert!(snlgen("-d 7 --seed 1 -f text").ok().lines().all(|line| line.chars().count() <= 80));
}

#[test]
fn colour_is_off_in_a_pipe_and_under_no_color() {
    let has_colour = |variables: &[&str]| {
        let desk = Desk::new();
        let mut command = desk.snlgen("-d 7 --seed 1 -f text");
        Run::of(command.envs(variables.iter().map(|name| (name, "1"))), "").ok().contains('\x1b')
    };
    assert_eq!(
        [&[][..], &["CLICOLOR_FORCE"], &["CLICOLOR_FORCE", "NO_COLOR"]].map(has_colour),
        [false, true, false]
    );
}

#[test]
fn a_closed_pipe_ends_an_endless_run_quietly() {
    let desk = Desk::new();
    let mut command = desk.snlgen("-d 7 --style wild --seed 1 -c 1000000000000");
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}

#[test]
fn help_completions_and_the_man_page_cover_the_commands() {
    assert!(snlgen("--help").ok().contains("Examples:\n  snlgen --difficulty 7"));
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        assert!(snlgen(&format!("completions {shell}")).ok().contains("time-limit"));
    }
    let page = snlgen("man").ok();
    assert!(
        page.contains(".TH snlgen 1")
            && page.contains("SNLGEN CORPUS GRADE")
            && page.contains("time\\-limit")
    );
}

#[test]
fn snlgen_alone_fits_a_screen_and_a_corpus_lists_no_flags_for_pages() {
    let screen = snlgen("").ok();
    assert!(screen.contains("snlgen --difficulty 7") && screen.lines().count() < 24, "{screen}");
    assert!(screen.lines().all(|line| line.len() <= 80), "{screen}");

    let [short, long] = ["-h", "--help"].map(|flag| snlgen(&format!("corpus build {flag}")).ok());
    assert!(short.contains("--tests") && !short.contains("--font"), "{short}");
    assert!(long.find("--font") > long.find("--force") && !long.contains("--split"), "{long}");
}
