//! The ways to read an answer: as a count, as dice, as squares, or as a count and a game.
//!
//! Each reading is marked. If one is right and another is not, or there is none, the answer is
//! unreadable. Dice that miss the goal are no rival to a reading that reaches it.

use snlgen::internal::format::decode::is_garbled;
use snlgen::internal::text::quoted;

use super::cell::{self, Numbers, label};
use super::key::KeyPuzzle;
use super::result::Mark;

/// What a column asks for. It matters only for a lone number, such as `4`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Asked {
    Count,
    Dice,
    Either,
}

/// `number` is the puzzle's, which the student may have written before the answer.
pub(super) fn mark(written: &str, asked: Asked, number: usize, puzzle: &KeyPuzzle) -> Mark {
    let mut text = cell::plain(written);
    let unreadable = |why: &str| Mark::Unreadable { why: format!("{} {why}", quoted(written)) };
    if cell::is_mangled(&text) {
        return unreadable(
            "was changed by a spreadsheet; format the column as text, and type it again",
        );
    }
    // `Puzzle 2: 7`.
    if text.starts_with(char::is_alphabetic)
        && let Some((_, rest)) = label(&text).filter(|(labelled, _)| *labelled == number)
    {
        text = rest;
    }
    let mut readings = readings(&text, asked, puzzle);
    // `2 - 7` may be two dice, or the puzzle's number and a count. In `2-1` the dash may be a minus sign too.
    if let Some(rest) = text.strip_prefix(&number.to_string())
        && !rest.starts_with(char::is_numeric)
        && !readings.is_empty()
    {
        let after_number =
            [rest, rest.trim_start_matches('-')].map(|it| self::readings(it, asked, puzzle));
        readings.extend(after_number.into_iter().flatten().filter(|it| *it == Mark::Right));
    }
    let right = readings.iter().filter(|it| **it == Mark::Right).count();
    match readings.len() {
        _ if is_garbled(written) => unreadable("is not in UTF-8"),
        0 => unreadable("is no count, such as 7, and no game, such as 6 4 2"),
        all if right == 0 || right == all => readings.swap_remove(0),
        _ => unreadable("can be read as right, and also as not right"),
    }
}

/// The mark of each way to read a [`cell::plain`] text, the likeliest first.
fn readings(text: &str, asked: Asked, puzzle: &KeyPuzzle) -> Vec<Mark> {
    let asked = if text.starts_with("dice") { Asked::Dice } else { asked };
    let (digits, around) = cell::split(text);
    let mut readings = match digits[..] {
        [] => Vec::new(),
        [number] => of_one_number(number, [around[0], around[1]], asked, puzzle),
        _ => of_list(Numbers { digits: &digits, gaps: &around[1..digits.len()] }, puzzle),
    };
    // `No way` is one more reading, unless there are numbers beside it that make no sense.
    if cell::says_no_way(text) && (digits.is_empty() || !readings.is_empty()) {
        readings.push(Mark::of_count(puzzle, -1));
    }
    readings
}

fn of_one_number(
    digits: &str,
    [before, after]: [&str; 2],
    asked: Asked,
    puzzle: &KeyPuzzle,
) -> Vec<Mark> {
    let count = |count: i64| Mark::of_count(puzzle, count);
    if digits == "1" && before.trim_end().ends_with('-') {
        // With a space after it, the dash may be no minus sign.
        return [count(-1)].into_iter().chain(before.ends_with(' ').then(|| count(1))).collect();
    }
    // An accountant's spreadsheet shows -1 as `(1)`.
    if [before, digits, after] == ["(", "1", ")"] {
        return vec![count(1), count(-1)];
    }
    // A spreadsheet turns 6-4 into `4-Jun`.
    if before.ends_with('-') || after.starts_with('-') {
        return Vec::new();
    }
    let number = digits.parse::<i64>().ok().filter(|&number| number < 1000);
    let dice =
        Numbers { digits: &[digits], gaps: &[] }.values().map(|it| Mark::of_dice(puzzle, &it));
    match (number, dice) {
        // No shortest game has as many rolls as its board has squares.
        (Some(number @ 10..), Some(dice)) if number >= puzzle.board.goal() as i64 => vec![dice],
        // Dice were asked for, and these are a whole game.
        (Some(_), Some(dice)) if asked == Asked::Dice && dice.reaches_goal() => vec![dice],
        // `12` may be twelve rolls, or a 1 and a 2.
        (Some(number), Some(dice))
            if asked == Asked::Dice || (asked == Asked::Either && dice == Mark::Right) =>
        {
            vec![dice, count(number)]
        }
        (Some(number), _) => vec![count(number)],
        (None, dice) => Vec::from_iter(dice),
    }
}

fn of_list(all: Numbers, puzzle: &KeyPuzzle) -> Vec<Mark> {
    let Numbers { digits, gaps } = all;
    let marks = |games: Vec<(usize, Mark)>| games.into_iter().map(|(_, mark)| mark);
    let mut readings = Vec::from_iter(marks(games(all, puzzle)));
    // Less likely readings. They can make the others unreadable, but never give a mark alone.
    let mut rivals = Vec::new();
    // The count may stand before its game, or after it.
    let last = gaps.len();
    for (count, gap, game) in [
        (digits[0], gaps[0], Numbers { digits: &digits[1..], gaps: &gaps[1..] }),
        (
            digits[last],
            gaps[last - 1],
            Numbers { digits: &digits[..last], gaps: &gaps[..last - 1] },
        ),
    ] {
        let mut games = games(game, puzzle);
        games.retain(|(rolls, mark)| {
            count == rolls.to_string() && (*rolls > 1 || mark.reaches_goal())
        });
        let differs = |other: &&str| other.trim_matches(' ') != gap.trim_matches(' ');
        // The count stands apart in `3: 6 4 2` and `3 642`. In `3 6 4 2` and `1 4` it may be one more die.
        let is_two_dice = last == 1 && all.is_plain_list() && game.digits[0].len() == 1;
        if game.gaps.iter().all(differs) && !is_two_dice {
            // No die is followed by a colon.
            if gap.contains(':') && !games.is_empty() {
                readings.clear();
            }
            readings.extend(marks(games));
        } else {
            rivals.extend(marks(games).filter(|mark| *mark == Mark::Right));
        }
    }
    if readings.iter().any(Mark::reaches_goal) {
        readings.retain(Mark::reaches_goal);
    } else if let Some(&[low, high]) = all.values().as_deref()
        && low + 1 == high
        && gaps[0] != " "
        && !readings.is_empty()
    {
        // `6-7` may be a guess at the count.
        rivals.extend([low, high].map(|count| Mark::of_count(puzzle, count as i64)));
    }
    if !readings.is_empty() {
        readings.extend(rivals);
    }
    readings
}

/// The numbers as dice, and as the squares from 1 to the goal, each with its count of rolls. Words
/// between the numbers may give them another meaning, so only a whole game of three or more is
/// believed then.
fn games(numbers: Numbers, puzzle: &KeyPuzzle) -> Vec<(usize, Mark)> {
    let Some(values) = numbers.values() else { return Vec::new() };
    let (goal, mut games) = (puzzle.board.goal(), Vec::new());
    // A 7, 8 or 9 is a slip for a die, unless it could be the goal's square.
    if values.iter().all(|&value| value < goal.clamp(7, 10)) {
        games.push((values.len(), Mark::of_dice(puzzle, &values)));
    }
    if values.len() > 1 && values[0] == 1 && values.last() == Some(&goal) {
        games.extend(
            [false, true].map(|prefers_start| Mark::of_squares(puzzle, &values, prefers_start)),
        );
    }
    games.retain(|(_, mark)| numbers.is_plain_list() || (values.len() > 2 && mark.reaches_goal()));
    games
}
