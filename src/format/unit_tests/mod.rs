//! `pytest`, `junit`, `jest` and `go`: a file for a test framework, with a case for each board.

use super::Entry;
use crate::solve::{answer_number, min_rolls};
use crate::text::printable;

/// Java allows a class only so many constants, and no framework is quick with many more cases.
pub const MAX_CASES: u64 = 1_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Framework {
    Pytest,
    Junit,
    Jest,
    Go,
}

impl Framework {
    /// The extensions of a source file that it can run.
    pub fn extensions(self) -> &'static [&'static str] {
        match self {
            Self::Pytest => &["py"],
            Self::Junit => &["java"],
            Self::Jest => &["js", "cjs", "ts"],
            Self::Go => &["go"],
        }
    }

    /// The whole file, around cases from [`write_case`](Self::write_case).
    pub fn file(self, cases: &[u8]) -> Vec<u8> {
        let template = match self {
            Self::Pytest => include_str!("pytest.txt"),
            Self::Junit => include_str!("junit.txt"),
            Self::Jest => include_str!("jest.txt"),
            Self::Go => include_str!("go.txt"),
        };
        let (before, after) =
            template.split_once("{cases}\n").expect("a template has a place for cases");
        [before.as_bytes(), cases, after.as_bytes()].concat()
    }

    /// Appends the case for the board that is `number` in its file, counted from 1.
    pub fn write_case(self, entry: &Entry, number: u64, out: &mut Vec<u8>) {
        let name = self.literal(entry.name.as_deref().unwrap_or(&format!("board-{number}")));
        let why =
            self.literal(entry.why.as_deref().unwrap_or("No reason was given for this board."));
        let rolls = answer_number(min_rolls(&entry.board));
        let rows = |before: &str, after: &str, between: &str| {
            let line = |row: &Vec<i32>| {
                let cells = Vec::from_iter(row.iter().map(i32::to_string));
                format!("{before}{}{after}", cells.join(", "))
            };
            Vec::from_iter(entry.board.to_rows().iter().map(line)).join(between)
        };
        let lines = match self {
            Self::Pytest => [
                "    (".to_owned(),
                format!("        {name},\n        {why},\n        {rolls},"),
                format!("        [\n{}\n        ],", rows("            [", "],", "\n")),
                "    ),".to_owned(),
            ],
            // A method for each board, with its rows as text: Java limits a method to 64 KB of code.
            Self::Junit => [
                format!("\n    @Test\n    @DisplayName({name})"),
                format!("    void board{number}() {{"),
                format!(
                    "        check({name}, {why}, {rolls},\n{});",
                    rows("            \"", "\"", ",\n")
                ),
                "    }".to_owned(),
            ],
            Self::Jest => [
                "  {".to_owned(),
                format!("    name: {name},\n    why: {why},\n    rolls: {rolls},"),
                format!("    board: [\n{}\n    ],", rows("      [", "],", "\n")),
                "  },".to_owned(),
            ],
            Self::Go => [
                "\t\t{".to_owned(),
                format!("\t\t\t{name},\n\t\t\t{why},\n\t\t\t{rolls},"),
                format!("\t\t\t[][]int{{\n{}\n\t\t\t}},", rows("\t\t\t\t{", "},", "\n")),
                "\t\t},".to_owned(),
            ],
        };
        out.extend((lines.join("\n") + "\n").bytes());
    }

    /// Text as a string in the framework's language. It is all ASCII, so that the file means the
    /// same whatever encoding a compiler assumes.
    fn literal(self, text: &str) -> String {
        let escape = |ch: char| match (ch, self) {
            ('"' | '\\', _) => format!("\\{ch}"),
            (' '..='~', _) => ch.to_string(),
            (_, Self::Pytest | Self::Go) => format!("\\U{:08x}", u32::from(ch)),
            (_, Self::Junit | Self::Jest) => {
                ch.encode_utf16(&mut [0; 2]).iter().map(|unit| format!("\\u{unit:04x}")).collect()
            }
        };
        // Java reads `\u000a` as a real line break, but `printable` leaves no line breaks.
        format!("\"{}\"", String::from_iter(printable(text).chars().map(escape)))
    }
}
