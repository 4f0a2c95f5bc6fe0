//! `jsonl`: one record a line. Fields are only ever added.

use super::entry::{Entry, Set};
use crate::board::write_json::write_squares;
use crate::solve::{Game, answer_number};

/// Solves the board and appends its record.
pub fn write(entry: &Entry, out: &mut Vec<u8>) {
    let game = entry.game();
    let rolls = game.as_ref().map(Game::rolls);
    let mut line = JsonLine(out);
    line.raw("{\"board\":");
    entry.board.write_json(line.0);
    line.raw(",\"rolls\":").number(answer_number(rolls));
    line.raw(",\"size\":").number(entry.board.size() as u8);
    write_squares(game.as_ref().map_or(&[], Game::path), line.raw(",\"path\":").0);
    write_squares(game.as_ref().map_or(&[], Game::dice), line.raw(",\"dice\":").0);
    line.raw(",\"traits\":[");
    for (index, found) in game.iter().flat_map(Game::traits).enumerate() {
        line.raw(if index == 0 { "" } else { "," }).word(found.name());
    }
    line.raw("]");
    if let Some(style) = entry.style {
        line.raw(",\"style\":").word(style.name());
    }
    if let Some(seed) = entry.seed {
        // A string, because jq and JavaScript round integers above 2^53.
        line.raw(",\"seed\":").word(itoa::Buffer::new().format(seed));
    }
    if let Some(index) = entry.index {
        line.raw(",\"index\":").number(index);
    }
    if let Some(level) = entry.level {
        line.raw(",\"level\":").word(level.name());
    }
    match entry.stars() {
        Some(stars) => line.raw(",\"stars\":").number(stars),
        None if entry.is_rated => _ = line.raw(",\"stars\":null"),
        None => {}
    }
    match &entry.set {
        Some(Set::Number(number)) => line.raw(",\"set\":").number(*number),
        Some(Set::Name(name)) => line.raw(",\"set\":").string(name),
        None => {}
    }
    if let Some(puzzle) = entry.puzzle {
        line.raw(",\"puzzle\":").number(puzzle);
    }
    if let Some(student) = &entry.student {
        line.raw(",\"student\":").string(student);
    }
    if !entry.gradebook.is_empty() {
        line.raw(",\"gradebook\":").raw(&serde_json::json!(entry.gradebook).to_string());
    }
    for (key, json) in &entry.other_fields {
        line.raw(",").string(key);
        line.raw(":").raw(json);
    }
    for (key, text) in [(",\"name\":", &entry.name), (",\"why\":", &entry.why)] {
        if let Some(text) = text {
            line.raw(key).string(text);
        }
    }
    line.raw("}\n");
}

struct JsonLine<'a>(&'a mut Vec<u8>);

impl JsonLine<'_> {
    #[inline(always)]
    fn raw(&mut self, json: &str) -> &mut Self {
        self.0.extend_from_slice(json.as_bytes());
        self
    }

    fn number(&mut self, number: impl itoa::Integer) {
        self.raw(itoa::Buffer::new().format(number));
    }

    /// A string in which nothing needs to be escaped.
    fn word(&mut self, word: &str) {
        self.raw("\"").raw(word).raw("\"");
    }

    fn string(&mut self, text: &str) {
        serde_json::to_writer(&mut *self.0, text).expect("writing to a Vec cannot fail");
    }
}
