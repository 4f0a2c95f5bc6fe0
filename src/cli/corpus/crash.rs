//! `snlgen corpus add-crash`: keep a fuzzer's find.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use arbitrary::{Arbitrary, Unstructured};
use clap::{Args, ValueHint};
use serde_json::json;

use crate::board::Board;
use crate::check::catch_quietly;
use crate::cli::output::SavedBoards;
use crate::solve::answer_number;
use crate::{fuzzing, oracle, shrink};

#[derive(Args, Debug)]
pub(crate) struct CrashArgs {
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
}

pub(super) fn run(args: &CrashArgs) -> anyhow::Result<()> {
    let board = read_crash(&args.crash)?;
    let board = if args.as_is { board } else { shrink_crash(&board, own_targets)? };
    add_crash(&board, &args.name, &args.to)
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
    use crate::solve::min_rolls;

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
