//! `jsonl`: one record a line. Fields are only ever added.

use super::entry::{Entry, Set};
use crate::solve::{Game, answer_number};

/// Solves the board and appends its record.
pub fn write(entry: &Entry, out: &mut Vec<u8>) {
    let game = entry.game();
    let rolls = game.as_ref().map(Game::rolls);
    let mut line = JsonLine(out);
    line.raw("{\"board\":");
    entry.board.write_json(line.0);
    line.raw(",\"rolls\":").number(answer_number(rolls));
    line.raw(",\"size\":").square(entry.board.size());
    line.raw(",\"path\":").list(game.as_ref().map_or(&[], Game::path), JsonLine::square);
    line.raw(",\"dice\":").list(game.as_ref().map_or(&[], Game::dice), JsonLine::square);
    let traits = game.as_ref().map_or(&[][..], Game::traits);
    line.raw(",\"traits\":").list(traits, |line, found| line.word(found.name()));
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

    /// A number under 1,000, such as a square or a die.
    fn square(&mut self, number: usize) {
        let digits = 1 + usize::from(number >= 10) + usize::from(number >= 100);
        let text = u32::from_le_bytes(
            [number / 100, number / 10 % 10, number % 10, 0].map(|digit| b'0' + digit as u8),
        );
        // Copying a fixed width and cutting it back has no branch to mispredict.
        self.0.extend_from_slice(&(text >> (8 * (3 - digits))).to_le_bytes());
        self.0.truncate(self.0.len() + digits - 4);
    }

    /// A string in which nothing needs to be escaped.
    fn word(&mut self, word: &str) {
        self.raw("\"").raw(word).raw("\"");
    }

    fn string(&mut self, text: &str) {
        serde_json::to_writer(&mut *self.0, text).expect("writing to a Vec cannot fail");
    }

    fn list<T: Copy>(&mut self, items: &[T], write: impl Fn(&mut Self, T)) {
        self.0.push(b'[');
        for (index, &item) in items.iter().enumerate() {
            if index > 0 {
                self.0.push(b',');
            }
            write(self, item);
        }
        self.0.push(b']');
    }
}
