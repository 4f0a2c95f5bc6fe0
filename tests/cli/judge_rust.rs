//! A Rust file as it lies in its crate.

use crate::support::{Desk, Run, solution, together};

fn judge(source: &str) -> Run {
    Desk::new().write("s.rs", source).run("judge s.rs -c 120")
}

fn right() -> String {
    solution("reports/own-crate-import.rs").replace("use crate::helpers::*;\n", "")
}

#[test]
fn what_the_function_does_not_need_is_left_out() {
    let right = right();
    let bare = right.replace("struct Solution;", "");
    let cases = [
        (solution("reports/own-crate-import.rs"), "see line 1."),
        (format!("//! Docs.\nmod outer {{ mod inner {{\n{right}\n}} }}"), ""),
        (format!("use super::Solution;{bare}"), ""),
        (bare.replace("impl Solution", "impl crate::Solution"), ""),
        (format!("struct Solution;\nmod a {{ use super::*;{bare} }}"), ""),
        (
            format!("use rand::Rng;\n/// A demo.\nfn main() {{ table![Rng]; }}{right}"),
            "see lines 1, 3.",
        ),
        (
            format!(
                "mod a {{{right}#[cfg(test)] mod t {{ struct Solution; fn snakes_and_ladders() {{}} }} }}"
            ),
            "",
        ),
        (
            format!("{right}impl crate::Task for Solution {{ fn snakes_and_ladders() {{}} }}"),
            "see line 23.",
        ),
        (format!("mod absent;{right}#[test]\nfn snakes_and_ladders() {{ oops }}"), "see line 1."),
    ];
    together(cases, |(source, note)| {
        let run = judge(&source).exits(0);
        assert!(
            run.err.trim_end().ends_with(note) && run.err.is_empty() == note.is_empty(),
            "{run:?}"
        );
    });
}

#[test]
fn what_it_does_need_gives_no_verdict_but_its_line() {
    let uses = right().replace("board.len()", "size(&board)");
    let cases = [("use crate::grid::size;", 1), ("use grid::size;", 1), ("use super::*;", 6)];
    together(cases, |(import, line)| {
        judge(&format!("{import}{uses}")).refuses(&format!("--> s.rs:{line}:"))
    });
}

#[test]
fn what_leetcode_would_refuse_is_a_compile_error() {
    let slips = [
        "use std::collection::VecDeque;",
        "use crate::unused; const SLIP: i32 = 0.5;",
        "fn unused() -> i32 { oops }",
        "fn unused() -> i32 { \"\" }",
    ];
    together(slips, |slip| {
        let report = judge(&format!("{slip}{}", right())).exits(1).out;
        assert!(report.contains("--> s.rs:1:") && !report.contains("snlgen"), "{report}");
    });
}
