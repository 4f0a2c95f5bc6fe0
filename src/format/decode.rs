//! Bytes to text, for every file that users give us.

use std::io::{self, BufRead, BufReader, Read};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs_io::DecodeReaderBytesBuilder;

/// Gives text a piece at a time, with every line ending in `\n`.
pub struct Decoder<'a> {
    utf_8: BufReader<Box<dyn Read + 'a>>,
    last_piece_ended_in_cr: bool,
}

impl<'a> Decoder<'a> {
    /// The encoding is told from the first MiB of a file, or from what a pipe holds at first.
    pub fn new(input: impl Read + 'a) -> io::Result<Self> {
        let mut input = BufReader::with_capacity(1 << 20, input);
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(input.fill_buf()?, false);
        // A Western domain tips a close call toward Windows-1252.
        let encoding = detector.guess(Some(b"uk"), Utf8Detection::Allow);
        let utf_8 = DecodeReaderBytesBuilder::new()
            .encoding(Some(encoding))
            .bom_override(true)
            .build(input);
        Ok(Self { utf_8: BufReader::new(Box::new(utf_8)), last_piece_ended_in_cr: false })
    }

    /// Appends the next piece, and tells whether there was one.
    pub fn read_into(&mut self, text: &mut String) -> io::Result<bool> {
        let bytes = self.utf_8.fill_buf()?;
        let (piece, length) = (str::from_utf8(bytes).map_err(io::Error::other)?, bytes.len());
        if self.last_piece_ended_in_cr || memchr::memchr2(b'\r', 0, bytes).is_some() {
            // Without its NULs, UTF-16 that lacks a byte order mark reads as ASCII.
            for letter in piece.chars().filter(|&letter| letter != '\0') {
                if !(letter == '\n' && self.last_piece_ended_in_cr) {
                    text.push(if letter == '\r' { '\n' } else { letter });
                }
                self.last_piece_ended_in_cr = letter == '\r';
            }
        } else {
            text.push_str(piece);
        }
        self.utf_8.consume(length);
        Ok(length > 0)
    }
}
