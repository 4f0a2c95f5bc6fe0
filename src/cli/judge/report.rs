//! The verdict, for people and for CI.

use std::time::Duration;

use anstyle::{AnsiColor, Style};
use serde_json::{Value, json};

use crate::cli::console::boards;
use crate::draw::terminal::{self, STRONG, printable};
use crate::format::answer_number;
use crate::judge::{Cause, Failure, Judge, Limits, Reply, Report, Subject};
use crate::solve::{min_rolls, shortest_game};

const GOOD: Style = AnsiColor::Green.on_default().bold();
const BAD: Style = AnsiColor::Red.on_default().bold();

pub(super) fn compile_error(said: &str, as_json: bool) -> String {
    if as_json {
        format!("{}\n", json!({ "verdict": "compile-error", "boards_run": 0, "detail": said }))
    } else {
        format!("{BAD}Compile error{BAD:#}\n{}", harmless(said))
    }
}

pub(super) fn json(report: &Report, judge: &Judge) -> String {
    let Some(Failure { board, reply, cause }) = &report.failure else {
        return format!("{}\n", json!({ "verdict": "accepted", "boards_run": report.boards_run }));
    };
    let mistake = if let Cause::Board(mistake) = cause { *mistake } else { None };
    let after = if let Cause::KeptState(after) = cause { after.as_ref() } else { None };
    let object = json!({
        "verdict": reply.verdict(),
        "boards_run": report.boards_run,
        "board": board.to_rows(),
        "expected": answer_number(min_rolls(board)),
        "got": match reply {
            Reply::Answer(answer) => json!(answer),
            Reply::Garbled(text) => json!(text),
            _ => Value::Null,
        },
        "mistake": mistake.map(|mistake| mistake.name),
        "fix": mistake.map(|mistake| mistake.fix),
        "detail": detail(reply, judge.limits),
        "cause": match cause {
            Cause::Board(_) => "board",
            Cause::KeptState(_) => "state-kept-between-calls",
            Cause::Chance => "not-repeatable",
        },
        "after": after.map(|board| board.to_rows()),
    });
    format!("{object}\n")
}

pub(super) fn text(report: &Report, judge: &Judge, elapsed: Duration) -> String {
    let run = format!("{} in {:.1} s", boards(report.boards_run as u64), elapsed.as_secs_f64());
    let Some(Failure { board, reply, cause }) = &report.failure else {
        let mut text = format!("{GOOD}Accepted{GOOD:#}: right on {run}.\n");
        if let Some(left @ 1..) = judge.listed.len().checked_sub(report.boards_run) {
            text += &format!(
                "It stopped {} short of the corpus and your own files; raise --time or --count.\n",
                boards(left as u64)
            );
        }
        return text;
    };
    let (verdict, got) = match reply {
        Reply::Answer(answer) => ("Wrong answer", answer.to_string()),
        Reply::Garbled(text) => {
            ("Wrong answer", format!("{} (not a whole number)", printable(text)))
        }
        Reply::Crash(_) => ("Runtime error", "no answer".to_owned()),
        Reply::TimeLimit => ("Time limit exceeded", "no answer".to_owned()),
        Reply::MemoryLimit => ("Memory limit exceeded", "no answer".to_owned()),
        Reply::OutputLimit => ("Output limit exceeded", "no answer".to_owned()),
    };
    let mut text = format!("{BAD}{verdict}{BAD:#} after {run}.\n");
    text.extend(detail(reply, judge.limits).as_deref().map(harmless));
    text += &format!("\n{}\n{STRONG}Board:{STRONG:#}    {board}\n", terminal::board(board));
    text += &format!(
        "{STRONG}Expected:{STRONG:#} {}\n{STRONG}Got:{STRONG:#}      {got}\n\n",
        answer_number(min_rolls(board))
    );
    if let (Subject::Command(..), Some(input)) = (&judge.subject, judge.subject.input(board)) {
        text += &format!("Standard input:\n{}\n", String::from_utf8_lossy(&input));
    }
    text + &terminal::moves(shortest_game(board).as_ref()) + "\n" + &explanation(cause)
}

fn detail(reply: &Reply, limits: Limits) -> Option<String> {
    Some(match reply {
        Reply::Answer(_) | Reply::Garbled(_) => return None,
        Reply::Crash(detail) => detail.trim_end().to_owned(),
        Reply::TimeLimit => {
            format!("No answer came within {} s (--time-limit).", limits.time.as_secs_f64())
        }
        Reply::MemoryLimit => {
            format!("The solution needed more than {} MiB (--memory-limit).", limits.memory >> 20)
        }
        Reply::OutputLimit => format!(
            "The solution passed the output limit of {} MiB for one board (--output-limit).",
            limits.output >> 20
        ),
    })
}

fn explanation(cause: &Cause) -> String {
    match cause {
        Cause::Board(Some(mistake)) => {
            format!(
                "{STRONG}Mistake: {}{STRONG:#}\n{}\nFix: {}\n",
                mistake.name, mistake.wrong, mistake.fix
            )
        }
        Cause::Board(None) => "The answers do not single out a known mistake.\n".to_owned(),
        Cause::KeptState(after) => format!(
            "{STRONG}State kept between calls.{STRONG:#} The solution passes this board alone, and fails it after {}.\n\
             Fix: Reset global, static and default-argument values at the start of each call.\n",
            after.as_ref().map_or("other boards".to_owned(), |board| board.to_string())
        ),
        Cause::Chance => {
            "The failure does not come every time. Look for randomness or uninitialised memory.\n"
                .to_owned()
        }
    }
}

/// A program's words, line by line, with nothing in them that could steer the terminal.
fn harmless(text: &str) -> String {
    text.lines().map(|line| printable(line) + "\n").collect()
}
