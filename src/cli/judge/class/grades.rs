//! `--report FILE`: a class's verdicts as a gradebook, or as JUnit XML for a CI server.

use std::fs::File;
use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, bail};
use quick_xml::Writer;
use quick_xml::events::{BytesDecl, BytesText, Event};

use super::row::JudgedFile;
use crate::class::gradebook;
use crate::cli::input;
use crate::cli::output::{Transaction, would_lose};
use crate::cli::status::Status;
use crate::text::{printable, printable_lines, without_colour};

const HEADER: [&str; 7] = ["student", "number", "file", "verdict", "reason", "score", "of"];
const SUITE: &str = "snlgen judge";
/// The most that an old report may hold.
const MAX_MIB: usize = 64;

pub(super) struct Grades {
    file: File,
    encode: fn(&[JudgedFile]) -> io::Result<Vec<u8>>,
}

pub(super) fn is_report(text: &str) -> bool {
    let suite = format!("<testsuite name=\"{SUITE}\"");
    text.lines().next() == Some(&HEADER.join(","))
        || text.lines().take(2).any(|it| it.starts_with(&suite))
}

impl Grades {
    pub(super) fn open(path: &Path, files: &mut Transaction) -> anyhow::Result<Self> {
        let name = input::name(path);
        let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
        let encode = match extension.to_str() {
            Some("csv") => csv,
            Some("xml") => junit,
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
        Ok(Self { file: files.create(path)?, encode })
    }

    pub(super) fn write(mut self, rows: &[JudgedFile]) -> anyhow::Result<()> {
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
            row.verdict().name().to_owned(),
            row.reason(),
            row.score().map(|score| score.to_string()).unwrap_or_default(),
            row.of.to_string(),
        ]
    };
    let header = HEADER.map(str::to_owned).to_vec();
    Ok(gradebook::write([header].into_iter().chain(rows.iter().map(cells)))?)
}

/// A solution that fails is a `failure`, and one that was not judged is an `error`.
fn junit(rows: &[JudgedFile]) -> io::Result<Vec<u8>> {
    let count = |status| rows.iter().filter(|row| row.status() == status).count().to_string();
    let test_case = |xml: &mut Writer<Vec<u8>>, row: &JudgedFile| {
        let report = printable_lines(&without_colour(&row.full_report));
        let (student, file) = (printable(&row.submission.student.name), row.file());
        let case = xml.create_element("testcase");
        let case = case.with_attributes([("name", &*student), ("classname", &*file)]);
        let written = case.write_inner_content(|xml| {
            let (verdict, reason) = (row.verdict().name(), row.reason());
            let why = [("type", verdict), ("message", &*reason)];
            let element = match row.status() {
                Status::Success => xml.create_element("system-out"),
                Status::CheckFailed => xml.create_element("failure").with_attributes(why),
                Status::Error => xml.create_element("error").with_attributes(why),
            };
            element.write_text_content(BytesText::new(&report)).map(drop)
        });
        written.map(drop)
    };
    let mut xml = Writer::new_with_indent(Vec::new(), ' ', 2);
    xml.write_event(Event::Decl(BytesDecl::new("1.0", Some("UTF-8"), None)))?;
    xml.create_element("testsuite")
        .with_attributes([
            ("name", SUITE),
            ("tests", &rows.len().to_string()),
            ("failures", &count(Status::CheckFailed)),
            ("errors", &count(Status::Error)),
        ])
        .write_inner_content(|xml| rows.iter().try_for_each(|row| test_case(xml, row)))?;
    Ok([xml.into_inner(), b"\n".into()].concat())
}
