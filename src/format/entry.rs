//! A board on its way from a source to an output.

use std::fmt;

use indexmap::IndexMap;
use serde_json::Value;

use crate::board::Board;
use crate::generate::{Difficulty, Style};
use crate::solve::{Game, Lesson, Level, Trait, shortest_game, stars};
use crate::text::fingerprint;

/// A board, and the fields of its record that cannot be computed from it.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub board: Board,
    /// The answer that it was built to, if the solver has yet to confirm that.
    pub unconfirmed: Option<Difficulty>,
    pub style: Option<Style>,
    pub seed: Option<u64>,
    pub index: Option<u64>,
    pub level: Option<Level>,
    /// Whether its stars are shown. They are always worked out from the board.
    pub is_rated: bool,
    pub set: Option<Set>,
    /// Its number in its set, from 1.
    pub puzzle: Option<usize>,
    /// Whose set it is in.
    pub student: Option<String>,
    /// The heading and the cell of each column that identifies the student in their gradebook.
    pub gradebook: Vec<(String, String)>,
    pub name: Option<String>,
    pub why: Option<String>,
    /// Any other fields, in their order. Each value is JSON text, so that no digit of it is lost.
    pub other_fields: IndexMap<String, String>,
}

/// One student's puzzles.
#[derive(Clone, Debug, PartialEq)]
pub enum Set {
    Number(u64),
    Name(String),
}

impl Entry {
    pub fn named(board: Board, name: impl Into<String>, why: impl Into<String>) -> Self {
        Self { name: Some(name.into()), why: Some(why.into()), ..board.into() }
    }

    /// A board that `corpus build` made, with a checksum by which a later build knows it.
    pub fn built(board: Board, name: String, why: String) -> Self {
        let mut entry = Self::named(board, name, why);
        entry.other_fields.insert("built".to_owned(), entry.checksum());
        entry
    }

    /// Whether it is [built](Self::built), with no field changed or added since.
    pub fn is_built(&self) -> bool {
        let (Some(name), Some(why)) = (&self.name, &self.why) else { return false };
        *self == Self::built(self.board.clone(), name.clone(), why.clone())
    }

    /// As JSON text. Corpora hold these, so it must never change.
    fn checksum(&self) -> String {
        let record = serde_json::json!([self.board.to_string(), self.name, self.why]);
        format!("\"{}\"", &fingerprint(&record.to_string())[8..])
    }

    /// The stars to show. An unreachable board has none.
    pub fn stars(&self) -> Option<u8> {
        self.is_rated.then(|| stars(&self.board))?
    }

    /// The shortest game to show, and what it teaches if the entry is rated. An unreachable board
    /// has neither.
    pub fn answer(&self) -> (Option<Game>, Option<Lesson>) {
        let (game, lesson) = if self.is_rated {
            Lesson::with_game(&self.board).unzip()
        } else {
            (shortest_game(&self.board), None)
        };
        if let Some(built_to) = self.unconfirmed {
            let rolls = game.as_ref().map(Game::rolls);
            assert_eq!(rolls, built_to.rolls(), "built wrongly: {}", self.board);
        }
        (game, lesson)
    }

    /// The game of its [`answer`](Self::answer).
    pub fn game(&self) -> Option<Game> {
        self.answer().0
    }

    /// Its `puzzle` field, if it is in a set.
    pub fn number_in_set(&self) -> Option<usize> {
        self.set.as_ref().and(self.puzzle)
    }

    /// Whether it is a board and no more, but for what solving works out.
    pub fn is_bare(&self) -> bool {
        self.lost_field(false).is_none()
    }

    /// A field of its record that would be lost if it were solved and written again, as a record or
    /// else as a bare board. It must have been read with `keeps_solved_fields`.
    pub fn lost_field(&self, as_record: bool) -> Option<&str> {
        let games = || [shortest_game(&self.board), Lesson::with_game(&self.board).map(|it| it.0)];
        let is_game = |json: &str, part: fn(&Game) -> &[usize]| {
            let stored: Option<Vec<usize>> = serde_json::from_str(json).ok();
            games().iter().any(|game| stored.as_deref() == Some(game.as_ref().map_or(&[], part)))
        };
        let is_lost = |(key, json): &(&String, &String)| match key.as_str() {
            "path" => !is_game(json, Game::path),
            "dice" => !is_game(json, Game::dice),
            "size" => ![self.board.size(), self.board.goal()]
                .iter()
                .any(|it| json.trim_matches('"') == it.to_string()),
            "traits" => !serde_json::from_str::<Vec<String>>(json)
                .is_ok_and(|all| all.iter().all(|it| it.parse::<Trait>().is_ok())),
            // `solve --stars` replaces them.
            "stars" if as_record => {
                json.trim_matches('"').parse().ok() != stars(&self.board).map(f64::from)
            }
            "ladders" | "snakes" | "chutes" | "jumps" => false,
            _ => !as_record,
        };
        let own = [
            ("seed", self.seed.is_some()),
            ("name", self.name.is_some()),
            ("why", self.why.is_some()),
            ("set", self.set.is_some()),
            ("puzzle", self.puzzle.is_some()),
            ("student", self.student.is_some()),
            ("gradebook", !self.gradebook.is_empty()),
            ("index", self.index.is_some()),
            ("level", self.level.is_some()),
            ("style", self.style.is_some()),
        ];
        let own = own.into_iter().find(|&(_, is_set)| is_set && !as_record).map(|(key, _)| key);
        own.or_else(|| self.other_fields.iter().find(is_lost).map(|(key, _)| key.as_str()))
    }

    /// Stores a record's field. An unknown key, or a value in an unexpected form, goes to
    /// `other_fields`. So do those that solving writes anew, with `keeps_solved_fields`.
    pub(super) fn keep(&mut self, key: &str, value: &str, keeps_solved_fields: bool) {
        let quoted = value.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
        let number = |digits: &str| {
            digits.parse::<u64>().ok().filter(|_| digits == "0" || !digits.starts_with(['0', '+']))
        };
        let text = || serde_json::from_str(&as_json(value)).ok();
        let is_kept = match key {
            "board" | "rolls" => true,
            "size" | "path" | "dice" | "traits" => !keeps_solved_fields,
            "style" => fill(
                &mut self.style,
                Style::ALL.into_iter().find(|style| quoted == Some(style.name())),
            ),
            "seed" => fill(&mut self.seed, quoted.and_then(number)),
            "index" => fill(&mut self.index, number(value)),
            "level" => fill(
                &mut self.level,
                Level::ALL.into_iter().find(|level| quoted == Some(level.name())),
            ),
            "set" => fill(
                &mut self.set,
                number(value).map(Set::Number).or_else(|| text().map(Set::Name)),
            ),
            "puzzle" => {
                fill(&mut self.puzzle, number(value).and_then(|number| number.try_into().ok()))
            }
            "student" => fill(&mut self.student, text()),
            "gradebook" => {
                self.gradebook = serde_json::from_str(value).unwrap_or_default();
                !self.gradebook.is_empty()
            }
            "name" => fill(&mut self.name, text()),
            "why" => fill(&mut self.why, text()),
            _ => false,
        };
        if !is_kept {
            let key =
                serde_json::from_str(&format!("\"{key}\"")).unwrap_or_else(|_| key.to_owned());
            self.other_fields.insert(key, as_json(value));
        }
    }
}

/// Sets the field if there is a value, and tells whether there was.
fn fill<T>(field: &mut Option<T>, value: Option<T>) -> bool {
    value.map(|value| field.replace(value)).is_some()
}

/// JSON stays as it is, on one line. Anything else, such as Python's `'text'`, becomes a string.
fn as_json(value: &str) -> String {
    match serde_json::from_str::<Value>(value) {
        Ok(_) => value.replace('\n', " "),
        Err(_) => Value::from(value.trim_matches('\'')).to_string(),
    }
}

impl From<Board> for Entry {
    fn from(board: Board) -> Self {
        Self {
            board,
            unconfirmed: None,
            style: None,
            seed: None,
            index: None,
            level: None,
            is_rated: false,
            set: None,
            puzzle: None,
            student: None,
            gradebook: Vec::new(),
            name: None,
            why: None,
            other_fields: IndexMap::new(),
        }
    }
}

impl fmt::Display for Set {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Name(name) => name.fmt(f),
        }
    }
}
