//! Which format an output gets, and which flags then have no effect.

use std::path::Path;

use anyhow::{Context, ensure};
use snlgen::internal::format::Format::{self, Html, Jsonl, Pdf, Svg, Text};

use super::args::OutputArgs;
use crate::{console, input};

/// Extensions of pictures, documents and tables, none of which snlgen writes boards in.
const OTHER_FORMATS: &str = "png jpg jpeg gif webp avif bmp tif tiff eps ps doc docx odt rtf xls \
                             xlsx ods ppt pptx csv tsv xml yaml yml toml tex epub zip gz";

const SOURCE_CODE: &str = "py py2 py3 python3 pyw ipynb c h cpp cc cxx c++ hpp java js mjs cjs jsx ts \
    mts cts tsx go rs kt cs rb swift php scala sh r jl lua hs dart pl";

fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_ascii_lowercase()
}

pub(super) fn is_json(path: &Path) -> bool {
    extension(path) == "json"
}

pub(crate) fn is_source_code(path: &Path) -> bool {
    input::has_extension(path, SOURCE_CODE)
}

/// The format that a file's extension names.
pub(crate) fn format_of_file(path: &Path) -> Option<Format> {
    match extension(path).as_str() {
        "txt" => Some(Text),
        "ndjson" => Some(Jsonl),
        "in" => Some(Format::Grid),
        name => Format::ALL
            .into_iter()
            .filter(|format| format.is_written() && format.framework().is_none())
            .find(|format| format.names().contains(&name)),
    }
}

/// Refuses contents that do not match a file's extension.
pub(super) fn check_extension(path: &Path, format: Format) -> anyhow::Result<()> {
    let is_json = matches!(format, Jsonl | Format::Leetcode | Format::Jumps);
    let fits = match (extension(path).as_str(), format_of_file(path)) {
        (_, Some(Jsonl)) => is_json,
        (_, Some(named)) if named.is_drawing() => format == named,
        (_, Some(_)) => format != Pdf,
        ("md", _) => format == Text,
        (own, _) if is_source_code(path) => {
            format.framework().is_some_and(|it| it.extensions().contains(&own))
        }
        (own, _) => !OTHER_FORMATS.split(' ').any(|other| other == own),
    };
    ensure!(
        fits,
        "{} would hold {}, which is not what its name says; {}",
        input::name(path),
        format.name(),
        if is_source_code(path) {
            "for unit tests, pass -f pytest for .py, -f junit for .java, -f jest for .js or -f go for .go"
        } else {
            "end the name in .jsonl for records, in .pdf, .svg or .html for a drawing, or in .txt for other text"
        }
    );
    Ok(())
}

pub(super) fn format(args: &OutputArgs, is_terminal: bool) -> anyhow::Result<Format> {
    let format = match (args.format.or_else(|| format_of_file(args.file()?)), args.file()) {
        (Some(format), _) => format,
        (None, Some(path)) => for_unknown_extension(path)?,
        (None, None) if args.is_split() => Html,
        (None, None) if args.tests.is_some() => Format::Grid,
        (None, None) if is_terminal => Text,
        (None, None) => Jsonl,
    };
    // `-f jsonl` is the way to have records in FILE.csv all the same.
    let is_checked = |path: &&Path| args.format != Some(Jsonl) || extension(path) != "csv";
    args.file().filter(is_checked).map_or(Ok(()), |path| check_extension(path, format))?;
    ensure!(
        !(format == Pdf && is_terminal),
        "a PDF is not for the terminal; write it with -o FILE.pdf"
    );
    ensure!(
        !(format.is_drawing() && args.tests.is_some()),
        "--tests writes text; use -f grid, or -o FILE for a drawing"
    );
    ensure!(
        !(format.framework().is_some() && args.tests.is_some()),
        "-f {} writes one file; use -o FILE in place of --tests",
        format.name()
    );
    ensure!(
        format.is_drawing() || !args.is_split(),
        "--split writes pages; use -f html, -f pdf or -f svg"
    );
    Ok(format)
}

fn for_unknown_extension(path: &Path) -> anyhow::Result<Format> {
    check_extension(path, Jsonl)?;
    if path.extension().is_some() {
        let name = input::name(path);
        console::note(format_args!(
            "{name} has no known extension, so it gets jsonl; see --format"
        ));
    }
    Ok(Jsonl)
}

pub(super) fn key_format(path: &Path) -> anyhow::Result<Format> {
    format_of_file(path).filter(|format| matches!(format, Pdf | Svg | Jsonl)).with_context(|| {
        format!(
            "name the key FILE.pdf for a table, or FILE.jsonl for the records, not {}",
            path.display()
        )
    })
}

/// Says which flags change neither the output nor any key.
pub(super) fn note_unused_flags(args: &OutputArgs, format: Format, keys: &[Format]) {
    // Each flag, whether it is given, the formats that it changes, and the keys that it changes.
    let flags: [(&str, bool, &[Format], &[Format]); 10] = [
        ("--book", args.book, &[Svg, Pdf, Html], &[]),
        ("--answers", args.answers, &[Text, Svg, Pdf, Html], &[]),
        ("--title", args.title.is_some(), &[Text, Svg, Pdf, Html], &[Svg, Pdf]),
        ("--rules", args.rules.is_some(), &[Svg, Pdf, Html], &[]),
        ("--labels", args.labels.is_some(), &[Svg, Pdf, Html], &[Svg, Pdf]),
        ("--bare", args.bare, &[Svg, Pdf, Html], &[]),
        ("--font", !args.font.is_empty(), &[Pdf], &[Pdf]),
        ("--ink", args.ink.is_some(), &[Text, Svg, Pdf, Html], &[]),
        ("--paper", args.paper.is_some(), &[Svg, Pdf, Html], &[Svg, Pdf]),
        ("--per-page", args.per_page.is_some(), &[Svg, Pdf, Html], &[]),
    ];
    for (flag, is_given, formats, key_formats) in flags {
        if is_given
            && !formats.contains(&format)
            && !keys.iter().any(|key| key_formats.contains(key))
        {
            let (name, others) =
                (format.name(), Vec::from_iter(formats.iter().map(|other| other.name())));
            console::note(format_args!(
                "{flag} has no effect on {name}, only on {}.",
                others.join(", ")
            ));
        }
    }
    if args.tests.is_some() && format == Text && args.title.is_some() {
        console::note("--title has no effect with --tests.");
    }
    if args.tests.is_some() && matches!(format, Jsonl | Text) {
        let name = format.name();
        console::note(format_args!(
            "In {name}, the .in files hold the answers too; to leave them out, use -f leetcode or -f grid."
        ));
    }
}

/// Says where an output for students gives answers away all the same.
pub(super) fn note_visible_answers(args: &OutputArgs, format: Format, has_keys: bool) {
    if args.answers && (format.is_drawing() || format == Text) {
        console::note("With --answers, whoever gets this output gets the answers too.");
    } else if let Format::UnitTests(_) = format {
        console::note("Unit tests hold the answers. For students, write .pdf, .html or .txt.");
    } else if format == Jsonl && has_keys && args.file().is_some() {
        console::note(
            "Records hold the answers and the seed. For students, write .pdf, .html or .txt.",
        );
    }
}
