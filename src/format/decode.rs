//! Bytes to text, for every file that users give us: a byte order mark decides, or else it is UTF-8.

use std::borrow::Cow;
use std::io::Read;

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

/// The end of a message about text that did not decode.
pub const SAVE_AS_UTF_8: &str = "save the file in UTF-8 (from a spreadsheet, as \"CSV UTF-8\")";

pub type Reader<R> = DecodeReaderBytes<R, Vec<u8>>;

/// The input as bytes for [`text`].
pub fn reader<R: Read>(input: R) -> Reader<R> {
    DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(input)
}

/// The text with every line ending in `\n`, and whether any bytes did not decode. Those become U+FFFD.
pub fn text(bytes: &[u8]) -> (Cow<'_, str>, bool) {
    // The strict check is much the faster on valid text.
    let text = str::from_utf8(bytes).map_or_else(|_| String::from_utf8_lossy(bytes), Cow::from);
    let has_undecoded = matches!(text, Cow::Owned(_)) || bytes.contains(&0);
    let has_other_ends = text.contains('\r');
    (
        if has_other_ends { text.replace("\r\n", "\n").replace('\r', "\n").into() } else { text },
        has_undecoded,
    )
}

/// Whether text holds bytes that did not decode, or the NULs of UTF-16 without its mark.
pub fn is_garbled(text: &str) -> bool {
    text.contains([char::REPLACEMENT_CHARACTER, '\0'])
}
