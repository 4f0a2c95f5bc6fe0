//! One line without brackets: a row of numbers, or prose.

use super::error::Span;
use super::lex::{Content, plain};
use super::matrix::{Cell, Row};

pub(super) enum Line {
    /// Nothing that parts the rows above from those below.
    Blank,
    Prose,
    /// Prose such as "Sample Output", which lone numbers follow.
    AnswerHeading,
    Row(Row),
}

/// Reads `text`, which starts at `offset` in the input.
pub(super) fn classify(text: &str, offset: usize) -> Line {
    let is_rule = text.contains("--") && text.chars().all(|letter| "|-:+= ".contains(letter));
    if is_rule || text.starts_with("```") || text.chars().all(|letter| plain(letter) == ' ') {
        return Line::Blank;
    }
    let label = text.rfind([':', '=']).filter(|&end| text[..end].contains(char::is_alphabetic));
    let start = label.map_or(0, |end| end + 1);
    let splitter = Splitter { text, offset };
    let delimiter = [';', '\t', '|', ',']
        .into_iter()
        .find(|&mark| text[start..].chars().any(|letter| plain(letter) == mark));
    let row = splitter.row(start..text.len(), delimiter);

    let (numbers, words) =
        (row.count(Content::is_number), row.count(|content| content == Content::Text));
    let is_row = if label.is_some() {
        row.has_minus_one() && numbers > words.max(1)
    } else {
        // A sheet's title starts in its first column, so text further along is a broken cell.
        let is_in_a_sheet = delimiter.is_some()
            && row.cells.len() > 2 * words
            && row.cells[0].content != Content::Text;
        words == 0 || is_in_a_sheet || (row.has_minus_one() && numbers >= words)
    };
    if is_row && !row.cells.is_empty() {
        return Line::Row(row);
    }
    let text = text.to_lowercase();
    let is_heading =
        ["output", "answer", "expected", "result"].iter().any(|word| text.contains(word));
    if is_heading { Line::AnswerHeading } else { Line::Prose }
}

struct Splitter<'a> {
    text: &'a str,
    offset: usize,
}

impl Splitter<'_> {
    fn row(&self, span: Span, delimiter: Option<char>) -> Row {
        let mut fields = self.split(span.clone(), |letter| Some(letter) == delimiter);
        // A Markdown table has a bar at each end.
        if delimiter == Some('|')
            && fields.len() > 3
            && fields[0].is_empty()
            && fields[fields.len() - 1].is_empty()
        {
            fields.pop();
            fields.remove(0);
        }
        let mut cells = Vec::new();
        for field in fields {
            let text = &self.text[field.clone()];
            let with_decimal_comma =
                text.contains(',').then(|| Content::of(&text.replacen(',', ".", 1)));
            match with_decimal_comma.filter(|content| content.is_number()) {
                Some(content) => cells.push(self.cell(content, field)),
                None if field.is_empty() => {
                    cells.extend(delimiter.map(|_| self.cell(Content::Empty, field)))
                }
                None => {
                    let words = self.split(field, |letter| matches!(letter, ' ' | '\t' | ','));
                    let words = words.into_iter().filter(|word| !word.is_empty());
                    cells.extend(
                        words.map(|word| self.cell(Content::of(&self.text[word.clone()]), word)),
                    );
                }
            }
        }
        Row { cells, span: self.offset + span.start..self.offset + span.end }
    }

    /// The stretches between separators, without the spaces, quotes and marks around them.
    fn split(&self, span: Span, separates: impl Fn(char) -> bool) -> Vec<Span> {
        let is_padding =
            |letter: char| matches!(plain(letter), ' ' | '\t' | '"' | '\'' | '`' | '\\' | '>');
        let trimmed = |piece: &str| {
            let piece = piece.trim_matches(is_padding);
            let start = piece.as_ptr().addr() - self.text.as_ptr().addr();
            start..start + piece.len()
        };
        self.text[span].split(|letter| separates(plain(letter))).map(trimmed).collect()
    }

    fn cell(&self, content: Content, span: Span) -> Cell {
        Cell { content, span: self.offset + span.start..self.offset + span.end }
    }
}
