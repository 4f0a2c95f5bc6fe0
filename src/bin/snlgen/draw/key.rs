//! The answers of a whole class, as a compact table.

use snlgen::Level;
use snlgen::internal::format::Entry;
use snlgen::internal::format::labels::Labels;
use snlgen::internal::text::printable;

use super::font;
use super::frame::{Frame, GAP, MARGIN, Part};
use super::geometry::{Point, point};
use super::ink::grey;
use super::scene::{Label, Page};

const FONT_SIZE: f64 = 8.0;
const LEADING: f64 = 10.4;
/// Where each column starts.
const COLUMNS: [f64; 5] = [0.0, 24.0, 58.0, 98.0, 126.0];

/// Lines to keep in one table if they fit: those of a set, or of one puzzle if there are no sets.
type Group = Vec<KeyLine>;

#[derive(Clone)]
enum KeyLine {
    Cells([String; 5]),
    /// A set, and its student's name across the other columns.
    Student([String; 2]),
}

/// Two tables side by side on each page, or one on small paper.
pub(super) fn pages(frame: &Frame, entries: &[Entry]) -> Vec<Page> {
    let grade = if entries.iter().any(|entry| entry.is_rated) { "key_stars" } else { "key_level" };
    let headings = ["key_set", "key_puzzle", grade, "key_rolls", "key_dice"]
        .map(|key| frame.labels.get(key).to_owned());
    let per_page = if frame.paper.is_full_size() { 2 } else { 1 };
    let width = (frame.text_width() + GAP) / per_page as f64 - GAP;
    let lines_in_a_table = ((frame.body_height(Part::Answers) - 1.5 * LEADING) / LEADING) as usize;
    let mut tables: Vec<Vec<Group>> = vec![Vec::new()];
    for group in groups(entries, width - COLUMNS[4], &frame.labels) {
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
            write_line(&mut page, at, width, &headings, true);
            for group in table {
                page.rule(at + point(0.0, 2.5), width, grey(150));
                for line in group {
                    at.y += LEADING;
                    match line {
                        KeyLine::Cells(cells) => write_line(&mut page, at, width, cells, false),
                        KeyLine::Student(cells) => write_line(&mut page, at, width, cells, true),
                    }
                }
            }
        }
        page
    };
    (1..).zip(tables.chunks(per_page)).map(page).collect()
}

/// The last cell has the rest of the table's `width`.
fn write_line(page: &mut Page, at: Point, width: f64, cells: &[String], is_bold: bool) {
    for (column, text) in cells.iter().enumerate().filter(|(_, text)| !text.is_empty()) {
        let right = if column + 1 == cells.len() { width } else { COLUMNS[column + 1] - 2.0 };
        let label =
            Label { is_bold, ..Label::new(at + point(COLUMNS[column], 0.0), FONT_SIZE, text) };
        page.write(label, right - COLUMNS[column]);
    }
}

fn groups(entries: &[Entry], dice_width: f64, labels: &Labels) -> Vec<Group> {
    let mut numbers = 1..;
    let group = |entries: &[Entry]| {
        let mut set = entries[0].set.as_ref().map(|set| printable(&set.to_string()));
        let student = entries[0].student.as_deref().map(printable);
        let mut lines =
            Vec::from_iter(student.and_then(|name| Some(KeyLine::Student([set.take()?, name]))));
        for (entry, number) in entries.iter().zip(&mut numbers) {
            let game = entry.game();
            let dice = game.as_ref().map_or(labels.get("no_way").to_owned(), |game| {
                game.dice().iter().map(usize::to_string).collect::<Vec<_>>().join(" ")
            });
            let level = || {
                Level::of(&entry.board).map(|level| labels.get(&format!("key_{level}")).to_owned())
            };
            let grade = entry.stars().map(|stars| stars.to_string()).or_else(level);
            let mut cells = [
                set.take().unwrap_or_default(),
                entry.number_in_set().unwrap_or(number).to_string(),
                grade.unwrap_or_default(),
                game.map_or("-1".to_owned(), |game| game.rolls().to_string()),
                String::new(),
            ];
            for dice in font::wrap(&dice, FONT_SIZE, dice_width) {
                cells[4] = dice;
                lines.push(KeyLine::Cells(std::mem::take(&mut cells)));
            }
        }
        lines
    };
    entries.chunk_by(|a, b| a.set.is_some() && a.set == b.set).map(group).collect()
}
