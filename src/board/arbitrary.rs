//! Boards from a fuzzer's bytes.

use arbitrary::{Arbitrary, Result, Unstructured};

use super::{Board, MAX_SIZE, MAX_SQUARES, MIN_SIZE};

/// Any bytes give a valid board, and every valid board has bytes.
///
/// The first byte, modulo 19, is the size less 2. Then come two bytes for each square from 2 up, so
/// that changing one of them changes one cell. Missing bytes count as 0. With `word` as the pair,
/// high byte first:
///
/// | Top two bits | Cell |
/// |---|---|
/// | `00`, `01` | no jump |
/// | `10` | a jump to `1 + word % 0x4000 % squares` |
/// | `11` | a jump by `word % 16 - 8`, kept on the board; short snakes make the long games |
///
/// The decoding is the same in every release, so a stored fuzz corpus keeps its meaning.
impl<'a> Arbitrary<'a> for Board {
    fn arbitrary(bytes: &mut Unstructured<'a>) -> Result<Self> {
        // `Unstructured`'s own decoders may change between versions, so take only raw bytes.
        let mut take = |count: usize| bytes.bytes(count.min(bytes.len()));
        let size = take(1)?.first().map_or(0, |&byte| usize::from(byte));
        let mut board = Self::plain(MIN_SIZE + size % (MAX_SIZE - MIN_SIZE + 1));
        let goal = board.goal();
        for (start, pair) in (2..).zip(take(2 * (goal - 2))?.chunks(2)) {
            let word =
                usize::from(pair[0]) * 0x100 + pair.get(1).map_or(0, |&low| usize::from(low));
            match word / 0x4000 {
                0b10 => board.set_jump(start, 1 + word % 0x4000 % goal),
                0b11 => board.set_jump(start, (start + word % 16).saturating_sub(8).clamp(1, goal)),
                _ => {}
            }
        }
        Ok(board)
    }

    fn size_hint(_depth: usize) -> (usize, Option<usize>) {
        (0, Some(1 + 2 * (MAX_SQUARES - 2)))
    }
}

impl Board {
    /// Writes the bytes that decode to this board, as far as they fit, and returns their count.
    pub(crate) fn write_fuzz_bytes(&self, out: &mut [u8]) -> usize {
        let mut bytes = [0; 1 + 2 * (MAX_SQUARES - 2)];
        bytes[0] = (self.size() - MIN_SIZE) as u8;
        for (start, end) in self.jumps() {
            let word = 0x8000 + (end - 1) as u16;
            bytes[2 * start - 3..][..2].copy_from_slice(&word.to_be_bytes());
        }
        let length = out.len().min(2 * self.goal() - 3);
        out[..length].copy_from_slice(&bytes[..length]);
        length
    }
}
