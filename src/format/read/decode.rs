//! Bytes to text with `\n` line ends, a chunk at a time.

use std::io::{self, ErrorKind, Read};

use crate::format::windows_1252;

const CHUNK: usize = 64 * 1024;

#[derive(Clone, Copy)]
enum Encoding {
    /// Bytes that are not UTF-8 are taken as Windows-1252.
    Utf8,
    Utf16(fn([u8; 2]) -> u16),
}

pub struct Decoder<'a> {
    input: Box<dyn Read + 'a>,
    /// Unknown until two bytes have come.
    encoding: Option<Encoding>,
    /// Bytes read but not decoded: the start of a character whose end is in the next chunk.
    bytes: Vec<u8>,
    after_carriage_return: bool,
}

impl<'a> Decoder<'a> {
    pub fn new(input: impl Read + 'a) -> Self {
        Self {
            input: Box::new(input),
            encoding: None,
            bytes: Vec::new(),
            after_carriage_return: false,
        }
    }

    /// Appends what one read gives, and tells whether more may come. A byte order mark stays in.
    pub fn read_into(&mut self, text: &mut String) -> io::Result<bool> {
        let more = self.read_chunk()?;
        if more && self.encoding.is_none() && self.bytes.len() < 2 {
            return Ok(true);
        }
        let start = text.len();
        let used = match *self.encoding.get_or_insert_with(|| sniff(&self.bytes)) {
            Encoding::Utf8 => decode_utf8(&self.bytes, more, text),
            Encoding::Utf16(unit) => decode_utf16(&self.bytes, unit, more, text),
        };
        self.bytes.drain(..used);

        if self.after_carriage_return || text[start..].contains('\r') {
            for letter in text.split_off(start).chars() {
                match (letter, std::mem::replace(&mut self.after_carriage_return, letter == '\r')) {
                    ('\n', true) => {}
                    ('\r', _) => text.push('\n'),
                    _ => text.push(letter),
                }
            }
        }
        Ok(more)
    }

    fn read_chunk(&mut self) -> io::Result<bool> {
        let kept = self.bytes.len();
        self.bytes.resize(kept + CHUNK, 0);
        let count = loop {
            match self.input.read(&mut self.bytes[kept..]) {
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                other => break other?,
            }
        };
        self.bytes.truncate(kept + count);
        Ok(count > 0)
    }
}

/// UTF-16 shows by its byte order mark, or by the zero beside its first letter.
fn sniff(bytes: &[u8]) -> Encoding {
    match bytes {
        [0xff, 0xfe, ..] | [1..=255, 0, ..] => Encoding::Utf16(u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, 1..=255, ..] => Encoding::Utf16(u16::from_be_bytes),
        _ => Encoding::Utf8,
    }
}

/// Returns how many bytes it used.
fn decode_utf8(bytes: &[u8], more: bool, text: &mut String) -> usize {
    let mut rest = bytes;
    while let Err(error) = str::from_utf8(rest).map(|valid| text.push_str(valid)) {
        let (valid, invalid) = rest.split_at(error.valid_up_to());
        text.push_str(&String::from_utf8_lossy(valid));
        if more && error.error_len().is_none() {
            return bytes.len() - invalid.len();
        }
        text.push(windows_1252::decode(invalid[0]));
        rest = &invalid[1..];
    }
    bytes.len()
}

/// Returns how many bytes it used.
fn decode_utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16, more: bool, text: &mut String) -> usize {
    let mut units: Vec<u16> = bytes.chunks_exact(2).map(|pair| unit([pair[0], pair[1]])).collect();
    let is_first_of_two = |unit: &mut u16| (0xd800..0xdc00).contains(unit);
    units.pop_if(|last| more && is_first_of_two(last));
    text.push_str(&String::from_utf16_lossy(&units));
    2 * units.len()
}
