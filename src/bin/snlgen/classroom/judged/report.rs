//! `--report FILE`: a class's verdicts as a gradebook, or as JUnit XML for a CI server.

use std::fs::File;
use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, bail};

use super::JudgedFile;
use super::junit::{self, SUITE};
use crate::classroom::gradebook;
use crate::input;
use crate::output::{Transaction, would_lose};

const HEADER: [&str; 7] = ["student", "number", "file", "verdict", "reason", "score", "of"];
/// The most that an old report may hold.
const MAX_MIB: usize = 64;

pub(crate) struct ReportFile {
    file: File,
    encode: fn(&[JudgedFile]) -> io::Result<Vec<u8>>,
}

pub(crate) fn is_report(text: &str) -> bool {
    let suite = format!("<testsuite name=\"{SUITE}\"");
    text.lines().next() == Some(&HEADER.join(","))
        || text.lines().take(2).any(|it| it.starts_with(&suite))
}

impl ReportFile {
    pub(crate) fn open(path: &Path, files: &mut Transaction) -> anyhow::Result<Self> {
        let name = input::name(path);
        let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
        let encode = match extension.to_str() {
            Some("csv") => csv,
            Some("xml") => junit::write,
            _ => bail!("--report writes FILE.csv, a gradebook, or FILE.xml, JUnit XML; not {name}"),
        };
        files.claim(path, || match input::read_text(path, MAX_MIB) {
            Ok((_, text)) if is_report(&text) => Ok(()),
            _ => Err(would_lose(
                path,
                "is no report of snlgen judge, or its header was changed",
                "name a new file",
            )),
        })?;
        Ok(Self { file: files.open_draft(path)?, encode })
    }

    pub(crate) fn write(mut self, rows: &[JudgedFile]) -> anyhow::Result<()> {
        self.file.write_all(&(self.encode)(rows)?).context("cannot write the file of --report")
    }
}

fn csv(rows: &[JudgedFile]) -> io::Result<Vec<u8>> {
    let cells = |row: &JudgedFile| {
        let student = row.submission.student.clone();
        vec![
            student.name,
            student.number.unwrap_or_default(),
            row.file(),
            row.verdict.to_owned(),
            row.reason.clone(),
            row.score.map(|score| score.to_string()).unwrap_or_default(),
            row.max_score.to_string(),
        ]
    };
    let header = HEADER.map(str::to_owned).to_vec();
    Ok(gradebook::write([header].into_iter().chain(rows.iter().map(cells)))?)
}
