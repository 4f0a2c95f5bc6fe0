//! One line outside any literal: a row of numbers, some jumps, or prose.

use super::candidate::{Cell, Content, Row};
use super::lex::{NOTHING, Span, Text};

pub(super) enum Line {
    Blank,
    Prose,
    /// Prose such as "Sample Output", which answers follow.
    AnswerHeading,
    /// Prose such as "Ladders:" or "from,to", which jumps may follow.
    JumpHeading {
        is_reversed: bool,
    },
    /// Prose such as `n/a,94` or `4 -> x`, which beside jumps is a broken one.
    NearlyAJump(Span),
    Row(Row),
    /// `4 -> 56`, once or more, and whether a word such as "ladder" names them.
    Jumps(Vec<Row>, bool),
}

impl Line {
    pub(super) fn row(&self) -> Option<&Row> {
        if let Self::Row(row) = self { Some(row) } else { None }
    }
}

/// A plain letter, and the text that stands for it.
type Letter = (char, Span);

pub(super) fn classify(text: Text<'_>, span: Span, is_in_code: bool) -> Line {
    let letters = letters(text, span.clone());
    let plain: String = letters.iter().map(|(letter, _)| letter.to_ascii_lowercase()).collect();
    let is_rule = plain.contains("--") && plain.chars().all(|letter| "|-:+= ".contains(letter));
    if is_rule || plain.starts_with("```") || plain.chars().all(|letter| " \"'+".contains(letter)) {
        return Line::Blank;
    }
    if let Some(jumps) = arrows(&letters) {
        return Line::Jumps(jumps, names_jumps(&plain));
    }
    let says = |words: &[&str]| words.iter().any(|word| plain.contains(word));
    match row(&letters, span.clone(), is_in_code).or_else(|| run_of_numbers(text, span.clone())) {
        Some(row) => Line::Row(row),
        None if is_nearly_a_jump(&letters) => Line::NearlyAJump(span),
        None if says(&["output", "answer", "expected", "result"]) => Line::AnswerHeading,
        None if (names_jumps(&plain) || says(&["from"])) && plain.len() < 32 => {
            Line::JumpHeading { is_reversed: plain.trim_matches('"').starts_with("to") }
        }
        None => Line::Prose,
    }
}

fn row(letters: &[Letter], span: Span, is_in_code: bool) -> Option<Row> {
    let letters = without_r_label(letters);
    let has = |signs: &[char]| letters.iter().any(|(letter, _)| signs.contains(letter));
    // A label is words and a colon or an equals sign, or whatever ends with an opening bracket.
    let first_word = letters.iter().position(|(letter, _)| letter.is_alphabetic());
    let label_end = letters.iter().enumerate().rposition(|(at, (letter, _))| {
        "([{".contains(*letter)
            || (":=".contains(*letter) && first_word.is_some_and(|word| word < at))
    });
    let mut cells = split(&letters[label_end.map_or(0, |end| end + 1)..], span.start);
    // In code, `-1,` is an item of a list, and no sheet.
    if let (true, [_, last]) = (is_in_code, &cells[..])
        && last.is_empty()
    {
        cells.pop();
    }
    let tally = |test: fn(&Cell) -> bool| cells.iter().filter(|cell| test(cell)).count();
    let (numbers, words, marks) =
        (tally(Cell::is_number), tally(Cell::is_word), tally(Cell::is_mark));
    let first = cells.first()?;
    let is_row = match (label_end, words) {
        (Some(_), 1..) if has(&['(', '[', '{']) => false,
        (Some(_), _) => marks > 0 && numbers > words.max(1),
        (None, 0) => true,
        // A sheet's title starts in its first column, so a word further along is a broken cell.
        _ if has(&DELIMITERS) && !first.is_word() && cells.len() > 2 * words => true,
        _ => marks > 0 && numbers >= words && (numbers > 1 || first.is_mark()),
    };
    let is_loose = is_in_code || label_end.is_some() || words > 0 || has(&[')', ']', '}']);
    let start = label_end.map_or(span.start, |_| first.span.start);
    is_row.then_some(Row { cells, span: start..span.end, is_loose })
}

/// R starts each row with `[1,]`.
fn without_r_label(letters: &[Letter]) -> &[Letter] {
    let start = letters.iter().position(|(letter, _)| !" [0123456789".contains(*letter));
    match &letters[start.unwrap_or(0)..] {
        [(',', _), (']', _), rest @ ..] => rest,
        _ => letters,
    }
}

pub(super) fn names_jumps(lower_case: &str) -> bool {
    ["ladder", "snake", "chute", "jump"].iter().any(|word| lower_case.contains(word))
}

/// Numbers in a sentence, if they look like a board.
pub(super) fn run_of_numbers(text: Text<'_>, span: Span) -> Option<Row> {
    let cells = words(&letters(text, span), |letter| !letter.is_alphanumeric() && letter != '-');
    let mut runs = cells.split(|cell| !cell.is_number());
    let run =
        runs.find(|run| run.len() >= 4 && run.iter().filter(|cell| cell.is_mark()).count() >= 2)?;
    Some(Row { is_loose: true, ..Row::new(run) })
}

fn letters(text: Text<'_>, span: Span) -> Vec<Letter> {
    let (mut letters, mut at) = (Vec::new(), span.start);
    while let Some((letter, next)) = text.letter(at).filter(|_| at < span.end) {
        letters.extend((letter != NOTHING).then_some((letter, at..next)));
        at = next;
    }
    letters
}

/// The pairs of a line that holds nothing else, after any words that name them.
fn arrows(letters: &[Letter]) -> Option<Vec<Row>> {
    let first = letters.iter().position(|(letter, _)| letter.is_ascii_digit())?;
    let (label, pairs) = letters.split_at(first);
    let signs: &[char] = if label.iter().any(|(letter, _)| letter.is_alphabetic()) {
        &['→']
    } else {
        &['→', ':']
    };
    let count = pairs.iter().filter(|(letter, _)| signs.contains(letter)).count();
    let cells = (count > 0)
        .then(|| words(pairs, |letter| signs.contains(&letter) || " \t,;".contains(letter)))?;
    let is_negative = label.last().is_some_and(|(letter, _)| *letter == '-');
    let is_list =
        !is_negative && cells.len() == 2 * count && cells.iter().all(|cell| cell.count().is_some());
    is_list.then(|| cells.chunks(2).map(Row::new).collect())
}

const DELIMITERS: [char; 4] = [';', '\t', '|', ','];

fn is_nearly_a_jump(letters: &[Letter]) -> bool {
    let sides: Vec<&[Letter]> =
        letters.split(|(letter, _)| "→,;\t".contains(*letter)).map(trim).collect();
    let is_number = |side: &&[Letter]| cell(side, false).is_some_and(|cell| cell.is_number());
    sides.len() == 2 && sides.iter().any(is_number) && letters.len() < 20
}

/// The cells between the line's strongest delimiter, and between spaces and commas within those.
fn split(letters: &[Letter], start: usize) -> Vec<Cell> {
    let delimiter =
        DELIMITERS.into_iter().find(|&mark| letters.iter().any(|(letter, _)| *letter == mark));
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
        match cell(field, true) {
            Some(decimal) if decimal.is_number() => cells.push(decimal),
            Some(_) => cells.extend(words(field, |letter| matches!(letter, ' ' | '\t' | ','))),
            None => {
                cells.extend(delimiter.map(|_| Cell { content: Content::Empty, span: end..end }))
            }
        }
    }
    cells
}

fn words(letters: &[Letter], separates: impl Fn(char) -> bool) -> Vec<Cell> {
    letters
        .split(|(letter, _)| separates(*letter))
        .filter_map(|word| cell(trim(word), false))
        .collect()
}

fn cell(letters: &[Letter], has_decimal_comma: bool) -> Option<Cell> {
    let span = letters.first()?.1.start..letters.last()?.1.end;
    let letters = letters
        .iter()
        .map(|&(letter, _)| if has_decimal_comma && letter == ',' { '.' } else { letter });
    Some(Cell { content: Content::of(&letters.collect::<String>()), span })
}

fn trim(letters: &[Letter]) -> &[Letter] {
    let is_kept = |(letter, _): &Letter| !" \t\"'`>)]}".contains(*letter);
    let start = letters.iter().position(is_kept).unwrap_or(0);
    &letters[start..letters.iter().rposition(is_kept).map_or(0, |last| last + 1)]
}
