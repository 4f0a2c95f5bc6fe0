//! A short hash of a text, for files to store.

/// Sixteen hex digits that tell one text from another. Students' saved answers hold them, so the
/// function (FNV-1a) must never change.
pub fn fingerprint(text: &str) -> String {
    let step = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    format!("{:016x}", text.bytes().fold(0xcbf2_9ce4_8422_2325, step))
}
