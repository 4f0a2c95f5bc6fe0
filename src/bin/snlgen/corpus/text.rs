//! A test file or an answer file as a program gets it: its encoding and its line ends count.

use std::io::Read;
use std::path::Path;

use indexmap::IndexMap;
use snlgen::internal::format::decode;
use snlgen::internal::text::{counted, runs};

use crate::input;

const MAX_MIB: usize = 64;
/// How many different faults of one file are named.
const MAX_NAMED: usize = 20;

/// A line's number, and what is wrong there.
pub(super) type Fault = (usize, String);

pub(super) struct TestText {
    pub(super) bytes: Vec<u8>,
    /// Without a byte order mark, and with `\n` for each line end.
    pub(super) text: String,
    /// What is wrong with its encoding or its line ends.
    pub(super) faults: Vec<Fault>,
}

impl TestText {
    pub(super) fn read(path: &Path) -> anyhow::Result<Self> {
        let bytes = input::read_bytes(path, MAX_MIB)?;
        let (text, mut faults) = (decoded(&bytes), Vec::new());
        if bytes.starts_with(b"\xef\xbb\xbf") || bytes.contains(&0) {
            let what = if bytes.contains(&0) {
                "is in UTF-16, or is no text"
            } else {
                "starts with a byte order mark"
            };
            faults.push((1, format!("the file {what}; save it as UTF-8 without a BOM")));
        }
        let text = text.replace("\r\n", "\n");
        if let Some(line) = text.split('\n').position(|line| line.contains('\r')) {
            faults.push((line + 1, "a line ends with CR alone; save it with LF line ends".into()));
        }
        Ok(Self { bytes, text: text.replace('\r', "\n"), faults })
    }

    pub(super) fn lines(&self) -> impl Iterator<Item = (usize, &str)> {
        (1..).zip(self.text.lines())
    }

    pub(super) fn has_crlf(&self) -> bool {
        memchr::memmem::find(&self.bytes, b"\r\n").is_some()
    }

    pub(super) fn lacks_last_newline(&self) -> bool {
        !self.text.is_empty() && !self.text.ends_with('\n')
    }
}

/// The text of a file, with its line ends as they are.
pub(super) fn decoded(bytes: &[u8]) -> String {
    let mut utf8 = Vec::new();
    decode::reader(bytes).read_to_end(&mut utf8).expect("reading from memory cannot fail");
    String::from_utf8_lossy(&utf8).into_owned()
}

/// An integer as a program prints it: `-1` or `7`, and not `+7`, `07` or `-0`.
pub(super) fn plain_integer(word: &str) -> Option<i64> {
    word.parse::<i64>().ok().filter(|number| number.to_string() == word)
}

/// A sentence for each fault of the file called `name`. One that several lines have is named once.
pub(super) fn sentences(name: &str, faults: Vec<Fault>) -> Vec<String> {
    let mut lines_of: IndexMap<String, Vec<i64>> = IndexMap::new();
    faults
        .into_iter()
        .for_each(|(line, fault)| lines_of.entry(fault).or_default().push(line as i64));
    lines_of.values_mut().for_each(Vec::dedup);
    let sentence = |(fault, lines): (&String, &Vec<i64>)| match &lines[1..] {
        [] => format!("{name}:{}: {fault}", lines[0]),
        [line] => format!("{name}:{}: {fault} (also line {line})", lines[0]),
        more => format!("{name}:{}: {fault} (also lines {})", lines[0], runs(more.to_vec())),
    };
    let mut sentences = Vec::from_iter(lines_of.iter().take(MAX_NAMED).map(sentence));
    if let Some((_, lines)) = lines_of.get_index(MAX_NAMED) {
        let more = counted((lines_of.len() - MAX_NAMED) as u64, "more fault");
        sentences.push(format!("{name}:{}: from here on, it has {more}", lines[0]));
    }
    sentences
}
