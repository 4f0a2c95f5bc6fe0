//! JSON records as a table: the lines of a file of them, or those that the web page gave, wherever
//! they were pasted.

use std::sync::LazyLock;

use indexmap::IndexSet;
use regex_lite::Regex;
use serde_json::{Deserializer, Map, Value};
use snlgen::internal::text::fingerprint;

use crate::classroom::table::{Row, Table};

/// The fields that marking needs, of those that snlgen writes.
const FIELDS: [&str; 6] = ["student", "set", "puzzle", "rolls", "dice", "fingerprint"];

static FIELD: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(&format!(r#"(?:"|”|&quot;)(?:{})(?:"+|“|”|&quot;) ?:"#, FIELDS.join("|")))
        .expect("it is valid")
});
static TAG: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(
        r"(?is)(<head\b.*?</head>|<h1\b.*?</h1>|</?(?:br|p|div|li|tr)\b[^>]*>)|</?[a-z!][^>]*>",
    )
    .expect("it is valid")
});

/// The records, and the lines that hold only a piece of one.
type Records = (Table, Vec<usize>);

pub(super) fn are_in(text: &str) -> bool {
    text.contains(':') && FIELD.is_match(text)
}

pub(super) fn start(text: &str) -> bool {
    text.trim_start_matches(|ch: char| ch == '[' || ch.is_whitespace())
        .strip_prefix('{')
        .is_some_and(|it| it.trim_start().starts_with('"'))
}

/// `line` is where the text starts in its file.
pub(super) fn read(text: &str, line: usize) -> Records {
    let as_it_is = scan(text, line);
    if as_it_is.1.is_empty() {
        return as_it_is;
    }
    // An editor curls the quotes or writes HTML, and a form's export doubles them.
    let mended = without_html(text).replace(['“', '”', '„'], "\"").replace("\"\"", "\"");
    [as_it_is, scan(&mended, line)].into_iter().min_by_key(|it| it.1.len()).expect("there are two")
}

/// The lines of text in what Moodle or Canvas keeps of a text entry, without the title that they add.
pub(super) fn without_html(html: &str) -> String {
    let text = TAG.replace_all(
        html,
        |tag: &regex_lite::Captures| if tag.get(1).is_some() { "\n" } else { "" },
    );
    let text = html_escape::decode_html_entities(&text);
    Vec::from_iter(text.lines().filter(|line| !line.trim().is_empty())).join("\n")
}

fn scan(text: &str, first_line: usize) -> Records {
    let is_all_records = start(text);
    // A message may be wrapped anywhere, even inside a name.
    let text = text.replace(['\u{a0}', '\u{2028}'], " ");
    let unwrapped = text.replace('\n', " ");
    let (mut fields, mut rows, mut broken) = (IndexSet::new(), Vec::new(), Vec::new());
    let (mut at, mut line) = (0, first_line);
    while at < text.len() {
        let mut values = Deserializer::from_str(&unwrapped[at..]).into_iter::<Map<String, Value>>();
        let object = text[at..].starts_with('{').then(|| values.next()?.ok()).flatten();
        let is_record =
            |object: &Map<_, _>| is_all_records || FIELDS.iter().any(|&it| object.contains_key(it));
        let length = match object.filter(|it| !it.is_empty() && is_record(it)) {
            Some(object) => {
                rows.push(Row { line, cells: cells(object, &mut fields) });
                values.byte_offset()
            }
            None => {
                let length = text[at..]
                    .match_indices('{')
                    .map(|(it, _)| it)
                    .find(|&it| it > 0)
                    .unwrap_or(text.len() - at);
                let other = &text[at..at + length];
                broken.extend((are_in(other) || start(other)).then_some(line));
                length
            }
        };
        line += text[at..at + length].matches('\n').count();
        at += length;
    }
    let header = Row { line: first_line, cells: Vec::from_iter(fields) };
    (Table { titles: Vec::new(), header, rows }, broken)
}

/// An object's values, each at its field's place in `fields`. New fields are added there.
fn cells(mut object: Map<String, Value>, fields: &mut IndexSet<String>) -> Vec<String> {
    if let Some(board) = object.get("board").filter(|it| it.is_array()) {
        object.insert("fingerprint".to_owned(), fingerprint(&board.to_string()).into());
    }
    if object.contains_key("fingerprint") {
        object.retain(|field, _| FIELDS.contains(&field.as_str()));
    }
    let mut cells = Vec::new();
    for (field, value) in object {
        let (column, _) = fields.insert_full(field);
        cells.resize(cells.len().max(column + 1), String::new());
        cells[column] = match value {
            Value::Null => String::new(),
            Value::String(text) => text.trim().to_owned(),
            other => other.to_string(),
        };
    }
    cells
}
