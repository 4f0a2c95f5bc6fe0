//! A class's verdicts as JUnit XML, for a CI server.

use std::io;

use quick_xml::Writer;
use quick_xml::events::{BytesDecl, BytesText, Event};
use snlgen::internal::text::{printable, printable_lines, without_colour};

use super::{JudgedFile, count};
use crate::status::Status;

pub(super) const SUITE: &str = "snlgen judge";

/// A solution that fails is a `failure`, and one that was not judged is an `error`.
pub(super) fn write(rows: &[JudgedFile]) -> io::Result<Vec<u8>> {
    let test_case = |xml: &mut Writer<Vec<u8>>, row: &JudgedFile| {
        let report = printable_lines(&without_colour(&row.full_report));
        let (student, file) = (printable(&row.submission.student.name), row.file());
        let case = xml.create_element("testcase");
        let case = case.with_attributes([("name", &*student), ("classname", &*file)]);
        let written = case.write_inner_content(|xml| {
            let why = [("type", row.verdict), ("message", &*row.reason)];
            let element = match row.status {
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
            ("failures", &count(rows, Status::CheckFailed).to_string()),
            ("errors", &count(rows, Status::Error).to_string()),
        ])
        .write_inner_content(|xml| rows.iter().try_for_each(|row| test_case(xml, row)))?;
    Ok([xml.into_inner(), b"\n".into()].concat())
}
