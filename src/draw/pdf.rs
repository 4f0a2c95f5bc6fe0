//! Pages as a PDF, in the Helvetica that every viewer has. No date or random id goes in, so the
//! same pages give the same bytes.

use encoding_rs::WINDOWS_1252;
use pdf_writer::types::{LineCapStyle, LineJoinStyle, TextRenderingMode};
use pdf_writer::{Content, Filter, Finish, Name, Pdf, Rect, Ref, Str, TextStr};
use unicode_normalization::UnicodeNormalization;

use super::font;
use super::geometry::{Point, point};
use super::scene::{Grey, Item, Label, Page, Segment, Shape, rounded};

/// The regular and the bold font.
const FONTS: [Name<'_>; 2] = [Name(b"Helvetica"), Name(b"Helvetica-Bold")];

#[derive(Debug, thiserror::Error)]
#[error(
    "the PDF font has no {letter:?} (U+{:04X}), used in {text:?}; it covers Western European \
     letters, so reword that, or write SVG, which takes any script",
    u32::from(*letter)
)]
pub(crate) struct MissingLetter {
    letter: char,
    text: String,
}

pub(crate) fn paint(
    title: &str,
    pages: impl Iterator<Item = Page>,
) -> Result<Vec<u8>, MissingLetter> {
    let mut pdf = Pdf::new();
    let mut next = Ref::new(1);
    let [catalog, tree, info, regular, bold] = [(); 5].map(|()| next.bump());
    pdf.catalog(catalog).pages(tree);
    pdf.document_info(info).title(TextStr(title)).creator(TextStr("snlgen"));
    let fonts = [(FONTS[0], regular), (FONTS[1], bold)];
    for (name, id) in fonts {
        pdf.type1_font(id).base_font(name).encoding_predefined(Name(b"WinAnsiEncoding"));
    }

    let mut kids = Vec::new();
    for page in pages {
        let (id, contents) = (next.bump(), next.bump());
        kids.push(id);
        let mut writer = pdf.page(id);
        writer.parent(tree).contents(contents);
        writer.media_box(Rect::new(0.0, 0.0, rounded(page.width), rounded(page.height)));
        writer.resources().fonts().pairs(fonts);
        writer.finish();
        let packed = miniz_oxide::deflate::compress_to_vec_zlib(&Painter::paint(&page)?, 6);
        pdf.stream(contents, &packed).filter(Filter::FlateDecode);
    }
    pdf.pages(tree).count(kids.len() as i32).kids(kids);
    Ok(pdf.finish())
}

/// Text in the font's encoding. An accent that stands apart from its letter is joined to it first.
pub(crate) fn encode(text: &str) -> Result<Vec<u8>, MissingLetter> {
    let missing = |letter: char| MissingLetter { letter, text: text.to_owned() };
    let byte = |letter: char| match *WINDOWS_1252.encode(&letter.to_string()).0 {
        [byte] if !letter.is_control() => Ok(byte),
        _ => Err(missing(letter)),
    };
    text.nfc().map(byte).collect()
}

struct Painter {
    content: Content,
    page_height: f64,
}

impl Painter {
    fn paint(page: &Page) -> Result<Vec<u8>, MissingLetter> {
        let mut painter = Self { content: Content::new(), page_height: page.height };
        painter
            .content
            .set_line_cap(LineCapStyle::RoundCap)
            .set_line_join(LineJoinStyle::RoundJoin);
        for item in &page.items {
            match item {
                Item::Shape(shape) => painter.shape(shape),
                Item::Label(label) => painter.label(label)?,
            }
        }
        Ok(painter.content.finish().to_vec())
    }

    /// PDF counts upwards from the bottom.
    fn place(&self, at: Point) -> (f32, f32) {
        (rounded(at.x), rounded(self.page_height - at.y))
    }

    fn set_ink(&mut self, fill: Option<Grey>, stroke: Option<(Grey, f64)>) {
        let level = |grey: Grey| rounded(f64::from(grey) / 255.0);
        if let Some(grey) = fill {
            self.content.set_fill_gray(level(grey));
        }
        if let Some((grey, width)) = stroke {
            self.content.set_stroke_gray(level(grey)).set_line_width(rounded(width));
        }
    }

    fn shape(&mut self, shape: &Shape) {
        self.set_ink(shape.fill, shape.stroke);
        for segment in &shape.path {
            match *segment {
                Segment::Move(to) => {
                    let (x, y) = self.place(to);
                    self.content.move_to(x, y)
                }
                Segment::Line(to) => {
                    let (x, y) = self.place(to);
                    self.content.line_to(x, y)
                }
                Segment::Curve(points) => {
                    let [a, b, c] = points.map(|at| self.place(at));
                    self.content.cubic_to(a.0, a.1, b.0, b.1, c.0, c.1)
                }
                Segment::Close => self.content.close_path(),
            };
        }
        match (shape.fill, shape.stroke) {
            (Some(_), Some(_)) => self.content.fill_nonzero_and_stroke(),
            (Some(_), None) => self.content.fill_nonzero(),
            (None, _) => self.content.stroke(),
        };
    }

    fn label(&mut self, label: &Label) -> Result<(), MissingLetter> {
        let text = encode(&label.text)?;
        let shift = if label.is_centred { font::width(&label.text, label.size) / 2.0 } else { 0.0 };
        let (x, y) = self.place(label.at - point(shift, 0.0));
        self.set_ink(Some(label.grey), label.halo.map(|ground| (ground, label.halo_width())));
        let halo = label.halo.map(|_| TextRenderingMode::Stroke);
        for mode in halo.into_iter().chain([TextRenderingMode::Fill]) {
            self.content
                .begin_text()
                .set_font(FONTS[usize::from(label.is_bold)], rounded(label.size));
            self.content.set_text_rendering_mode(mode).next_line(x, y).show(Str(&text)).end_text();
        }
        Ok(())
    }
}
