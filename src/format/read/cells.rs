//! One line as the cells of a table's row.

use super::lex::{Letter, Span};
use super::parts::{Cell, Content, Row, Setting};

/// The strongest first: a line with semicolons may have commas in its numbers.
const DELIMITERS: [char; 4] = [';', '\t', '|', ','];

/// The line's cells, if they are mostly numbers, and whether words or code stand around them.
pub(super) fn row(all: &[Letter], span: Span, setting: Setting) -> Option<(Row, Setting)> {
    // Most prose is ruled out at once.
    let starts_with_a_word = all
        .iter()
        .find(|(letter, _)| *letter != ' ')
        .is_some_and(|(letter, _)| letter.is_alphabetic());
    (!starts_with_a_word || all.iter().any(|(letter, _)| letter.is_ascii_digit())).then_some(())?;
    let letters = without_r_label(all);
    let has = |signs: &[char]| letters.iter().any(|(letter, _)| signs.contains(letter));
    // A label is words and a colon or an equals sign, or whatever ends with an opening bracket.
    let first_word = letters.iter().position(|(letter, _)| letter.is_alphabetic());
    let label_end = letters.iter().enumerate().rposition(|(at, (letter, _))| {
        "([{".contains(*letter)
            || (":=".contains(*letter) && first_word.is_some_and(|word| word < at))
    });
    let mut cells = split(&letters[label_end.map_or(0, |end| end + 1)..], span.start);
    // In code, `-1,` is an item of a list, and no sheet.
    if setting == Setting::InCode && cells.len() == 2 {
        cells.pop_if(|last| last.is_empty());
    }
    let tally = |test: fn(&Cell) -> bool| cells.iter().filter(|cell| test(cell)).count();
    let (numbers, words, marks) =
        (tally(Cell::is_number), tally(Cell::is_word), tally(Cell::is_mark));
    let is_row = cells.first().is_some_and(|first| match (label_end, words) {
        (Some(_), 1..) if has(&['(', '[', '{']) => false,
        (Some(_), _) => marks > 0 && numbers > words.max(1),
        (None, 0) => true,
        // A sheet's title starts in its first column, so a word further along is a broken cell.
        _ if has(&DELIMITERS) && !first.is_word() && cells.len() > 2 * words => true,
        _ => marks > 0 && numbers >= words && (numbers > 1 || first.is_mark()),
    });
    if !is_row {
        return row_in_a_sentence(all).map(|row| (row, Setting::InCode));
    }
    let is_bare = label_end.is_none() && words == 0 && !has(&[')', ']', '}']);
    let start = label_end.map_or(span.start, |_| cells[0].span.start);
    Some((Row { cells, span: start..span.end }, if is_bare { setting } else { Setting::InCode }))
}

/// R starts each row with `[1,]`.
fn without_r_label(letters: &[Letter]) -> &[Letter] {
    let start = letters.iter().position(|(letter, _)| !" [0123456789".contains(*letter));
    match &letters[start.unwrap_or(0)..] {
        [(',', _), (']', _), rest @ ..] => rest,
        _ => letters,
    }
}

fn row_in_a_sentence(letters: &[Letter]) -> Option<Row> {
    let cells = words(letters, |letter| !letter.is_alphanumeric() && !"-:".contains(letter));
    let mut runs = cells.split(|cell| !cell.is_number());
    runs.find(|run| run.len() >= 4 && run.iter().filter(|cell| cell.is_mark()).count() >= 2)
        .map(Row::new)
}

/// The cells between the line's strongest delimiter, and between spaces and commas within those.
fn split(letters: &[Letter], start: usize) -> Vec<Cell> {
    let delimiter =
        DELIMITERS.into_iter().find(|&sign| letters.iter().any(|(letter, _)| *letter == sign));
    let mut fields: Vec<&[Letter]> =
        letters.split(|(letter, _)| Some(*letter) == delimiter).map(trim).collect();
    // A Markdown table has a bar at each end.
    if let (Some('|'), [[], inner @ .., []]) = (delimiter, &fields[..])
        && inner.len() > 1
    {
        fields = inner.to_vec();
    }
    let mut cells: Vec<Cell> = Vec::new();
    for field in fields {
        let end = cells.last().map_or(start, |cell| cell.span.end);
        match cell(field) {
            Some(number) if number.is_number() => cells.push(number),
            Some(_) => cells.extend(words(field, |letter| matches!(letter, ' ' | '\t' | ','))),
            None => {
                cells.extend(delimiter.map(|_| Cell { content: Content::Empty, span: end..end }))
            }
        }
    }
    cells
}

fn words(letters: &[Letter], separates: impl Fn(char) -> bool) -> Vec<Cell> {
    letters.split(|(letter, _)| separates(*letter)).filter_map(|word| cell(trim(word))).collect()
}

/// A comma that is still in a cell is a decimal comma.
fn cell(letters: &[Letter]) -> Option<Cell> {
    let span = letters.first()?.1.start..letters.last()?.1.end;
    let text = letters.iter().map(|&(letter, _)| if letter == ',' { '.' } else { letter });
    Some(Cell { content: Content::of(&text.collect::<String>()), span })
}

fn trim(letters: &[Letter]) -> &[Letter] {
    let is_kept = |(letter, _): &Letter| !" \t\"'`>)]}".contains(*letter);
    let start = letters.iter().position(is_kept).unwrap_or(0);
    &letters[start..letters.iter().rposition(is_kept).map_or(0, |last| last + 1)]
}
