//! What one line is, taken alone.

use super::columns::ColumnHeader;
use super::jumps::{JumpList, ListedJump};
use super::parts::{Cell, Row, Span, is_pair};
use super::text::Text;
use super::words::Phrase;
use super::{row, size};

pub(super) struct Line {
    pub(super) shape: LineKind,
    pub(super) span: Span,
    /// Empty for a row of only numbers. For a literal, it is the name before it.
    pub(super) phrase: Phrase,
    pub(super) columns: ColumnHeader,
}

pub(super) enum LineKind {
    /// With whether it stands alone, and not among words or in a string.
    Row(Row, bool),
    /// `4 -> 56`, or `ladder,4,56`. Two bare numbers are a `Row`.
    Jumps(Vec<ListedJump>),
    /// Beside jumps, this is a broken one: `4 - 56`, `4 -> x`, `n/a,56`, `4 goes up to 56`.
    NearMiss,
    /// Jumps in brackets, which may take several lines.
    Literal(Box<JumpList>),
    /// A board in brackets, or a line such as "Sample Output". Lone numbers below it are answers.
    Boundary,
    /// It starts another board: "Board 2", "Example B".
    Title,
    /// It says that jumps follow: "Ladders", `from,to`.
    Heading,
    Prose,
}

impl Line {
    pub(super) fn new(shape: LineKind, span: Span, phrase: Phrase) -> Self {
        Self { shape, span, phrase, columns: ColumnHeader::No }
    }

    /// Gives `None` for a blank line or a rule, which mean nothing.
    pub(super) fn of(text: &Text<'_>, line: &str) -> Option<Self> {
        let is_only = |signs: &str| line.chars().all(|character| signs.contains(character));
        if is_only(" \"+") || is_only("|-:+=> ") && line.contains("--") {
            return None;
        }
        let (span, row) = (text.span_of(line.trim_matches(' ')), row::of_line(text, line));
        // What a string says after a name is a remark: `title = "ladder (5 to 60)"`.
        let is_remark = line.contains('"') && regex!(r#"[:=(] *\w?"[^"]* [^"]*""#).is_match(line);
        let has_words = (row.is_none() || line.contains(char::is_alphabetic)) && !is_remark;
        let phrase =
            if has_words { Phrase::of(&text.plain, span.clone()) } else { Phrase::default() };
        let (columns, jumps) = (ColumnHeader::of(&phrase), ListedJump::all_in(&phrase));
        let shape = match (row, jumps.filter(|_| !phrase.has_any("answer"))) {
            (_, Some(jumps)) => LineKind::Jumps(jumps),
            (Some((row, is_alone)), _) if !phrase.has_any("column answer") => {
                LineKind::Row(row, is_alone)
            }
            _ if columns.is_known() => LineKind::Heading,
            _ => kind_of_words(&phrase),
        };
        Some(Self { shape, span, phrase, columns })
    }

    pub(super) fn row(&self) -> Option<&Row> {
        if let LineKind::Row(row, _) = &self.shape { Some(row) } else { None }
    }

    /// The cells of its row that are not empty.
    pub(super) fn filled(&self) -> Row {
        self.row().into_iter().flatten().filter(|cell| !cell.is_empty()).cloned().collect()
    }

    pub(super) fn lone_number(&self) -> Option<&Cell> {
        self.row().filter(|row| row.len() == 1).map(|row| &row[0])
    }

    pub(super) fn is_jump(&self) -> bool {
        matches!(self.shape, LineKind::Jumps(_)) || is_pair(&self.filled())
    }

    /// Whether it is a jump, or would be a broken one in a list.
    pub(super) fn is_like_a_jump(&self) -> bool {
        let is_row = self.lone_number().is_none() && !self.filled().is_empty();
        is_row || matches!(self.shape, LineKind::Jumps(_) | LineKind::NearMiss)
    }

    pub(super) fn is_heading(&self) -> bool {
        matches!(self.shape, LineKind::Heading)
    }
}

fn kind_of_words(phrase: &Phrase) -> LineKind {
    let (words, tokens) = (phrase.count("word"), phrase.tokens.replace(" N x N", ""));
    let numbers = tokens.matches(" N").count();
    let is_numbered =
        phrase.has_any("title") && regex!(r"^(?: \W)* title(?: \W)* N").is_match(&tokens);
    let is_title = is_numbered || phrase.has_any("title") && (1..=2).contains(&(words + numbers));
    // Linked numbers, two numbers, one in a field, or half a jump, as in `from: 4`. An anchored
    // pattern gives up early, so it is kept apart from the others.
    let linked = regex!(r"N.*->|->.*[N?]|N (?:word )*to (?:square )?N|(?:ladder|snake).*N.*N");
    let leading = regex!(r"^(?:(?: \W)* N.*[N?]| N [:,]|(?: -)? (?:from|to) : N$)");
    let field = regex!(r"^(?: \W| N)*(?: \w+(?: \W| N)*){0,2} , [N?](?: ,|$)");
    let is_near_miss = || {
        tokens.ends_with("N N")
            || leading.is_match(&tokens)
            || phrase.has_any("-> to ladder snake") && linked.is_match(&tokens)
            || tokens.split(" ,").skip(1).any(|it| matches!(it, " N" | " ?"))
                && field.is_match(&tokens)
    };
    // A year is no square, and "from 1 to 100" is about the whole board.
    let values = Vec::from_iter(phrase.numbers.iter().filter_map(Cell::as_usize));
    let is_other = values.iter().any(|&value| (1900..2100).contains(&value)) || values == [1, 100];
    let (is_code, is_short) = (phrase.has_any("= < {"), words <= 4);
    let names_both = phrase.has_any("ladder") && phrase.has_any("snake") && !phrase.has_any("->");
    match () {
        _ if size::of_line(phrase).is_some() && !is_numbered && !phrase.names_jumps() => {
            LineKind::Prose
        }
        _ if is_title && phrase.kind().is_none() && !is_code && !phrase.has_any("->") => {
            LineKind::Title
        }
        _ if phrase.has_any("answer") && !phrase.names_jumps() && words <= 2 && !is_code => {
            LineKind::Boundary
        }
        _ if names_both && is_short && !is_code => LineKind::Heading,
        _ if !is_other && !phrase.has_any("answer") && is_near_miss() => LineKind::NearMiss,
        _ if phrase.names_jumps() && is_short && !is_code => LineKind::Heading,
        _ => LineKind::Prose,
    }
}
