//! What lies beneath the digits: tints, the player's hatching, the grid's lines and its labels.

use tiny_skia::Point;

use super::Painter;
use super::geometry::{corner, middle};
use crate::engine::grid::Cell;
use crate::program::drawing::Rgb;
use crate::program::drawing::figure::{Type, point, polygon};
use crate::program::settings::Slot;
use crate::teaching::game::Paint;

const THIN: f32 = 0.014;
const THICK: f32 = 0.052;
const LABEL: f32 = 0.25;
/// Stripes repeat this often along a cell's side, so that they run on from cell to cell.
const STRIPES: u8 = 3;

#[derive(Clone, Copy)]
enum Slant {
    Rising,
    Falling,
    Level,
    Upright,
}

impl Slant {
    /// The corners of the part of a cell that lies between two shares of the way across the stripes.
    fn stripe(self, from: f32, to: f32) -> Vec<Point> {
        // The point at a share of the way from the top left corner to the bottom right one, round by the top.
        let rim = |share: f32| point((2.0 * share).min(1.0), (2.0 * share - 1.0).max(0.0));
        let flipped = |Point { x, y }| point(y, x);
        match self {
            Self::Rising => vec![rim(from), rim(to), flipped(rim(to)), flipped(rim(from))],
            Self::Falling => Self::Rising.stripe(from, to).into_iter().map(|at| point(1.0 - at.x, at.y)).collect(),
            Self::Level => vec![point(0.0, from), point(1.0, from), point(1.0, to), point(0.0, to)],
            Self::Upright => Self::Level.stripe(from, to).into_iter().map(flipped).collect(),
        }
    }

    fn stripes(self) -> impl Iterator<Item = Vec<Point>> {
        let count = if matches!(self, Self::Rising | Self::Falling) { 2 * STRIPES } else { STRIPES + 1 };
        (0..count).map(move |index| {
            let share = |part: f32| (f32::from(index) + part) / f32::from(count);
            self.stripe(share(0.3), share(0.7))
        })
    }
}

/// Roles fill a cell evenly. The player's colors are hatched, each in its own way.
const fn slants(paint: Paint) -> &'static [Slant] {
    match paint {
        Paint::A => &[Slant::Rising],
        Paint::B => &[Slant::Falling],
        Paint::C => &[Slant::Level],
        Paint::D => &[Slant::Upright],
        Paint::E => &[Slant::Rising, Slant::Falling],
        Paint::F => &[Slant::Level, Slant::Upright],
    }
}

impl Painter<'_> {
    pub(super) fn grounds(&mut self) {
        let (geometry, plain) = (self.geometry, self.colors.get(Slot::Cell));
        self.figure.block(geometry.at(point(0.0, 0.0)), 9.0 * geometry.cell, 9.0 * geometry.cell, plain);
        for cell in Cell::all() {
            let (tint, paint) = (self.colors.ground(self.grid.tint(cell).into()), self.grid.paint(cell));
            let ground = paint.map_or(tint, |paint| tint.toward(self.colors.get(paint.into()), 0.2));
            if ground != plain {
                self.figure.block(geometry.at(corner(cell)), geometry.cell, geometry.cell, ground);
            }
        }
    }

    pub(super) fn hatching(&mut self) {
        let geometry = self.geometry;
        for (cell, paint) in Cell::all().filter_map(|cell| Some((cell, self.grid.paint(cell)?))) {
            let tint = self.colors.ground(self.grid.tint(cell).into());
            for stripe in slants(paint).iter().flat_map(|slant| slant.stripes()) {
                let corners = stripe.into_iter().map(|place| geometry.at(corner(cell) + place));
                self.figure.fill(polygon(corners), tint.toward(self.colors.get(paint.into()), 0.36));
            }
        }
    }

    pub(super) fn rules(&mut self) {
        let box_line = self.colors.get(Slot::BoxLine);
        let thin = (self.geometry.line(THIN), self.colors.get(Slot::Line).toward(box_line, 0.25));
        let thick = (self.geometry.line(THICK), box_line.toward(self.colors.get(Slot::Text), 0.3));
        for (step, (width, color)) in [(1, thin), (3, thick)] {
            for index in (0..=9u8).step_by(step).map(f32::from) {
                self.rule(point(index, 0.0), point(index, 9.0), width, color);
                self.rule(point(0.0, index), point(9.0, index), width, color);
            }
        }
    }

    /// A level or upright line with square ends, on whole pixels.
    pub(super) fn rule(&mut self, from: Point, to: Point, width: f32, color: Rgb) {
        let ([from, to], half) = ([from, to].map(|place| self.geometry.at(place)), self.geometry.snap(width / 2.0));
        let corner = point(from.x.min(to.x) - half, from.y.min(to.y) - half);
        self.figure.block(corner, (from.x - to.x).abs() + width, (from.y - to.y).abs() + width, color);
    }

    pub(super) fn labels(&mut self) {
        if !self.geometry.has_labels {
            return;
        }
        let (cursor, colors) = (self.grid.cursor, self.colors);
        for cell in (1..=9).filter_map(|number| Cell::new(number, number)) {
            let places = [(cell.row(), point(-0.23, middle(cell).y)), (cell.column(), point(middle(cell).x, -0.19))];
            for (letter, (line, place)) in ['r', 'c'].into_iter().zip(places) {
                let style = match cursor.is_some_and(|cursor| line.cells().contains(cursor)) {
                    true => Type::bold(colors.get(Slot::Accent), LABEL),
                    false => Type::regular(colors.get(Slot::Muted), LABEL),
                };
                self.lettering(&format!("{letter}{}", line.number()), place, style);
            }
        }
    }
}
