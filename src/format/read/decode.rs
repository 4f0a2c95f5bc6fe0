//! Bytes to text with `\n` line ends, a chunk at a time.

use std::io::{self, ErrorKind, Read};

use encoding_rs::{UTF_16BE, UTF_16LE, WINDOWS_1252};

const CHUNK: usize = 64 * 1024;

pub struct Decoder<'a> {
    input: Box<dyn Read + 'a>,
    /// Bytes read but not decoded: the first, or the start of a character that the next chunk ends.
    bytes: Vec<u8>,
    has_begun: bool,
    utf_16: Option<encoding_rs::Decoder>,
    after_carriage_return: bool,
}

impl<'a> Decoder<'a> {
    pub fn new(input: impl Read + 'a) -> Self {
        let input = Box::new(input);
        Self {
            input,
            bytes: Vec::new(),
            has_begun: false,
            utf_16: None,
            after_carriage_return: false,
        }
    }

    /// Appends what one read gives, and tells whether more may come. A byte order mark stays in.
    pub fn read_into(&mut self, text: &mut String) -> io::Result<bool> {
        let kept = self.bytes.len();
        self.bytes.resize(kept + CHUNK, 0);
        let read = self.input.read(&mut self.bytes[kept..]);
        self.bytes.truncate(kept + read.as_ref().map_or(0, |count| *count));
        let count = match read {
            Err(error) if error.kind() == ErrorKind::Interrupted => return Ok(true),
            count => count?,
        };
        let (more, start) = (count > 0, text.len());
        if !self.has_begun {
            // UTF-16 shows by its byte order mark, or by the zero beside its first letter.
            self.utf_16 = match self.bytes[..] {
                [_] if more => return Ok(true),
                [0xff, 0xfe, ..] | [1..=255, 0, ..] => {
                    Some(UTF_16LE.new_decoder_without_bom_handling())
                }
                [0xfe, 0xff, ..] | [0, 1..=255, ..] => {
                    Some(UTF_16BE.new_decoder_without_bom_handling())
                }
                _ => None,
            };
            self.has_begun = true;
        }
        let used = match &mut self.utf_16 {
            Some(decoder) => {
                let mut piece = String::with_capacity(2 * self.bytes.len() + 16);
                let (_, used, _) = decoder.decode_to_string(&self.bytes, &mut piece, !more);
                text.push_str(&piece);
                used
            }
            None => decode_utf_8(&self.bytes, more, text),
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
}

/// Takes a byte that is not UTF-8 as Windows-1252. Returns how many bytes it used.
fn decode_utf_8(bytes: &[u8], more: bool, text: &mut String) -> usize {
    let mut rest = bytes;
    while let Err(error) = str::from_utf8(rest).map(|valid| text.push_str(valid)) {
        let (valid, invalid) = rest.split_at(error.valid_up_to());
        text.push_str(&String::from_utf8_lossy(valid));
        if more && error.error_len().is_none() {
            return bytes.len() - invalid.len();
        }
        text.push_str(&WINDOWS_1252.decode_without_bom_handling(&invalid[..1]).0);
        rest = &invalid[1..];
    }
    bytes.len()
}
