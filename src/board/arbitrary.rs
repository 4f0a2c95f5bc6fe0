//! Boards from a fuzzer's bytes.

use arbitrary::{Arbitrary, Result, Unstructured};

use super::set::WORDS;
use super::{Board, MAX_SIZE, MAX_SQUARES, MIN_SIZE, PLAIN};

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
        let (goal, mut pairs) = (board.goal() as u16, [[0; 2]; 64 * WORDS]);
        let given = take(2 * (board.goal() - 2))?;
        pairs[2..].as_flattened_mut()[..given.len()].copy_from_slice(given);
        // A fuzzer counts every branch, so 64 squares are decoded at a time, without any.
        let blocks = pairs.as_chunks::<64>().0.iter().zip(board.ends.chunks_mut(64));
        for (index, (pairs, own)) in blocks.enumerate() {
            let mut ends = [0; 64];
            for ((end, &pair), offset) in ends.iter_mut().zip(pairs).zip(0..64) {
                *end = decode(u16::from_be_bytes(pair), (64 * index as u16) | offset, goal);
            }
            for (own, end) in own.iter_mut().zip(ends) {
                *own = if end == 0 { *own } else { end };
            }
            board.starts.0[index] = word_of(ends.map(|end| u8::from(end != 0)));
            board.finishes.0[index] |= word_of(ends.map(|end| u8::from(end == goal)));
        }
        Ok(board)
    }

    fn size_hint(_depth: usize) -> (usize, Option<usize>) {
        (0, Some(1 + 2 * (MAX_SQUARES - 2)))
    }
}

/// The end of the jump on `start`, or 0. Checked sums or a division would stop it being vectorised.
fn decode(word: u16, start: u16, goal: u16) -> u16 {
    let number = word % 0x4000;
    // The quotient is right, or 1 too small.
    let quotient = ((u32::from(number) * u32::from(u16::MAX / goal)) >> 16) as u16;
    let rest = number.wrapping_sub(quotient.wrapping_mul(goal));
    let far = rest.min(rest.wrapping_sub(goal)).wrapping_add(1);
    let near = start.wrapping_add(word % 16).saturating_sub(8).max(1).min(goal);
    let end = if word >= 0xc000 { near } else { far };
    if word >= 0x8000 { end } else { 0 }
}

/// Packs 0s and 1s, lowest first. The product moves the low bit of each byte into the top byte.
fn word_of(flags: [u8; 64]) -> u64 {
    let pack = |eight| (u64::from_le_bytes(eight).wrapping_mul(0x0102_0408_1020_4080) >> 56) as u8;
    u64::from_le_bytes(std::array::from_fn(|byte| pack(flags.as_chunks().0[byte])))
}

impl Board {
    /// Writes the bytes that decode to this board, as far as they fit, and returns their count.
    pub(crate) fn write_fuzz_bytes(&self, out: &mut [u8]) -> usize {
        let mut pairs = [[0; 2]; MAX_SQUARES];
        pairs[0][1] = (self.size() - MIN_SIZE) as u8;
        for (pair, &end) in pairs[1..].iter_mut().zip(&self.ends[2..]) {
            *pair = if end >= PLAIN { 0 } else { end.wrapping_add(0x7fff) }.to_be_bytes();
        }
        let length = out.len().min(2 * self.goal() - 3);
        out[..length].copy_from_slice(&pairs.as_flattened()[1..][..length]);
        length
    }
}
