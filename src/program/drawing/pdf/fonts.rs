//! The fonts inside a PDF. Each character gets a code of its own, so that even one with no glyph can be found and copied.

use std::collections::BTreeMap;
use std::io;

use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Filter, Name, Pdf, Rect, Ref, Str};

use super::stream::deflated;
use crate::program::drawing::font::{CAP_HEIGHT, Weight};

const IDENTITY: SystemInfo = SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };
/// A PDF measures glyphs in thousandths of the size.
const EM: f32 = 1000.0;

pub fn name(weight: Weight) -> Name<'static> {
    Name(weight.font_name().as_bytes())
}

/// For each weight, the codes of the characters used so far. They count from 1, as 0 means a missing one.
#[derive(Default)]
pub struct Fonts(BTreeMap<Weight, BTreeMap<char, u16>>);

impl Fonts {
    pub fn encode(&mut self, weight: Weight, words: &str) -> Vec<u8> {
        let codes = self.0.entry(weight).or_default();
        let code = |symbol| match u16::try_from(codes.len() + 1) {
            Ok(fresh) => *codes.entry(symbol).or_insert(fresh),
            Err(_) => codes.get(&symbol).copied().unwrap_or(0),
        };
        words.chars().map(code).flat_map(u16::to_be_bytes).collect()
    }

    /// Writes the fonts that were used, and under `list` the dictionary of them.
    pub fn write(&self, pdf: &mut Pdf, list: Ref, next: &mut Ref) -> io::Result<()> {
        let mut fonts = Vec::new();
        for (&weight, codes) in &self.0 {
            let mut symbols: Vec<_> = codes.keys().copied().collect();
            symbols.sort_by_key(|symbol| codes[symbol]);
            fonts.push((name(weight), write_font(pdf, weight, &symbols, next)?));
        }
        pdf.indirect(list).dict().pairs(fonts);
        Ok(())
    }
}

/// `symbols` are in the order of their codes.
fn write_font(pdf: &mut Pdf, weight: Weight, symbols: &[char], next: &mut Ref) -> io::Result<Ref> {
    let [font, descendant, descriptor, file, glyphs, unicode] = std::array::from_fn(|_| next.bump());
    pdf.type0_font(font)
        .base_font(name(weight))
        .encoding_predefined(Name(b"Identity-H"))
        .descendant_font(descendant)
        .to_unicode(unicode);
    pdf.cid_font(descendant)
        .subtype(CidFontType::Type2)
        .base_font(name(weight))
        .system_info(IDENTITY)
        .font_descriptor(descriptor)
        .cid_to_gid_map_stream(glyphs)
        .widths()
        .consecutive(1, symbols.iter().map(|&symbol| EM * weight.advance(symbol)));

    let face = weight.face();
    let (scaled, bounds) =
        (|units: i16| EM * f32::from(units) / f32::from(face.units_per_em()), face.global_bounding_box());
    pdf.font_descriptor(descriptor)
        .name(name(weight))
        .flags(FontFlags::SYMBOLIC)
        .bbox(Rect::new(scaled(bounds.x_min), scaled(bounds.y_min), scaled(bounds.x_max), scaled(bounds.y_max)))
        .italic_angle(0.0)
        .ascent(scaled(face.ascender()))
        .descent(scaled(face.descender()))
        .cap_height(EM * CAP_HEIGHT)
        // Required, but used only to choose a substitute for a font that is not embedded. 0 means unknown.
        .stem_v(0.0)
        .font_file2(file);
    let length = weight.file().len() as i32;
    pdf.stream(file, &deflated(weight.file())?).filter(Filter::FlateDecode).pair(Name(b"Length1"), length);

    let by_code = [0].into_iter().chain(symbols.iter().map(|&symbol| weight.glyph(symbol).0));
    pdf.stream(glyphs, &by_code.flat_map(u16::to_be_bytes).collect::<Vec<_>>());
    let mut map = UnicodeCmap::<u16>::new(Name(b"Codes"), IDENTITY);
    (1..=u16::MAX).zip(symbols).for_each(|(code, &symbol)| map.pair(code, symbol));
    pdf.cmap(unicode, &map.finish());
    Ok(font)
}
