//! A board as one line of JSON, the way LeetCode shows it.

use std::fmt;
use std::sync::LazyLock;

use super::{Board, PLAIN, zigzag};

/// For each entry of `Board::ends`: its JSON and a comma, padded to four bytes, and the length
/// without the padding. Copying a fixed width has no branch to mispredict, which makes it several
/// times as fast as formatting each number.
static CELL_TEXT: LazyLock<[([u8; 4], u32); 2 * PLAIN as usize]> = LazyLock::new(|| {
    std::array::from_fn(|end| {
        let text = if end >= PLAIN.into() { "-1,".to_owned() } else { format!("{end},") };
        let mut padded = [0; 4];
        padded[..text.len()].copy_from_slice(text.as_bytes());
        (padded, text.len() as u32)
    })
});

impl Board {
    /// Appends the matrix to `out`.
    pub(crate) fn write_json(&self, out: &mut Vec<u8>) {
        let (size, cell_text) = (self.size(), &*CELL_TEXT);
        let mut at = out.len() + 2;
        out.resize(at + size * (4 * size + 2), b'[');
        let line = out.as_mut_slice();
        for (height, ends) in self.ends[1..].chunks_exact(size).enumerate().rev() {
            let write = |at: usize, &end: &u16| {
                let (text, length) = cell_text[usize::from(end % (2 * PLAIN))];
                line[at..at + 4].copy_from_slice(&text);
                at + length as usize
            };
            at = match zigzag::turn(size, height, 0) {
                0 => ends.iter().fold(at, write),
                _ => ends.iter().rfold(at, write),
            };
            line[at - 1..at + 2].copy_from_slice(b"],[");
            at += 2;
        }
        line[at - 2] = b']';
        out.truncate(at - 1);
    }
}

/// Appends a list of numbers, none of which is above the largest goal.
#[cfg(feature = "formats")]
pub(crate) fn write_squares(squares: &[usize], out: &mut Vec<u8>) {
    let (cell_text, mut at) = (&*CELL_TEXT, out.len() + 1);
    out.resize(at + 4 * squares.len(), b'[');
    for &square in squares {
        let (text, length) = cell_text[square];
        out[at..at + 4].copy_from_slice(&text);
        at += length as usize;
    }
    out.truncate(at - usize::from(!squares.is_empty()));
    out.push(b']');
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
