use std::ffi::OsString;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::LazyLock;
use std::{env, fs};

use serde_json::Value;
use tempfile::TempDir;

use crate::cpp_headers;

pub const SNLGEN: &str = env!("CARGO_BIN_EXE_snlgen");

pub fn data(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data").join(name)
}

/// The usual PATH, after the folder of Python itself. A version manager's stand-in for it takes ten
/// times as long to start, and the judge starts it again after each crash.
pub static PATH: LazyLock<OsString> = LazyLock::new(|| {
    let asked = Command::new("python3").args(["-c", "import sys; print(sys.executable)"]).output();
    let python = asked.map(|output| PathBuf::from(String::from_utf8_lossy(&output.stdout).trim()));
    let folder = python.ok().and_then(|python| Some(python.parent()?.to_owned()));
    let usual: Vec<PathBuf> = env::split_paths(&env::var_os("PATH").unwrap()).collect();
    env::join_paths(folder.filter(|folder| !usual.contains(folder)).into_iter().chain(usual))
        .unwrap()
});

/// Runs each case on a thread of its own.
pub fn together<T: Send>(cases: impl IntoIterator<Item = T>, test: impl Fn(T) + Sync) {
    std::thread::scope(|scope| cases.into_iter().for_each(|case| _ = scope.spawn(|| test(case))));
}

/// A solution from `tests/data/solutions`.
pub fn solution(name: &str) -> String {
    fs::read_to_string(data(&format!("solutions/{name}"))).unwrap()
}

/// A solution from `tests/data/solutions/pasted`.
pub fn pasted(name: &str) -> String {
    solution(&format!("pasted/{name}"))
}

/// A cluttered solution with `code` in place of its `FAULT` line, and the number of that line.
pub fn with_fault(name: &str, code: &str) -> (String, usize) {
    let source = solution(name);
    let (number, line) =
        (1..).zip(source.lines()).find(|(_, line)| line.contains("FAULT")).unwrap();
    (source.replace(line.trim(), code), number)
}

/// Its top left cell is 357, which is so on hardly any other board.
pub const RARE_BOARD: &str = r#"{"size":19,"jumps":[[343,357]]}"#;

/// Judges a cluttered solution that runs `code` on one rare board, which it meets first. Where many
/// boards crash it, the judge spends many seconds in search of what they share.
pub fn judge_rare_fault(name: &str, code: &str) -> (Run, usize) {
    let guarded = match name.rsplit('.').next().unwrap() {
        "py" => format!("if board[0][0] == 357: {code}"),
        "go" | "rs" => format!("if board[0][0] == 357 {{ {code} }}"),
        _ => format!("if (board[0][0] == 357) {{ {code} }}"),
    };
    let (source, line) = with_fault(name, &guarded);
    let desk = Desk::new();
    desk.write(name, source).write("rare", RARE_BOARD);
    let run = desk.run(&format!("judge --json --shrink-time 0 --boards rare {name}"));
    assert_eq!(desk.list("").len(), 2, "temporary files stayed");
    (run, line)
}

/// Whether this system has what the judge's sandbox needs. Without it, the tests pass `--no-sandbox`.
pub fn can_confine() -> bool {
    #[cfg(target_os = "linux")]
    {
        use landlock::{AccessNet, CompatLevel, Compatible, Ruleset, RulesetAttr};
        let strict = Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
        strict.handle_access(AccessNet::ConnectTcp).is_ok()
    }
    #[cfg(not(target_os = "linux"))]
    false
}

/// An empty directory to run commands in.
pub struct Desk(TempDir);

impl Desk {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> &Self {
        if name.ends_with(".cpp") {
            cpp_headers::precompile();
        }
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
        self
    }

    /// Writes a shell script that can be run. Another process writes it: a file cannot be run while
    /// a process that a test forks at that moment still has it open for writing.
    #[cfg(unix)]
    pub fn script(&self, name: &str, body: &str) -> &Self {
        let write = r#"mkdir -p "$(dirname "$0")" && cat >"$0" && chmod +x "$0""#;
        Run::of(self.program("sh").args(["-c", write, name]), format!("#!/bin/sh\n{body}\n"))
            .exits(0);
        self
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn list(&self, name: &str) -> Vec<String> {
        let entries = fs::read_dir(self.path(name)).unwrap();
        let mut names: Vec<String> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    /// Temporary files go to the desk too, so that tests see any that stay.
    pub fn program(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.0.path()).env("TMPDIR", self.0.path());
        command.env("PATH", &*PATH).env("CPLUS_INCLUDE_PATH", cpp_headers::folder());
        command.env_remove("CLICOLOR_FORCE").env_remove("NO_COLOR");
        command
    }

    pub fn snlgen(&self, words: &str) -> Command {
        let mut command = self.program(SNLGEN);
        let mut words = Vec::from_iter(words.split_whitespace());
        if let Some(place) =
            words.iter().position(|word| ["judge", "grade", "build"].contains(word))
            && (words[0] == "judge" || words.contains(&"--against"))
            && !words.contains(&"--no-sandbox")
            && !can_confine()
        {
            words.insert(place + 1, "--no-sandbox");
        }
        command.args(words);
        command
    }

    pub fn run(&self, words: &str) -> Run {
        Run::of(&mut self.snlgen(words), "")
    }
}

pub fn snlgen(words: &str) -> Run {
    Desk::new().run(words)
}

pub fn piped(words: &str, input: impl AsRef<[u8]>) -> Run {
    Run::of(&mut Desk::new().snlgen(words), input)
}

#[derive(Debug)]
pub struct Run {
    pub code: Option<i32>,
    pub out: String,
    pub err: String,
}

impl Run {
    pub fn of(command: &mut Command, input: impl AsRef<[u8]>) -> Self {
        let mut child = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref().to_vec());
        std::thread::spawn(move || stdin.write_all(&input));
        let output = child.wait_with_output().unwrap();
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        Self { code: output.status.code(), out: text(&output.stdout), err: text(&output.stderr) }
    }

    #[track_caller]
    pub fn exits(self, code: i32) -> Self {
        assert_eq!(self.code, Some(code), "{}\n{}", self.out, self.err);
        self
    }

    /// The output of a run that succeeded.
    #[track_caller]
    pub fn ok(self) -> String {
        self.exits(0).out
    }

    /// Checks for exit code 2, no result, and a message that holds `words`.
    #[track_caller]
    pub fn refuses(self, words: &str) {
        assert!(
            self.code == Some(2) && self.out.is_empty() && self.err.contains(words),
            "wanted {words:?}: {self:?}"
        );
    }

    #[track_caller]
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.out).unwrap_or_else(|_| panic!("{self:?}"))
    }
}

pub fn records(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// The oracle's answer for a JSON matrix.
pub fn answer(board: &Value) -> i64 {
    let rows: Vec<Vec<i32>> = serde_json::from_value(board.clone()).unwrap();
    snlgen::oracle::min_rolls(&rows).map_or(-1, i64::from)
}

/// Whether a test must skip for want of a program.
pub fn lacks(program: &str) -> bool {
    skip_if(Command::new(program).arg("--version").stdin(Stdio::null()).output().is_err(), program)
}

/// For a check that is repeated in every language: whether to try the one that needs this program.
/// Slow compilers wait for the full run, `cargo test -- --include-ignored`.
pub fn is_in_this_run(program: &str) -> bool {
    let is_slow = ["g++", "javac", "go", "rustc"].contains(&program);
    (!is_slow || env::args().any(|word| word.ends_with("-ignored"))) && !lacks(program)
}

/// Whether a test must skip for want of a tool. It says so; in CI it fails instead.
pub fn skip_if(is_absent: bool, tool: &str) -> bool {
    if is_absent {
        assert!(env::var_os("CI").is_none(), "{tool} is missing, and no test may skip in CI");
        // Written directly, since the test runner hides `eprintln!` in a test that passes.
        let test = std::thread::current().name().unwrap_or("a test").to_owned();
        _ = writeln!(std::io::stderr(), "skipped {test}: {tool} is not installed");
    }
    is_absent
}

/// Waits for another process to get somewhere. The limit only keeps a failure from hanging.
#[cfg(unix)]
pub fn wait_until(is_there: impl Fn() -> bool) {
    let pause = || std::thread::sleep(std::time::Duration::from_millis(10));
    assert!((0..6_000).any(|_| is_there() || (pause(), false).1), "it never happened");
}

/// Sends what Ctrl-C sends, and checks that the child dies of it.
#[cfg(unix)]
pub fn interrupt(child: &mut std::process::Child) {
    use std::os::unix::process::ExitStatusExt;
    Run::of(Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]), "").exits(0);
    assert_eq!(child.wait().unwrap().signal(), Some(2));
}

/// A whole program around a function, which reads a grid.
pub fn program(function: &str) -> String {
    let main = "n = int(input())\nrows = [[int(x) for x in input().split()] for _ in range(n)]\n\
                print(Solution().snakesAndLadders(rows))\n";
    format!("from collections import *\nfrom typing import *\n{function}\n{main}")
}
