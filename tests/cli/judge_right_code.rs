//! Right code is accepted or gets no verdict. It is never blamed for the machine.

use std::process::Command;

use crate::support::{
    Desk, Run, data, is_in_this_run, lacks, pasted, skip_if, solution, together, with_fault,
};

fn judge(name: &str, source: &str, flags: &str) -> Run {
    Desk::new().write(name, source).run(&format!("judge {name} -c 120 {flags}"))
}

/// `has_it` is whether this machine has `what`, found out without snlgen.
#[track_caller]
fn is_accepted_if(has_it: bool, run: Run, what: &str) {
    if has_it { _ = run.exits(0) } else { run.refuses(what) }
}

/// `is_new_enough` is whether the toolchain has what the solution uses, found out without snlgen.
#[track_caller]
fn builds_if(is_new_enough: bool, run: Run, versions: &str) {
    let report = run.exits(i32::from(!is_new_enough)).out;
    assert_eq!(report.contains(versions), !is_new_enough, "{report}");
}

fn succeeds(command: &mut Command, input: &str) -> bool {
    Run::of(command, input).code == Some(0)
}

fn jdk_version() -> u32 {
    let printed = Run::of(Command::new("javac").arg("-version"), "").ok();
    printed.split([' ', '.', '-', '\n']).nth(1).unwrap().parse().unwrap()
}

#[test]
fn what_leetcode_supplies_is_there() {
    let cases =
        [("javac", "atomic.java"), ("python3", "listnode.py"), ("node", "priority-queue-5.js")];
    for (_, name) in cases.into_iter().filter(|(program, _)| !lacks(program)) {
        judge(name, &pasted(name), "").exits(0);
    }
}

#[test]
fn uthash_is_supplied_or_named_as_missing() {
    if lacks("gcc") {
        return;
    }
    let has_uthash = succeeds(Command::new("gcc").args(["-E", "-xc", "-"]), "#include <uthash.h>");
    for include in ["", "#include <uthash.h>\n"] {
        let run = judge("s.c", &format!("{include}{}", pasted("uthash.c")), "");
        is_accepted_if(has_uthash, run, "uthash-dev");
    }
}

#[test]
fn go_gets_any_standard_package_and_gods() {
    if lacks("go") {
        return;
    }
    let with = |code| judge("s.go", &with_fault("cluttered.go", code).0, "");
    with("_, _, _ = utf8.RuneLen('a'), ring.New(1), rand.Intn(2)").exits(0);
    let gopath = Run::of(Command::new("go").args(["env", "GOPATH"]), "").ok();
    let has = |package: &str| {
        let mut go = Command::new("go");
        go.env("GO111MODULE", "off").env("GOPATH", format!("{}:/usr/share/gocode", gopath.trim()));
        succeeds(go.args(["list", package]), "")
    };
    let has_gods = has("github.com/emirpasic/gods/sets/treeset");
    is_accepted_if(has_gods, with("_ = treeset.NewWithIntComparator()"), "gods");
    builds_if(has("slices"), with("_ = slices.Max(board[0])"), "and 1.23 there");
    assert!(with("_, _ = heap, offset").exits(1).out.contains("undefined: heap"));
}

#[test]
#[ignore = "slow; .ci/nightly runs it"]
fn java_that_is_newer_than_the_jdk_is_told_both_versions() {
    if lacks("javac") {
        return;
    }
    let (jdk, with) = (jdk_version(), |code| with_fault("Cluttered.java", code).0);
    // Each with the first JDK that takes it, if only as a preview.
    let cases = [
        (18, pasted("CeilDiv.java")),
        (21, with("for (int[] _ : board) {}")),
        (17, with("switch ((Object) 1) { case Integer i -> {} default -> {} }")),
    ];
    for (first_jdk, source) in cases {
        builds_if(jdk >= first_jdk, judge("s.java", &source, ""), "here, and 21 there");
    }
}

#[test]
fn cpp_that_is_newer_than_the_compiler_is_told_both_versions() {
    if lacks("g++") {
        return;
    }
    let code = "[](this auto &&self) {}();";
    let mut compiler = Command::new("g++");
    compiler.args(["-std=c++2b", "-fsyntax-only", "-xc++", "-"]);
    let compiles = succeeds(&mut compiler, &format!("int main() {{ {code} }}"));
    let run = judge("s.cpp", &with_fault("cluttered.cpp", code).0, "--no-sanitize");
    builds_if(compiles, run, "older than LeetCode's");
}

#[test]
fn a_crash_tells_both_versions_only_where_python_is_older() {
    if lacks("python3") {
        return;
    }
    let desk = Desk::new();
    desk.write("s.py", solution("right.py").replace("seen = {1}", "seen = {1}; assert n > 2"));
    let versions = "The toolchain is older than LeetCode's: Python 3.9.0 here, and 3.11 there.";
    for (minor, is_older) in [(9, true), (11, false), (100, false)] {
        desk.write(
            "site/sitecustomize.py",
            format!("import sys\nsys.version_info = (3, {minor}, 0)\n"),
        );
        let mut judge = desk.snlgen("judge s.py -c 1 --report r.csv");
        Run::of(judge.env("PYTHONPATH", desk.path("site")), "").exits(1);
        assert_eq!(desk.read("r.csv").contains(versions), is_older);
        assert_eq!(desk.read("r.csv").contains("older"), is_older);
    }
}

#[cfg(unix)]
#[test]
fn the_first_python_that_starts_is_taken() {
    if lacks("python3") {
        return;
    }
    let desk = Desk::new();
    let ask = ["-c", "import sys; print(sys.executable)"];
    let python = Run::of(desk.program("python3").args(ask), "").ok();
    desk.script("bin/python3", "echo 'Python was not found; see the Store' >&2; exit 49")
        .script("bin/python", "exit 49")
        .write("s.py", solution("right.py"));
    let judge = || Run::of(desk.snlgen("judge s.py -c 5").env("PATH", desk.path("bin")), "");
    judge().refuses("see the Store");
    desk.script("bin/py", &format!(r#"exec '{}' "$@""#, python.trim()));
    judge().exits(0);
}

#[cfg(unix)]
#[test]
fn a_scratch_folder_behind_a_link_is_in_no_message() {
    if lacks("node") {
        return;
    }
    let desk = Desk::new();
    desk.write("private/keep", "").write("s.js", "require('fs').readFileSync(0); = ;");
    std::os::unix::fs::symlink("private", desk.path("var")).unwrap();
    let run =
        Run::of(desk.snlgen("judge s.js --site baekjoon").env("TMPDIR", desk.path("var")), "");
    assert!(run.out.starts_with("Compile error\ns.js:1\n"), "{run:?}");
}

#[test]
fn a_failed_import_is_not_made_up_for_by_what_leetcode_supplies() {
    if lacks("python3") {
        return;
    }
    let with =
        |line: &str| judge("s.py", &format!("{line}\n{}", solution("right.py")), "--json --time 0");
    let slips = ["from collections import dequeue", "import heapqq", "from typng import *"];
    together(slips, |line| assert_eq!(with(line).exits(1).json()["verdict"], "runtime-error"));
    with("import mpmath, ujson").exits(0);
    with("from my_tools import deque").refuses("needs the module my_tools");
    let misspelt_type = solution("right.py").replace("List[List", "Lsit[List");
    assert!(judge("s.py", &misspelt_type, "").exits(1).out.contains("name 'Lsit' is not defined"));
}

#[test]
#[ignore = "slow; .ci/nightly runs it"]
fn a_slip_that_no_version_allows_is_still_the_solutions() {
    let cases = [
        ("javac", "Cluttered.java", "new ArrayList<Integer>().pol();"),
        ("g++", "cluttered.cpp", "int far = to + 1;"),
    ];
    for (_, name, code) in cases.into_iter().filter(|(program, ..)| !lacks(program)) {
        let run = judge(name, &with_fault(name, code).0, "--no-sanitize").exits(1);
        assert!(run.out.starts_with("Compile error"), "{run:?}");
    }
}

#[cfg(unix)]
#[test]
fn a_toolchain_that_fails_on_a_right_solution_too_is_trouble() {
    let desk = Desk::new();
    desk.script("broken", "echo 'error: no default toolchain' >&2; exit 1");
    for name in [
        "cluttered.rs",
        "cluttered.cpp",
        "cluttered.c",
        "Cluttered.java",
        "cluttered.go",
        "cluttered.js",
        "cluttered.ts",
        "cluttered.py",
    ] {
        desk.write(name, solution(name));
        desk.run(&format!("judge {name} --toolchain ./broken")).refuses("no default toolchain");
    }
}

#[cfg(unix)]
#[test]
#[ignore = "slow; .ci/nightly runs it"]
fn cpp_is_built_without_gnus_library() {
    let desk = Desk::new();
    desk.script("llvm", r#"exec clang++ -stdlib=libc++ "$@""#)
        .write("a.cpp", "#include <vector>\nint main() {}");
    if skip_if(
        Run::of(desk.program("sh").args(["llvm", "a.cpp"]), "").code != Some(0),
        "clang++ with libc++",
    ) {
        return;
    }
    let judge = |code| {
        desk.write(
            "s.cpp",
            format!("#include <bits/stdc++.h>\n{}", with_fault("cluttered.cpp", code).0),
        );
        desk.run("judge s.cpp -c 120 --no-sanitize --toolchain ./llvm")
    };
    judge("assert(bitset<4>(3).any());").exits(0);
    judge("__lg(8);").refuses("GNU's C++ library");
}

/// The stand-in refuses `mode: "transform"` as Node.js 26 does.
#[cfg(unix)]
#[test]
fn typescript_is_taken_by_a_node_that_can_only_strip_types() {
    if lacks("node") {
        return;
    }
    let desk = Desk::new();
    let strip_only = r#"require("module").stripTypeScriptTypes = (source, { mode }) => {
        if (mode) throw Object.assign(new TypeError("mode"), { code: "ERR_INVALID_ARG_VALUE" });
        return source.replace(": number[][]", "");
    };"#;
    desk.write("bin/26.cjs", strip_only)
        .script(
            "bin/node",
            &format!(r#"exec node -r '{}' "$@""#, desk.path("bin/26.cjs").display()),
        )
        .write("s.ts", pasted("uses-deque.js").replace("function(b)", "function(b: number[][])"));
    desk.run("judge s.ts -c 120 --toolchain bin/node").exits(0);
}

#[test]
fn the_queues_behave_as_the_real_packages_do() {
    let mut has_packages = Command::new("node");
    has_packages.args(["-e", "require('priority-queue-5')"]);
    let has_packages = has_packages.output().is_ok_and(|output| output.status.success());
    if !skip_if(!has_packages, "datastructures-js") {
        Run::of(Command::new("node").arg(data("../queues/compare.cjs")), "").exits(0);
    }
}

#[test]
fn a_real_python_2_is_used_where_there_is_one() {
    let works =
        Command::new("python2").args(["-c", ""]).output().is_ok_and(|run| run.status.success());
    if skip_if(!works, "python2") {
        return;
    }
    let old = pasted("python2.py").replace("if v<0", "if None<v<0").replace("n=len", "'é'; n=len");
    assert_eq!(judge("s.py", &old, "").exits(0).err, "It runs as Python 2.\n");
    let wrong = judge("s.py", &old.replace("d={1:0};", "d={1:1}; print 'size', n;"), "--json");
    assert_eq!(wrong.exits(1).json()["printed"], "size 2");
    let program = pasted("baekjoon-program.py")
        .replace("input(", "raw_input(")
        .replace("print(k)", "print k");
    judge("s.py", &program, "--site baekjoon").exits(0);
}

#[test]
fn a_failure_that_may_be_the_imitations_gets_no_verdict() {
    if lacks("python3") {
        return;
    }
    let old = pasted("python2.py");
    let right_in_python_2 = [
        old.replace("if v<0", "if None<v<0"),
        old.replace("d={1:0}", "d={1:int(round(0.5))-1}"),
        old.replace("d={1:0}", "d={1:0}; (lambda (a, b): a)((1, 2))"),
        old.replace("d={1:0}", "d={1:0}; list(itertools.imap(abs, d))"),
    ];
    for source in right_in_python_2 {
        judge("s.py", &source, "--toolchain python3").refuses("more of Python 2");
    }
    let slip = judge("s.py", &old.replace("while q:", "while q"), "--toolchain python3");
    assert!(slip.exits(1).out.starts_with("Compile error"));
}

#[test]
fn code_that_prints_its_command_line_does_not_disturb_the_answers() {
    let cases = [
        (
            "python3",
            "cluttered.py",
            "print(open('/proc/self/cmdline').read() if sys.platform == 'linux' else sys.argv)",
        ),
        ("node", "cluttered.js", "console.log(process.argv.join(), process.env);"),
        ("go", "cluttered.go", "fmt.Println(os.Args)"),
    ];
    for (_, name, code) in cases.into_iter().filter(|(program, ..)| !lacks(program)) {
        judge(name, &with_fault(name, code).0, "").exits(0);
    }
}

#[test]
fn an_error_outside_the_function_is_ignored_and_that_is_said() {
    let cases = [
        (
            "python3",
            "s.py",
            format!("from my_tools import unused\n{}", solution("right.py")),
            "my_tools",
        ),
        ("node", "s.js", format!("{}oops();", pasted("uses-deque.js")), "oops is not defined"),
    ];
    for (_, name, source, error) in cases.into_iter().filter(|(program, ..)| !lacks(program)) {
        let note = judge(name, &source, "").exits(0).err;
        assert!(note.contains("which is ignored") && note.contains(error), "{note}");
    }
}

#[test]
fn comments_and_strings_do_not_decide_how_a_file_is_wrapped() {
    let method = solution("cluttered.rs").replace("struct Solution;", "// impl Solution {");
    let plain =
        method.replace("\nimpl Solution {", "").replace("    }\n}\n\nfn main", "}\nfn main");
    let go = with_fault("cluttered.go", "_ = `\npackage x\nfunc main() {`[20]").0;
    let python = solution("right.py")
        .replace("n = len(board)", "n = len(board); 'xrange(9)'; 1 / 2 or 1 // 0");
    let cases = [
        ("g++", "s.cpp", pasted("comment-names-solution.cpp")),
        ("rustc", "s.rs", plain.replace("Solution::", "")),
        ("go", "s.go", go),
        ("python3", "s.txt", format!("# int snakesAndLadders(int[][] board) {{\n{python}")),
        (
            "javac",
            "s.txt",
            format!("// def snakesAndLadders(self, board):\n{}", pasted("atomic.java")),
        ),
    ];
    for (_, name, source) in cases.into_iter().filter(|(program, ..)| is_in_this_run(program)) {
        assert_eq!(judge(name, &source, "--no-sanitize").exits(0).err, "");
    }
}

#[test]
fn of_several_classes_the_last_with_the_function_is_judged() {
    let python = "class Solution:\n    def NAME(self, board): return 0\nSolution().NAME(0)\n";
    let cpp = "class Solution { public: int NAME(TreeNode *root) { return 0; } };\n";
    let js = "class Solution { NAME() { return 0; } }\nnew Solution().NAME();\n";
    let java = "public class Solution { int NAME(int[][] board) { return 0; } }\n";
    let cases = [
        ("python3", "s.py", python, solution("right.py")),
        ("g++", "s.cpp", cpp, solution("cluttered.cpp")),
        ("node", "s.js", js, pasted("class-form.js")),
        ("javac", "s.java", java, pasted("atomic.java")),
    ];
    for (_, name, other, right) in cases.into_iter().filter(|(program, ..)| is_in_this_run(program))
    {
        let [before, after] = ["snakesAndLadders", "twoSum"].map(|it| other.replace("NAME", it));
        let run = judge(name, &format!("{before}{right}\n{after}"), "--no-sanitize").exits(0);
        assert!(run.err.starts_with("It has 3 classes called Solution."), "{run:?}");
    }
    if !lacks("javac") {
        let run = judge("s.java", &pasted("two-classes.java"), "").exits(0);
        assert!(run.err.contains("The one on line 5 is judged"), "{run:?}");
    }
}
