//! A board from its JSON, with no need for the `formats` feature.

use std::str::FromStr;

use super::{Board, BoardError};

/// Reads a JSON matrix, as `Display` writes it, or the `board` field of one of snlgen's records.
///
/// ```
/// let board: snlgen::Board = "[[-1, 4], [-1, -1]]".parse()?;
/// assert_eq!(r#"{"board":[[-1,4],[-1,-1]],"rolls":1}"#.parse(), Ok(board));
/// # Ok::<(), snlgen::BoardError>(())
/// ```
impl FromStr for Board {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, BoardError> {
        let mut json = Json { text, rest: text.trim_start_matches('\u{feff}') };
        let is_record = json.takes("{");
        if is_record {
            json.skip_to_board_field()?;
        }
        let rows = json.list(|json| json.list(Json::number))?;
        if !is_record && !json.rest.trim().is_empty() {
            return Err(json.expected("the end of the text"));
        }
        Self::from_rows(&rows)
    }
}

struct Json<'a> {
    text: &'a str,
    rest: &'a str,
}

impl Json<'_> {
    fn skip_to_board_field(&mut self) -> Result<(), BoardError> {
        const KEY: &str = "\"board\":";
        match self.rest.split_once(KEY) {
            Some((_, value)) if !value.contains(KEY) => self.rest = value,
            _ => return Err(self.expected("a record with one \"board\" field")),
        }
        Ok(())
    }

    fn list<T>(
        &mut self,
        item: impl Fn(&mut Self) -> Result<T, BoardError>,
    ) -> Result<Vec<T>, BoardError> {
        if !self.takes("[") {
            return Err(self.expected("["));
        }
        let mut items = Vec::new();
        while !self.takes("]") {
            items.push(item(self)?);
            if !self.takes(",") && !self.rest.starts_with(']') {
                return Err(self.expected("a comma or ]"));
            }
        }
        Ok(items)
    }

    fn number(&mut self) -> Result<i32, BoardError> {
        let rest = self.rest.trim_start_matches(|ch| matches!(ch, '-' | '0'..='9'));
        let digits = &self.rest[..self.rest.len() - rest.len()];
        let number = digits.parse().map_err(|_| self.expected("-1 or the number of a square"))?;
        self.rest = rest;
        Ok(number)
    }

    /// Skips white space, and `mark` if that comes next. Returns whether `mark` was there.
    fn takes(&mut self, mark: &str) -> bool {
        self.rest = self.rest.trim_start();
        self.rest.strip_prefix(mark).inspect(|rest| self.rest = rest).is_some()
    }

    fn expected(&self, what: &'static str) -> BoardError {
        BoardError::Syntax { offset: self.text.len() - self.rest.len(), expected: what }
    }
}
