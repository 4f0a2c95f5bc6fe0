//! A file of students' answers: plain lines, JSON Lines or CSV.

use serde_json::Value;

use super::AnswerError;

/// What was written for one puzzle. With neither `rolls` nor `dice`, it was left blank.
#[derive(Default)]
pub(super) struct Answer {
    pub(super) line: usize,
    pub(super) set: Option<String>,
    pub(super) puzzle: Option<usize>,
    pub(super) rolls: Option<i64>,
    pub(super) dice: Option<Vec<i64>>,
}

const FIELDS: [&str; 4] = ["set", "puzzle", "rolls", "dice"];

pub(super) fn parse(text: &str) -> Result<Vec<Answer>, AnswerError> {
    let text = text.trim_start_matches('\u{feff}').trim_end().replace(['−', '–'], "-");
    let is_header = |line: &str| {
        let names =
            line.split([',', ';', '\t']).map(|name| name.trim_matches([' ', '"']).to_lowercase());
        names.filter(|name| name == "rolls" || name == "dice").count() > 0
    };
    if let Some(title_lines) = text.lines().position(is_header) {
        let table = text.splitn(title_lines + 1, '\n').last().unwrap_or_default();
        return csv(table, title_lines);
    }
    let is_json = text.trim_start().starts_with('{');
    let lines = (1..).zip(text.lines()).filter(|(_, text)| !is_json || !text.trim().is_empty());
    let answer =
        |(line, text): (usize, &str)| on_line(line, if is_json { json(text) } else { plain(text) });
    lines.map(answer).collect()
}

fn on_line(line: usize, answer: Result<Answer, String>) -> Result<Answer, AnswerError> {
    answer.map(|answer| Answer { line, ..answer }).map_err(|message| AnswerError { line, message })
}

/// One number is a roll count, and several are dice. `dice: 4` is a game of one roll.
fn plain(text: &str) -> Result<Answer, String> {
    let text = text.trim().to_lowercase();
    if let Some(text) = text.strip_prefix("dice") {
        return Ok(Answer { dice: dice(text.trim_start_matches(':'))?, ..Answer::default() });
    }
    Ok(match numbers(&text)? {
        several if several.len() > 1 => Answer { dice: Some(several), ..Answer::default() },
        one => Answer { rolls: one.first().copied(), ..Answer::default() },
    })
}

fn json(text: &str) -> Result<Answer, String> {
    let object: serde_json::Map<String, Value> = serde_json::from_str(text)
        .map_err(|error| format!("write one JSON object a line: {error}"))?;
    if !object.contains_key("rolls") && !object.contains_key("dice") {
        return Err("this object has neither \"rolls\" nor \"dice\"; add one".to_owned());
    }
    from_fields(FIELDS.map(|field| match object.get(field) {
        None | Some(Value::Null) => String::new(),
        Some(Value::String(text)) => text.clone(),
        Some(other) => other.to_string(),
    }))
}

fn csv(table: &str, title_lines: usize) -> Result<Vec<Answer>, AnswerError> {
    let line_at = |at: Option<&csv::Position>| title_lines + at.map_or(0, |at| at.line() as usize);
    let broken = |error: csv::Error| AnswerError {
        line: line_at(error.position()),
        message: error.to_string(),
    };
    let header = table.lines().next().unwrap_or_default();
    let delimiter =
        [b'\t', b';'].into_iter().find(|byte| header.as_bytes().contains(byte)).unwrap_or(b',');
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(delimiter)
        .flexible(true)
        .trim(csv::Trim::All)
        .from_reader(table.as_bytes());
    let names = reader.headers().map_err(broken)?.clone();
    let columns =
        FIELDS.map(|field| names.iter().position(|name| name.eq_ignore_ascii_case(field)));
    let mut answers = Vec::new();
    for record in reader.records() {
        let record = record.map_err(broken)?;
        let line = line_at(record.position());
        if record.iter().skip(names.len()).any(|cell| !cell.is_empty()) {
            let message =
                "this row has more cells than the header; part the dice with spaces, or quote them";
            return Err(AnswerError { line, message: message.to_owned() });
        }
        if record.iter().any(|cell| !cell.is_empty()) {
            let fields = columns.map(|column| {
                column.and_then(|column| record.get(column)).unwrap_or("").to_owned()
            });
            answers.push(on_line(line, from_fields(fields))?);
        }
    }
    Ok(answers)
}

fn from_fields([set, puzzle, rolls, dice_text]: [String; 4]) -> Result<Answer, String> {
    let one = |text: &str| match numbers(text)?[..] {
        [] => Ok(None),
        [number] => Ok(Some(number)),
        _ => Err(format!("{text:?} should be one number")),
    };
    let puzzle =
        one(&puzzle)?.map(usize::try_from).transpose().map_err(|_| "puzzles count from 1")?;
    let set = Some(set.trim().to_owned()).filter(|set| !set.is_empty());
    let mut answer = Answer { line: 0, set, puzzle, rolls: one(&rolls)?, dice: dice(&dice_text)? };
    // "No way through" may be written under `rolls` or under `dice`.
    if answer.rolls.is_none() && answer.dice.take_if(|dice| dice == &[-1]).is_some() {
        answer.rolls = Some(-1);
    }
    Ok(answer)
}

/// Dice may also be run together, as in `6425`.
fn dice(text: &str) -> Result<Option<Vec<i64>>, String> {
    let text = text.trim();
    let is_run = text.bytes().all(|byte| byte.is_ascii_digit());
    let dice = if is_run {
        text.bytes().map(|digit| i64::from(digit - b'0')).collect()
    } else {
        numbers(text)?
    };
    Ok(Some(dice).filter(|dice| !dice.is_empty()))
}

fn numbers(text: &str) -> Result<Vec<i64>, String> {
    match text.trim().to_lowercase().as_str() {
        "-" | "?" => return Ok(Vec::new()),
        "unreachable" | "impossible" | "no way" | "no way through" => return Ok(vec![-1]),
        _ => {}
    }
    let words = text.split(|letter: char| letter.is_whitespace() || ",;[]\"".contains(letter));
    let number = |word: &str| {
        let fix = "write a roll count such as 7, dice such as 6 4 2, or -1 for no way through";
        word.trim_end_matches(".0")
            .parse()
            .map_err(|_| format!("{word:?} is not a whole number; {fix}"))
    };
    words.filter(|word| !word.is_empty()).map(number).collect()
}
