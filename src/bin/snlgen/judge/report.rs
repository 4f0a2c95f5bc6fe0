//! The verdict, for people and for CI.

use std::path::Path;

use anstyle::{AnsiColor, Style};
use serde_json::{Value, json};
use snlgen::internal::harness::{Cause, Failure, Fault, Reply, Score, Search, SearchResult};
use snlgen::internal::text::{boards, printable_lines, quoted};

use super::{Solution, Verdict};
use snlgen::internal::format::{Entry, jsonl};

const GOOD: Style = AnsiColor::Green.on_default().bold();
const BAD: Style = AnsiColor::Red.on_default().bold();

pub(crate) fn compile_error(diagnostics: &str) -> String {
    format!("{BAD}Compile error{BAD:#}\n{}", printable_lines(diagnostics))
}

/// The object for a solution that met no board.
pub(crate) fn without_a_run(verdict: Verdict, detail: &str) -> Value {
    json!({ "verdict": verdict, "boards_run": 0, "complete": false, "detail": detail })
}

pub(crate) fn json(result: &SearchResult, search: &Search) -> Value {
    let complete = result.boards_run >= search.fixed_boards.len();
    let Some(failure @ Failure { board, reply, printed, cause }) = &result.failure else {
        return json!({ "verdict": Verdict::Accepted, "boards_run": result.boards_run, "complete": complete });
    };
    let mistake = failure.mistake();
    json!({
        "verdict": Verdict::of(result),
        "boards_run": result.boards_run,
        "board": board.to_rows(),
        "expected": failure.expected(),
        "got": match reply {
            Reply::Answer(answer) => json!(answer),
            Reply::Fault(Fault::WrongAnswer, text) => json!(text),
            _ => Value::Null,
        },
        "lead": failure.lead(),
        "printed": printed,
        "mistake": mistake.map(|mistake| mistake.name),
        "fix": mistake.map(|mistake| mistake.fix),
        "complete": complete,
        "clues": failure.clues(),
        "detail": reply.detail(),
        "cause": match cause {
            Cause::Mistake(_) | Cause::Board(_) | Cause::TooSlow(_) => "board",
            Cause::KeptState(_) => "state-kept-between-calls",
            Cause::Flaky => "not-repeatable",
        },
        "after": failure.after().map(|board| board.to_rows()),
    })
}

pub(crate) fn text(result: &SearchResult, solution: &Solution, search: &Search) -> String {
    let run = boards(result.boards_run as u64);
    let Some(failure) = &result.failure else {
        let cut_short = cut_short(result.boards_run, search).unwrap_or_default();
        return format!("{GOOD}Accepted{GOOD:#}: right on {run}.\n{cut_short}");
    };
    let cases = Vec::from_iter(failure.after().into_iter().chain([&failure.board]).cloned());
    failure.report(&format!("after {run}"), solution.input(&cases).as_deref())
}

/// A line for a score that is not simply the number of boards that it gets right.
pub(super) fn about_score(score: Score) -> String {
    match score {
        Score { is_too_slow: true, .. } => {
            "It scores 0, since it exceeds a limit even on an easy board.\n".to_owned()
        }
        Score { has_penalty: true, .. } => {
            "It passed every board of the score, and loses one for this failure.\n".to_owned()
        }
        _ => String::new(),
    }
}

/// A warning if the run ended before it had tried all the corpus and the user's own boards.
pub(crate) fn cut_short(boards_run: usize, search: &Search) -> Option<String> {
    let left = search.fixed_boards.len().checked_sub(boards_run).filter(|&left| left > 0)?;
    Some(format!(
        "The run stopped {} short of the corpus and your own files; raise --count.\n",
        boards(left as u64)
    ))
}

/// The failing board as a line of JSON Lines. It is named after the solution, whose file or command
/// is `solution`, and after its mistake or its verdict.
pub(crate) fn record(failure: &Failure, solution: &str) -> Vec<u8> {
    let (mistake, verdict) = (failure.mistake(), Verdict::from(failure.reply.fault()).name());
    let stem = Path::new(solution).with_extension("");
    let name = format!("{}-{}", stem.display(), mistake.map_or(verdict, |mistake| mistake.name));
    let (got, in_words) = match &failure.reply {
        Reply::Answer(answer) => (json!(answer), answer.to_string()),
        Reply::Fault(Fault::WrongAnswer, text) => (json!(text), quoted(text)),
        Reply::Fault(..) => (Value::Null, verdict.replace('-', " ")),
    };
    let mut why = format!("{solution}: expected {}, got {in_words}.", failure.expected());
    why.extend(match failure.cause {
        Cause::Mistake(mistake) => Some(format!(" {}", mistake.wrong)),
        Cause::Board(_) | Cause::TooSlow(_) => None,
        Cause::KeptState(_) => Some(" It fails this board only after others.".to_owned()),
        Cause::Flaky => Some(" It does not fail every time.".to_owned()),
    });
    let mut entry = Entry::named(failure.board.clone(), name, why);
    let fields = [
        ("solution", json!(solution)),
        ("mistake", json!(mistake.map(|mistake| mistake.name))),
        ("verdict", json!(verdict)),
        ("expected", json!(failure.expected())),
        ("got", got),
    ];
    entry.other_fields.extend(fields.map(|(key, value)| (key.to_owned(), value.to_string())));
    let mut record = Vec::new();
    jsonl::write(&entry, &mut record);
    record
}
