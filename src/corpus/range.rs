//! Boards that are chosen with no mistake in mind: extremes, odd cells and fragile games.

use std::collections::BTreeSet;

use crate::board::{Board, DIE};
use crate::format::Entry;
use crate::generate::{Generator, Request, Style};
use crate::solve::{Trait, shortest_game};

pub(super) fn boards() -> Vec<Entry> {
    let mut boards = Vec::new();
    let mut add = |name: &str, why: &str, board: Board| {
        boards.push(Entry::named(board.clone(), format!("{name}-{}", board.size()), why));
    };
    for size in [2, 19, 20] {
        add("plain", "No jumps, so the answer comes from the size alone.", Board::plain(size));
    }
    for size in [3, 20] {
        add(
            "longest",
            "The most rolls that this size can take.",
            filled(size, |start| start.saturating_sub(DIE - 1).max(1)),
        );
    }
    add(
        "one-roll",
        "The longest ladder, from square 7 to the goal.",
        filled(20, |start| if start == 7 { 400 } else { 1 }),
    );
    add("self-jumps", "Every cell names its own square.", filled(5, |start| start));
    add(
        "one-long-chain",
        "Every jump ends on the start of the next.",
        filled(7, |start| start + 1),
    );
    add(
        "last-wall",
        "Only the six squares before the goal are snakes, and nothing passes them.",
        wall_before_the_goal(20),
    );
    for size in [9, 20] {
        add(
            "snake-descent",
            "The one shortest game climbs once, then takes snake after snake.",
            snake_descent(size),
        );
    }
    for size in [4, 13] {
        add(
            "lure",
            "A ladder to the goal that no game can reach.",
            best(size, "unreachable", false, lure),
        );
    }
    let fragile = [
        (4, "5..8"),
        (5, "6..14"),
        (6, "5..8"),
        (7, "10..25"),
        (10, "6..12"),
        (11, "20..60"),
        (16, "10..20"),
        (17, "40..130"),
        (20, "15..40"),
    ];
    for (size, rolls) in fragile {
        let why = "The one shortest game needs many kinds of step, so almost any slip changes the answer.";
        add("fragile", why, best(size, rolls, true, variety));
    }
    boards
}

/// A jump on every square that may hold one.
fn filled(size: usize, end: impl Fn(usize) -> usize) -> Board {
    let mut board = Board::plain(size);
    (2..board.goal()).for_each(|start| board.set_jump(start, end(start)));
    board
}

fn wall_before_the_goal(size: usize) -> Board {
    let mut board = Board::plain(size);
    (board.goal() - DIE..board.goal()).for_each(|start| board.set_jump(start, start / 2));
    board
}

/// Each snake drops the player just below the next one's head. Every other square leads to 1.
fn snake_descent(size: usize) -> Board {
    let mut board = filled(size, |_| 1);
    let mut square = board.goal() - DIE - 1;
    board.set_jump(2, square);
    for die in (1..=DIE).cycle() {
        // A drop of seven keeps each stop out of reach of the next one's roll.
        let is_last = square <= 2 * (DIE + 1);
        board.set_jump(square + die, if is_last { board.goal() } else { square - DIE - 1 });
        if is_last {
            break;
        }
        square -= DIE + 1;
    }
    board
}

/// The highest scoring of some wild boards.
fn best(size: usize, difficulties: &str, unique: bool, score: fn(&Board) -> usize) -> Board {
    const DRAWS: u64 = 3_000;
    let request = Request::new(difficulties).and_then(|request| request.sizes(&size.to_string()));
    let generator = request.and_then(|request| Generator::new(&request.style(Style::Wild), 909));
    let generator = generator.expect("the requests above can be met");
    let is_unique = |board: &Board| {
        shortest_game(board).is_some_and(|game| game.traits().contains(&Trait::Unique))
    };
    let boards =
        (0..DRAWS).filter_map(|index| generator.puzzle(index).ok()).map(|puzzle| puzzle.board);
    boards.max_by_key(|board| (unique && is_unique(board), score(board))).expect("there are draws")
}

/// Highest for a board with a ladder to the goal and half its squares plain.
fn lure(board: &Board) -> usize {
    let jumps = board.jumps().count();
    usize::from(board.jumps().any(|(_, end)| end == board.goal())) * jumps.min(board.goal() - jumps)
}

/// How many kinds of step a shortest game has: by die, by direction, and by what it lands and ends on.
fn variety(board: &Board) -> usize {
    let Some(game) = shortest_game(board) else { return 0 };
    let landings: BTreeSet<usize> = game.moves().map(|step| step.landing).collect();
    let kinds = game.moves().map(|step| {
        let ends_on = (
            board.jump(step.end).is_some(),
            step.end != step.landing && landings.contains(&step.end),
        );
        let lands_on_a_stop = step.end != step.landing && game.path().contains(&step.landing);
        (
            step.landing - step.from,
            step.end.cmp(&step.landing),
            step.end < step.from,
            ends_on,
            lands_on_a_stop,
        )
    });
    kinds.collect::<BTreeSet<_>>().len()
}
