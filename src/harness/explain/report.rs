//! A failure as text, for `check` and the judge alike. For a small board it fits one screen.

use anstyle::{AnsiColor, Style};

use super::failure::{Cause, Failure};
use super::reach::rolls_to_each;
use crate::board::{Board, Jump, zigzag};
use crate::harness::mistakes::catalogue::Mistake;
use crate::harness::reply::{Fault, Reply};
use crate::harness::shrink::MAX_SIZE_BY_HAND;
use crate::solve::Move;
use crate::solve::shortest_game;
use crate::text::{self, STRONG, counted, printable, printable_lines};

const BAD: Style = AnsiColor::Red.on_default().bold();
/// A larger board takes several screens to draw, so its jumps are listed.
const MAX_DRAWN_SIZE: usize = 10;
const MAX_PRINTED_LINES: usize = 4;
const MAX_PRINTED_LINE_CHARS: usize = 160;

impl Failure {
    /// The report, in colour. `when` ends its first line, as in "after 3 boards". `input` is what a
    /// whole program read, which is shown in place of the matrix.
    pub fn report(&self, when: &str, input: Option<&str>) -> String {
        let Self { board, reply, .. } = self;
        let got = match reply {
            Reply::Answer(answer) => answer.to_string(),
            Reply::Fault(Fault::WrongAnswer, text) => printable(text),
            Reply::Fault(Fault::Crash, _) => "an error".to_owned(),
            Reply::Fault(..) => "no answer".to_owned(),
        };
        let mut fields = vec![
            input.map_or(("Board", board.to_string()), |input| ("Input", input.to_owned())),
            ("Expected", format!("{}{}", self.expected(), game(board))),
            ("Got", got),
        ];
        fields.extend(self.printed.as_deref().map(|printed| ("Printed", first_lines(printed))));
        fields.extend(self.reasons(input.is_some()));
        fields.extend(self.lead().map(|lead| ("Lead", lead)));
        [
            format!("{BAD}{}{BAD:#} {when}.\n", reply.fault().headline()),
            reply.detail().map(printable_lines).unwrap_or_default(),
            picture(board),
            aligned(&fields),
        ]
        .concat()
    }

    fn has_no_number(&self) -> bool {
        matches!(self.reply, Reply::Fault(Fault::WrongAnswer, _))
    }

    fn reasons(&self, is_program: bool) -> Vec<(&'static str, String)> {
        match &self.cause {
            Cause::Mistake(Mistake { name, wrong, fix, .. }) => {
                let mistake =
                    format!("{name}\nIt answers just as code with this fault would:\n{wrong}");
                vec![("Mistake", mistake), ("Fix", (*fix).to_owned())]
            }
            Cause::Board(_) | Cause::TooSlow(_) => {
                self.clues().iter().map(|clue| ("Clue", clue.clone())).collect()
            }
            Cause::KeptState(_) if is_program && self.has_no_number() => {
                let cause = "It passes this test case alone, but not as one of several.";
                let fix = "Print one line for each test case, with its answer and nothing else.";
                vec![("Cause", cause.to_owned()), ("Fix", fix.to_owned())]
            }
            Cause::KeptState(after) if is_program => {
                let which = match after {
                    Some(_) => "It fails the second case above, and passes it alone.",
                    None => "It passes this case alone, and fails it after several others.",
                };
                let fix = "Clear the jumps, the queue and what was visited for each test case.";
                vec![
                    ("Cause", format!("State kept between test cases. {which}")),
                    ("Fix", fix.to_owned()),
                ]
            }
            Cause::KeptState(after) => {
                let after = after.as_ref().map_or("other boards".to_owned(), Board::to_string);
                let fix = "Reset global, static and default-argument values for each board.";
                vec![
                    (
                        "Cause",
                        format!("State kept between calls. It fails this board after {after}."),
                    ),
                    ("Fix", fix.to_owned()),
                ]
            }
            Cause::Flaky => vec![("Cause", "The failure does not come every time.".to_owned())],
        }
    }
}

/// Each label, and its text, whose lines all start in one column.
fn aligned(fields: &[(&str, String)]) -> String {
    let indent = "Expected: ".len();
    let field = |(label, text): &(&str, String)| {
        let text = text.trim_end().replace('\n', &format!("\n{:indent$}", ""));
        format!("{STRONG}{:indent$}{STRONG:#}{text}\n", format!("{label}:"))
    };
    fields.iter().map(field).collect()
}

/// A shortest game, as in ", by 1 → 5↑7 → 9". Nothing if there is none.
fn game(board: &Board) -> String {
    let Some(game) = shortest_game(board) else { return String::new() };
    let stops = Move::of(&game).map(|step| match step.end == step.landing {
        true => format!(" → {}", step.end),
        false => format!(" → {}", arrow((step.landing, step.end))),
    });
    format!(", by 1{}", stops.collect::<String>())
}

fn arrow((start, end): Jump) -> String {
    format!("{start}{}{end}", ["↓", "=", "↑"][usize::from(end >= start) + usize::from(end > start)])
}

fn first_lines(printed: &str) -> String {
    let cut = |line: &str| match line.char_indices().nth(MAX_PRINTED_LINE_CHARS) {
        Some((end, _)) => printable(&line[..end]) + "...",
        None => printable(line),
    };
    let mut lines = Vec::from_iter(printed.lines().take(MAX_PRINTED_LINES).map(cut));
    if printed.lines().count() > lines.len() {
        lines.push("... (there is more)".to_owned());
    }
    lines.join("\n")
}

/// The board, and beside a small one the table that a right search fills in.
fn picture(board: &Board) -> String {
    let size = board.size();
    if size > MAX_DRAWN_SIZE {
        let jumps = Vec::from_iter(board.jumps().map(arrow));
        let count = counted(jumps.len() as u64, "jump");
        return format!("The board is {size} x {size}, with {count}. {}\n", jumps.join(" "));
    }
    if size > MAX_SIZE_BY_HAND {
        return text::board(board);
    }
    let rolls = rolls_to_each(board);
    let cell = |row: usize, column: usize| match rolls[zigzag::square_at(size, row, column)] {
        Some(rolls) => format!("{rolls:>3}"),
        None => "  -".to_owned(),
    };
    let rows = (0..size).map(|row| (0..size).map(|column| cell(row, column)).collect());
    let mut table = ["  Fewest rolls to each square".to_owned()].into_iter().chain(rows);
    let drawing = text::board(board);
    drawing.lines().map(|line| format!("{line}{}\n", table.next().unwrap_or_default())).collect()
}
