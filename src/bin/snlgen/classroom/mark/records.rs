//! JSON records as a table: the lines of a file of them, or those that the web page gave, wherever
//! they were pasted.

use std::sync::LazyLock;

use indexmap::IndexSet;
use regex_lite::{Captures, Regex};
use serde_json::{Deserializer, Map, Value};
use snlgen::internal::text::fingerprint;

use super::role::Role;
use crate::classroom::Name;
use crate::classroom::table::{Row, Table};

/// The fields by which a record is known among other words.
const FIELDS: [&str; 6] = ["student", "set", "puzzle", "rolls", "dice", "fingerprint"];

static FIELD: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(&format!(r#"(?:"|[“”„]|&quot;)(?:{})(?:"+|“|”|&quot;) ?:"#, FIELDS.join("|")))
        .expect("it is valid")
});
static TAG: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(
        r"(?is)(<head\b.*?</head>|<h1\b.*?</h1>|</?(?:br|p|div|li|tr|h\d|hr|pre|blockquote)\b[^>]*>)|(</t[dh]>)|</?[a-z!][^>]*>",
    )
    .expect("it is valid")
});

static STUDENT: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r#""student" ?: ?("(?:[^"\\]|\\.)*")"#).expect("it is valid"));

pub(super) struct Records {
    pub(super) table: Table,
    /// The line of each piece of a record, and the students that it still names.
    pub(super) broken: Vec<(usize, Vec<Name>)>,
    /// The text between the records, with its line.
    pub(super) words: Vec<(usize, String)>,
}

pub(super) fn has_record(text: &str) -> bool {
    text.contains(':') && FIELD.is_match(text)
}

pub(super) fn starts_with_record(text: &str) -> bool {
    text.trim_start_matches(|ch: char| ch == '[' || ch.is_whitespace())
        .strip_prefix('{')
        .is_some_and(|it| it.trim_start().starts_with('"'))
}

/// Whether any of it is a key's record, which has the right answer.
pub(super) fn has_key_record(text: &str) -> bool {
    text.contains("\"traits\"")
}

/// Whether it is a key's records, and nothing else.
pub(super) fn is_key(text: &str) -> bool {
    let is_record = |value: &Value| value.get("traits").is_some();
    let are_records =
        |value: Value| value.as_array().map_or(is_record(&value), |it| it.iter().all(is_record));
    has_key_record(text)
        && Deserializer::from_str(text).into_iter().all(|it| it.is_ok_and(are_records))
}

/// `line` is where the text starts in its file.
pub(super) fn read(text: &str, line: usize) -> Records {
    let as_it_is = scan(text, line);
    if as_it_is.broken.is_empty() {
        return as_it_is;
    }
    // An editor curls the quotes or writes HTML, and a form's export doubles them.
    let mended = without_html(text).replace(['“', '”', '„'], "\"").replace("\"\"", "\"");
    [as_it_is, scan(&mended, line)]
        .into_iter()
        .min_by_key(|it| it.broken.len())
        .expect("there are two")
}

/// The lines of text in what Moodle or Canvas keeps of a text entry, without the title that they add.
pub(super) fn without_html(html: &str) -> String {
    let text = TAG.replace_all(html, |tag: &Captures| match (tag.get(1), tag.get(2)) {
        (Some(_ends_a_line), _) => "\n",
        (_, Some(_ends_a_cell)) => "\t",
        _ => "",
    });
    let text = html_escape::decode_html_entities(&text);
    Vec::from_iter(text.lines().filter(|line| !line.trim().is_empty())).join("\n")
}

fn scan(text: &str, first_line: usize) -> Records {
    let is_all_records = starts_with_record(text);
    // A message may be wrapped anywhere, even inside a name.
    let text = text.replace(['\u{a0}', '\u{2028}'], " ");
    let unwrapped = text.replace('\n', " ");
    let (mut fields, mut rows) = (IndexSet::new(), Vec::new());
    let (mut broken, mut words) = (Vec::new(), Vec::new());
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
                if has_record(other) || starts_with_record(other) {
                    let name =
                        |it: Captures| Name::new(&serde_json::from_str::<String>(&it[1]).ok()?);
                    broken.push((line, STUDENT.captures_iter(other).filter_map(name).collect()));
                }
                let lines = (line..).zip(other.lines()).filter(|(_, text)| !text.is_empty());
                words.extend(lines.map(|(line, text)| (line, without_html(text))));
                length
            }
        };
        line += text[at..at + length].matches('\n').count();
        at += length;
    }
    let header = Row { line: first_line, cells: Vec::from_iter(fields) };
    Records { table: Table { titles: Vec::new(), header, rows }, broken, words }
}

/// An object's values, each at its field's place in `fields`. New fields are added there.
fn cells(mut object: Map<String, Value>, fields: &mut IndexSet<String>) -> Vec<String> {
    if let Some(board) = object.get("board").filter(|it| it.is_array()) {
        object.insert("fingerprint".to_owned(), fingerprint(&board.to_string()).into());
    }
    // snlgen's own records have many more fields, and their `name` is the board's.
    if object.contains_key("fingerprint") {
        object.retain(|field, _| field != "name" && Role::of(field) != Role::Unknown);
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
