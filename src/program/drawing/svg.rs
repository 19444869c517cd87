//! A figure as SVG. Characters are outlines, which every viewer draws alike. Over words lies their text, unseen, to
//! be searched and copied.

use std::collections::BTreeSet;
use std::fmt::{self, Display};
use std::ops::Range;

use tiny_skia::{Path, PathSegment, Point};

use super::figure::{Element, Figure, Pen, Type};
use super::font::{Weight, is_lacking};

/// Each glyph is defined once, at this size, and scaled where it is used.
const GLYPH_SIZE: f32 = 100.0;

pub fn document(figure: &Figure) -> String {
    let Figure { width, height, background, shapes } = figure;
    let lines = fmt::from_fn(|f| {
        writeln!(f, r#"<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink""#)?;
        writeln!(f, r#" width="{width}" height="{height}" viewBox="0 0 {width} {height}""#)?;
        writeln!(f, r#" stroke-linecap="round" stroke-linejoin="round" font-family="Inter, sans-serif">"#)?;
        definitions(f, shapes)?;
        writeln!(f, r#"<rect width="{width}" height="{height}" fill="{background}"/>"#)?;
        shapes.iter().try_for_each(|shape| element(f, shape))?;
        writeln!(f, "</svg>")
    });
    lines.to_string()
}

fn definitions(f: &mut fmt::Formatter, shapes: &[Element]) -> fmt::Result {
    let mut glyphs = BTreeSet::new();
    for shape in shapes {
        match shape {
            Element::Glyph(symbol, _, style) => _ = glyphs.insert((style.weight, *symbol)),
            Element::Words(words, _, style) => glyphs.extend(words.chars().map(|symbol| (style.weight, symbol))),
            Element::Block(..) | Element::Fill(..) | Element::Stroke(..) => {}
        }
    }
    writeln!(f, "<defs>")?;
    for (weight, symbol) in glyphs {
        if let Some(outline) = weight.outline(symbol, GLYPH_SIZE) {
            writeln!(f, r#"<path id="{}" d="{}"/>"#, glyph_id(weight, symbol), steps(&outline))?;
        }
    }
    writeln!(f, "</defs>")
}

fn element(f: &mut fmt::Formatter, shape: &Element) -> fmt::Result {
    match shape {
        Element::Block(area, color) => {
            let [x, y, width, height] = [area.x(), area.y(), area.width(), area.height()].map(short);
            writeln!(f, r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" fill="{color}"/>"#)
        }
        Element::Fill(path, color) => writeln!(f, r#"<path d="{}" fill="{color}"/>"#, steps(path)),
        Element::Stroke(path, Pen { color, width, dashes }) => {
            write!(f, r#"<path d="{}" fill="none" stroke="{color}" stroke-width="{}""#, steps(path), short(*width))?;
            if let Some([dash, gap]) = dashes.map(|dashes| dashes.map(short)) {
                write!(f, r#" stroke-dasharray="{dash} {gap}""#)?;
            }
            writeln!(f, "/>")
        }
        &Element::Glyph(symbol, start, style) => glyph(f, symbol, start, style),
        Element::Words(text, start, style) => words(f, text, *start, *style),
    }
}

fn glyph(f: &mut fmt::Formatter, symbol: char, start: Point, Type { color, size, weight }: Type) -> fmt::Result {
    let (id, place) = (glyph_id(weight, symbol), format!("translate({}) scale({:.4})", pair(start), size / GLYPH_SIZE));
    writeln!(f, r##"<use xlink:href="#{id}" transform="{place}" fill="{color}"/>"##)
}

/// Many viewers load no font from the file, and in their own a line may run past the picture's edge. So they set only
/// the stretch that our font cannot.
fn words(f: &mut fmt::Formatter, text: &str, start: Point, style: Type) -> fmt::Result {
    let foreign = foreign_stretch(text);
    let at = |index: usize| Point { x: start.x + style.width(&text[..index]), ..start };
    for (index, symbol) in text.char_indices().filter(|(index, _)| !foreign.contains(index)) {
        if style.weight.outline(symbol, GLYPH_SIZE).is_some() {
            glyph(f, symbol, at(index), style)?;
        }
    }
    let (size, css) = (short(style.size), css_weight(style.weight));
    for (part, opacity) in [(0..foreign.start, 0), (foreign.clone(), 1), (foreign.end..text.len(), 0)] {
        if !part.is_empty() {
            let ([x, y], color) = ([at(part.start).x, start.y].map(short), style.color);
            write!(f, r#"<text x="{x}" y="{y}" font-size="{size}" font-weight="{css}" fill="{color}""#)?;
            writeln!(f, r#" fill-opacity="{opacity}" xml:space="preserve">{}</text>"#, escaped(&text[part]))?;
        }
    }
    Ok(())
}

/// From the first character that the font lacks to the last. It stays in one piece, as it may run from right to left.
fn foreign_stretch(text: &str) -> Range<usize> {
    let end = text.trim_end_matches(|symbol| !is_lacking(symbol)).len();
    text.find(is_lacking).unwrap_or(0)..end
}

fn escaped(words: &str) -> String {
    // XML has no way to write these.
    let is_barred = |symbol: char| symbol.is_control() || matches!(symbol, '\u{fffe}' | '\u{ffff}');
    quick_xml::escape::escape(words.replace(is_barred, "\u{fffd}")).into_owned()
}

const fn css_weight(weight: Weight) -> u16 {
    match weight {
        Weight::Regular => 400,
        Weight::Bold => 600,
    }
}

fn glyph_id(weight: Weight, symbol: char) -> String {
    format!("g{}-{}", css_weight(weight), u32::from(symbol))
}

/// To a hundredth of a pixel.
fn short(length: f32) -> f32 {
    (length * 100.0).round() / 100.0
}

fn pair(Point { x, y }: Point) -> impl Display {
    fmt::from_fn(move |f| write!(f, "{} {}", short(x), short(y)))
}

fn steps(path: &Path) -> impl Display {
    fmt::from_fn(move |f| {
        path.segments().try_for_each(|segment| match segment {
            PathSegment::MoveTo(to) => write!(f, "M{}", pair(to)),
            PathSegment::LineTo(to) => write!(f, "L{}", pair(to)),
            PathSegment::QuadTo(by, to) => write!(f, "Q{} {}", pair(by), pair(to)),
            PathSegment::CubicTo(near, far, to) => write!(f, "C{} {} {}", pair(near), pair(far), pair(to)),
            PathSegment::Close => write!(f, "Z"),
        })
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::program::drawing::Rgb;

    #[test]
    fn the_viewers_font_sets_only_what_ours_lacks() {
        let mut figure = Figure::new(100.0, 20.0, Rgb::WHITE);
        figure.words("Wide 数 独 words", Point::zero(), Type::regular(Rgb::BLACK, 10.0));
        let written = document(&figure);
        let svg = roxmltree::Document::parse(&written).unwrap();
        let named = |name| svg.descendants().filter(move |node| node.has_tag_name(name));
        let texts: Vec<_> =
            named("text").map(|it| (it.text().unwrap(), it.attribute("fill-opacity").unwrap())).collect();
        assert_eq!(texts, [("Wide ", "0"), ("数 独", "1"), (" words", "0")]);
        assert_eq!(named("use").count(), "Widewords".len());
    }
}
