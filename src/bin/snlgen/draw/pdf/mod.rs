//! Pages as a PDF. Western text is in the Helvetica that every viewer has, and any other is shaped
//! and embedded. In a book, all text is. No date or random id goes in, so the same pages and fonts give
//! the same bytes.

mod embed;
mod fonts;
mod outline;
mod shape;

use std::collections::hash_map::Entry;
use std::collections::{BTreeMap, HashMap};
use std::rc::Rc;

use embed::Subset;
use encoding_rs::WINDOWS_1252;
use fonts::FontError;
use pdf_writer::types::{Direction, LineCapStyle, LineJoinStyle, PageLayout, PageMode};
use pdf_writer::{Content, Filter, Finish, Name, Pdf, Rect, Ref, Str, TextStr};
use shape::ShapedLine;
use unicode_normalization::UnicodeNormalization;

use super::font;
use super::geometry::{Point, point};
use super::ink::Colour;
use super::scene::{Element, Label, Page, Segment, Shape, rounded};

pub(crate) use fonts::Fonts;

/// The regular and the bold font.
const HELVETICA: [Name<'_>; 2] = [Name(b"Helvetica"), Name(b"Helvetica-Bold")];

pub(crate) fn paint(
    title: &str,
    keywords: Option<&str>,
    pages: impl Iterator<Item = Page>,
    fonts: &mut Fonts,
) -> Result<Vec<u8>, FontError> {
    let mut pdf = Pdf::new();
    let mut next = Ref::new(1);
    let [catalog, tree, info, regular, bold] = [(); 5].map(|()| next.bump());
    let mut about = pdf.document_info(info);
    about.title(TextStr(title)).creator(TextStr("snlgen"));
    keywords.map(|keywords| about.keywords(TextStr(keywords)));
    about.finish();
    let helvetica = [(HELVETICA[0], regular), (HELVETICA[1], bold)];
    let helvetica = if fonts.embeds_all() { &[][..] } else { &helvetica };
    for &(name, id) in helvetica {
        pdf.type1_font(id).base_font(name).encoding_predefined(Name(b"WinAnsiEncoding"));
    }

    let mut painter = Painter {
        content: Content::new(),
        page_height: 0.0,
        fonts,
        subsets: BTreeMap::new(),
        lines: HashMap::new(),
        next,
    };
    let (mut kids, mut bookmarks, mut direction) = (Vec::new(), Vec::new(), Direction::L2R);
    for mut page in pages {
        let (id, contents) = (painter.next.bump(), painter.next.bump());
        kids.push(id);
        bookmarks.extend(page.bookmarks.drain(..).map(|bookmark| (bookmark, id)));
        if page.labels.is_right_to_left() {
            direction = Direction::R2L;
        }
        pdf.stream(contents, &compress(&painter.paint(&page)?)).filter(Filter::FlateDecode);
        let mut writer = pdf.page(id);
        writer.parent(tree).contents(contents);
        let [width, height] = [page.width, page.height].map(|length| rounded(length * page.scale));
        writer.media_box(Rect::new(0.0, 0.0, width, height));
        let names: Vec<_> =
            painter.subsets.iter().map(|(&face, subset)| (font_name(face), subset.id)).collect();
        writer
            .resources()
            .fonts()
            .pairs(helvetica.iter().copied())
            .pairs(names.iter().map(|(name, id)| (Name(name.as_bytes()), *id)));
        writer.finish();
    }
    for (&face, subset) in &painter.subsets {
        subset.write(&painter.fonts.used[face], &mut pdf, &mut painter.next)?;
    }
    pdf.pages(tree).count(kids.len() as i32).kids(kids);
    let outline = painter.next.bump();
    outline::write(&bookmarks, outline, &mut pdf, &mut painter.next);
    let mut catalog = pdf.catalog(catalog);
    catalog.pages(tree);
    // Only a book has bookmarks. It opens with facing pages side by side.
    if !bookmarks.is_empty() {
        catalog.outlines(outline).page_mode(PageMode::UseOutlines);
        catalog.page_layout(PageLayout::TwoPageRight).viewer_preferences().direction(direction);
    }
    catalog.finish();
    Ok(pdf.finish())
}

/// Fails if no font has some character of the text.
pub(crate) fn check(text: &str, fonts: &mut Fonts) -> Result<(), FontError> {
    if western(text).is_some() { Ok(()) } else { shape::shape(text, false, false, fonts).map(drop) }
}

/// The text in Helvetica's encoding, Windows-1252, or `None` if that lacks a character. A combining
/// accent is joined to its letter first.
fn western(text: &str) -> Option<Vec<u8>> {
    let joined: String = text.nfc().collect();
    let (bytes, _, has_others) = WINDOWS_1252.encode(&joined);
    (!has_others).then(|| bytes.into_owned())
}

fn font_name(face: usize) -> String {
    format!("F{face}")
}

fn compress(bytes: &[u8]) -> Vec<u8> {
    miniz_oxide::deflate::compress_to_vec_zlib(bytes, 6)
}

struct Painter<'a> {
    content: Content,
    page_height: f64,
    fonts: &'a mut Fonts,
    /// Keyed by the font's index in [`Fonts::used`].
    subsets: BTreeMap<usize, Subset>,
    /// Each text that was shaped, by whether it is bold and runs right to left. Every board repeats
    /// the same numbers.
    lines: HashMap<(String, bool, bool), Rc<ShapedLine>>,
    next: Ref,
}

impl Painter<'_> {
    fn paint(&mut self, page: &Page) -> Result<Vec<u8>, FontError> {
        self.page_height = page.height;
        self.content.transform([page.scale as f32, 0.0, 0.0, page.scale as f32, 0.0, 0.0]);
        self.content.set_line_cap(LineCapStyle::RoundCap).set_line_join(LineJoinStyle::RoundJoin);
        for element in &page.elements {
            match element {
                Element::Shape(shape) => self.shape(shape),
                Element::Label(label) => {
                    let is_shaped = label.is_right_to_left
                        || self.fonts.embeds_all()
                        || (label.room.is_some() && self.fonts.has_named());
                    match western(&label.text) {
                        Some(text) if !is_shaped => self.label(label, &text),
                        _ => self.shaped_label(label)?,
                    }
                }
            }
        }
        Ok(std::mem::replace(&mut self.content, Content::new()).finish().to_vec())
    }

    /// PDF counts upwards from the bottom.
    fn place(&self, at: Point) -> (f32, f32) {
        (rounded(at.x), rounded(self.page_height - at.y))
    }

    /// A grey is written as one, so that a printer uses only its black ink for it.
    fn set_ink(&mut self, fill: Option<Colour>, stroke: Option<(Colour, f64)>) {
        let shares = |Colour(levels): Colour| levels.map(|level| rounded(f64::from(level) / 255.0));
        match fill.map(shares) {
            Some([red, green, blue]) if [green, blue] == [red; 2] => {
                self.content.set_fill_gray(red)
            }
            Some([red, green, blue]) => self.content.set_fill_rgb(red, green, blue),
            None => &mut self.content,
        };
        if let Some((colour, width)) = stroke {
            match shares(colour) {
                [red, green, blue] if [green, blue] == [red; 2] => {
                    self.content.set_stroke_gray(red)
                }
                [red, green, blue] => self.content.set_stroke_rgb(red, green, blue),
            };
            self.content.set_line_width(rounded(width));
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

    fn label(&mut self, label: &Label, text: &[u8]) {
        let (x, y) =
            self.place(label.left_end(font::width(&label.text, label.size, label.is_bold)));
        self.set_ink(Some(label.colour), None);
        let font = HELVETICA[usize::from(label.is_bold)];
        self.content.begin_text().set_font(font, rounded(label.size));
        self.content.next_line(x, y).show(Str(text)).end_text();
    }

    /// Layout only guessed at the width, so a line that is too wide for its room is made smaller.
    fn shaped_label(&mut self, label: &Label) -> Result<(), FontError> {
        let key = (label.text.clone(), label.is_bold, label.is_right_to_left);
        let line = Rc::clone(match self.lines.entry(key) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(new) => {
                let line =
                    shape::shape(&label.text, label.is_bold, label.is_right_to_left, self.fonts)?;
                new.insert(Rc::new(line))
            }
        });
        let size = label.room.map_or(label.size, |room| label.size.min(room / line.width));
        let left = label.left_end(size * line.width);
        self.set_ink(Some(label.colour), None);
        for cluster in &line.clusters {
            let subset =
                self.subsets.entry(cluster.face).or_insert_with(|| Subset::new(self.next.bump()));
            let codes: Vec<u16> =
                cluster.glyphs.iter().map(|&(glyph, ..)| subset.code(glyph)).collect();
            // Unless the cluster is one glyph that stands for just this text, attach the text as
            // `ActualText`, so that it can still be searched and copied.
            let is_spelt_out =
                !matches!(codes[..], [code] if subset.claim_meaning(code, &cluster.text));
            if is_spelt_out {
                self.content
                    .begin_marked_content_with_properties(Name(b"Span"))
                    .properties()
                    .actual_text(TextStr(&cluster.text));
            }
            self.content.begin_text();
            self.content.set_font(Name(font_name(cluster.face).as_bytes()), rounded(size));
            for (code, &(_, along, above)) in codes.into_iter().zip(&cluster.glyphs) {
                let (x, y) = self.place(left + point(along, -above) * size);
                self.content
                    .set_text_matrix([1.0, 0.0, 0.0, 1.0, x, y])
                    .show(Str(&code.to_be_bytes()));
            }
            self.content.end_text();
            if is_spelt_out {
                self.content.end_marked_content();
            }
        }
        Ok(())
    }
}
