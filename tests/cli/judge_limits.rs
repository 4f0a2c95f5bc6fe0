//! Solutions that hang, flood, exit or leave children behind.

use std::path::Path;

use serde_json::Value;

use crate::support::{
    Desk, RARE_BOARD, Run, data, interrupt, lacks, together, wait_until, with_fault,
};

fn python(body: &str) -> String {
    format!(
        "import os, time\nclass Solution:\n    def snakesAndLadders(self, board):\n        {body}\n"
    )
}

fn judge_script(desk: &Desk, flags: &str, script: &str) -> Value {
    Run::of(desk.snlgen(&format!("judge --json {flags} -- sh -c")).arg(script), "").json()
}

/// Checks that none of the processes listed in the desk's `pids` file is alive.
fn assert_all_gone(desk: &Desk) {
    let pids = desk.read("pids");
    assert!(
        !pids.is_empty()
            && pids.split_whitespace().all(|pid| !Path::new("/proc").join(pid).exists()),
        "{pids}"
    );
}

#[test]
fn each_limit_has_its_verdict() {
    if lacks("python3") {
        return;
    }
    let cases = [
        ("while True: pass", "--time-limit 0.2", "time-limit", "--time-limit"),
        (
            "return [[0] * 999 for _ in count()]",
            "--memory-limit 100 --time-limit 60",
            "memory-limit",
            "100 MiB",
        ),
        (
            "while True: print('x' * 999)",
            "--output-limit 1 --time-limit 60",
            "runtime-error",
            "output limit of 1 MiB",
        ),
        ("os._exit(0)", "", "runtime-error", "without an answer"),
        ("os.kill(os.getpid(), 11)", "", "runtime-error", "Segmentation fault"),
        ("return self.snakesAndLadders(board)", "", "runtime-error", "RecursionError"),
    ];
    together(cases, |(body, flags, verdict, detail)| {
        let report = Desk::new()
            .write(
                "s.py",
                with_fault(
                    "cluttered.py",
                    &format!("if board[0][0] == 357:\n            import os\n            {body}"),
                )
                .0,
            )
            .write("rare", RARE_BOARD)
            .run(&format!("judge s.py --json --shrink-time 0 --boards rare {flags}"))
            .exits(1)
            .json();
        assert!(
            report["verdict"] == verdict && report["detail"].as_str().unwrap().contains(detail),
            "{report}"
        );
    });
}

#[test]
fn a_slow_but_right_solution_is_accepted_when_time_is_up() {
    if lacks("python3") {
        return;
    }
    let source = std::fs::read_to_string(data("solutions/right.py")).unwrap();
    let source =
        source.replace("n = len(board)", "n = len(board); __import__('time').sleep(0.025)");
    let text = Desk::new().write("s.py", source).run("judge s.py --time 0.5").ok();
    assert!(text.starts_with("Accepted") && !text.contains("short of the corpus"), "{text}");
}

#[test]
fn time_that_is_not_spent_on_a_processor_is_not_held_against_a_solution() {
    let flags = "--time-limit 0.5 -c 1";
    assert_eq!(judge_script(&Desk::new(), flags, "sleep 0.8; echo 1")["verdict"], "accepted");
}

#[test]
#[ignore = "slow; .ci/nightly runs it"]
fn a_cache_that_grows_with_every_board_is_no_failure() {
    if lacks("python3") {
        return;
    }
    let source = std::fs::read(data("solutions/pasted/cached-method.py")).unwrap();
    Desk::new().write("s.py", source).run("judge s.py -c 8000 --memory-limit 64").exits(0);
}

#[test]
fn only_its_owner_can_read_the_copy_of_a_solution() {
    if lacks("python3") {
        return;
    }
    let body = "return oct(os.stat(os.path.dirname(__file__)).st_mode)[-3:] + '!'";
    let report = Desk::new().write("s.py", python(body)).run("judge s.py --json").json();
    assert_eq!(report["got"], "'700!'");
}

#[test]
#[ignore = "slow; .ci/nightly runs it"]
fn a_command_that_floods_fails_or_closes_its_output_is_stopped() {
    let cases = [
        ("yes", "runtime-error"),
        ("echo 1; exit 3", "runtime-error"),
        ("exec sleep 600 >&- 2>&-", "time-limit"),
    ];
    together(cases, |(script, verdict)| {
        assert_eq!(
            judge_script(&Desk::new(), "--time-limit 0.5 --output-limit 1", script)["verdict"],
            verdict,
            "{script}"
        );
    });
}

#[test]
fn leftover_children_neither_hang_the_judge_nor_outlive_it() {
    let desk = Desk::new();
    let script = "sleep 600 & echo $! >>pids; setsid sleep 600 & echo $! >>pids; sleep 0.1; echo 1";
    desk.write("one-roll", "[[-1,2],[-1,-1]]\n[[-1,3],[-1,-1]]\n[[-1,4],[-1,-1]]\n");
    assert_eq!(judge_script(&desk, "-c 3 -b one-roll", script)["verdict"], "accepted");
    assert_all_gone(&desk);
}

#[test]
fn ctrl_c_leaves_no_process_and_no_file() {
    if lacks("python3") {
        return;
    }
    let desk = Desk::new();
    let shell = format!("setsid sleep 600 & echo $! $PPID >new; mv new {:?}", desk.path("pids"));
    let body = &format!("os.system('{shell}'); time.sleep(600)");
    let mut judge = desk
        .write("s.py", python(body))
        .snlgen("judge s.py --time-limit 600 --no-sandbox")
        .spawn()
        .unwrap();
    wait_until(|| desk.path("pids").exists());
    interrupt(&mut judge);
    assert_all_gone(&desk);
    assert_eq!(desk.list(""), ["pids", "s.py"]);
}
