//! The embedded font: Inter, cut down to Latin, Greek and Cyrillic. Its license is in assets/fonts.

use std::sync::LazyLock;

use tiny_skia::{Path, PathBuilder};
use ttf_parser::{Face, GlyphId, OutlineBuilder};
use unicode_normalization::UnicodeNormalization;
use unicode_width::UnicodeWidthChar;

/// The height of Inter's digits and capitals, as a share of the size.
pub const CAP_HEIGHT: f32 = 0.727;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Weight {
    Regular,
    Bold,
}

static FACES: LazyLock<[Face<'static>; 2]> =
    LazyLock::new(|| Weight::ALL.map(|weight| Face::parse(weight.file(), 0).expect("the embedded font is whole")));

impl Weight {
    pub const ALL: [Self; 2] = [Self::Regular, Self::Bold];

    pub const fn file(self) -> &'static [u8] {
        match self {
            Self::Regular => include_bytes!("../../../assets/fonts/Inter-Regular.ttf"),
            Self::Bold => include_bytes!("../../../assets/fonts/Inter-SemiBold.ttf"),
        }
    }

    pub const fn font_name(self) -> &'static str {
        match self {
            Self::Regular => "Inter-Regular",
            Self::Bold => "Inter-SemiBold",
        }
    }

    pub fn face(self) -> &'static Face<'static> {
        &FACES[self as usize]
    }

    /// Of what the font lacks, a mark that takes no room is left out, and the rest is glyph 0: every font's empty box.
    pub fn glyph(self, symbol: char) -> GlyphId {
        let blank = || self.face().glyph_index(' ').filter(|_| symbol.width() == Some(0));
        self.face().glyph_index(symbol).or_else(blank).unwrap_or_default()
    }

    /// The character's width at size 1. One that the font lacks gets the room that a viewer's own font would need.
    pub fn advance(self, symbol: char) -> f32 {
        let face = self.face();
        match (face.glyph_index(symbol), symbol.width()) {
            (None, Some(0)) => 0.0,
            (None, Some(2)) => 1.0,
            (glyph, _) => {
                f32::from(face.glyph_hor_advance(glyph.unwrap_or_default()).unwrap_or(0))
                    / f32::from(face.units_per_em())
            }
        }
    }

    /// The character at this size, with the start of its baseline at the origin and y growing downward.
    pub fn outline(self, symbol: char, size: f32) -> Option<Path> {
        let mut tracer = Tracer { path: PathBuilder::new(), scale: size / f32::from(self.face().units_per_em()) };
        self.face().outline_glyph(self.glyph(symbol), &mut tracer)?;
        tracer.path.finish()
    }
}

pub fn is_lacking(symbol: char) -> bool {
    Weight::Regular.face().glyph_index(symbol).is_none()
}

/// The text with each letter and its accents as one character, as the font has them. A Mac writes them apart.
pub fn composed(text: &str) -> impl Iterator<Item = char> {
    text.nfc()
}

/// The characters of a text that the font cannot draw.
pub fn lacking(text: &str) -> impl Iterator<Item = char> {
    composed(text).filter(|&symbol| is_lacking(symbol))
}

struct Tracer {
    path: PathBuilder,
    scale: f32,
}

impl OutlineBuilder for Tracer {
    fn move_to(&mut self, x: f32, y: f32) {
        self.path.move_to(x * self.scale, -y * self.scale);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.path.line_to(x * self.scale, -y * self.scale);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        let scale = self.scale;
        self.path.quad_to(x1 * scale, -y1 * scale, x * scale, -y * scale);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        let scale = self.scale;
        self.path.cubic_to(x1 * scale, -y1 * scale, x2 * scale, -y2 * scale, x * scale, -y * scale);
    }

    fn close(&mut self) {
        self.path.close();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_the_font_lacks_takes_the_room_that_it_would_in_another() {
        assert_eq!(
            ['数', '😀', '\u{fe0f}', '\u{200d}'].map(|symbol| Weight::Bold.advance(symbol)),
            [1.0, 1.0, 0.0, 0.0]
        );
        assert!(Weight::Bold.outline('\u{fe0f}', 10.0).is_none() && Weight::Bold.outline('数', 10.0).is_some());
    }

    #[test]
    fn the_font_has_the_letters_of_latin_greek_and_cyrillic_alphabets() {
        let titles =
            "Việt Vie\u{323}\u{302}t Tuần ƯỚC Azərbaycan Yorùbá ẹṣọ ẞ Ŵẁ Hawaiʻi ἀρχῇ Қазақ Ўзбек Тоҷикӣ Ђорђе";
        assert_eq!(lacking(titles).collect::<String>(), "");
    }

    #[test]
    fn the_font_has_the_signs_of_the_proofs() {
        assert_eq!(lacking("×≠–—‘’“”…·→{}<>|").collect::<String>(), "");
    }
}
