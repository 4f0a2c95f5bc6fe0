//! One line as the cells of a table's row.

use super::parts::{Cell, Row};
use super::text::Text;

/// The line's cells, if they are mostly numbers, and whether they stand alone.
pub(super) fn of_line(text: &Text<'_>, line: &str) -> Option<(Row, bool)> {
    let label = regex!(
        r#"(?xi) ^\s*\[\d+,\]                                     # R's [1,]
        | ^(?: [\s">*,-]* | \W*(?:row\W*)?\d+"?:\s* ) [\[({]+     # a bracket, after "-" or "Row 1:"
        | ^[^\[({]* [a-z] [^\[({]* [:=]                           # words and a colon"#
    );
    // In brackets, bare rows are a flat list, which may go by squares or by columns.
    let span = text.span_of(line);
    let opener = text.around(span.start).map(|pair| text.byte(pair.start));
    let is_flat_list = opener.is_some_and(|opener| opener != b'"') && !line.contains('"');
    // The pattern is slow. A label holds one run of opening brackets at most, and the cells none.
    let is_no_bracket = |character| !matches!(character, '[' | '(' | '{');
    let brackets = line.trim_matches(is_no_bracket);
    if is_flat_list || brackets.contains(is_no_bracket) {
        return None;
    }
    let may_have_label = !brackets.is_empty() || line.contains([':', '=']);
    let label = may_have_label.then(|| label.find(line)).flatten();
    let (label, body) = line.split_at(label.map_or(0, |it| it.end()));
    if body.contains(['[', '(', '{']) {
        return None;
    }

    let mut cells = cells(text, body);
    // In code, `"-1 3",` is an item of a list, and no sheet.
    cells.pop_if(|last| opener.is_some() && last.is_empty() && body.matches(',').count() == 1);
    let tally = |test: fn(&Cell) -> bool| cells.iter().filter(|cell| test(cell)).count();
    let [numbers, words, minus_ones] =
        [Cell::is_number, Cell::is_word, Cell::is_minus_one].map(tally);
    let (first, has_title) = (cells.first()?, label.contains(char::is_alphabetic));
    let is_row = match words {
        _ if has_title => minus_ones > 0 && numbers > words.max(1),
        0 => true,
        // A sheet's title starts in its first column, so a word further along is a broken cell.
        _ if body.contains(DELIMITERS) && !first.is_word() && cells.len() > 2 * words => true,
        _ => minus_ones > 0 && numbers >= words && (numbers > 1 || first.is_minus_one()),
    };
    let is_bare = !has_title && words == 0 && (label.is_empty() || minus_ones > 0);
    is_row.then_some((cells, is_bare && opener.is_none() && text.byte(span.end) == b'\n'))
}

/// The strongest first: a line with semicolons may have commas in its numbers.
pub(super) const DELIMITERS: [char; 4] = [';', '\t', '|', ','];

/// The cells between the strongest delimiter, and between spaces and commas within those.
fn cells(text: &Text<'_>, line: &str) -> Row {
    let delimiter = DELIMITERS.into_iter().find(|&sign| line.contains(sign));
    // A Markdown table has a bar at each end.
    let inner = line.trim().strip_prefix('|').and_then(|rest| rest.strip_suffix('|'));
    let line = inner.filter(|inner| inner.contains('|')).unwrap_or(line);
    let is_noise = |character| matches!(character, ' ' | '\t' | '"' | '>' | ')' | ']' | '}');
    let mut cells = Vec::new();
    for field in line.split(|it| Some(it) == delimiter).map(|field| field.trim_matches(is_noise)) {
        let words = field.split([' ', '\t', ',']).map(|word| word.trim_matches(is_noise));
        match field.contains(',').then(|| field.replace(',', ".").parse()) {
            Some(Ok(value)) => cells.push(Cell { value: Some(value), ..text.cell(field) }),
            _ if field.is_empty() => cells.extend(delimiter.map(|_| text.cell(field))),
            _ => cells.extend(words.filter(|word| !word.is_empty()).map(|word| text.cell(word))),
        }
    }
    cells
}
