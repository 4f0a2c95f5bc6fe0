//! Why a matrix is not a board.

use std::fmt;

use super::{MAX_SIZE, MIN_SIZE, zigzag};

/// The rule that a matrix breaks, and where.
///
/// `row` and `column` index the matrix from 0. The messages count from 1, as people do.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs)] // The fields mean the same in every variant.
pub enum BoardError {
    /// The matrix has fewer than 2 rows or more than 20.
    #[error("a board has {MIN_SIZE} to {MAX_SIZE} rows, but this one has {size}")]
    Size { size: usize },

    /// A row's length differs from the number of rows.
    #[error(
        "row {} has a length of {length}, but the board has {size} rows; \
         add or remove cells to make it square", row + 1
    )]
    Ragged { size: usize, row: usize, length: usize },

    /// A cell is neither -1 nor a square.
    #[error(
        "{} holds {value}; write -1 for no jump, or a square from 1 to {}",
        CellName(*row, *column, *square), size * size
    )]
    OutOfRange { size: usize, row: usize, column: usize, square: usize, value: i32 },

    /// The first square holds a jump.
    #[error(
        "{} is the start, which cannot hold a jump; write -1 there (the top row comes first)",
        CellName(*row, *column, 1)
    )]
    JumpOnStart { size: usize, row: usize, column: usize },

    /// The last square holds a jump.
    #[error(
        "{} is the goal, which cannot hold a jump; write -1 there (the goal is {})",
        CellName(*row, *column, size * size),
        if *column == 0 { "top left when the size is even" }
        else { "top right when the size is odd, not top left" }
    )]
    JumpOnGoal { size: usize, row: usize, column: usize },

    /// The text given to `parse` is not a matrix, from the byte `offset` on.
    #[error("expected {expected} at byte {}; write a board as [[-1,-1],[-1,-1]]", offset + 1)]
    Syntax { offset: usize, expected: &'static str },
}

impl BoardError {
    /// The error for a cell that may not hold `value`.
    #[cold]
    pub(super) fn in_cell(size: usize, square: usize, value: i32) -> Self {
        let (row, column) = zigzag::cell_of(size, square);
        match usize::try_from(value) {
            Ok(end) if (1..=size * size).contains(&end) => match square {
                1 => Self::JumpOnStart { size, row, column },
                _ => Self::JumpOnGoal { size, row, column },
            },
            _ => Self::OutOfRange { size, row, column, square, value },
        }
    }
}

/// A cell as messages name it, from its row and column (counted from 0) and its square.
struct CellName(usize, usize, usize);

impl fmt::Display for CellName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "row {}, column {} (square {})", self.0 + 1, self.1 + 1, self.2)
    }
}
