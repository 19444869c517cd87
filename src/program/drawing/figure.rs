//! A drawing as a list of opaque shapes, in the order of painting. The origin is at the top left.

use tiny_skia::{Path, PathBuilder, Point, Rect};

use super::Rgb;
use super::font::Weight;

pub const fn point(x: f32, y: f32) -> Point {
    Point { x, y }
}

/// The point `times` steps away.
pub fn along(start: Point, step: Point, times: f32) -> Point {
    point(start.x + step.x * times, start.y + step.y * times)
}

pub fn polygon(corners: impl IntoIterator<Item = Point>) -> PathBuilder {
    let mut path = polyline(corners);
    path.close();
    path
}

pub fn polyline(points: impl IntoIterator<Item = Point>) -> PathBuilder {
    let mut path = PathBuilder::new();
    for Point { x, y } in points {
        if path.is_empty() { path.move_to(x, y) } else { path.line_to(x, y) }
    }
    path
}

pub fn circle(center: Point, radius: f32) -> PathBuilder {
    let mut path = PathBuilder::new();
    path.push_circle(center.x, center.y, radius);
    path
}

/// Lines have round ends and joints.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pen {
    pub color: Rgb,
    pub width: f32,
    /// The lengths of a dash and of a gap.
    pub dashes: Option<[f32; 2]>,
}

impl Pen {
    pub const fn solid(color: Rgb, width: f32) -> Self {
        Self { color, width, dashes: None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Type {
    pub color: Rgb,
    pub size: f32,
    pub weight: Weight,
}

impl Type {
    pub const fn regular(color: Rgb, size: f32) -> Self {
        Self { color, size, weight: Weight::Regular }
    }

    pub const fn bold(color: Rgb, size: f32) -> Self {
        Self { color, size, weight: Weight::Bold }
    }

    pub fn advance(self, symbol: char) -> f32 {
        self.size * self.weight.advance(symbol)
    }

    pub fn width(self, text: &str) -> f32 {
        text.chars().map(|symbol| self.advance(symbol)).sum()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Element {
    Block(Rect, Rgb),
    Fill(Path, Rgb),
    Stroke(Path, Pen),
    /// A character that is a part of the drawing, from the start of its baseline. It must look the same everywhere.
    Glyph(char, Point, Type),
    /// Words to read, from the start of their baseline. They stay text in the formats that have text.
    Words(String, Point, Type),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Figure {
    pub width: f32,
    pub height: f32,
    pub background: Rgb,
    pub shapes: Vec<Element>,
}

/// Each method leaves out a shape that has no extent.
impl Figure {
    pub const fn new(width: f32, height: f32, background: Rgb) -> Self {
        Self { width, height, background, shapes: Vec::new() }
    }

    pub fn block(&mut self, corner: Point, width: f32, height: f32, color: Rgb) {
        self.shapes.extend(Rect::from_xywh(corner.x, corner.y, width, height).map(|area| Element::Block(area, color)));
    }

    pub fn fill(&mut self, path: PathBuilder, color: Rgb) {
        self.shapes.extend(path.finish().map(|path| Element::Fill(path, color)));
    }

    pub fn stroke(&mut self, path: PathBuilder, pen: Pen) {
        self.shapes.extend(path.finish().map(|path| Element::Stroke(path, pen)));
    }

    pub fn words(&mut self, words: &str, start: Point, style: Type) {
        self.shapes.push(Element::Words(words.into(), start, style));
    }

    /// Mixes every color with the background.
    pub fn fade(&mut self, share: f32) {
        for shape in &mut self.shapes {
            let (Element::Block(_, color)
            | Element::Fill(_, color)
            | Element::Stroke(_, Pen { color, .. })
            | Element::Glyph(.., Type { color, .. })
            | Element::Words(.., Type { color, .. })) = shape;
            *color = color.toward(self.background, share);
        }
    }
}
