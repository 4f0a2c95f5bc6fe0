//! What a pair of brackets holds. No language's grammar is known here: a list of numbers is a row,
//! a list of rows is a matrix, and the words between them are passed over.

use super::lex::{NOTHING, Span, Text};
use super::parts::{Cell, Content, Problem, Row, count};
use super::words::{Phrase, Token};
use super::{NESTING_LIMIT, TEXT_LIMIT, weigh};
use crate::board::MAX_SIZE;

pub(super) enum Value {
    /// A word, a number in brackets, or nothing at all.
    Cell(Option<Cell>),
    Row(Row),
    Rows(Vec<Row>),
}

/// Why brackets hold no value. Those of code, or of a list of boards, are searched inside.
pub(super) enum Stop {
    Code,
    /// They hold a matrix, which starts here.
    Holder(usize),
    Broken(Problem),
    TooDeep,
}

pub(super) struct Parser<'a> {
    text: Text<'a>,
    pub(super) at: usize,
    /// The comments, strings and brackets of words that were passed over.
    pub(super) asides: Vec<Span>,
}

/// What has come since an opening bracket.
#[derive(Default)]
struct List {
    cells: Vec<Cell>,
    rows: Vec<Row>,
    words: usize,
    /// Which of `,`, `;`, `:` and `=` it has.
    signs: String,
    is_matlab: bool,
}

impl<'a> Parser<'a> {
    pub(super) fn new(text: Text<'a>, at: usize) -> Self {
        Self { text: text.until(at + TEXT_LIMIT), at, asides: Vec::new() }
    }

    /// The brackets at `at`, and what follows them: `[-1] * 3 + [5]`, `Array(3).fill(-1)`.
    pub(super) fn value(&mut self, depth: usize) -> Result<Value, Stop> {
        let mut value = self.brackets(depth)?;
        loop {
            if matches!(&value, Value::Rows(rows) if rows.len() > 1 && rows.len() == rows[0].cells.len())
            {
                return Ok(value);
            }
            let rest = self.text.from(self.at);
            let tight = rest.trim_start_matches(' ');
            let operand = tight.get(1..).unwrap_or("").trim_start();
            let mut to = |tail: &str| self.at += rest.len() - tail.len();
            value = match (tight.bytes().next(), value) {
                (Some(b'*'), value) if !operand.starts_with('*') => {
                    let tail = operand.trim_start_matches(|letter: char| letter.is_ascii_digit());
                    to(tail);
                    repeat(value, operand[..operand.len() - tail.len()].parse().ok())?
                }
                (Some(b'+'), value) if operand.starts_with('[') => {
                    to(operand);
                    match (value, self.value(depth + 1)?) {
                        (Value::Row(a), Value::Row(b)) if !a.cells.is_empty() => {
                            Value::Row(Row::new(&[a.cells, b.cells].concat()))
                        }
                        (Value::Rows(a), Value::Rows(b)) if b.len() != b[0].cells.len() => {
                            Value::Rows([a, b].concat())
                        }
                        _ => return Err(Stop::Code),
                    }
                }
                (_, Value::Cell(Some(length))) if tight.starts_with(".fill(") => {
                    to(&tight[5..]);
                    repeat(self.brackets(depth)?, length.count())?
                }
                (_, value) => return Ok(value),
            };
        }
    }

    fn brackets(&mut self, depth: usize) -> Result<Value, Stop> {
        let (start, text, mut list) = (self.at, self.text, List::default());
        let (opener, next) =
            text.letter(start).filter(|_| depth < NESTING_LIMIT).ok_or(Stop::TooDeep)?;
        self.at = next;
        loop {
            let at = self.at;
            let is_wordy = |&end: &usize| text.get(at..end).contains(char::is_alphabetic);
            if let Some(end) = text.comment_end(at).or_else(|| text.string_end(at).filter(is_wordy))
            {
                self.asides.push(at..end);
                self.at = end;
                if text.from(at).starts_with(['"', '\'']) {
                    list.push(Cell { content: Content::Word, span: at..end });
                }
                continue;
            }
            let Some((letter, next)) = text.letter(at) else {
                let within = if at - start + 4 > TEXT_LIMIT { " within 1 MiB" } else { "" };
                return Err(list.fault(start..start + 1, format!("this {opener} is never closed{within}; the board is cut off, or a bracket is missing")));
            };
            if matches!(letter, '[' | '{' | '(') {
                match self.value(depth + 1) {
                    Ok(Value::Cell(cell)) => {
                        self.asides.push(next..self.at);
                        cell.into_iter().for_each(|cell| list.push(cell));
                    }
                    Ok(Value::Row(row)) => list.rows.push(row),
                    // The rest of a board whose last row is cut off, or has the wrong bracket.
                    Err(Stop::Broken(problem)) if !list.is_code() => {
                        return Err(Stop::Broken(problem));
                    }
                    Ok(Value::Rows(_)) => return Err(self.interrupted(&list, start, at)),
                    Err(Stop::Holder(inner)) => return Err(self.interrupted(&list, start, inner)),
                    Err(Stop::TooDeep) => return Err(Stop::TooDeep),
                    Err(_) => return Err(Stop::Code),
                }
                continue;
            }
            self.at = next;
            match (opener, letter) {
                ('[', ']') | ('{', '}') | ('(', ')') => {
                    return self.close(list, opener, start..next, depth);
                }
                (_, ']' | '}' | ')') => {
                    return Err(list.fault(
                        at..next,
                        format!("this {letter} does not match the {opener} before it"),
                    ));
                }
                // Prose leaves brackets open.
                ('(' | '[', '\n') if list.rows.is_empty() && 2 * list.words > list.cells.len() => {
                    return Err(Stop::Code);
                }
                (_, ' ' | '\t' | '\n' | '"' | '\'' | '`' | NOTHING) => {}
                (_, ';')
                    if list.cells.len() > 1 && list.words == 0 && !list.signs.contains(';') =>
                {
                    list.end_row()
                }
                (_, ',' | ';') => list.note(letter),
                _ if is_in_word(letter) => self.word(&mut list, at)?,
                _ => {
                    list.note(letter);
                    list.push(Cell { content: Content::Word, span: at..next });
                }
            }
        }
    }

    /// A matrix starts at `inner`. If it comes after the rows of another, that one is cut off.
    fn interrupted(&mut self, list: &List, start: usize, inner: usize) -> Stop {
        if count(&list.rows, Cell::is_mark) == 0 || list.words > 0 {
            return Stop::Holder(inner);
        }
        self.at = inner;
        list.fault(
            start..start + 1,
            "another board starts inside this one; check its brackets".to_owned(),
        )
    }

    fn word(&mut self, list: &mut List, start: usize) -> Result<(), Stop> {
        let mut word = String::new();
        self.at = start;
        while let Some((letter, next)) = self.text.letter(self.at)
            && (is_in_word(letter) || letter == NOTHING)
        {
            word.extend((letter != NOTHING).then_some(letter));
            self.at = next;
        }
        if word == "for" {
            // `for _ in range(6)` repeats what came before it, as Rust's `; 6` does.
            let rest = self.text.from(self.at);
            let range = rest
                .bytes()
                .take(24)
                .position(|byte| byte == b'(')
                .filter(|&at| rest[..at].ends_with("range"));
            self.at += range.ok_or(Stop::Code)?;
            list.note(';');
        } else {
            list.push(Cell { content: Content::of(&word), span: start..self.at });
        }
        Ok(())
    }

    fn close(&self, mut list: List, opener: char, span: Span, depth: usize) -> Result<Value, Stop> {
        if list.is_matlab {
            list.end_row();
        }
        let numbers = list.cells.iter().filter(|cell| cell.is_number()).cloned().collect();
        let (text, is_inner) = (self.text, depth > 0);
        let (before, after) = (text.before(span.start), text.from(span.end));
        let closed = Closed { text, list, numbers, opener, span, is_inner, before, after };
        if self.is_map(&closed.list) && !closed.is_index() {
            Ok(Value::Rows(closed.numbers.chunks(2).map(Row::new).collect()))
        } else if closed.list.rows.is_empty() {
            closed.into_row()
        } else {
            closed.into_rows()
        }
    }

    /// `{4: 56}`, `{4 => 56}`, `mapOf(4 to 56)`.
    fn is_map(&self, list: &List) -> bool {
        let is_sign =
            |sign: &Cell| [":", "=>", "->", "→", "to"].contains(&self.text.get(sign.span.clone()));
        let is_entry = |cells: &[Cell]| match cells {
            [key, sign, value] => key.is_number() && is_sign(sign) && value.count().is_some(),
            _ => false,
        };
        list.rows.is_empty() && !list.cells.is_empty() && list.cells.chunks(3).all(is_entry)
    }
}

/// A whole list, with the text around it.
struct Closed<'a> {
    text: Text<'a>,
    list: List,
    numbers: Vec<Cell>,
    opener: char,
    span: Span,
    is_inner: bool,
    before: &'a str,
    after: &'a str,
}

impl Closed<'_> {
    /// What a list of cells is.
    fn into_row(self) -> Result<Value, Stop> {
        let (is_round, words) = (self.opener == '(', self.list.words);
        let repeated =
            |cell: &Cell, times: &Cell| repeat(Value::Cell(Some(cell.clone())), times.count());
        // In round brackets, only a tuple such as `(12, x)` may be a broken row.
        let is_tuple = !self.text.is_attached(self.span.start)
            && self.numbers.iter().any(|cell| cell.count() > Some(1));
        // `{start: 4, end: 56}` is a row of a jump list.
        let is_jump = || {
            let names_a_square =
                |two: &[Token]| matches!(two, [Token::From | Token::To, Token::Sign(':' | '=')]);
            Phrase::of(self.text, self.span.clone()).0.windows(2).any(names_a_square)
        };
        let is_listed = || {
            self.is_inner
                && ((!is_round || is_tuple) && self.list.signs == ","
                    || self.list.is_code() && is_jump())
        };
        match &self.numbers[..] {
            [cell, times] if self.is_rust_repeat() || self.is_call_of(&["rep"]) => {
                repeated(cell, times)
            }
            [times, cell] if is_round && self.is_call_of(&["<int>"]) => repeated(cell, times),
            _ if self.is_index() => Ok(Value::Cell(None)),
            [only] if is_round && words == 0 => Ok(Value::Cell(Some(only.clone()))),
            numbers
                if !self.is_call_of(&["range"])
                    && (numbers.len() > words || self.list.cells.is_empty() || is_listed()) =>
            {
                Ok(Value::Row(Row { cells: self.list.cells, span: self.span }))
            }
            _ => Ok(Value::Cell(Some(Cell { content: Content::Word, span: self.span }))),
        }
    }

    /// What a list of rows is.
    fn into_rows(mut self) -> Result<Value, Stop> {
        let List { rows, signs, .. } = &self.list;
        let holds_statements = signs.contains('=') && signs.contains(';');
        // As in `List.of([..])` and `{{..}}`.
        let may_wrap = self.opener == '(' || (self.opener == '{' && self.is_inner);
        let lists_columns = self.is_call_of(&["cbind", "data.frame", "hcat"])
            || (self.opener == '{' && self.is_call_of(&["DataFrame"]));
        // Rows among keys or statements belong together only if they look like a board or its jumps.
        let key = || Phrase::name_before(self.text, rows[0].span.start);
        let is_table = rows.iter().all(Row::is_pair)
            && !(self.opener == '{' && (key().has(Token::From) || key().has(Token::To)))
            || weigh::is_square(rows)
                && count(rows, Cell::is_word) == 0
                && !may_be_a_column(self.text, &rows[0], Some(self.opener));
        match (rows.len(), &self.numbers[..]) {
            (1, [times]) if signs.contains(';') => {
                repeat(Value::Rows(self.list.rows), times.count())
            }
            _ if holds_statements => Err(Stop::Code),
            (_, [_, ..]) if self.opener == '(' || count(rows, Cell::is_mark) == 0 => {
                Err(Stop::Code)
            }
            (_, [stray, ..]) => {
                let message = "this number is in no row; check the brackets around it";
                Err(self.list.fault(stray.span.clone(), message.to_owned()))
            }
            (1, []) if may_wrap => Ok(Value::Row(self.list.rows.remove(0))),
            _ if lists_columns => Ok(Value::Rows(transposed(self.list.rows))),
            _ if self.list.is_code() && !is_table => Err(Stop::Code),
            _ => Ok(Value::Rows(self.list.rows)),
        }
    }

    fn is_call_of(&self, names: &[&str]) -> bool {
        let name = self.before.trim_end_matches('(');
        self.opener != '[' && names.iter().any(|known| name.ends_with(known))
    }

    /// `[-1; 6]`, but not in `[[-1; 3]; [-1; -1]]`, as F# and OCaml write a matrix.
    fn is_rust_repeat(&self) -> bool {
        self.list.signs == ";"
            && !self.before.trim_end().ends_with(';')
            && !self.after.trim_start_matches([';', ' ', '\n']).starts_with('[')
    }

    /// An index, a type or a call with nothing in it: `a[2]`, `a[2:5]`, `int[]`, Go's `[]int`, `f()`.
    fn is_index(&self) -> bool {
        let names_a_type = self.after.starts_with(|next: char| next.is_alphabetic() || next == '[');
        match self.list.cells.len() {
            0 if self.opener == '(' || names_a_type => true,
            cells => {
                self.opener == '['
                    && self.text.is_attached(self.span.start)
                    && (cells < 2 || self.list.is_code())
            }
        }
    }
}

impl List {
    fn push(&mut self, cell: Cell) {
        self.words += usize::from(cell.is_word());
        self.cells.push(cell);
    }

    fn note(&mut self, letter: char) {
        if matches!(letter, ',' | ';' | ':' | '=') && !self.signs.contains(letter) {
            self.signs.push(letter);
        }
    }

    /// Whether it holds statements or keyed values, so that its rows need not belong together.
    fn is_code(&self) -> bool {
        self.words > 0 && self.signs.contains([';', ':', '='])
    }

    /// Ends a row as MATLAB does, with no brackets of its own.
    fn end_row(&mut self) {
        self.is_matlab = true;
        if !self.cells.is_empty() {
            self.rows.push(Row::new(&std::mem::take(&mut self.cells)));
        }
    }

    /// A fault counts only in what has begun to be a board.
    fn fault(&self, span: Span, message: String) -> Stop {
        let marks = count(&self.rows, Cell::is_mark)
            + self.cells.iter().filter(|cell| cell.is_mark()).count();
        let is_begun = marks > 0 && !self.is_code() && (self.words == 0 || !self.rows.is_empty());
        if is_begun { Stop::Broken(Problem { span, message }) } else { Stop::Code }
    }
}

/// Whether a list may be a column: its name says so, or its key in a dictionary does not say "row". `opener` is the bracket
/// that it stands in.
pub(super) fn may_be_a_column(text: Text<'_>, row: &Row, opener: Option<char>) -> bool {
    let key = Phrase::name_before(text, row.span.start);
    key.has(Token::Column)
        || opener == Some('{') && key.0.last() == Some(&Token::Sign(':')) && !key.has(Token::Row)
}

/// Signs and points count, so that `1-2` and `2.5` stay whole and are refused whole.
fn is_in_word(letter: char) -> bool {
    letter.is_alphanumeric() || matches!(letter, '_' | '-' | '+' | '.')
}

fn repeat(value: Value, times: Option<usize>) -> Result<Value, Stop> {
    fn cycle<T: Clone>(items: &[T], times: Option<usize>) -> Result<Vec<T>, Stop> {
        let length = times.and_then(|times| times.checked_mul(items.len()));
        let length = length.filter(|length| (1..=MAX_SIZE).contains(length)).ok_or(Stop::Code)?;
        Ok(items.iter().cycle().take(length).cloned().collect())
    }
    match value {
        Value::Cell(cell) => Ok(Value::Row(Row::new(&cycle(cell.as_slice(), times)?))),
        Value::Row(row) => Ok(Value::Row(Row { cells: cycle(&row.cells, times)?, ..row })),
        Value::Rows(rows) => cycle(&rows, times).map(Value::Rows),
    }
}

/// Columns that are not square stay as they are, to be refused.
fn transposed(mut rows: Vec<Row>) -> Vec<Row> {
    let columns = rows.clone();
    if columns.iter().all(|column| column.cells.len() == columns.len()) {
        for (index, row) in rows.iter_mut().enumerate() {
            row.cells = columns.iter().map(|column| column.cells[index].clone()).collect();
        }
    }
    rows
}
