//! `snlgen corpus add-crash`: keep a fuzzer's find.

use std::fs;
use std::path::PathBuf;

use anyhow::Context;
use arbitrary::{Arbitrary, Unstructured};
use clap::{Args, ValueHint};
use serde_json::json;
use snlgen::internal::answer_number;
use snlgen::{Board, min_rolls};

use crate::output::SavedBoards;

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
    /// Keep the board as the fuzzer made it. The promise on flags keeps this one valid.
    #[arg(long, hide = true)]
    as_is: bool,
}

pub(super) fn run(CrashArgs { crash, name, to, .. }: &CrashArgs) -> anyhow::Result<()> {
    let bytes = fs::read(crash).with_context(|| format!("cannot read {}", crash.display()))?;
    let board = Board::arbitrary(&mut Unstructured::new(&bytes))?;
    let rolls = answer_number(min_rolls(&board));
    let record = json!({ "board": board.to_rows(), "rolls": rolls, "name": name });
    SavedBoards::add(to, &board, format!("{record}\n").as_bytes())
}
