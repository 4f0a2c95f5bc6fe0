//! The `.ans` and `.out` files that stand beside a test set's inputs.

use std::path::{Path, PathBuf};

use snlgen::internal::text::{boards, counted, printable};

use crate::input;

const EXTENSIONS: [&str; 2] = ["ans", "out"];
const MAX_MIB: usize = 64;
/// How much of a word that is no number a message quotes.
const MAX_QUOTED: usize = 20;

/// The answer files of an input.
pub(super) fn beside(input: &Path) -> Vec<PathBuf> {
    let paths = EXTENSIONS.into_iter().map(|extension| input.with_extension(extension));
    paths.filter(|path| input != Path::new("-") && path != input && path.is_file()).collect()
}

/// Each thing that is wrong in an answer file, given the right answers for the boards of `input`.
pub(super) fn faults(file: &Path, input: &Path, right: &[i64]) -> anyhow::Result<Vec<String>> {
    let ((name, text), input) = (input::read_text(file, MAX_MIB)?, input::name(input));
    let mut given = Vec::new();
    for (line, text) in (1..).zip(text.lines()) {
        for word in text.split_whitespace() {
            let Ok(answer) = word.parse::<i64>() else {
                let word = printable(&String::from_iter(word.chars().take(MAX_QUOTED)));
                let fix = "write only the fewest rolls, or -1, for each board";
                return Ok(vec![format!("{name}:{line}: \"{word}\" is not an answer; {fix}")]);
            };
            given.push((line, answer));
        }
    }
    if given.len() != right.len() {
        let answers = counted(given.len() as u64, "answer");
        let boards = boards(right.len() as u64);
        return Ok(vec![format!(
            "{name}: it has {answers}, but {input} gave {boards}; each board needs one answer"
        )]);
    }
    let fault = |(number, ((line, given), &rolls)): (usize, ((usize, i64), &i64))| {
        let board =
            if right.len() == 1 { input.clone() } else { format!("board {number} of {input}") };
        (given != rolls).then(|| {
            format!("{name}:{line}: it says {given}, but the answer to {board} is {rolls}")
        })
    };
    Ok((1..).zip(given.into_iter().zip(right)).filter_map(fault).collect())
}
