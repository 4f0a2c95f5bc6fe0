//! The answers of a whole class, as a compact table.

use super::font;
use super::frame::{Frame, GAP, MARGIN, Part};
use super::geometry::point;
use super::ink::grey;
use super::scene::{Label, Page, Shape};
use crate::format::Entry;
use crate::solve::Level;
use crate::text::printable;

const FONT_SIZE: f64 = 8.0;
const LEADING: f64 = 10.4;
/// Where each column starts.
const COLUMNS: [f64; 5] = [0.0, 24.0, 58.0, 98.0, 126.0];

/// Lines to keep in one table if they fit: those of a set, or of one puzzle if there are no sets.
type Group = Vec<[String; 5]>;

/// Two tables side by side on each page.
pub(super) fn pages(frame: &Frame, entries: &[Entry]) -> Vec<Page> {
    let grade = if entries.iter().any(|entry| entry.is_rated) { "Stars" } else { "Level" };
    let headings = ["Set", "Puzzle", grade, "Rolls", "Dice of one shortest game"];
    let width = (frame.text_width() - GAP) / 2.0;
    let lines_in_a_table = ((frame.body_height(Part::Answers) - 1.5 * LEADING) / LEADING) as usize;
    let mut tables: Vec<Vec<Group>> = vec![Vec::new()];
    for group in groups(entries, width - COLUMNS[4]) {
        for part in group.chunks(lines_in_a_table) {
            let used: usize = tables.last().into_iter().flatten().map(Vec::len).sum();
            if used + part.len() > lines_in_a_table {
                tables.push(Vec::new());
            }
            tables.last_mut().into_iter().for_each(|table| table.push(part.to_vec()));
        }
    }
    let page = |(number, tables): (usize, &[Vec<Group>])| {
        let mut page = frame.page(Part::Answers, None, number, None);
        for (side, table) in tables.iter().enumerate() {
            let mut at = point(
                MARGIN + side as f64 * (width + GAP),
                frame.body_top(Part::Answers) + FONT_SIZE,
            );
            for (heading, left) in headings.iter().zip(COLUMNS) {
                page.add(Label::new(at + point(left, 0.0), FONT_SIZE, heading).bold());
            }
            for group in table {
                page.add(
                    Shape::lines([(at + point(0.0, 2.5), at + point(width, 2.5))])
                        .stroke(grey(150), 0.3),
                );
                for line in group {
                    at.y += LEADING;
                    for (text, left) in
                        line.iter().zip(COLUMNS).filter(|(text, _)| !text.is_empty())
                    {
                        page.add(Label::new(at + point(left, 0.0), FONT_SIZE, text));
                    }
                }
            }
        }
        page
    };
    (1..).zip(tables.chunks(2)).map(page).collect()
}

fn groups(entries: &[Entry], dice_width: f64) -> Vec<Group> {
    let (mut groups, mut last_set) = (Vec::<Group>::new(), None);
    for (number, entry) in (1..).zip(entries) {
        let (set, game) = (entry.set.as_ref(), entry.game());
        let starts_a_group = set.is_none() || set != last_set;
        groups.extend(starts_a_group.then(Vec::new));
        let dice = game.as_ref().map_or("No way through".to_owned(), |game| {
            game.dice().iter().map(usize::to_string).collect::<Vec<_>>().join(" ")
        });
        let mut cells = [
            set.filter(|_| starts_a_group)
                .map(|set| printable(&set.to_string()))
                .unwrap_or_default(),
            entry.number_in_set().unwrap_or(number).to_string(),
            match entry.stars() {
                Some(stars) => stars.to_string(),
                None => Level::of(&entry.board).map_or("", Level::name).to_owned(),
            },
            game.map_or("-1".to_owned(), |game| game.rolls().to_string()),
            String::new(),
        ];
        for dice in font::wrap(&dice, FONT_SIZE, dice_width) {
            cells[4] = dice;
            groups.last_mut().into_iter().for_each(|group| group.push(std::mem::take(&mut cells)));
        }
        last_set = set;
    }
    groups
}
