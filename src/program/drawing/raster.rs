//! A figure in pixels.

use std::collections::BTreeMap;
use std::io;

use tiny_skia::{
    BYTES_PER_PIXEL, Color, FillRule, IntRect, LineCap, LineJoin, Mask, Paint, Pixmap, Point, Stroke, StrokeDash,
    Transform,
};

use super::Rgb;
use super::figure::{Element, Figure, Pen, Type};
use super::font::Weight;

/// A glyph starts on one of so many steps within a pixel.
const PHASES: f32 = 4.0;

fn color(Rgb([red, green, blue]): Rgb) -> Color {
    Color::from_rgba8(red, green, blue, u8::MAX)
}

fn paint(rgb: Rgb) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color(color(rgb));
    paint
}

/// One pixel for each of the figure's units. None if it has no area.
pub fn pixels(figure: &Figure) -> Option<Pixmap> {
    let mut image = Pixmap::new(figure.width as u32, figure.height as u32)?;
    image.fill(color(figure.background));
    Some(painted(image, &figure.shapes))
}

/// The same with no background.
pub fn transparent_pixels(figure: &Figure) -> Option<Pixmap> {
    Some(painted(Pixmap::new(figure.width as u32, figure.height as u32)?, &figure.shapes))
}

fn painted(mut image: Pixmap, shapes: &[Element]) -> Pixmap {
    let (unmoved, mut stamps) = (Transform::identity(), Stamps::default());
    for shape in shapes {
        match shape {
            Element::Block(area, color) => {
                image.fill_rect(*area, &Paint { anti_alias: false, ..paint(*color) }, unmoved, None)
            }
            Element::Fill(path, color) => image.fill_path(path, &paint(*color), FillRule::Winding, unmoved, None),
            Element::Stroke(path, pen) => image.stroke_path(path, &paint(pen.color), &stroke(pen), unmoved, None),
            Element::Glyph(symbol, start, style) => stamps.write(&mut image, [*symbol], *start, *style),
            Element::Words(words, start, style) => stamps.write(&mut image, words.chars(), *start, *style),
        }
    }
    image
}

/// A block or a glyph, whatever pixel it starts in.
#[derive(Clone, PartialEq)]
pub struct Sprite(Element);

impl Sprite {
    /// With the pixel that it starts in. None for other shapes.
    pub fn of(shape: &Element) -> Option<(Self, (i32, i32))> {
        match *shape {
            Element::Block(area, color) => {
                let area = area.round()?;
                Some((Self(Element::Block(area.translate_to(0, 0)?.to_rect(), color)), (area.x(), area.y())))
            }
            Element::Glyph(symbol, start, style) => {
                let (pixel, phase) = phased(start);
                Some((Self(Element::Glyph(symbol, phase, style)), pixel))
            }
            Element::Fill(..) | Element::Stroke(..) | Element::Words(..) => None,
        }
    }

    /// On no background, with where their corner lies from the pixel that it starts in. None for a blank.
    pub fn pixels(&self) -> Option<(Pixmap, (i32, i32))> {
        match self.0 {
            Element::Block(area, rgb) => {
                let mut image = Pixmap::new(area.width() as u32, area.height() as u32)?;
                image.fill(color(rgb));
                Some((image, (0, 0)))
            }
            Element::Glyph(symbol, phase, style) => {
                let stamp @ Stamp(_, bounds) = &Stamp::of(symbol, style, phase)?;
                let mut image = Pixmap::new(bounds.width(), bounds.height())?;
                stamp.press(&mut image, -bounds.x(), -bounds.y(), style.color);
                Some((image, (bounds.x(), bounds.y())))
            }
            Element::Fill(..) | Element::Stroke(..) | Element::Words(..) => None,
        }
    }
}

/// The pixel in which a glyph starts, and the step within it.
fn phased(start: Point) -> ((i32, i32), Point) {
    let [x, y] = [start.x, start.y].map(|length| (length * PHASES).round() / PHASES);
    ((x.floor() as i32, y.floor() as i32), Point::from_xy(x - x.floor(), y - y.floor()))
}

pub fn png(figure: &Figure) -> io::Result<Vec<u8>> {
    pixels(figure).ok_or_else(|| io::Error::other("the picture has no area"))?.encode_png().map_err(io::Error::other)
}

fn stroke(pen: &Pen) -> Stroke {
    let dash = pen.dashes.and_then(|dashes| StrokeDash::new(dashes.into(), 0.0));
    Stroke { width: pen.width, line_cap: LineCap::Round, line_join: LineJoin::Round, dash, ..Stroke::default() }
}

/// How much of each pixel a glyph covers, and where those pixels lie from the one in which its baseline starts.
struct Stamp(Mask, IntRect);

/// A board has hundreds of digits but few different ones, so each is traced only once.
#[derive(Default)]
struct Stamps(BTreeMap<(char, Weight, [u32; 3]), Option<Stamp>>);

impl Stamps {
    fn write(&mut self, image: &mut Pixmap, symbols: impl IntoIterator<Item = char>, mut start: Point, style: Type) {
        for symbol in symbols {
            let ((x, y), phase) = phased(start);
            let key = (symbol, style.weight, [style.size, phase.x, phase.y].map(f32::to_bits));
            if let Some(stamp) = self.0.entry(key).or_insert_with(|| Stamp::of(symbol, style, phase)) {
                stamp.press(image, x, y, style.color);
            }
            start.x += style.advance(symbol);
        }
    }
}

impl Stamp {
    /// None for a blank.
    fn of(symbol: char, style: Type, phase: Point) -> Option<Self> {
        let path = style.weight.outline(symbol, style.size)?.transform(Transform::from_translate(phase.x, phase.y))?;
        let bounds = path.bounds().round_out()?;
        let mut mask = Mask::new(bounds.width(), bounds.height())?;
        mask.fill_path(
            &path,
            FillRule::Winding,
            true,
            Transform::from_translate(-bounds.x() as f32, -bounds.y() as f32),
        );
        Some(Self(mask, bounds))
    }

    /// What falls outside the image is left out.
    fn press(&self, image: &mut Pixmap, x: i32, y: i32, Rgb([red, green, blue]): Rgb) {
        let (Self(mask, bounds), width, height) = (self, image.width() as i32, image.height() as i32);
        let (pixels, _) = image.data_mut().as_chunks_mut::<BYTES_PER_PIXEL>();
        for (row, y) in mask.data().chunks(mask.width() as usize).zip(y + bounds.y()..) {
            for (&cover, x) in row.iter().zip(x + bounds.x()..) {
                if cover > 0 && (0..width).contains(&x) && (0..height).contains(&y) {
                    for (part, ink) in pixels[(y * width + x) as usize].iter_mut().zip([red, green, blue, u8::MAX]) {
                        *part =
                            ((u16::from(*part) * u16::from(!cover) + u16::from(ink) * u16::from(cover)) / 255) as u8;
                    }
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stamped_glyph_is_the_traced_one_even_across_an_edge() {
        let style = Type::bold(Rgb([200, 30, 90]), 24.0);
        for start in [(5.25, 24.0), (-6.5, 9.0), (21.0, 36.75)].map(Point::from) {
            let mut figure = Figure::new(30.0, 30.0, Rgb::WHITE);
            figure.words("8", start, style);
            let stamped = pixels(&figure).unwrap();
            let outline = style.weight.outline('8', style.size).unwrap();
            figure.shapes = vec![Element::Fill(
                outline.transform(Transform::from_translate(start.x, start.y)).unwrap(),
                style.color,
            )];
            let traced = pixels(&figure).unwrap();
            assert!(traced.data().contains(&30), "nothing shows at {start:?}");
            // A curve that is cut off at the edge is cut into other strokes.
            assert!(stamped.data().iter().zip(traced.data()).all(|(a, b)| a.abs_diff(*b) < 64), "{start:?}");
        }
    }
}
