//! The flags that say where boards go, and as what.

use std::path::{Path, PathBuf};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueHint};
use snlgen::internal::Site;
use snlgen::internal::format::Format;

use crate::draw::{Ink, Paper};
use crate::flags;
use clap::builder::PossibleValue;

#[derive(Args, Clone, Debug)]
#[command(next_help_heading = "Output")]
pub(crate) struct OutputArgs {
    /// Output format [default: by the extension of -o, else text on a terminal and jsonl in a pipe]
    #[arg(short, long, value_parser = flags::written_format())]
    pub(super) format: Option<Format>,

    /// Write to a file, which is replaced only once the new one is whole
    #[arg(short, long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    output: Option<PathBuf>,

    /// Write each student's set, or each puzzle of --book, to a file of its own, as html unless -f says pdf or svg
    #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath, conflicts_with_all = ["output", "tests"], help_heading = "Pages")]
    pub(super) split: Option<PathBuf>,

    /// For readers, not students: a PDF is a book to print, and a web page is a game with hints
    #[arg(long, conflicts_with_all = ["bare", "tests"], help_heading = "Pages")]
    pub(super) book: bool,

    /// Add a shortest game to text, answer pages to SVG and PDF, and checking to HTML
    #[arg(long, help_heading = "Pages")]
    pub(super) answers: bool,

    /// Title for text and drawings; an empty one is no title
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, help_heading = "Pages")]
    pub(super) title: Option<String>,

    /// Instructions to print in place of the usual ones
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, help_heading = "Pages")]
    pub(super) rules: Option<String>,

    /// The words of the pages in another language: a translation of the manual's labels.json
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath, help_heading = "Pages")]
    pub(super) labels: Option<PathBuf>,

    /// Draw only the boards, one a page
    #[arg(long, conflicts_with_all = ["rules", "per_page"], help_heading = "Pages")]
    pub(super) bare: bool,

    /// A font for a PDF's words; may be repeated [default: Helvetica, or Roboto in a book, else the machine's]
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath, help_heading = "Pages")]
    pub(super) font: Vec<PathBuf>,

    /// Colour, or shades of grey [default: grey in a PDF, and colour in SVG, HTML and a terminal]
    #[arg(long, value_parser = ink(), ignore_case = true, help_heading = "Pages")]
    pub(super) ink: Option<Ink>,

    /// Paper of a PDF or a printed web page, or width of an SVG: a4, a5, letter, or a size such as 6x9in or 156x234mm [default: a4]
    #[arg(long, help_heading = "Pages")]
    pub(super) paper: Option<Paper>,

    /// Puzzles on a printed page [default: 4, or 1 in a book, on small paper and for boards above 12 x 12]
    #[arg(long, value_name = "N", value_parser = PossibleValuesParser::new(["1", "2", "4", "6"]).try_map(|n| n.parse::<usize>()), help_heading = "Pages")]
    pub(super) per_page: Option<usize>,

    /// Write numbered .in and .ans files, in the grid format unless -f names another
    #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath, conflicts_with = "output")]
    pub(super) tests: Option<PathBuf>,

    /// Extension of the answer files: ans for Kattis, out for oj
    #[arg(long, value_name = "EXT", default_value = "ans", value_parser = ["ans", "out"], requires = "tests")]
    pub(super) answer_ext: String,

    /// Replace what cannot be made again, such as a key to other puzzles, or the tests in --tests
    #[arg(long)]
    pub(super) force: bool,
}

impl OutputArgs {
    pub(crate) fn shows_stars(&self, format: Format) -> bool {
        matches!(format, Format::Jsonl | Format::Text) || (format.is_drawing() && !self.bare)
    }

    /// The same flags, but `--tests` writes a site's own format unless `-f` names another.
    pub(crate) fn with_tests_for(&self, site: Option<Site>) -> Self {
        let of_site = site.filter(|_| self.tests.is_some()).map(Format::of_site);
        Self { format: self.format.or(of_site), ..self.clone() }
    }

    pub(crate) fn is_book(&self) -> bool {
        self.book
    }

    pub(crate) fn is_split(&self) -> bool {
        self.split.is_some()
    }

    /// The file of `-o`, unless that names standard output.
    pub(crate) fn file(&self) -> Option<&Path> {
        self.output.as_deref().filter(|path| *path != Path::new("-"))
    }
}

fn ink() -> impl TypedValueParser<Value = Ink> {
    let spellings = [(Ink::Colour, "color"), (Ink::Grey, "gray")];
    flags::one_of(spellings.map(|(ink, alias)| (ink, PossibleValue::new(ink.name()).alias(alias))))
}
