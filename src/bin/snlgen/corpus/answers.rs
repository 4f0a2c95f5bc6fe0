//! What is wrong in a file of answers.

use snlgen::internal::text::{boards, counted, quoted};

use super::text::{Fault, TestText, plain_integer};

/// `right` has the answer to each board of the file called `input`, if its boards could be read.
pub(super) fn faults(text: &TestText, input: &str, right: Option<&[i64]>) -> Vec<Fault> {
    let (mut faults, mut given) = (text.faults.clone(), Vec::new());
    for (line, words) in text.lines() {
        for word in words.split([' ', '\t']).filter(|word| !word.is_empty()) {
            given.extend(plain_integer(word).map(|answer| (line, answer)).or_else(|| {
                let fix = "write only the fewest rolls for each board, as in 7 or -1";
                faults.push((line, format!("{} is not an answer; {fix}", quoted(word))));
                None
            }));
        }
    }
    let Some(right) = right.filter(|_| faults.is_empty()) else { return faults };
    if given.len() != right.len() {
        let (answers, boards) = (counted(given.len() as u64, "answer"), boards(right.len() as u64));
        let line = given.get(right.len()).or(given.last()).map_or(1, |&(line, _)| line);
        let fault =
            format!("it has {answers}, but {input} gave {boards}; each board needs one answer");
        return vec![(line, fault)];
    }
    let fault = |(number, ((line, given), &rolls)): (usize, ((usize, i64), &i64))| {
        let board = if right.len() == 1 { input } else { &format!("board {number} of {input}") };
        (given != rolls)
            .then(|| (line, format!("it says {given}, but the answer to {board} is {rolls}")))
    };
    (1..).zip(given.into_iter().zip(right)).filter_map(fault).collect()
}
