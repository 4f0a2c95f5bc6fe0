//! `snlgen corpus add-crash`: keep a fuzzer's finds.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use clap::{Args, ValueHint};
use snlgen::internal::answer_number;
use snlgen::internal::harness::{decode, is_crash_file};
use snlgen::{Board, oracle};

use crate::output::SavedBoards;
use crate::{console, input};

#[derive(Args, Debug)]
pub(crate) struct CrashArgs {
    /// Files that cargo-fuzz wrote, or their folder. If the last argument is not a path, it names the boards
    /// [default name: that of each file]
    #[arg(required = true, value_name = "CRASH", value_hint = ValueHint::AnyPath)]
    crashes: Vec<PathBuf>,
    /// The regression file [default: corpus/crashes.jsonl, or regressions.jsonl if there is no folder
    /// called corpus]
    #[arg(long, value_name = "FILE")]
    to: Option<PathBuf>,
    /// Does nothing, since a board is always kept as it is. Old commands have it.
    #[arg(long, hide = true)]
    as_is: bool,
}

pub(super) fn run(CrashArgs { crashes, to, .. }: &CrashArgs) -> anyhow::Result<()> {
    let default =
        if Path::new("corpus").is_dir() { "corpus/crashes.jsonl" } else { "regressions.jsonl" };
    let to = to.as_deref().unwrap_or(Path::new(default));
    let (paths, name) = match &crashes[..] {
        [paths @ .., last] if !paths.is_empty() && !is_a_path(last) => (paths, Some(last)),
        paths => (paths, None),
    };
    // Every file is read first, so that a bad one adds nothing.
    let mut found = Vec::new();
    for path in paths {
        for file in crash_files(path)? {
            found.push((read_board(&file)?, file));
        }
    }
    for (board, file) in &found {
        let name = name.map_or(file.file_name().unwrap_or_default(), |name| name.as_os_str());
        let (rows, name) = (board.to_rows(), name.to_string_lossy());
        // In a crash of snlgen's own targets, its solver may be what is broken.
        let rolls = answer_number(oracle::min_rolls(&rows));
        let record = serde_json::json!({ "board": rows, "rolls": rolls, "name": name });
        console::note(format_args!("{}, named {name:?}:", input::name(file)));
        SavedBoards::add(to, board, format!("{record}\n").as_bytes())?;
    }
    Ok(())
}

/// A word with a slash, or a crash's name with a whole hash, is a path even if it is mistyped.
fn is_a_path(word: &Path) -> bool {
    let has_hash = word.to_string_lossy().rsplit('-').next().is_some_and(|hash| hash.len() >= 16);
    word.exists() || word.components().count() > 1 || is_crash_file(word) && has_hash
}

/// Any bytes decode to a board, so in a folder only the files with libFuzzer's names count.
fn crash_files(path: &Path) -> anyhow::Result<Vec<PathBuf>> {
    if !path.is_dir() {
        return Ok(vec![path.to_owned()]);
    }
    let (crashes, others): (Vec<_>, Vec<_>) =
        input::folder::in_counting_order(path)?.into_iter().partition(|file| is_crash_file(file));
    ensure!(
        !crashes.is_empty(),
        "{} holds no file named as libFuzzer names a crash, such as crash-HASH or timeout-HASH; \
         name the files themselves",
        input::name(path)
    );
    for other in others {
        console::note(format_args!("Left out {}: its name is not a crash's.", input::name(&other)));
    }
    Ok(crashes)
}

fn read_board(file: &Path) -> anyhow::Result<Board> {
    let bytes = fs::read(file).with_context(|| format!("cannot read {}", input::name(file)))?;
    ensure!(
        file.extension().is_none() || str::from_utf8(&bytes).is_err(),
        "{} is text, and no crash file; if it holds boards, copy its lines to the regression file",
        input::name(file)
    );
    Ok(decode(&bytes))
}
