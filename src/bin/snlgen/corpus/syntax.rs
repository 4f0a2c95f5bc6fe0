//! Whether a test file is exactly its format. The reader takes boards however people write them, but
//! a program that is given the file does not.

use std::iter::Peekable;

use serde_json::Value;
use snlgen::internal::format::Format;
use snlgen::internal::text::{counted, quoted};
use snlgen::{Board, BoardError};

use super::text::{Fault, TestText, plain_integer};

/// The format that a file starts like. Every grid has a -1, and no site's list has.
pub(super) fn apparent_format(text: &str) -> Format {
    let first = text.trim_start().lines().next().unwrap_or_default();
    match (first.chars().next(), first.split_whitespace().count()) {
        (Some('['), _) => Format::Leetcode,
        (Some('{'), _) if text.contains("\"board\"") => Format::Jsonl,
        (Some('{'), _) => Format::Jumps,
        (_, 1) if !text.contains("-1") => Format::Hackerrank,
        (_, 2) if !text.contains("-1") => Format::Baekjoon,
        _ => Format::Grid,
    }
}

pub(super) fn faults(text: &TestText, format: Format) -> Vec<Fault> {
    let (filled, blank): (Vec<_>, Vec<_>) = text.lines().partition(|(_, it)| !it.trim().is_empty());
    let mut parser =
        Parser { lines: filled.into_iter().peekable(), line: 1, faults: text.faults.clone() };
    parser
        .faults
        .extend(blank.iter().map(|&(line, _)| (line, "this line is blank; delete it".into())));
    let is_whole = match format {
        Format::Grid => parser.grids(),
        Format::Hackerrank => parser.hackerrank(),
        Format::Baekjoon => parser.baekjoon(),
        _ => parser.json_lines(format),
    };
    if let Some((line, rest)) = is_whole.and(parser.lines.next()) {
        parser.faults.push((line, format!("{} follows the last board; delete it", quoted(rest))));
    }
    parser.faults.sort_by_key(|&(line, _)| line);
    parser.faults
}

/// Its methods give `None` after a fault that leaves the rest of the file's layout unknown.
struct Parser<'a> {
    lines: Peekable<std::vec::IntoIter<(usize, &'a str)>>,
    /// The number of the last line that was taken.
    line: usize,
    faults: Vec<Fault>,
}

impl<'a> Parser<'a> {
    fn grids(&mut self) -> Option<()> {
        self.grid()?;
        while self.lines.peek().is_some_and(|(_, line)| line.trim().parse::<u8>().is_ok()) {
            self.grid()?;
        }
        Some(())
    }

    fn grid(&mut self) -> Option<()> {
        let [size] = self.counts("the size")?;
        if !(2..=20).contains(&size) {
            return self.fail(format!("the size is {size}; write one from 2 to 20"));
        }
        let (mut lines, mut rows) = (Vec::new(), Vec::new());
        for _ in 0..size {
            rows.push(self.numbers(size, "a row")?);
            lines.push(self.line);
        }
        if let Err(
            error @ (BoardError::OutOfRange { row, .. }
            | BoardError::JumpOnStart { row, .. }
            | BoardError::JumpOnGoal { row, .. }),
        ) = &Board::from_rows(&rows)
        {
            self.faults.push((lines[*row], error.to_string()));
        }
        Some(())
    }

    fn hackerrank(&mut self) -> Option<()> {
        let [boards] = self.counts("the number of boards")?;
        if boards == 0 {
            return self.fail("the number of boards is 0; add a board".into());
        }
        (0..boards).try_for_each(|_| {
            ["ladder", "snake"].into_iter().try_for_each(|kind| {
                let [count] = self.counts(&format!("the number of {kind}s"))?;
                self.jumps(count, kind)
            })
        })
    }

    fn baekjoon(&mut self) -> Option<()> {
        let [ladders, snakes] = self.counts("the numbers of ladders and of snakes")?;
        if ladders + snakes == 0 {
            return self.fail("Baekjoon needs a ladder and a snake; add them".into());
        }
        self.jumps(ladders, "ladder")?;
        self.jumps(snakes, "snake")
    }

    fn jumps(&mut self, count: usize, kind: &str) -> Option<()> {
        for _ in 0..count {
            let [start, end] = self.numbers(2, &format!("a {kind}"))?[..] else { continue };
            let way = if kind == "ladder" { "up" } else { "down" };
            if !(2..100).contains(&start) || !(1..=100).contains(&end) {
                self.fail::<()>("a jump starts on a square from 2 to 99, and ends on one from 1 to 100; mend this one".into());
            } else if start == end || (start < end) != (kind == "ladder") {
                self.fail::<()>(format!(
                    "a {kind} is due here, but this does not go {way}; mend it, or the count"
                ));
            }
        }
        Some(())
    }

    fn json_lines(&mut self, format: Format) -> Option<()> {
        loop {
            let line = self.take("a board")?;
            let (fits, what) = match (serde_json::from_str::<Value>(line), format) {
                (_, Format::Leetcode) => {
                    (serde_json::from_str::<Vec<Vec<i32>>>(line).is_ok(), "matrix of integers")
                }
                (json, Format::Jsonl) => {
                    (json.is_ok_and(|it| it["board"].is_array()), "record with a \"board\"")
                }
                (json, _) => (
                    json.is_ok_and(|it| it["ladders"].is_array() && it["snakes"].is_array()),
                    "object with \"ladders\" and \"snakes\"",
                ),
            };
            if !fits {
                self.faults.push((self.line, format!("write one whole JSON {what} on each line")));
            }
            if self.lines.peek().is_none() {
                return Some(());
            }
        }
    }

    /// A line that says how much follows.
    fn counts<const N: usize>(&mut self, what: &str) -> Option<[usize; N]> {
        let numbers = <[i32; N]>::try_from(self.numbers(N, what)?).ok()?;
        if numbers.iter().any(|&count| count < 0) {
            return self.fail(format!("{what} cannot be negative; mend this line"));
        }
        Some(numbers.map(|count| count as usize))
    }

    /// A line of `count` numbers, with one fault at most. It gives no numbers if they are in doubt.
    fn numbers(&mut self, count: usize, what: &str) -> Option<Vec<i32>> {
        let line = self.take(what)?;
        let words = Vec::from_iter(line.split_whitespace());
        let number = |word: &str| i32::try_from(plain_integer(word)?).ok();
        let fault = match words.iter().find(|word| number(word).is_none()) {
            Some(word) => format!(
                "{} is no plain integer; write {what} with numbers such as 7, and only spaces between them",
                quoted(word)
            ),
            None if words.len() != count => {
                let found = counted(words.len() as u64, "number");
                format!("this line has {found}, but it is for {what}, and so needs {count}")
            }
            None => {
                if words.join(" ") != line {
                    let fault = "put one space between numbers, and none at the ends of the line";
                    self.faults.push((self.line, fault.into()));
                }
                return words.into_iter().map(number).collect();
            }
        };
        self.faults.push((self.line, fault));
        Some(Vec::new())
    }

    fn take(&mut self, what: &str) -> Option<&'a str> {
        let Some((number, line)) = self.lines.next() else {
            return self
                .fail(format!("the file ends here, but {what} is due; add what is missing"));
        };
        self.line = number;
        Some(line)
    }

    fn fail<T>(&mut self, fault: String) -> Option<T> {
        self.faults.push((self.line, fault));
        None
    }
}
