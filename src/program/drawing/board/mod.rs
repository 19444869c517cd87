//! The drawing of a board. Sizes are in board units, in which a cell's side is 1.

mod curve;
mod digits;
mod geometry;
mod ground;
mod groups;
mod links;
mod outlines;
mod tags;

use tiny_skia::Point;

use super::Colors;
use super::figure::{Element, Figure, Type, point};
use super::font::CAP_HEIGHT;
use crate::program::settings::Slot;
use crate::teaching::picture::Grid;
pub use geometry::Geometry;

/// Adds the board to a figure.
pub fn draw(figure: &mut Figure, grid: &Grid, colors: &Colors, geometry: Geometry) {
    let mut board = Painter { figure, grid, colors, geometry };
    board.grounds();
    board.labels();
    board.ink();
}

/// Adds only what stays as it is while the cursor moves, for a grid that is `at_rest`.
pub fn draw_still_layer(figure: &mut Figure, grid: &Grid, colors: &Colors, geometry: Geometry) {
    Painter { figure, grid, colors, geometry }.ink();
}

/// The rest of the drawing, which has only blocks and glyphs.
pub struct MovingLayers {
    /// The board's plain ground, and then the cells' tints.
    pub below: Vec<Element>,
    /// The labels, the cursor's ring, and the digits that it makes stand out.
    pub above: Vec<Element>,
}

pub fn moving_layers(grid: &Grid, colors: &Colors, geometry: Geometry) -> MovingLayers {
    let shapes = |grid: &Grid, paint: fn(&mut Painter)| {
        let mut figure = Figure::new(0.0, 0.0, colors.get(Slot::Background));
        paint(&mut Painter { figure: &mut figure, grid, colors, geometry });
        figure.shapes
    };
    let still = shapes(&grid.at_rest(), |board| board.digits());
    let mut above = shapes(grid, |board| {
        board.labels();
        board.cursor();
        board.digits();
    });
    above.retain(|shape| !still.contains(shape));
    MovingLayers { below: shapes(grid, |board| board.grounds()), above }
}

/// A board being drawn.
struct Painter<'a> {
    figure: &'a mut Figure,
    grid: &'a Grid,
    colors: &'a Colors,
    geometry: Geometry,
}

impl Painter<'_> {
    /// All but the grounds and the labels.
    fn ink(&mut self) {
        self.hatching();
        self.rules();
        self.outlines();
        self.cursor();
        let tags = tags::tags(self.grid);
        self.links(&tags);
        tags.iter().for_each(|tag| self.tag(tag));
        self.digits();
    }

    /// Centers characters on a place. Their top and baseline fall on whole pixels, which keeps small ones sharp.
    fn lettering(&mut self, text: &str, place: Point, style: Type) {
        let center = self.geometry.at(place);
        let height = self.geometry.line(style.size * CAP_HEIGHT);
        let style = Type { size: height / CAP_HEIGHT, ..style };
        let mut start = point(center.x - style.width(text) / 2.0, center.y + self.geometry.snap(height / 2.0));
        for symbol in text.chars() {
            self.figure.shapes.push(Element::Glyph(symbol, start, style));
            start.x += style.advance(symbol);
        }
    }

    /// Where `lettering` puts the middle of characters of this size.
    fn center_of(&self, place: Point, size: f32) -> Point {
        let half = self.geometry.line(size * CAP_HEIGHT) / 2.0;
        self.geometry.at(place) + point(0.0, self.geometry.snap(half) - half)
    }
}
