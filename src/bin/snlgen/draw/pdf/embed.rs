//! The part of a font that a document uses, and the text that each glyph stands for.

use std::collections::BTreeMap;

use harfrust::{GlyphId, ShaperFont};
use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Filter, Finish, Name, Pdf, Rect, Ref, Str};
use subsetter::GlyphRemapper;

use super::compress;
use super::fonts::{Face, FontError};

const IDENTITY: SystemInfo<'_> =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };

pub(super) struct Subset {
    pub(super) id: Ref,
    glyphs: GlyphRemapper,
    meanings: BTreeMap<u16, String>,
}

impl Subset {
    pub(super) fn new(id: Ref) -> Self {
        Self { id, glyphs: GlyphRemapper::new(), meanings: BTreeMap::new() }
    }

    /// The glyph's code in the subset.
    pub(super) fn code(&mut self, glyph: u16) -> u16 {
        self.glyphs.remap(glyph)
    }

    /// Records `text` as what `code` stands for when the PDF is searched or copied from. Returns
    /// `false` if the code already stands for other text.
    pub(super) fn claim_meaning(&mut self, code: u16, text: &str) -> bool {
        self.meanings.entry(code).or_insert_with(|| text.to_owned()) == text
    }

    pub(super) fn write(
        &self,
        face: &Face,
        pdf: &mut Pdf,
        next: &mut Ref,
    ) -> Result<(), FontError> {
        let data = subsetter::subset(&face.data, face.index, &self.glyphs).map_err(|error| {
            FontError::Unusable { name: face.name.clone(), why: error.to_string() }
        })?;
        let is_cff = data.starts_with(b"OTTO");
        let [glyphs, descriptor, file, meanings] = [(); 4].map(|()| next.bump());
        // A subset's name starts with six capitals, which tell it from other subsets of the font.
        let sum =
            data.iter().fold(0_u32, |sum, &byte| sum.wrapping_mul(31).wrapping_add(byte.into()));
        let tag: String =
            (0..6).map(|place| char::from(b'A' + (sum / 26_u32.pow(place) % 26) as u8)).collect();
        let name = format!("{tag}+{}", face.name);
        let name = Name(name.as_bytes());
        pdf.type0_font(self.id)
            .base_font(name)
            .encoding_predefined(Name(b"Identity-H"))
            .descendant_font(glyphs)
            .to_unicode(meanings);

        let (shaper, scale) =
            (ShaperFont::new(&face.font), 1000.0 / f32::from(face.font.units_per_em()));
        let mut font = pdf.cid_font(glyphs);
        font.subtype(if is_cff { CidFontType::Type0 } else { CidFontType::Type2 });
        font.base_font(name).system_info(IDENTITY).font_descriptor(descriptor);
        let width = |glyph: u16| shaper.glyph_h_advance(GlyphId::from(glyph)) as f32 * scale;
        font.widths().consecutive(0, self.glyphs.remapped_gids().map(width));
        if !is_cff {
            font.cid_to_gid_map_predefined(Name(b"Identity"));
        }
        font.finish();

        // Viewers use these figures to choose a substitute, which an embedded font never needs.
        let mut about = pdf.font_descriptor(descriptor);
        about
            .name(name)
            .flags(FontFlags::SYMBOLIC)
            .bbox(Rect::new(-1000.0, -1000.0, 3000.0, 2000.0));
        about.italic_angle(0.0).ascent(880.0).descent(-220.0).cap_height(720.0).stem_v(80.0);
        if is_cff {
            about.font_file3(file)
        } else {
            about.font_file2(file)
        };
        about.finish();
        let packed = compress(&data);
        let mut stream = pdf.stream(file, &packed);
        stream.filter(Filter::FlateDecode);
        if is_cff {
            stream.pair(Name(b"Subtype"), Name(b"OpenType"));
        }
        stream.finish();

        let mut map = UnicodeCmap::new(Name(b"Custom"), IDENTITY);
        self.meanings.iter().for_each(|(&code, text)| map.pair_with_multiple(code, text.chars()));
        pdf.cmap(meanings, &map.finish());
        Ok(())
    }
}
