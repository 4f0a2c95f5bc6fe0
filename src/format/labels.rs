//! The words on a page, in English or in the language of `--labels`.
//!
//! The English file in the manual is the one list of them. A label may have placeholders, such as
//! `{number}`, for what differs from page to page.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Display;
use std::sync::LazyLock;

use serde_json::{Map, Value};

use crate::text::printable;

static ENGLISH: LazyLock<Labels> = LazyLock::new(|| {
    let texts = serde_json::from_str(include_str!("../../docs/labels.json"));
    Labels { texts: texts.expect("the English labels are valid"), is_right_to_left: false }
});

/// Labels of 0.1.0 that the `why_` ones have replaced, with their English.
const RETIRED: [(&str, &str); 6] = [
    ("lesson_one_decision", "Decision: {list}."),
    ("lesson_decisions", "Decisions: {list}."),
    ("lesson_more_decisions", "Decisions: {list}; and {count} more."),
    ("lesson_ladder", "roll {roll} turns down the ladder from {from} to {to}"),
    ("lesson_snake", "roll {roll} turns down the snake from {from} to {to}"),
    ("lesson_square", "roll {roll} turns down square {to}"),
];

#[derive(Clone)]
pub struct Labels {
    texts: BTreeMap<String, String>,
    is_right_to_left: bool,
}

#[derive(Debug, thiserror::Error)]
pub enum LabelsError {
    #[error("{0}; labels are one JSON object, as in the manual's labels.json")]
    Syntax(#[from] serde_json::Error),
    #[error("there is no label {0:?}; the manual's labels.json lists them all")]
    Unknown(String),
    #[error("the label {0:?} is empty or not text; write its words in quotes, or remove it")]
    NotText(String),
    #[error(
        "the label {key:?} must have the same words in braces as the English {english:?}; leave those untranslated"
    )]
    Placeholders { key: String, english: String },
    #[error("\"lang\" is {0:?}; give a language code, such as de or pt-BR")]
    Language(String),
}

impl Labels {
    pub fn english() -> &'static Self {
        &ENGLISH
    }

    /// The labels, and the keys of those that the JSON leaves in English.
    pub fn read(json: &str) -> Result<(Self, Vec<&'static str>), LabelsError> {
        let given: Map<String, Value> = serde_json::from_str(json)?;
        let mut texts = ENGLISH.texts.clone();
        texts.extend(RETIRED.map(|(key, english)| (key.to_owned(), english.to_owned())));
        for (key, value) in &given {
            let english = texts.get_mut(key).ok_or_else(|| LabelsError::Unknown(key.clone()))?;
            let text = value.as_str().filter(|text| !text.trim().is_empty() || key == "title");
            let text = printable(text.ok_or_else(|| LabelsError::NotText(key.clone()))?);
            if placeholders(&text) != placeholders(english) {
                return Err(LabelsError::Placeholders {
                    key: key.clone(),
                    english: english.clone(),
                });
            }
            *english = text;
        }
        let mut codes = texts["lang"].split('-');
        let is_code = |code: &str| {
            (1..=8).contains(&code.len()) && code.bytes().all(|byte| byte.is_ascii_alphanumeric())
        };
        if !codes.clone().all(is_code) {
            return Err(LabelsError::Language(texts["lang"].clone()));
        }
        let is_right_to_left = matches!(codes.next(), Some("ar" | "fa" | "he" | "ur"))
            || texts["rule_jumps"].contains(runs_right_to_left);
        let has_any = |is_wanted: fn(&str) -> bool| given.keys().any(|key| is_wanted(key));
        let is_from_0_1_0 = has_any(|key| RETIRED.iter().any(|it| it.0 == key)) && !has_any(is_why);
        let retired = RETIRED.map(|(key, _)| texts.remove(key).unwrap_or_default());
        let mut left_out = Vec::from_iter(ENGLISH.texts.keys().map(String::as_str));
        if is_from_0_1_0 {
            migrate(retired, &mut texts);
            left_out.retain(|key| !is_why(key));
            left_out.extend(RETIRED.map(|(key, _)| key));
        }
        // The `rule_jumps` of 0.1.0 spoke of darker squares, and so covered those with arrows.
        if is_from_0_1_0 && !given.contains_key("rule_arrows") {
            texts.insert("rule_arrows".to_owned(), String::new());
            left_out.retain(|&key| key != "rule_arrows");
        }
        left_out.retain(|&key| !given.contains_key(key));
        Ok((Self { texts, is_right_to_left }, left_out))
    }

    pub fn is_right_to_left(&self) -> bool {
        self.is_right_to_left
    }

    /// `key` must be one of the English file's.
    pub fn get(&self, key: &str) -> &str {
        &self.texts[key]
    }

    /// Every key, and its text.
    pub fn all(&self) -> impl Iterator<Item = (&str, &str)> {
        self.texts.iter().map(|(key, text)| (key.as_str(), text.as_str()))
    }

    /// A label with its placeholders filled. Braces in the values stay as they are.
    pub fn fill(&self, key: &str, values: &[(&str, &dyn Display)]) -> String {
        let mut pieces = self.get(key).split('{');
        let start = pieces.next().unwrap_or_default().to_owned();
        pieces.fold(start, |text, piece| {
            let filled = piece.split_once('}').and_then(|(placeholder, rest)| {
                Some(format!("{}{rest}", values.iter().find(|(name, _)| *name == placeholder)?.1))
            });
            text + &filled.unwrap_or_else(|| format!("{{{piece}"))
        })
    }

    /// "1 roll" or "7 rolls".
    pub fn rolls(&self, count: u32) -> String {
        self.fill(if count == 1 { "one_roll" } else { "many_rolls" }, &[("count", &count)])
    }
}

fn is_why(key: &str) -> bool {
    key.starts_with("why_")
}

/// Makes the `why_` labels of the [`RETIRED`] ones, so that a translated page has no English on it. It
/// then says what each decision turns down, but not why.
fn migrate(
    [one, several, _, ladder, snake, square]: [String; 6],
    texts: &mut BTreeMap<String, String>,
) {
    for (key, text) in texts.iter_mut().filter(|(key, _)| is_why(key)) {
        *text = match key.as_str() {
            "why_pass_ladder" | "why_avoid_ladder" => one.replace("{list}", &ladder),
            "why_avoid_snake" => one.replace("{list}", &snake),
            "why_avoid_square" => one.replace("{list}", &square),
            "why_more" => several.replace("{list}", "+{count}"),
            _ => String::new(),
        };
    }
}

fn placeholders(text: &str) -> BTreeSet<&str> {
    text.split('{').skip(1).filter_map(|piece| Some(piece.split_once('}')?.0)).collect()
}

/// Whether a character is in one of the blocks that Unicode keeps for right-to-left scripts.
pub fn runs_right_to_left(ch: char) -> bool {
    matches!(ch, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}')
        || matches!(ch, '\u{10800}'..='\u{10fff}' | '\u{1e800}'..='\u{1efff}')
}
