//! A board as one line of JSON, the way LeetCode shows it.

use std::fmt;
use std::sync::LazyLock;

use super::{Board, MAX_SQUARES, zigzag};

/// For each entry of `Board::ends`: its JSON and a comma, padded to four bytes, and the length
/// without the padding. Copying a fixed width has no branch to mispredict, which makes it several
/// times as fast as formatting each number.
static CELL_TEXT: LazyLock<[([u8; 4], u8); MAX_SQUARES + 1]> = LazyLock::new(|| {
    std::array::from_fn(|end| {
        let text = if end == 0 { "-1,".to_owned() } else { format!("{end},") };
        let mut padded = [0; 4];
        padded[..text.len()].copy_from_slice(text.as_bytes());
        (padded, text.len() as u8)
    })
});

impl Board {
    /// Appends the matrix to `out`.
    pub(crate) fn write_json(&self, out: &mut Vec<u8>) {
        let (size, cell_text) = (self.size(), &*CELL_TEXT);
        let mut line = [0; 5 * MAX_SQUARES];
        line[0] = b'[';
        let mut at = 1;
        for row in 0..size {
            line[at] = b'[';
            at += 1;
            for column in 0..size {
                let end = self.ends[zigzag::square_at(size, row, column)];
                let (text, length) = cell_text[usize::from(end)];
                line[at..at + 4].copy_from_slice(&text);
                at += usize::from(length);
            }
            line[at - 1..=at].copy_from_slice(b"],");
            at += 1;
        }
        line[at - 1] = b']';
        out.extend_from_slice(&line[..at]);
    }
}

/// The matrix on one line, ready to paste into LeetCode.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut line = Vec::new();
        self.write_json(&mut line);
        f.write_str(&String::from_utf8_lossy(&line))
    }
}

/// The same as `Display`, so that a failed assertion or a fuzz crash shows a board to paste.
impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
