//! `snlgen corpus`: build the regression corpus, grade a test set, and keep a fuzzer's finds.

use std::collections::BTreeSet;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{fs, panic};

use anyhow::{Context, ensure};
use arbitrary::{Arbitrary, Unstructured};
use clap::{Subcommand, ValueHint};
use serde_json::json;

use super::console;
use super::input::Input;
use super::output::{Output, OutputArgs};
use super::recipe::Recipe;
use super::save::SavedBoards;
use super::status::Status;
use super::values;
use crate::board::Board;
use crate::corpus::catalogue::{MISTAKES, Mistake};
use crate::corpus::grade::Grade;
use crate::draw::terminal::STRONG;
use crate::format::answer_number;
use crate::format::read::Layout;
use crate::solve::min_rolls;
use crate::{corpus, fuzzing, oracle, shrink};

#[derive(Debug, Subcommand)]
pub(super) enum CorpusCommand {
    /// Write the regression corpus: a few small boards that expose every known mistake
    Build(OutputArgs),

    /// Score a test set by the known mistakes that it exposes; exit 1 if it misses one
    Grade {
        /// Files of boards, in any format that snlgen reads; - is standard input
        #[arg(value_name = "FILE", required = true, value_hint = ValueHint::FilePath)]
        files: Vec<PathBuf>,
        /// The input format, in place of detection
        #[arg(long, value_name = "FORMAT", value_parser = values::layout())]
        from: Option<Layout>,
        /// Print one JSON object
        #[arg(long)]
        json: bool,
    },

    /// List the known mistakes, with their fixes
    Mistakes,

    /// Shrink a crash of snlgen's own solver or mapping fuzz target, and keep the board
    AddCrash {
        /// The file that cargo-fuzz wrote
        #[arg(value_hint = ValueHint::FilePath)]
        crash: PathBuf,
        /// A name for the board
        name: String,
        /// The regression file
        #[arg(long, value_name = "FILE", default_value = "corpus/crashes.jsonl")]
        to: PathBuf,
    },
}

pub(super) fn run(command: &CorpusCommand) -> anyhow::Result<Status> {
    match command {
        CorpusCommand::Build(args) => {
            let mut output = Output::open(args, Recipe::new().word("corpus").word("build"))?;
            corpus::build().into_iter().try_for_each(|entry| output.write(entry))?;
            output.finish()?;
        }
        CorpusCommand::Grade { files, from, json } => return grade(files, *from, *json),
        CorpusCommand::Mistakes => {
            console::print(&MISTAKES.iter().map(describe).collect::<String>())?
        }
        CorpusCommand::AddCrash { crash, name, to } => {
            // The checks panic, and so may the code that they check.
            panic::set_hook(Box::new(|_| {}));
            add_crash(crash, name, to, |board| {
                fuzzing::solver_agrees_with_the_oracle(board);
                fuzzing::mapping_round_trips(board);
            })?;
        }
    }
    Ok(Status::Fine)
}

fn describe(mistake: &Mistake) -> String {
    format!("{STRONG}{}{STRONG:#}\n  {}\n  Fix: {}\n", mistake.name, mistake.wrong, mistake.fix)
}

fn grade(files: &[PathBuf], layout: Option<Layout>, as_json: bool) -> anyhow::Result<Status> {
    let (mut input, mut grade) = (Input::new(layout), Grade::new());
    input.read(files, |entry| {
        grade.add(&entry.board);
        Ok(())
    })?;
    let corpus = corpus::committed();
    let to_add = |mistake: &Mistake| {
        let entry = corpus.iter().find(|entry| mistake.is_exposed_by(&entry.board));
        let board = &entry.expect("the corpus exposes every mistake").board;
        (board, answer_number(min_rolls(board)))
    };
    let exposed: Vec<&str> = grade.exposed.iter().map(|mistake| mistake.name).collect();

    let mut text = String::new();
    if as_json {
        let miss = |mistake: &&Mistake| {
            let (board, rolls) = to_add(mistake);
            json!({ "name": mistake.name, "why": mistake.wrong, "board": board.to_rows(), "rolls": rolls })
        };
        let missed: Vec<_> = grade.missed.iter().map(miss).collect();
        let (boards, sizes, answers) = (grade.boards, &grade.sizes, &grade.answers);
        writeln!(
            text,
            "{}",
            json!({
                "boards": boards, "sizes": sizes, "answers": answers,
                "mistakes": MISTAKES.len(), "exposed": exposed, "missed": missed,
            })
        )?;
    } else {
        for mistake in &grade.missed {
            let (board, rolls) = to_add(mistake);
            writeln!(text, "Missed {STRONG}{}{STRONG:#}: {}", mistake.name, mistake.wrong)?;
            writeln!(text, "  Add {board} (answer {rolls})\n")?;
        }
        writeln!(
            text,
            "Exposed: {}",
            if exposed.is_empty() { "none".to_owned() } else { exposed.join(", ") }
        )?;
        writeln!(text, "Sizes:   {}\nAnswers: {}", runs(&grade.sizes), runs(&grade.answers))?;
        let (boards, found, known) = (console::boards(grade.boards), exposed.len(), MISTAKES.len());
        writeln!(
            text,
            "{STRONG}Grade:   {found} of {known} known mistakes ({}%), from {boards}{STRONG:#}",
            100 * found / known
        )?;
    }
    console::print(&text)?;
    Ok(Status::of_check(grade.missed.is_empty() && !input.has_wrong_answer))
}

/// "-1, 1..4, 7".
fn runs(numbers: &BTreeSet<i64>) -> String {
    let numbers = Vec::from_iter(numbers);
    let run = |run: &[&i64]| match run {
        [first, .., last] => format!("{first}..{last}"),
        _ => run[0].to_string(),
    };
    numbers.chunk_by(|a, b| *a + 1 == **b).map(run).collect::<Vec<_>>().join(", ")
}

fn add_crash(crash: &Path, name: &str, to: &Path, check: fn(&Board)) -> anyhow::Result<()> {
    let bytes = fs::read(crash).with_context(|| format!("cannot read {}", crash.display()))?;
    let board = Board::arbitrary(&mut Unstructured::new(&bytes))?;
    let fails = |board: &Board| panic::catch_unwind(|| check(board)).is_err();
    ensure!(
        fails(&board),
        "this build passes the board in {}; add a crash before mending its cause, and copy a crash of \
         another target into corpus/TARGET/",
        crash.display()
    );
    let board = shrink(&board, fails);
    // The solver is what is broken, so the answer comes from the oracle.
    let rows = board.to_rows();
    let record =
        json!({ "board": rows, "rolls": answer_number(oracle::min_rolls(&rows)), "name": name });
    let is_new = SavedBoards::add(to, &board, format!("{record}\n").as_bytes())?;
    console::note(format_args!(
        "{board} {} {}",
        if is_new { "was added to" } else { "is already in" },
        to.display()
    ));
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_crash_is_shrunk_and_kept_once_with_the_oracles_answer() {
        let directory = tempfile::tempdir().unwrap();
        let (crash, kept) = (directory.path().join("crash"), directory.path().join("kept.jsonl"));
        fs::write(&crash, [[18].as_slice(), &[0x80, 0].repeat(398)].concat()).unwrap();
        for _ in 0..2 {
            add_crash(&crash, "wall", &kept, |board| assert!(min_rolls(board).is_some())).unwrap();
        }
        let record: serde_json::Value = serde_json::from_slice(&fs::read(&kept).unwrap()).unwrap();
        let board =
            Board::from_rows(&serde_json::from_value::<Vec<_>>(record["board"].clone()).unwrap())
                .unwrap();
        assert_eq!((board.size(), board.jumps().count()), (3, 6));
        assert!(record["rolls"] == -1 && record["name"] == "wall");
        assert!(add_crash(&crash, "fine", &kept, |_| {}).is_err());
    }
}
