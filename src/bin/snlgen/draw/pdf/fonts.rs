//! The fonts that a PDF embeds: those that the user names, then for a book our own, and then the machine's.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use damascene_fonts_roboto::{ROBOTO_BOLD, ROBOTO_REGULAR};
use fontdb::{Database, FaceInfo, ID, Source, Stretch, Style};
use read_fonts::types::Tag;
use read_fonts::{FontRef, TableProvider};
use snlgen::internal::text::{is_direction_control, is_invisible};
use unicode_script::{Script, UnicodeScript};

/// Families that go well with Helvetica, best first.
const PREFERRED: [&str; 5] = ["Noto Sans", "Liberation Sans", "Arial", "DejaVu Sans", "Sans"];

#[derive(Debug, thiserror::Error)]
pub(crate) enum FontError {
    #[error(
        "no font on this machine has {ch:?} (U+{:04X}), used in {text:?}; install {}, or name a font \
         with --font FILE",
        u32::from(*ch),
        package_for(*ch)
    )]
    MissingGlyph { ch: char, text: String },
    #[error("cannot use {} as a font: {why}; name a .ttf, .otf or .ttc file", path.display())]
    BadFile { path: PathBuf, why: String },
    #[error("cannot embed the font {name}: {why}; name another with --font FILE")]
    Unusable { name: String, why: String },
}

fn package_for(ch: char) -> String {
    match ch.script() {
        Script::Han | Script::Hiragana | Script::Katakana | Script::Hangul => {
            "Noto Sans CJK (on Debian, fonts-noto-cjk)".to_owned()
        }
        Script::Common | Script::Unknown => {
            "a font that has it in outline, not as a colour picture".to_owned()
        }
        script => format!("a Noto font for {} (on Debian, fonts-noto-core)", script.full_name()),
    }
}

/// A font that is in use.
pub(super) struct Face {
    id: ID,
    pub(super) name: String,
    pub(super) data: Vec<u8>,
    pub(super) index: u32,
    pub(super) font: harfrust::Font,
}

/// What decides between fonts that have the same letters.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Variant {
    is_bold: bool,
    /// Chinese and Japanese draw some of the same letters differently.
    is_japanese: bool,
}

#[derive(Default)]
pub(crate) struct Fonts {
    database: Database,
    /// The faces of `--font`, in order.
    named: Vec<ID>,
    /// The faces that snlgen brings, if it must embed every letter.
    built_in: Vec<ID>,
    has_system_fonts: bool,
    pub(super) used: Vec<Face>,
    /// What [`find`](Self::find) has answered. Each page repeats the same labels, and a search
    /// opens many files.
    found: HashMap<(String, Variant), Option<usize>>,
}

impl Fonts {
    pub(crate) fn new(files: &[PathBuf]) -> Result<Self, FontError> {
        let mut fonts = Self::default();
        files.iter().try_for_each(|file| fonts.add(file))?;
        Ok(fonts)
    }

    /// Leaves no text to the viewer's Helvetica, since a printer of books wants every font in the file.
    /// Roboto takes its place on any machine, and is about as wide, so the layout holds.
    pub(crate) fn embed_all(&mut self) {
        for data in [ROBOTO_REGULAR, ROBOTO_BOLD] {
            self.built_in.extend(self.database.load_font_source(Source::Binary(Arc::new(data))));
        }
    }

    pub(super) fn embeds_all(&self) -> bool {
        !self.built_in.is_empty()
    }

    fn add(&mut self, path: &Path) -> Result<(), FontError> {
        let bad = |why: String| FontError::BadFile { path: path.to_owned(), why };
        let data = std::fs::read(path).map_err(|error| bad(error.to_string()))?;
        let faces = self.database.load_font_source(Source::Binary(Arc::new(data)));
        self.named.extend(&faces);
        if faces.is_empty() {
            Err(bad("it is in no font format that a PDF takes".to_owned()))
        } else {
            Ok(())
        }
    }

    pub(super) fn has_named(&self) -> bool {
        !self.named.is_empty()
    }

    /// The index in `used` of the best font that has every character of `text`, which is part of
    /// `line`.
    pub(super) fn find(&mut self, text: &str, line: &str, is_bold: bool) -> Option<usize> {
        let is_kana = |ch: char| matches!(ch.script(), Script::Hiragana | Script::Katakana);
        let variant = Variant { is_bold, is_japanese: line.contains(is_kana) };
        let key = (text.to_owned(), variant);
        let face = self.found.get(&key).copied().unwrap_or_else(|| self.load(text, variant));
        self.found.insert(key, face);
        face
    }

    fn load(&mut self, text: &str, variant: Variant) -> Option<usize> {
        let among = |ids: &[ID]| self.best(text, variant, Some(ids));
        let id = among(&self.named).or_else(|| among(&self.built_in)).or_else(|| {
            // Loading the machine's fonts is slow, so it waits until some text needs them.
            if !std::mem::replace(&mut self.has_system_fonts, true) {
                self.database.load_system_fonts();
            }
            self.best(text, variant, None)
        })?;
        if !self.used.iter().any(|face| face.id == id) {
            let (data, index) =
                self.database.with_face_data(id, |data, index| (data.to_vec(), index))?;
            let (font, name) = (
                harfrust::Font::new(data.clone(), index)?,
                self.database.face(id)?.post_script_name.clone(),
            );
            self.used.push(Face { id, name, data, index, font });
        }
        self.used.iter().position(|face| face.id == id)
    }

    /// The best font that has every character of `text`, of those `chosen` or else of all.
    fn best(&self, text: &str, variant: Variant, chosen: Option<&[ID]>) -> Option<ID> {
        let Variant { is_bold, is_japanese } = variant;
        let region = if is_japanese { " JP" } else { " SC" };
        let rank = |face: &&FaceInfo| {
            let family = face.families.first().map_or("", |(family, _)| family);
            (
                face.style != Style::Normal
                    || face.stretch != Stretch::Normal
                    || family.contains("Mono"),
                PREFERRED
                    .iter()
                    .position(|name| family.contains(name) || chosen.is_some())
                    .unwrap_or(PREFERRED.len()),
                face.weight.0.abs_diff(if is_bold { 700 } else { 400 }),
                !(family.ends_with(region) && text.chars().any(|ch| ch >= '\u{2e80}')),
                self.named.iter().position(|&id| id == face.id),
                // The order of a directory differs between machines, and names do not.
                (family.len(), face.post_script_name.clone()),
            )
        };
        let mut faces: Vec<&FaceInfo> = self
            .database
            .faces()
            .filter(|face| chosen.is_none_or(|ids| ids.contains(&face.id)))
            .collect();
        faces.sort_by_cached_key(rank);
        faces.into_iter().map(|face| face.id).find(|&id| {
            self.database.with_face_data(id, |data, index| covers(data, index, text)) == Some(true)
        })
    }
}

/// Whether a font has an outline for each visible character.
fn covers(data: &[u8], index: u32, text: &str) -> bool {
    let Ok(font) = FontRef::from_index(data, index) else { return false };
    let has_table =
        |tags: [&[u8; 4]; 2]| tags.iter().any(|tag| font.table_data(Tag::new(tag)).is_some());
    let Ok(cmap) = font.cmap() else { return false };
    let has = |ch: char| {
        is_invisible(ch)
            || is_direction_control(ch)
            || cmap.map_codepoint(ch).is_some_and(|glyph| glyph.to_u32() != 0)
    };
    has_table([b"glyf", b"CFF "]) && !has_table([b"COLR", b"sbix"]) && text.chars().all(has)
}
