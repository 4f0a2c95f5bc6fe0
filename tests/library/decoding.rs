use arbitrary::{Arbitrary, Unstructured};
use rand::RngExt;
use snlgen::Board;

use crate::support::{board, random_board, rng};

fn decode(bytes: &[u8]) -> Board {
    Board::arbitrary(&mut Unstructured::new(bytes)).unwrap()
}

#[test]
fn the_decoding_is_as_documented() {
    assert_eq!(decode(&[]), board(2, &[]));
    assert_eq!(decode(&[18]), board(20, &[]));
    let bytes = [20, 0x7f, 0xff, 0x81, 0x00, 0xc0, 0x00, 0xff, 0xff, 0xc0, 0x17, 0x80];
    assert_eq!(decode(&bytes), board(3, &[(3, 5), (4, 1), (5, 9), (6, 5), (7, 1)]));
    assert_eq!(Board::size_hint(0), (0, Some(797)));
}

#[test]
fn every_board_has_bytes() {
    let mut rng = rng();
    for size in 2..=20 {
        let board = random_board(size, &mut rng);
        let words =
            (2..board.goal()).map(|square| board.jump(square).map_or(0, |end| 0x7fff + end as u16));
        let bytes: Vec<u8> =
            [size as u8 - 2].into_iter().chain(words.flat_map(u16::to_be_bytes)).collect();
        assert_eq!(decode(&bytes), board);
    }
}

#[test]
fn any_bytes_give_a_valid_board_and_one_byte_changes_one_cell_at_most() {
    let mut rng = rng();
    for _ in 0..500 {
        let mut bytes: Vec<u8> =
            (0..rng.random_range(2..900)).map(|_| rng.random::<u8>()).collect();
        let before = decode(&bytes);
        assert_eq!(Board::from_rows(&before.to_rows()).as_ref(), Ok(&before));
        let index = rng.random_range(1..bytes.len());
        bytes[index] = rng.random();
        let after = decode(&bytes);
        assert!((1..=400).filter(|&square| before.jump(square) != after.jump(square)).count() <= 1);
    }
}
