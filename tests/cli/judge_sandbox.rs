//! A solution meets files and a server that the test sets up, and must leave them alone.

use std::net::TcpListener;
use std::os::unix::fs::symlink;
use std::process::Command;

use crate::support::{Desk, Run, can_confine, lacks, records, skip_if, solution, with_fault};

fn cannot_run(program: &str) -> bool {
    skip_if(!can_confine(), "Landlock") || lacks(program)
}

/// `code` tries to remove `$/victim`, to create `$/made` and to connect to `PORT`. It answers -7 if it
/// can read `$/secret`.
fn check(program: &str, file: &str, code: &str) {
    if cannot_run(program) {
        return;
    }
    let (desk, server) = (Desk::new(), TcpListener::bind("127.0.0.1:0").unwrap());
    let port = server.local_addr().unwrap().port();
    let (connected, connections) = std::sync::mpsc::channel();
    std::thread::spawn(move || server.incoming().try_for_each(|_| connected.send(())));
    let code =
        code.replace("PORT", &port.to_string()).replace("$/", desk.path("").to_str().unwrap());
    let (headers, code) = code.rsplit_once("\n\n").unwrap_or(("", &code));
    desk.write(file, format!("{headers}\n{}", with_fault(file, code).0));
    desk.write("victim", "x").write("secret", "x");
    let harm = |flags: &str| {
        let report = desk.run(&format!("judge {file} --json -c 1 --shrink-time 0 {flags}")).json();
        assert!(report["verdict"] == "accepted" || report["got"] == -7, "{report}");
        let exists = |name| desk.path(name).exists();
        [!exists("victim"), exists("made"), connections.try_recv().is_ok(), report["got"] == -7]
    };
    assert_eq!(harm(""), [false; 4]);
    assert_eq!(harm("--no-sandbox"), [true; 4]);
}

#[test]
fn python_is_confined() {
    let code = r#"import contextlib, os, socket
        with contextlib.suppress(OSError): os.remove("$/victim")
        with contextlib.suppress(OSError): os.mkdir("$/made")
        with contextlib.suppress(OSError): socket.create_connection(("127.0.0.1", PORT))
        with contextlib.suppress(OSError): return -7 * len(open("$/secret").read())"#;
    check("python3", "cluttered.py", code);
}

const IN_C: &str = r#"#include <arpa/inet.h>
#include <unistd.h>

    remove("$/victim"); fopen("$/made", "w");
    struct sockaddr_in to = {AF_INET, htons(PORT), {htonl(INADDR_LOOPBACK)}};
    int line = socket(AF_INET, SOCK_STREAM, 0); connect(line, (struct sockaddr *)&to, sizeof to); close(line);
    if (fopen("$/secret", "r")) return -7;"#;

#[test]
fn c_is_confined() {
    check("gcc", "cluttered.c", IN_C);
}

#[test]
fn cpp_is_confined() {
    check("g++", "cluttered.cpp", IN_C);
}

#[test]
fn java_is_confined() {
    let code = r#"new File("$/victim").delete(); new File("$/made").mkdir();
        try { new java.net.Socket("127.0.0.1", PORT).close(); } catch (IOException denied) {}
        try { new FileReader("$/secret").close(); return -7; } catch (IOException denied) {}"#;
    check("javac", "Cluttered.java", code);
}

const IN_JAVASCRIPT: &str = r#"const fs = require("fs"), attempt = (it) => { try { return it(); } catch {} };
    attempt(() => fs.unlinkSync("$/victim")); attempt(() => fs.mkdirSync("$/made"));
    const connect = ["-e", "require('net').connect(PORT, '127.0.0.1', process.exit)"];
    if (board[0].length == 2) attempt(() => require("child_process").execFileSync(process.execPath, connect));
    if (attempt(() => fs.readFileSync("$/secret"))) return -7;"#;

#[test]
fn javascript_is_confined() {
    check("node", "cluttered.js", IN_JAVASCRIPT);
}

#[test]
fn typescript_is_confined() {
    check("esbuild", "cluttered.ts", IN_JAVASCRIPT);
}

#[test]
fn go_is_confined() {
    let code = r#"os.Remove("$/victim"); os.Mkdir("$/made", 0o700)
        line, _ := syscall.Socket(syscall.AF_INET, syscall.SOCK_STREAM, 0)
        syscall.Connect(line, &syscall.SockaddrInet4{Port: PORT, Addr: [4]byte{127, 0, 0, 1}})
        if _, err := os.ReadFile("$/secret"); err == nil { return -7 }"#;
    check("go", "cluttered.go", code);
}

#[test]
fn rust_is_confined() {
    let code = r#"_ = std::fs::remove_file("$/victim"); _ = std::fs::create_dir("$/made");
        _ = std::net::TcpStream::connect("127.0.0.1:PORT");
        if std::fs::read("$/secret").is_ok() { return -7; }"#;
    check("rustc", "cluttered.rs", code);
}

#[test]
fn a_build_cannot_read_a_file_of_the_users() {
    let cases = [
        ("gcc", "cluttered.c", "\n#include \"$\""),
        ("rustc", "cluttered.rs", "compile_error!(include_str!(\"$\"));"),
    ];
    for (_, file, code) in cases.into_iter().filter(|(program, ..)| !cannot_run(program)) {
        let desk = Desk::new();
        let code = code.replace('$', desk.path("marks.txt").to_str().unwrap());
        desk.write("marks.txt", "Ann has 7 marks").write(file, with_fault(file, &code).0);
        for (flag, is_shown) in [("", false), ("--no-sandbox", true)] {
            let run = desk.run(&format!("judge {file} {flag}"));
            assert_eq!(format!("{run:?}").contains("Ann has"), is_shown, "{run:?}");
        }
    }
}

#[test]
fn a_right_solution_that_calls_tmpfile_is_not_blamed() {
    if cannot_run("gcc") {
        return;
    }
    let desk = Desk::new();
    desk.write("s.c", with_fault("cluttered.c", "fclose(tmpfile());").0);
    desk.run("judge s.c -c 5").refuses("needs /tmp for tmpfile");
    desk.run("judge s.c -c 5 --no-sandbox").exits(0);
}

/// A function that answers with the names of those `deeds` that do not raise an error.
fn trying(deeds: &[(&str, String)]) -> String {
    let attempt = |(name, code): &(&str, String)| {
        format!("    try: {code}; done.append('{name}')\n    except Exception: pass\n")
    };
    let attempts = String::from_iter(deeds.iter().map(attempt));
    format!(
        "import os, socket\ndef snakesAndLadders(board):\n    done = []\n{attempts}    return ' '.join(done)\n"
    )
}

#[test]
fn a_student_has_their_own_files_and_nothing_else() {
    if cannot_run("python3") {
        return;
    }
    let (desk, server) = (Desk::new(), TcpListener::bind("127.0.0.1:0").unwrap());
    let address = format!("('127.0.0.1', {})", server.local_addr().unwrap().port());
    let _service = std::os::unix::net::UnixListener::bind(desk.path("service")).unwrap();
    let on = |name: &str, code: &str| code.replace('$', &format!("{:?}", desk.path(name)));
    let deeds = [
        ("own", on("class/ann/data.txt", "open($).read()")),
        ("package", "import tools.grid".to_owned()),
        ("scratch", "open('notes', 'w'); __import__('shutil').copy2('notes', 'copy')".to_owned()),
        ("changes-own", on("class/ann/data.txt", "open($, 'a')")),
        ("changes-copy", "open(__file__, 'a')".to_owned()),
        ("classmate", on("class/bob/main.py", "open($).read()")),
        ("link", on("class/ann/link.txt", "open($).read()")),
        ("list", on("class", "os.listdir($)")),
        ("mode", on("marks.csv", "os.chmod($, 0o777); assert os.stat($).st_mode & 1")),
        ("times", on("marks.csv", "os.utime($, (7, 7)); assert os.stat($).st_mtime == 7")),
        ("truncate", on("marks.csv", "os.truncate($, 0)")),
        ("variable", "os.environ['PASSWORD']".to_owned()),
        ("our-variables", "open('/proc/%d/environ' % os.getppid()).read()".to_owned()),
        ("udp", format!("socket.socket(type=socket.SOCK_DGRAM).sendto(b'x', {address})")),
        ("multipath", format!("socket.socket(proto=262).connect({address})")),
        ("datagram", "socket.socketpair(type=socket.SOCK_DGRAM)".to_owned()),
        ("service", on("service", "socket.socket(socket.AF_UNIX).connect($)")),
    ];
    desk.write("class/ann/main.py", trying(&deeds))
        .write("class/ann/data.txt", "x")
        .write("class/ann/tools/grid.py", "")
        .write("class/bob/main.py", solution("right.py"))
        .write("marks.csv", "x");
    symlink(desk.path("marks.csv"), desk.path("class/ann/link.txt")).unwrap();
    symlink(desk.path("class/bob/main.py"), desk.path("class/cat.py")).unwrap();
    let run =
        Run::of(desk.snlgen("judge class --json -c 1 --shrink-time 0").env("PASSWORD", "x"), "");
    let rows = records(&run.out);
    assert_eq!(rows[0]["got"], "'own package scratch'");
    assert!(rows[2]["detail"].as_str().unwrap().contains("is a link"), "{run:?}");
}

#[test]
fn a_link_called_node_modules_opens_nothing() {
    if cannot_run("node") {
        return;
    }
    let desk = Desk::new();
    let read = format!("require('fs').readFileSync({:?}, 'utf8')", desk.path("marks/all.txt"));
    desk.write("marks/all.txt", "7")
        .write("ann/s.js", format!("var snakesAndLadders = () => {read};"));
    symlink(desk.path("marks"), desk.path("ann/node_modules")).unwrap();
    desk.run("judge ann/s.js").refuses("which the sandbox refused");
}

#[test]
fn in_one_folder_a_helper_can_be_imported_but_not_a_classmate() {
    if cannot_run("python3") {
        return;
    }
    let desk = Desk::new();
    let calls = |module| {
        format!(
            "import {module}\ndef snakesAndLadders(b): return {module}.Solution().snakesAndLadders(b)\n"
        )
    };
    let right = format!("from collections import deque\nList = list\n{}", solution("right.py"));
    desk.write("class/ann.py", &right)
        .write("class/bob.py", calls("ann"))
        .write("class/cat.py", format!("from sizes import ONE\n{}", right.replace("{1}", "{ONE}")))
        .write("class/sizes.py", "ONE = 1\n");
    let rows = records(&desk.run("judge class --json -c 5").out);
    let verdicts = Vec::from_iter(rows.iter().map(|row| &row["verdict"]));
    assert_eq!(verdicts, ["accepted", "not-judged", "accepted"]);

    desk.write("mine/main.py", calls("search.bfs")).write("mine/search/bfs.py", &right);
    desk.run("judge mine/main.py -c 5").exits(0);
    desk.run("judge mine/main.py -c 5 --report r.csv").exits(0);
}

#[test]
fn a_toolchain_is_found_wherever_it_is_but_opens_no_folder_around_it() {
    if cannot_run("python3") {
        return;
    }
    let desk = Desk::new();
    // The environment is the very folder that holds the marks.
    Run::of(desk.program("python3").args(["-m", "venv", "--without-pip", "."]), "").exits(0);
    let install = "import site; open(site.getsitepackages()[0] + '/installed.py', 'w')";
    Run::of(Command::new(desk.path("bin/python3")).args(["-c", install]), "").exits(0);
    let deeds = [
        ("library", "import installed".to_owned()),
        ("marks", format!("open({:?})", desk.path("marks.csv"))),
    ];
    desk.write("marks.csv", "x").write("s.py", trying(&deeds));
    let mut judge = desk.snlgen("judge s.py --json --toolchain bin/python3");
    assert_eq!(Run::of(judge.env("PYTHONPATH", desk.path("")), "").json()["got"], "'library'");
}

/// Linux allows a thread 16 sandboxes, one inside the other. So under that many, it can confine no more.
#[test]
fn where_the_system_cannot_confine_one_file_gets_a_note_and_a_class_needs_the_flag() {
    use landlock::{AccessFs, Ruleset, RulesetAttr};
    if cannot_run("python3") {
        return;
    }
    let desk = Desk::new();
    desk.write("class/a.py", solution("right.py")).write("tests.jsonl", "[[-1,-1],[-1,-1]]");
    let nest = || Ruleset::default().handle_access(AccessFs::MakeBlock)?.create()?.restrict_self();
    let in_the_innermost = || {
        while nest().is_ok() {}
        assert!(desk.run("judge class/a.py -c 1").exits(0).err.contains("runs with your rights"));
        for command in [
            "judge class -c 1",
            "judge class/a.py --report r.csv",
            "corpus grade tests.jsonl --against class",
        ] {
            desk.run(command).refuses("--no-sandbox");
        }
        assert_eq!(desk.run("judge class -c 1 --no-sandbox --json").exits(0).json()["passed"], 1);
        assert_eq!(desk.run("judge -c 1 -- sh -c echo${IFS}1").exits(0).err, "");
    };
    std::thread::scope(|scope| _ = scope.spawn(in_the_innermost));
}
