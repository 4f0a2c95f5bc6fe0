//! `snlgen corpus`: build the regression corpus, grade a test set, and keep a fuzzer's finds.

use std::collections::BTreeSet;
use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use arbitrary::{Arbitrary, Unstructured};
use clap::{Subcommand, ValueHint};
use serde_json::json;

use super::console;
use super::input::{Input, InputArgs};
use super::output::{Output, OutputArgs};
use super::recipe::Recipe;
use super::save::SavedBoards;
use super::status::Status;
use crate::board::Board;
use crate::check::catch_quietly;
use crate::corpus::catalogue::{MISTAKES, Mistake};
use crate::corpus::grade::Grade;
use crate::solve::answer_number;
use crate::solve::min_rolls;
use crate::text::STRONG;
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
        #[command(flatten)]
        input: InputArgs,
        /// Print one JSON object
        #[arg(long)]
        json: bool,
    },

    /// List the known mistakes, with their fixes
    Mistakes,

    /// Add the board of a fuzzer's crash file to a regression file
    AddCrash {
        /// The file that cargo-fuzz wrote
        #[arg(value_hint = ValueHint::FilePath)]
        crash: PathBuf,
        /// A name for the board
        name: String,
        /// The regression file
        #[arg(long, value_name = "FILE", default_value = "corpus/crashes.jsonl")]
        to: PathBuf,
        /// For a crash of your own solver: keep the board as it is [default: shrink it against
        /// snlgen's own solver, mapping, traits and stars]
        #[arg(long)]
        as_is: bool,
    },
}

pub(super) fn run(command: &CorpusCommand) -> anyhow::Result<Status> {
    match command {
        CorpusCommand::Build(args) => {
            let mut output = Output::open(args, Recipe::new().word("corpus").word("build"))?;
            corpus::build().into_iter().try_for_each(|entry| output.write(entry))?;
            output.finish()?;
        }
        CorpusCommand::Grade { files, input, json } => return grade(files, *input, *json),
        CorpusCommand::Mistakes => {
            console::print(&MISTAKES.iter().map(describe).collect::<String>())?
        }
        CorpusCommand::AddCrash { crash, name, to, as_is } => {
            let board = read_crash(crash)?;
            let board = if *as_is { board } else { shrink_crash(&board, own_targets)? };
            add_crash(&board, name, to)?;
        }
    }
    Ok(Status::Fine)
}

fn describe(mistake: &Mistake) -> String {
    format!("{STRONG}{}{STRONG:#}\n  {}\n  Fix: {}\n", mistake.name, mistake.wrong, mistake.fix)
}

fn grade(files: &[PathBuf], input: InputArgs, as_json: bool) -> anyhow::Result<Status> {
    let (mut input, mut grade) = (Input::new(input), Grade::new());
    input.read(files, |entry, _| {
        grade.add(&entry.board);
        Ok(())
    })?;
    let corpus = corpus::corpus();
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
        let (boards, found, known) =
            (crate::text::boards(grade.boards), exposed.len(), MISTAKES.len());
        writeln!(
            text,
            "{STRONG}Grade:   {found} of {known} known mistakes ({}%), from {boards}{STRONG:#}",
            100 * found / known
        )?;
    }
    console::print(&text)?;
    Ok(Status::of_check(grade.missed.is_empty()).max(input.status))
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

fn read_crash(crash: &Path) -> anyhow::Result<Board> {
    let bytes = fs::read(crash).with_context(|| format!("cannot read {}", crash.display()))?;
    Ok(Board::arbitrary(&mut Unstructured::new(&bytes))?)
}

fn own_targets(board: &Board) {
    fuzzing::solver_agrees_with_the_oracle(board);
    fuzzing::mapping_round_trips(board);
    fuzzing::traits_agree_with_the_oracle(board);
    fuzzing::stars_agree_with_the_oracle(board);
}

/// The smallest board found on which `target` panics.
fn shrink_crash(board: &Board, target: fn(&Board)) -> anyhow::Result<Board> {
    let fails = |board: &Board| catch_quietly(|| target(board)).is_err();
    ensure!(
        fails(board),
        "this build of snlgen passes the crash's board; for a crash of your own solver, or one that \
         is mended already, pass --as-is"
    );
    Ok(shrink(board, fails))
}

fn add_crash(board: &Board, name: &str, to: &Path) -> anyhow::Result<()> {
    // The solver may be what is broken, so the answer comes from the oracle.
    let rows = board.to_rows();
    let record =
        json!({ "board": rows, "rolls": answer_number(oracle::min_rolls(&rows)), "name": name });
    SavedBoards::add(to, board, format!("{record}\n").as_bytes())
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
            let board = read_crash(&crash).unwrap();
            let small = shrink_crash(&board, |board| assert!(min_rolls(board).is_some())).unwrap();
            add_crash(&small, "wall", &kept).unwrap();
        }
        let record: serde_json::Value = serde_json::from_slice(&fs::read(&kept).unwrap()).unwrap();
        let board =
            Board::from_rows(&serde_json::from_value::<Vec<_>>(record["board"].clone()).unwrap())
                .unwrap();
        assert_eq!((board.size(), board.jumps().count()), (3, 6));
        assert!(record["rolls"] == -1 && record["name"] == "wall");
        assert!(shrink_crash(&board, own_targets).is_err());
    }
}
