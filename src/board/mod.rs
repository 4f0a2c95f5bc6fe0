//! A valid board. Rows are checked once, here, and no later code checks them again.

#[cfg(feature = "arbitrary")]
mod arbitrary;
mod error;
pub(crate) mod read_json;
pub(crate) mod set;
pub(crate) mod write_json;
pub mod zigzag;

pub use error::BoardError;
use set::{SquareSet, bits};

pub(crate) const MIN_SIZE: usize = 2;
pub(crate) const MAX_SIZE: usize = 20;
pub(crate) const MAX_SQUARES: usize = MAX_SIZE * MAX_SIZE;
/// The highest roll.
pub const DIE: usize = 6;

/// Marks the entry of a plain square in `Board::ends`. It is above every square.
const PLAIN: u16 = 512;
/// `Board::ends` for the largest board, with no jumps.
static NO_JUMPS: [u16; MAX_SQUARES + 1] = {
    let (mut ends, mut square) = ([0; MAX_SQUARES + 1], 0);
    while square <= MAX_SQUARES {
        ends[square] = PLAIN + square as u16;
        square += 1;
    }
    ends
};

/// The squares that a snake or a ladder starts and ends on.
pub(crate) type Jump = (usize, usize);

/// A valid board of 2 x 2 to 20 x 20 squares.
///
/// Squares are numbered from 1 at the bottom left, and the direction turns on each row. A *jump* is
/// a snake or a ladder: a player whose roll lands on its *start* moves to its *end*.
///
/// ```
/// let board = snlgen::Board::from_rows(&[vec![-1, 4], vec![-1, -1]])?;
/// assert_eq!(board.square_at(0, 1), Some(3));
/// assert_eq!(board.jump(3), Some(4));
/// assert_eq!(board.to_string(), "[[-1,4],[-1,-1]]");
/// # Ok::<(), snlgen::BoardError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Board {
    size: u8,
    /// The squares that hold a jump.
    starts: SquareSet,
    /// The squares that end the game when landed on: the goal, and the starts of jumps to it.
    finishes: SquareSet,
    /// Where the jump on each square ends, or else the square itself plus `PLAIN`, so that no branch
    /// is needed to follow a roll. Sized to the board, because a search spends most of its time waiting
    /// for these to come from memory.
    ends: Box<[u16]>,
}

impl Board {
    /// Checks a matrix, top row first, in which a cell is -1 or the square that its jump ends on.
    pub fn from_rows(rows: &[Vec<i32>]) -> Result<Self, BoardError> {
        Self::from_slices(rows.iter().map(Vec::as_slice))
    }

    fn from_slices<'a>(
        rows: impl ExactSizeIterator<Item = &'a [i32]> + Clone,
    ) -> Result<Self, BoardError> {
        let size = rows.len();
        if !(MIN_SIZE..=MAX_SIZE).contains(&size) {
            return Err(BoardError::Size { size });
        }
        if let Some((row, cells)) = rows.clone().enumerate().find(|(_, cells)| cells.len() != size)
        {
            return Err(BoardError::Ragged { size, row, length: cells.len() });
        }
        let mut board = Self::plain(size);
        for (row, cells) in rows.enumerate() {
            for (column, &value) in cells.iter().enumerate().filter(|(_, value)| **value != -1) {
                let square = zigzag::square_at(size, row, column);
                match usize::try_from(value) {
                    Ok(end) if board.allows(square, end) => board.set_jump(square, end),
                    _ => return Err(BoardError::in_cell(size, square, value)),
                }
            }
        }
        Ok(board)
    }

    /// The matrix that [`from_rows`](Self::from_rows) takes.
    pub fn to_rows(&self) -> Vec<Vec<i32>> {
        let size = self.size();
        let row = |(height, ends): (usize, &[u16])| {
            let cell = |&end: &u16| if end >= PLAIN { -1 } else { i32::from(end) };
            if zigzag::turn(size, height, 0) == 0 {
                ends.iter().map(cell).collect()
            } else {
                ends.iter().rev().map(cell).collect()
            }
        };
        self.ends[1..].chunks_exact(size).enumerate().rev().map(row).collect()
    }

    /// The number of rows, and of columns.
    #[inline]
    pub fn size(&self) -> usize {
        usize::from(self.size)
    }

    /// The last square.
    #[inline]
    pub fn goal(&self) -> usize {
        self.size() * self.size()
    }

    /// Where the jump on `square` ends, if it holds one.
    #[inline]
    pub fn jump(&self, square: usize) -> Option<usize> {
        self.ends.get(square).filter(|&&end| end < PLAIN).map(|&end| end.into())
    }

    /// Every jump as `(start, end)`, lowest start first.
    pub fn jumps(&self) -> impl Iterator<Item = (usize, usize)> + '_ {
        self.starts.iter().map(|start| (start, self.end_of(start)))
    }

    /// The `(row, column)` of a square, counted from 0 at the top left, if it is on the board.
    pub fn cell_of(&self, square: usize) -> Option<(usize, usize)> {
        (1..=self.goal()).contains(&square).then(|| zigzag::cell_of(self.size(), square))
    }

    /// The square in a cell, if it is on the board. The inverse of [`cell_of`](Self::cell_of).
    pub fn square_at(&self, row: usize, column: usize) -> Option<usize> {
        (row.max(column) < self.size()).then(|| zigzag::square_at(self.size(), row, column))
    }

    /// A board with no jumps, of a size that the caller has checked.
    pub(crate) fn plain(size: usize) -> Self {
        assert!((MIN_SIZE..=MAX_SIZE).contains(&size));
        let finishes = SquareSet::of(size * size);
        Self {
            size: size as u8,
            starts: SquareSet::default(),
            finishes,
            ends: NO_JUMPS[..=size * size].into(),
        }
    }

    /// A board with a jump on each of the `starts`, which the rules must allow. `end_of` is asked for
    /// their ends, lowest start first.
    #[inline(always)]
    pub(crate) fn with_jumps(
        size: usize,
        starts: SquareSet,
        mut end_of: impl FnMut(usize) -> usize,
    ) -> Self {
        let mut board = Self { starts, ..Self::plain(size) };
        for (word, starts) in starts.0.into_iter().enumerate() {
            let mut finishes = 0;
            for bit in bits(starts) {
                let (start, end) = (word * 64 + bit, end_of(word * 64 + bit));
                assert!(board.allows(start, end), "the rules forbid this jump");
                board.ends[start] = end as u16;
                finishes |= u64::from(end == size * size) << bit;
            }
            board.finishes.0[word] |= finishes;
        }
        board
    }

    /// Whether the rules allow a jump between these squares.
    pub(crate) fn allows(&self, start: usize, end: usize) -> bool {
        (2..self.goal()).contains(&start) && (1..=self.goal()).contains(&end)
    }

    /// Adds or replaces a jump that the rules allow.
    #[inline]
    pub(crate) fn set_jump(&mut self, start: usize, end: usize) {
        assert!(self.allows(start, end), "the rules forbid this jump");
        self.starts.insert(start);
        if end == self.goal() {
            self.finishes.insert(start);
        } else {
            self.finishes.remove(start);
        }
        self.ends[start] = end as u16;
    }

    /// A board of another size, with both ends of each jump mapped by `number`. Jumps that the
    /// rules forbid there are dropped.
    pub(crate) fn renumbered(&self, size: usize, number: impl Fn(usize) -> usize) -> Self {
        let mut board = Self::plain(size);
        for (start, end) in self.jumps().map(|(start, end)| (number(start), number(end))) {
            if board.allows(start, end) {
                board.set_jump(start, end);
            }
        }
        board
    }

    pub(crate) fn clear_jump(&mut self, start: usize) {
        self.starts.remove(start);
        self.finishes.remove(start);
        self.ends[start] = NO_JUMPS[start];
    }

    /// The squares that hold a jump.
    pub(crate) fn starts(&self) -> &SquareSet {
        &self.starts
    }

    /// The squares that end the game when landed on.
    pub(crate) fn finishes(&self) -> &SquareSet {
        &self.finishes
    }

    /// Where the jump on `start` ends. The caller knows that there is one.
    #[inline]
    pub(crate) fn end_of(&self, start: usize) -> usize {
        usize::from(self.ends[start])
    }

    /// Where each roll from `square` ends, if none would pass the goal.
    #[inline(always)]
    pub(crate) fn ends_ahead(&self, square: usize) -> Option<[u16; DIE]> {
        Some(self.ends.get(square + 1..)?.first_chunk()?.map(|end| end % PLAIN))
    }

    /// Where a player stands after landing on `square`.
    #[inline]
    pub(crate) fn after_landing(&self, square: usize) -> usize {
        self.ends.get(square).map_or(square, |&end| usize::from(end % PLAIN))
    }
}
