//! Figures as the pages of a PDF, one point for each of their units.

mod fonts;
mod stream;

use std::io;

use pdf_writer::types::{LineCapStyle, LineJoinStyle};
use pdf_writer::{Content, Filter, Pdf, Rect, Ref, Str, TextStr};
use tiny_skia::{Path, PathSegment, Point};

use super::Rgb;
use super::figure::{Element, Figure, Type, along};
use fonts::Fonts;
use stream::deflated;

/// Pages are taken one at a time, so that only their compressed form is kept. Their backgrounds are left to the paper.
pub fn document(title: &str, pages: impl IntoIterator<Item = Figure>) -> io::Result<Vec<u8>> {
    let (mut pdf, mut next, mut fonts) = (Pdf::new(), Ref::new(1), Fonts::default());
    let [catalog, tree, info, font_list] = std::array::from_fn(|_| next.bump());
    let mut leaves = Vec::new();
    for figure in pages {
        let (leaf, content) = (next.bump(), next.bump());
        pdf.stream(content, &deflated(&operations(&figure, &mut fonts))?).filter(Filter::FlateDecode);
        let mut page = pdf.page(leaf);
        page.parent(tree).media_box(Rect::new(0.0, 0.0, figure.width, figure.height)).contents(content);
        page.resources().pair(pdf_writer::Name(b"Font"), font_list);
        leaves.push(leaf);
    }
    fonts.write(&mut pdf, font_list, &mut next)?;
    pdf.pages(tree).count(leaves.len() as i32).kids(leaves);
    pdf.catalog(catalog).pages(tree);
    pdf.document_info(info).title(TextStr(title)).producer(TextStr(env!("CARGO_PKG_NAME")));
    Ok(pdf.finish())
}

fn operations(figure: &Figure, fonts: &mut Fonts) -> Vec<u8> {
    let mut page = Content::new();
    // A PDF's y grows upward.
    page.transform([1.0, 0.0, 0.0, -1.0, 0.0, figure.height]);
    page.set_line_cap(LineCapStyle::RoundCap).set_line_join(LineJoinStyle::RoundJoin);
    for shape in &figure.shapes {
        match shape {
            Element::Block(area, color) => {
                _ = fill_with(&mut page, *color).rect(area.x(), area.y(), area.width(), area.height()).fill_nonzero()
            }
            Element::Fill(path, color) => _ = trace(fill_with(&mut page, *color), path).fill_nonzero(),
            Element::Stroke(path, pen) => {
                stroke_with(&mut page, pen.color).set_line_width(pen.width);
                trace(page.set_dash_pattern(pen.dashes.into_iter().flatten(), 0.0), path).stroke();
            }
            Element::Glyph(symbol, start, style) => {
                show(&mut page, fonts, symbol.encode_utf8(&mut [0; 4]), *start, *style)
            }
            Element::Words(words, start, style) => show(&mut page, fonts, words, *start, *style),
        }
    }
    page.finish().to_vec()
}

fn shares(color: Rgb) -> [f32; 3] {
    color.0.map(|part| f32::from(part) / 255.0)
}

fn fill_with(page: &mut Content, color: Rgb) -> &mut Content {
    match shares(color) {
        // A printer may mix a gray from its colored inks unless it is told that it is one.
        [red, green, blue] if red == green && green == blue => page.set_fill_gray(red),
        [red, green, blue] => page.set_fill_rgb(red, green, blue),
    }
}

fn stroke_with(page: &mut Content, color: Rgb) -> &mut Content {
    match shares(color) {
        [red, green, blue] if red == green && green == blue => page.set_stroke_gray(red),
        [red, green, blue] => page.set_stroke_rgb(red, green, blue),
    }
}

fn show(page: &mut Content, fonts: &mut Fonts, words: &str, start: Point, style: Type) {
    fill_with(page, style.color).begin_text().set_font(fonts::name(style.weight), style.size);
    page.set_text_matrix([1.0, 0.0, 0.0, -1.0, start.x, start.y])
        .show(Str(&fonts.encode(style.weight, words)))
        .end_text();
}

fn trace<'a>(page: &'a mut Content, path: &Path) -> &'a mut Content {
    let mut last = Point::zero();
    for segment in path.segments() {
        match segment {
            PathSegment::MoveTo(to) => page.move_to(to.x, to.y),
            PathSegment::LineTo(to) => page.line_to(to.x, to.y),
            PathSegment::QuadTo(by, to) => {
                // The same curve as a cubic, which is all that PDF has.
                let [near, far] = [last, to].map(|end| along(end, by - end, 2.0 / 3.0));
                page.cubic_to(near.x, near.y, far.x, far.y, to.x, to.y)
            }
            PathSegment::CubicTo(near, far, to) => page.cubic_to(near.x, near.y, far.x, far.y, to.x, to.y),
            PathSegment::Close => page.close_path(),
        };
        if let PathSegment::MoveTo(to)
        | PathSegment::LineTo(to)
        | PathSegment::QuadTo(_, to)
        | PathSegment::CubicTo(.., to) = segment
        {
            last = to;
        }
    }
    page
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::program::drawing::figure::{Pen, circle, point};

    #[test]
    fn black_and_gray_take_no_colored_ink() {
        let mut figure = Figure::new(10.0, 10.0, Rgb::WHITE);
        figure.stroke(circle(point(5.0, 5.0), 2.0), Pen::solid(Rgb::BLACK, 1.0));
        figure.fill(circle(point(5.0, 5.0), 1.0), Rgb([51; 3]));
        let written = String::from_utf8(operations(&figure, &mut Fonts::default())).unwrap();
        assert!(written.contains("0 G\n") && written.contains("0.2 g\n") && !written.to_lowercase().contains("rg"));
    }
}
