//! One board on a page.

use snlgen::internal::{Decision, zigzag};
use snlgen::{Board, Game};

use super::clearance::{self, CAP_HEIGHT, Disc, Square};
use super::geometry::{Point, point};
use super::ink::{BLACK, Colour, JumpColours, Palette, WHITE, grey};
use super::jumps::{Pen, arrowhead};
use super::scene::{Label, Page, Shape};
use snlgen::internal::Move;

/// How jumps are shown: *drawn* as snakes and ladders, *written* as an arrow and a number in the
/// start's cell, or both. The more they overlap, the more is written.
#[derive(Clone, Copy, PartialEq)]
enum JumpDisplay {
    Drawn,
    DrawnAndWritten,
    Written,
}

/// Where a square's number may stand, best first, as [`Square::place`] takes them. The top right is last,
/// since there it runs into the next square's number.
const NUMBER_PLACES: [(f64, f64); 8] = [
    (0.0, 0.0),
    (0.0, 1.0),
    (0.5, 0.0),
    (1.0, 1.0),
    (0.0, 0.5),
    (1.0, 0.5),
    (0.5, 1.0),
    (1.0, 0.0),
];
/// The same for the end of its jump.
const END_PLACES: [(f64, f64); 5] = [(0.5, 1.0), (0.0, 1.0), (1.0, 1.0), (1.0, 0.0), (0.0, 0.0)];

impl JumpDisplay {
    fn of(board: &Board) -> Self {
        // Lengths are in cells.
        let picture = Picture::new(board, point(0.0, 0.0), board.size() as f64);
        let lines: Vec<[Point; 2]> = board
            .jumps()
            .map(|(start, end)| [picture.anchor(start), picture.anchor(end)])
            .collect();
        let length: f64 = lines.iter().map(|&[from, to]| (to - from).length().max(1.0)).sum();
        let covers = |&[from, to]: &[Point; 2], end: &Point| end.distance_to(from, to) < 0.4;
        let is_unclear = |end: &Point| lines.iter().filter(|line| covers(line, end)).count() > 1;
        if length > 3.0 + 0.7 * board.goal() as f64 {
            Self::Written
        } else if lines.iter().any(|[from, to]| from == to)
            || lines.iter().flatten().any(is_unclear)
        {
            Self::DrawnAndWritten
        } else {
            Self::Drawn
        }
    }
}

/// Whether its picture has the ends of jumps written, each after an arrow.
pub(super) fn has_arrows(board: &Board) -> bool {
    JumpDisplay::of(board) != JumpDisplay::Drawn
}

pub(super) struct Picture<'a> {
    board: &'a Board,
    corner: Point,
    /// The side of a cell.
    cell: f64,
}

impl<'a> Picture<'a> {
    pub(super) fn new(board: &'a Board, corner: Point, side: f64) -> Self {
        Self { board, corner, cell: side / board.size() as f64 }
    }

    /// Draws the board, and a game on it if one is given, with these of its rolls as decisions.
    pub(super) fn draw(&self, page: &mut Page, game: Option<&Game>, decisions: &[Decision]) {
        let is_taken =
            |start: usize| game.is_none_or(|game| Move::of(game).any(|step| step.landing == start));
        self.draw_with(page, game, decisions, &is_taken);
    }

    /// Draws the board and a game, with no jump faded.
    pub(super) fn draw_example(&self, page: &mut Page, game: &Game) {
        self.draw_with(page, Some(game), &[], &|_| true);
    }

    /// The jumps that start on a square which `stands_out` are drawn in full, and the others faded.
    fn draw_with(
        &self,
        page: &mut Page,
        game: Option<&Game>,
        decisions: &[Decision],
        stands_out: &dyn Fn(usize) -> bool,
    ) {
        let display = JumpDisplay::of(self.board);
        self.grid(page);
        let mut drawn = Vec::new();
        if display != JumpDisplay::Written {
            drawn.extend(self.jumps(page, stands_out));
        }
        if let Some(game) = game {
            drawn.extend(self.route(page, game, display));
            drawn.extend(self.rolls(page, game, decisions, display));
        }
        for square in 1..=self.board.goal() {
            self.words(page, square, display, &drawn);
        }
    }

    /// A point in a square's cell. `x` and `y` run from 0 to 1, from the top left.
    fn point_in(&self, square: usize, x: f64, y: f64) -> Point {
        let (row, column) = zigzag::cell_of(self.board.size(), square);
        self.corner + point(column as f64 + x, row as f64 + y) * self.cell
    }

    /// Where jumps meet a square: off centre, to leave room for its number, and more so for three digits.
    fn anchor(&self, square: usize) -> Point {
        self.point_in(square, if self.board.goal() > 100 { 0.68 } else { 0.56 }, 0.62)
    }

    fn background(&self, square: usize, palette: &Palette) -> Colour {
        match self.board.jump(square) {
            Some(end) if end < square => palette.snake_head,
            Some(_) => palette.ladder_foot,
            None => palette.squares[square % 2],
        }
    }

    fn grid(&self, page: &mut Page) {
        let (cell, size, palette) = (self.cell, self.board.size(), page.palette);
        let side = cell * size as f64;
        let square = |square: usize| Shape::rectangle(self.point_in(square, 0.0, 0.0), cell, cell);
        let mut grounds =
            [&palette.squares[..], &[palette.ladder_foot, palette.snake_head]].concat();
        grounds.dedup();
        for ground in grounds.into_iter().filter(|&ground| ground != WHITE) {
            let squares =
                (1..=self.board.goal()).filter(|&at| self.background(at, palette) == ground);
            page.add(Shape::joined(squares.map(square)).fill(ground));
        }
        let rules = (1..size)
            .map(|rule| rule as f64 * cell)
            .flat_map(|at| [(point(at, 0.0), point(at, side)), (point(0.0, at), point(side, at))]);
        page.add(
            Shape::lines(rules.map(|(from, to)| (self.corner + from, self.corner + to)))
                .stroke(grey(140), 0.4),
        );
        page.add(Shape::rectangle(self.corner, side, side).stroke(BLACK, 1.2));
        for end in [1, self.board.goal()] {
            page.add(square(end).stroke(BLACK, 1.2));
        }
    }

    /// This and the other parts of the drawing give what they cover, for the words to keep off.
    fn jumps(&self, page: &mut Page, stands_out: &dyn Fn(usize) -> bool) -> Vec<Disc> {
        let (palette, moving) =
            (page.palette, self.board.jumps().filter(|(start, end)| start != end));
        let mut snake_coats = palette.snakes.iter().cycle();
        let mut jumps = Vec::from_iter(moving.filter_map(|(start, end)| {
            Some((start, end, if start < end { palette.ladder } else { *snake_coats.next()? }))
        }));
        // Faded jumps lie under the others, and ladders under snakes.
        jumps.sort_by_key(|&(start, end, _)| (stands_out(start), start > end));
        let draw = |(start, end, coat): (usize, usize, JumpColours)| {
            let pen =
                Pen { cell: self.cell, coat: if stands_out(start) { coat } else { coat.faded() } };
            let (from, to) = (self.anchor(start), self.anchor(end));
            let covered = if start < end {
                pen.ladder(page, from, to)
            } else {
                pen.snake(page, from, to, (start + end) % 2 == 0)
            };
            // A number can be read on top of a faded jump.
            if stands_out(start) { covered } else { Vec::new() }
        };
        jumps.into_iter().flat_map(draw).collect()
    }

    /// Where a game passes through a square, clear of the words that are written in it.
    fn spot(&self, square: usize, display: JumpDisplay) -> Point {
        match display {
            JumpDisplay::Drawn if square == self.board.goal() => self.point_in(square, 0.76, 0.5),
            JumpDisplay::Drawn => self.anchor(square),
            _ => self.point_in(square, 0.78, 0.48),
        }
    }

    /// A line along the squares walked, and a dot where each jump ends.
    fn route(&self, page: &mut Page, game: &Game, display: JumpDisplay) -> Vec<Disc> {
        // On a crowded board, a long game's lines would hide everything; the numbers of its rolls
        // show the order.
        if display == JumpDisplay::Written && game.dice().len() > 2 * self.board.size() {
            return Vec::new();
        }
        let spot = |square: usize| self.spot(square, display);
        for (colour, width) in [(WHITE, 0.13), (BLACK, 0.075)] {
            for walk in Move::of(game).map(|step| (step.from..=step.landing).map(spot)) {
                page.add(Shape::polyline(walk).stroke(colour, width * self.cell));
            }
        }
        for step in Move::of(game).filter(|step| step.end != step.landing) {
            let (from, to) = (spot(step.landing), spot(step.end));
            if display == JumpDisplay::Written {
                page.add(Shape::lines([(from, to)]).stroke(BLACK, 0.03 * self.cell));
                page.add(arrowhead(to, (to - from).unit() * (0.25 * self.cell)));
            }
            page.add(Shape::circle(to, 0.09 * self.cell).fill(BLACK));
        }
        let walked = Move::of(game).flat_map(|step| step.from..step.landing);
        walked.flat_map(|at| clearance::along(spot(at), spot(at + 1), 0.1 * self.cell)).collect()
    }

    /// The number of each roll, where it lands.
    fn rolls(
        &self,
        page: &mut Page,
        game: &Game,
        decisions: &[Decision],
        display: JumpDisplay,
    ) -> Vec<Disc> {
        let radius = self.cell * if display == JumpDisplay::Drawn { 0.23 } else { 0.19 };
        let draw = |(roll, step): (usize, Move)| {
            let is_decision = decisions.iter().any(|decision| decision.roll == roll);
            mark_roll(page, Disc(self.spot(step.landing, display), radius), roll, is_decision)
        };
        (1..).zip(Move::of(game)).map(draw).collect()
    }

    /// A square's number, and its name or the end of its jump. They step aside from what is `drawn`, since
    /// a patch behind them would cut a snake or a ladder in two.
    fn words(&self, page: &mut Page, square: usize, display: JumpDisplay, drawn: &[Disc]) {
        let (side, corner) = (self.cell, self.point_in(square, 0.0, 0.0));
        let mut room = Square::new(corner, side, drawn);
        if square == 1 || square == self.board.goal() {
            let word = page.labels.get(if square == 1 { "start" } else { "goal" });
            let word = Label::new(corner, 0.23 * side, word).bold().within(0.8 * side);
            page.add(room.place(word, 0.0, &[(0.5, 1.0), (0.5, 0.5), (1.0, 0.0)]));
        }
        if let Some(end) = self.board.jump(square).filter(|_| display != JumpDisplay::Drawn) {
            let size = side * if display == JumpDisplay::Written { 0.34 } else { 0.24 };
            let label = room.place(Label::new(corner, size, end).bold(), 0.75 * size, &END_PLACES);
            let middle = label.at - point(0.42, CAP_HEIGHT / 2.0) * size;
            let way = if end == square {
                point(1.0, 0.0)
            } else {
                point(0.0, (square as f64 - end as f64).signum())
            };
            page.add(label);
            page.add(arrowhead(middle + way * (0.3 * size), way * (0.6 * size)));
        }
        let size = (0.19 * side + 2.2).min(0.34 * side).min(8.0 + 0.1 * side);
        let size = if self.board.goal() > 100 { size.min(0.3 * side) } else { size };
        page.add(room.place(Label::new(corner, size, square), 0.0, &NUMBER_PLACES));
    }
}

/// A roll's number: in a diamond if it is a decision, and else in the disc. Gives what it covers.
pub(super) fn mark_roll(page: &mut Page, disc: Disc, roll: usize, is_decision: bool) -> Disc {
    let Disc(at, radius) = disc;
    let size = radius * if roll < 100 { 1.35 } else { 1.0 };
    let number = Label::new(at + point(0.0, CAP_HEIGHT / 2.0 * size), size, roll).bold().centred();
    if is_decision {
        let tips = [(0.0, -1.5), (1.5, 0.0), (0.0, 1.5), (-1.5, 0.0)];
        let diamond = Shape::polygon(tips.map(|(x, y)| at + point(x, y) * radius));
        page.add(diamond.fill(page.palette.decision).stroke(BLACK, 0.2 * radius));
        page.add(number);
        Disc(at, 1.4 * radius)
    } else {
        page.add(Shape::circle(at, radius).fill(BLACK).stroke(WHITE, 0.09 * radius));
        page.add(number.colour(WHITE));
        disc
    }
}
