//! The `snlgen` command, timed from outside, start-up and output included.

use std::fs::{self, File};
use std::hint::black_box;
use std::io::{self, BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use crate::baseline::generate_and_filter;
use crate::measure::{detail, per_item, race, report, time};

const WILD: &str = "-n 20 -d 7 --style wild --seed 1 -f leetcode";

fn snlgen(words: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_snlgen"));
    command.args(words.split(' ')).stdout(Stdio::null());
    command
}

fn run(command: &mut Command) {
    assert!(command.status().expect("the command starts").success(), "{command:?}");
}

fn scratch(name: &str) -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join(name)
}

pub fn wild() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let (baseline, ours) = race(
        || {
            generate_and_filter(
                10_000,
                &mut rng,
                &mut black_box(Box::new(io::sink()) as Box<dyn io::Write>),
            )
        },
        || run(&mut snlgen(&format!("{WILD} -c 100000 -j 1"))),
    );
    let ratio = per_item("one board", baseline / 1e4, ours / 1e5);
    report("wild, n = 20, 7 rolls, against generate and filter", ratio, 10.0);
}

pub fn threads() {
    for (name, words) in
        [("wild", format!("{WILD} -c 400000")), ("classic", "-d 7 --seed 1 -c 3000".to_owned())]
    {
        let with = |jobs: u32| run(&mut snlgen(&format!("{words} -j {jobs}")));
        let (one, two) = race(|| with(1), || with(2));
        // Shared machines do not always give two whole cores, so show what two processes get.
        let pair = time(|| {
            thread::scope(|scope| {
                scope.spawn(|| with(1));
                with(1);
            })
        });
        detail("two separate processes, as a ceiling", &format!("{:.2}x", 2.0 * one / pair));
        report(&format!("two threads against one, {name}"), one / two, 1.7);
    }
}

pub fn records() {
    let file = scratch("records.jsonl");
    for (name, request) in [
        ("10 x 10, 1 to 17 rolls", "-n 10 -d 1..17"),
        ("all sizes and rolls", "-n 2..20 -d 1..max,unreachable"),
    ] {
        let count = if request.contains("max") { 100_000 } else { 1_000_000 };
        run(snlgen(&format!("{request} --style wild --seed 1 -c {count} -o")).arg(&file));
        let parse = || {
            let (mut reader, mut line) =
                (BufReader::new(File::open(&file).expect("just written")), String::new());
            while reader.read_line(&mut line).expect("readable") > 0 {
                black_box(serde_json::from_str::<serde_json::Value>(&line).expect("JSON"));
                line.clear();
            }
        };
        let (baseline, ours) = race(parse, || run(snlgen("solve").arg(&file)));
        let ratio = per_item(name, baseline / f64::from(count), ours / f64::from(count));
        report(&format!("solve on {count} records, against parsing alone"), ratio, 1.0);
        let with = |jobs: &str| run(snlgen("solve -j").arg(jobs).arg(&file));
        let (one, two) = race(|| with("1"), || with("2"));
        report("solve, two threads against one", one / two, 1.7);
    }
    fs::remove_file(file).expect("just written");
}

pub fn judge() {
    let solution = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/solutions/right.py");
    // The interpreter itself, since a version manager's shim would slow the baseline unfairly.
    let python = Command::new("python3")
        .args(["-c", "import sys; print(sys.executable)"])
        .output()
        .expect("python3 is installed");
    let python = String::from_utf8_lossy(&python.stdout).trim().to_owned();
    let (program, board) = (scratch("contest.py"), scratch("board.json"));
    let source = fs::read_to_string(&solution).expect("the solution is there");
    let main = "print(Solution().snakesAndLadders(json.loads(input())))";
    fs::write(
        &program,
        format!("import json\nfrom collections import deque\nList = list\n{source}\n{main}\n"),
    )
    .expect("writable");
    run(snlgen("-n 10 -d 7 --style wild --seed 1 -f leetcode -o").arg(&board));

    let shell_loop = r#"for i in $(seq 100); do "$0" "$1" < "$2"; done"#;
    let (baseline, ours) = race(
        || {
            run(Command::new("sh")
                .args(["-c", shell_loop, &python])
                .args([&program, &board])
                .stdout(Stdio::null()))
        },
        || run(snlgen("judge -c 10000 --toolchain").arg(&python).arg(&solution)),
    );
    report(
        "judge, against starting Python for each board",
        per_item("one board", baseline / 1e2, ours / 1e4),
        50.0,
    );
}

/// Thirty Python files, of which twenty are wrong in ways that the catalogue does not know.
pub fn class() {
    let (data, folder) =
        (Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data"), scratch("class"));
    let read = |name: &str| fs::read_to_string(data.join(name)).expect("the tests' data is there");
    let right = read("solutions/right.py");
    let wrong = read("uncatalogued.jsonl");
    let wrong = wrong.lines().map(|line| {
        let case: serde_json::Value = serde_json::from_str(line).expect("JSON");
        let text = |key: &str| case[key].as_str().expect("a string");
        right.replace(text("old"), text("new"))
    });
    for (number, source) in wrong.chain(std::iter::repeat(right.clone())).take(30).enumerate() {
        let own = folder.join(format!("Student {number}_{number}_assignsubmission_file"));
        fs::create_dir_all(&own).expect("writable");
        fs::write(own.join("solution.py"), source).expect("writable");
    }
    let judge = |jobs: &str| {
        let mut command = snlgen(&format!("judge{jobs} . --report grades.csv --feedback feedback"));
        let status = command.current_dir(&folder).stderr(Stdio::null()).status();
        assert_eq!(status.expect("the command starts").code(), Some(1));
    };
    let (one, all) = (time(|| judge(" -j 1")), time(|| judge("")));
    println!("judge, a Moodle download of 30 Python files, to grades and feedback");
    detail(
        "on all cores (target 60 s)",
        &format!("{all:.1} s, {:.2}x as fast as on one", one / all),
    );
}

/// Ten times the students, each with a row for each of four puzzles.
pub fn mark() {
    let key = scratch("mark-key.jsonl");
    run(snlgen("-d 4..7 --seed 1 -o").arg(&key));
    let [small, large] = [3_000, 30_000].map(|students| {
        let answers = scratch(&format!("mark-{students}.csv"));
        let row = |row: usize| format!("Student {},{},{}\n", row / 4, row % 4 + 1, row % 4 + 4);
        let rows: String = (0..4 * students).map(row).collect();
        fs::write(&answers, format!("set,puzzle,rolls\n{rows}")).expect("writable");
        let key = &key;
        move || run(snlgen("mark").arg(key).arg(&answers).stderr(Stdio::null()))
    });
    let (small, large) = race(small, large);
    report("mark, 30,000 students against ten times 3,000", 10.0 * small / large, 0.7);
    detail("30,000 students", &format!("{large:.2} s"));
}

pub fn classic() {
    let rate = |words: &str, count: u32| {
        f64::from(count) / time(|| run(&mut snlgen(&format!("{words} -c {count} --seed 1 -j 1"))))
    };
    println!("boards a second, one thread");
    detail("classic, 10 x 10, 7 rolls", &format!("{:.0}", rate("-d 7", 1_000)));
    detail("classic, 20 x 20, 1 to 67 rolls", &format!("{:.0}", rate("-n 20 -d 1..67", 134)));
    for style in ["classic", "wild"] {
        let at = |rolls: u32| {
            rate(&format!("-d {rolls} --style {style} --require snake,unique,greedy-fails"), 100)
        };
        let slowest = (4..=12).map(at).fold(f64::MAX, f64::min);
        detail(&format!("{style}, all traits, slowest of 4 to 12 rolls"), &format!("{slowest:.0}"));
    }
}

pub fn stars() {
    let make = |request: &str| run(&mut snlgen(&format!("{request} -c 200 --seed 1 -j 1")));
    println!("one rated board, one thread");
    for stars in 1..=5 {
        let (plain, rated) = race(|| make("-d 6..10"), || make(&format!("--stars {stars}")));
        let cost = format!("{:.1} ms, or {:.0} unrated ones", 1e3 * rated / 200.0, rated / plain);
        detail(&format!("--stars {stars}"), &cost);
    }
}

pub fn scale() {
    println!("time and peak memory, wild 20 x 20 records piped into solve");
    for count in [1_000_000, 10_000_000] {
        let start = Instant::now();
        let mut generate = snlgen(&format!("-n 20 -d 7 --style wild --seed 1 -c {count}"))
            .stdout(Stdio::piped())
            .spawn()
            .expect("starts");
        let mut solve =
            snlgen("solve").stdin(generate.stdout.take().expect("piped")).spawn().expect("starts");
        let mut peaks = [0; 2];
        while solve.try_wait().expect("waits").is_none() {
            peaks = [peaks[0].max(peak_kb(generate.id())), peaks[1].max(peak_kb(solve.id()))];
            thread::sleep(Duration::from_millis(20));
        }
        assert!([generate, solve].iter_mut().all(|child| child.wait().expect("waits").success()));
        let (seconds, [made, solved]) =
            (start.elapsed().as_secs_f64(), peaks.map(|peak| peak / 1000));
        detail(
            &format!("{count} boards"),
            &format!("{seconds:.1} s; {made} MB to generate, {solved} MB to solve"),
        );
    }
}

/// Zero where the system is not Linux.
fn peak_kb(pid: u32) -> u64 {
    let status = fs::read_to_string(format!("/proc/{pid}/status")).unwrap_or_default();
    status
        .lines()
        .find_map(|line| line.strip_prefix("VmHWM:")?.trim_end_matches("kB").trim().parse().ok())
        .unwrap_or(0)
}
