//! Lists in brackets. No language's grammar is known here: the innermost brackets with numbers in
//! them are rows, and the brackets around rows are a list of them.

use super::calls::Call;
use super::parts::{Cell, Row, Span, extent, is_pair};
use super::text::Text;
use crate::board::MAX_SIZE;

/// The cells of a row, or the rows of a literal.
#[derive(Clone)]
pub(super) struct List<T> {
    pub(super) items: Vec<T>,
    pub(super) span: Span,
    /// The first text between its rows that is no constructor, and so may change or add a row.
    pub(super) code: Option<Span>,
}

pub(super) type Literal = List<List<Cell>>;

impl Literal {
    pub(super) fn rows(&self) -> Vec<Row> {
        self.items.iter().map(|row| row.items.clone()).collect()
    }
}

/// All the literals, in order.
pub(super) fn find(text: &Text<'_>) -> Vec<Literal> {
    let (mut literals, mut rows) = (Vec::new(), Vec::new());
    let opens = text.plain.match_indices(['[', '{', '(']).map(|(open, _)| open);
    for span in opens.filter_map(|open| innermost(text, open)) {
        if let Some(own) = rows_without_brackets(text, &span) {
            let row = |items: Row| List { span: extent(&items), items, code: None };
            literals.push(List { items: own.into_iter().map(row).collect(), span, code: None });
        } else if let Some(row) = row(text, span) {
            push(text, &mut rows, row);
        }
    }
    let mut lists = Vec::new();
    for rows in rows.chunk_by(|a, b| around(text, &a.span) == around(text, &b.span)) {
        let list = around(text, &rows[0].span).and_then(|span| list(text, rows, span));
        list.into_iter().for_each(|list| push(text, &mut lists, list));
    }
    literals.extend(lists);
    literals.sort_by_key(|literal| literal.span.start);
    literals
}

/// The brackets at `open`, unless they are an index, or hold others than those of `(-1)`.
fn innermost(text: &Text<'_>, open: usize) -> Option<Span> {
    let inside = &text.plain[open + 1..text.end_of(open)? - 1];
    let (last, inner) = (text.byte(open.wrapping_sub(1)), inside.find(['[', '{', '(']));
    let is_attached =
        last.is_ascii_alphanumeric() || b"])".contains(&last) && !inside.contains(',');
    let only_wraps_numbers = |rest: &str| regex!(r"^(?:[^\[{(]|\(-?\d+\))*$").is_match(rest);
    let is_flat = |at: usize| inside[at..].starts_with('(') && only_wraps_numbers(&inside[at..]);
    let is_index = text.byte(open) == b'[' && is_attached;
    (!is_index && inner.is_none_or(is_flat)).then_some(open..open + inside.len() + 2)
}

fn cells(text: &Text<'_>, part: &str) -> Row {
    let words = part.split([',', ';', ' ', '\t', '\n', '\r', '"', '(', ')']);
    words.filter(|word| !word.is_empty()).map(|word| text.cell(word)).collect()
}

/// The entries of a map such as `{4: 56}`, or MATLAB's rows, as in `[-1 3; -1 -1]`.
fn rows_without_brackets(text: &Text<'_>, span: &Span) -> Option<Vec<Row>> {
    let (opener, inside) = (text.byte(span.start), &text.plain[span.start + 1..span.end - 1]);
    if !inside.contains([':', '>', 't', ';', '\n']) {
        return None;
    }
    let is_map = regex!(r#"^(?:[\s"]*\d+"?\s*(?::|->|to)[\s"]*\d+[\s"]*(?:,|$))+\s*$"#);
    if is_map.is_match(inside) && (opener != b'(' || text.before(span.start).ends_with("Of")) {
        let numbers = regex!(r"\d+").find_iter(inside).map(|number| text.cell(number.as_str()));
        return Some(Vec::from_iter(numbers).chunks(2).map(<[Cell]>::to_vec).collect());
    }
    let ends_a_row = |sign| sign == ';' || sign == '\n' && !inside.contains(',');
    let mut rows = Vec::from_iter(inside.split(ends_a_row).map(|part| cells(text, part)));
    rows.retain(|row| !row.is_empty());
    // numpy wraps a long row, but then its first line is the longest.
    let is_table = rows.len() > 1 && rows.iter().all(|row| row.len() > 1 && row[0].is_number());
    let is_inner = text.around(span.start).is_some_and(|outer| text.byte(outer.start) == b'[');
    (opener == b'[' && is_table && !is_inner).then_some(rows)
}

fn row(text: &Text<'_>, mut span: Span) -> Option<List<Cell>> {
    let (before, inside) = (text.before(span.start), &text.plain[span.start + 1..span.end - 1]);
    let (all, is_call) = (cells(text, inside), text.byte(span.start) == b'(');
    let times = |cell: &Cell| &text.plain[cell.span.clone()];
    let items = match (&all[..], split_times(inside)) {
        (_, Some((cell, times))) => repeat(&cells(text, cell), times)?,
        ([_, count], _) if is_call && before.ends_with("rep") => repeat(&all[..1], times(count))?,
        ([count, _], _) if is_call && before.ends_with("<int>") => repeat(&all[1..], times(count))?,
        ([_], _) if is_call => {
            let fill = regex!(r"Array\((\d+)\)\.fill$").captures(before)?;
            span.start -= fill[0].len();
            repeat(&all, &fill[1])?
        }
        _ if all.is_empty() || before.ends_with("range") => return None,
        // `[None, None]` is a broken row, but `f(a, b)` and `[]` are none.
        _ if !all.iter().any(Cell::is_number) && (is_call || !inside.contains(',')) => return None,
        _ => all,
    };
    Some(List { items, span, code: None })
}

/// What stands before a `; 6` or a `for _ in range(6)` that ends a list, and the 6.
fn split_times(inside: &str) -> Option<(&str, &str)> {
    if !inside.contains([';', 'f']) {
        return None;
    }
    let pattern = regex!(r"^([^;,]*?)(?:; *(\d+)|\s+for \w+ in x?range\((\d+)\))\s*$");
    let found = pattern.captures(inside)?;
    Some((found.get(1)?.as_str(), found.get(2).or(found.get(3))?.as_str()))
}

fn repeat<T: Clone>(items: &[T], times: &str) -> Option<Vec<T>> {
    let length = times.parse::<usize>().ok()?.checked_mul(items.len())?;
    (1..=MAX_SIZE).contains(&length).then(|| items.iter().cycle().take(length).cloned().collect())
}

/// Adds a list, with any `* 6` after it, and joins it to the one before across a `+`.
fn push<T: Clone>(text: &Text<'_>, lists: &mut Vec<List<T>>, mut list: List<T>) {
    let rest = &text.plain[list.span.end..];
    if rest.trim_start_matches(' ').starts_with('*') {
        let Some(times) = regex!(r"^ *\* *(\d*)").captures(rest) else { return };
        let Some(items) = repeat(&list.items, &times[1]) else { return };
        (list.items, list.span.end) = (items, list.span.end + times[0].len());
    }
    let gap = lists.last().and_then(|last| text.plain.get(last.span.end..list.span.start));
    match lists.last_mut().filter(|_| gap.is_some_and(|gap| gap.trim() == "+")) {
        Some(last) => {
            last.items.extend(list.items);
            (last.span.end, last.code) = (list.span.end, last.code.take().or(list.code));
        }
        None => lists.push(list),
    }
}

/// The brackets around a row, past any that only wrap it, as in `Vec::from([..])` and `{{..}}`.
fn around(text: &Text<'_>, row: &Span) -> Option<Span> {
    let list = text.around(row.start)?;
    let is_tight = (list.start + 1, list.end - 1) == (row.start, row.end);
    let is_named = || text.before(list.start).trim_end().ends_with([':', '=']);
    let only_wraps = is_tight && !is_named() && text.byte(list.start) != b'[';
    text.around(list.start).filter(|_| only_wraps).or(Some(list))
}

/// `None` if the brackets are no list of these rows, but a string, a block of code or a call.
fn list(text: &Text<'_>, rows: &[List<Cell>], span: Span) -> Option<Literal> {
    let is_of = || text.before(span.start).to_lowercase().ends_with("of");
    let opener = text.byte(span.start);
    if opener == b'"' || opener == b'(' && rows.len() < 2 && !is_of() {
        return None;
    }
    let (mut items, mut code, mut start) = (rows.to_vec(), None, span.start + 1);
    for next in rows.iter().map(Some).chain([None]) {
        let mut gap = text.plain.get(start..next.map_or(span.end - 1, |row| row.span.start))?;
        start = next.map_or(0, |row| row.span.end);
        if let (None, [_], Some((rest, times))) = (next, rows, split_times(gap)) {
            (items, gap) = (repeat(rows, times)?, rest);
        }
        // In Julia, `[[a, b] [c, d]]` lists columns.
        let is_column = |row: &List<Cell>| {
            text.byte(row.span.start - 2) == b']' && text.plain[row.span.clone()].contains(',')
        };
        if gap == " " && next.is_some_and(is_column)
            || !is_constructor(gap, next.is_some_and(|row| is_pair(&row.items)))?
        {
            code = code.or(Some(text.span_of(gap.trim_matches([',', ' ', '\n']))));
        }
    }
    Some(List { items, span, code })
}

/// Whether the text before a row only constructs it. `None` if it parts the rows, as a statement, a
/// number or a key does. Under keys, lists may be columns, unless each key says "row".
fn is_constructor(gap: &str, is_before_a_pair: bool) -> Option<bool> {
    if gap.bytes().all(|byte| b", \t\n\r;\"".contains(&byte)) {
        return Some(true);
    }
    // A pair may have any name, as in `Ladder(4, 56)`.
    let name = is_before_a_pair.then(|| regex!(r"\w[\w.:]*\b(?:<[^>]*>)?$").find(gap)).flatten();
    let gap = &gap[..name.map_or(gap.len(), |name| name.start())];
    let rest =
        regex!(r#"(?i)\b\[\d*\]|\[\d*\]\b|"?\br(?:ow)?[ _]?\d*"? *:|\b::"#).replace_all(gap, " ");
    let is_slice = rest.starts_with("[:");
    if !is_slice && regex!(r"[=;:\[]|\b\d").is_match(&rest) {
        return None;
    }
    Some(regex!(r#"^[\s\w.,!&<>(){}"]*$"#).is_match(&rest) && Call::of(&rest) == Call::Copy)
}
