//! Windows-1252: the encoding of older Windows files, and of PDF's standard fonts.

/// The bytes 0x80 to 0x9F. All others mean the same as in Unicode.
const EXTRAS: [char; 32] = [
    '€', '�', '‚', 'ƒ', '„', '…', '†', '‡', 'ˆ', '‰', 'Š', '‹', 'Œ', '�', 'Ž', '�', //
    '�', '‘', '’', '“', '”', '•', '–', '—', '˜', '™', 'š', '›', 'œ', '�', 'ž', 'Ÿ',
];

pub fn decode(byte: u8) -> char {
    EXTRAS.get(usize::from(byte).wrapping_sub(0x80)).copied().unwrap_or(char::from(byte))
}

/// The byte for a printable character, if there is one.
pub fn encode(letter: char) -> Option<u8> {
    let printable = !letter.is_control() && letter != char::REPLACEMENT_CHARACTER;
    (0..=u8::MAX).find(|&byte| printable && decode(byte) == letter)
}
