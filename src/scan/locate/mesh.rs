//! The hundred crossings of a grid.

use std::array::from_fn;

use super::web::{Knot, Web};
use crate::scan::plane::{Point, median};

pub struct Mesh {
    /// By row, then column.
    knots: [[Point; 10]; 10],
    /// Its lines are straight and follow the rows of pixels, as in a screenshot.
    pub is_level: bool,
    /// The cells, before any turn, that something seems to cover: most of the lines around them are missing.
    pub hidden: [bool; 81],
}

impl Mesh {
    /// The nine by nine cells of the web from this corner, with gaps filled and strays brought into line.
    pub(super) fn of(web: &Web, (left, top): Knot) -> Option<Self> {
        let lacks_lines: [bool; 81] = from_fn(|at| {
            let (x, y) = (at as i32 % 9, at as i32 / 9);
            let level =
                [y, y + 1].into_iter().filter(|y| (1..9).contains(y)).map(|y| web.has_level_line((left + x, top + y)));
            let upright = [x, x + 1]
                .into_iter()
                .filter(|x| (1..9).contains(x))
                .map(|x| web.has_upright_line((left + x, top + y)));
            level.chain(upright).filter(|is_shown| !is_shown).count() >= 2
        });
        // The edge of a shadow can take the lines of one cell. A dialog or a thumb covers several.
        let are_adjacent = |a: usize, b: usize| (a % 9).abs_diff(b % 9) + (a / 9).abs_diff(b / 9) == 1;
        let hidden =
            from_fn(|at| lacks_lines[at] && (0..81).any(|other| lacks_lines[other] && are_adjacent(at, other)));
        let inside =
            |&(&(column, row), _): &(&Knot, _)| (left..left + 10).contains(&column) && (top..top + 10).contains(&row);
        let mut web = Web { crossings: web.crossings.iter().filter(inside).map(|(&knot, &it)| (knot, it)).collect() };
        let miss = |web: &Web, knot: Knot| {
            web.predict(knot)
                .map_or(0.0, |frame| (frame.origin - web.crossings[&knot].place).length() / frame.across.length())
        };
        for tolerance in [0.16, 0.12] {
            let strays: Vec<Knot> =
                web.crossings.keys().copied().filter(|&knot| miss(&web, knot) > tolerance).collect();
            web.crossings.retain(|knot, _| !strays.contains(knot));
        }
        let mut knots = [[Point::default(); 10]; 10];
        for (row, line) in (top..).zip(&mut knots) {
            for (column, place) in (left..).zip(line) {
                let found = web.crossings.get(&(column, row)).map(|crossing| crossing.place);
                *place = found.or_else(|| Some(web.predict((column, row))?.origin))?;
            }
        }
        Some(Self { knots, is_level: false, hidden }.leveled())
    }

    fn leveled(self) -> Self {
        let mut xs: [f32; 10] = from_fn(|column| median(self.knots.iter().map(|row| row[column].x)));
        let mut ys: [f32; 10] = from_fn(|row| median(self.knots[row].iter().map(|knot| knot.y)));
        let misses =
            (0..100).map(|at| (self.knots[at / 10][at % 10] - Point { x: xs[at % 10], y: ys[at / 10] }).length());
        if median(misses) > 0.015 * self.pitch() {
            return self;
        }
        // The outermost line is easily mixed up with a frame around it.
        for lines in [&mut xs, &mut ys] {
            let pitch = median([1, 4, 7].map(|index| lines[index + 1] - lines[index]));
            lines[0] = lines[0].clamp(lines[1] - 1.06 * pitch.abs(), lines[1] - 0.98 * pitch.abs());
            lines[9] = lines[9].clamp(lines[8] + 0.98 * pitch.abs(), lines[8] + 1.06 * pitch.abs());
        }
        Self { knots: ys.map(|y| xs.map(|x| Point { x, y })), is_level: true, ..self }
    }

    /// At how many knots a line changes its step sharply, as where the web has strayed onto something else.
    pub(super) fn kinks(&self) -> usize {
        let lines = self.knots.into_iter().chain((0..10).map(|column| self.knots.map(|row| row[column])));
        let is_kink = |&&[a, b, c]: &&[Point; 3]| (a + c - b - b).length() > 0.16 * self.pitch();
        lines.map(|line| line.array_windows().filter(is_kink).count()).sum()
    }

    /// The side of a cell, in pixels.
    pub fn pitch(&self) -> f32 {
        let [top, .., bottom] = &self.knots;
        ((bottom[9] - top[0]).cross(bottom[0] - top[9]).abs() / 2.0).sqrt() / 9.0
    }

    /// The point that is so many cells from the left and from the top.
    #[inline]
    pub fn at(&self, x: f32, y: f32) -> Point {
        let (column, row) = ((x as i32).clamp(0, 8), (y as i32).clamp(0, 8));
        let along = |row: &[Point; 10]| row[column as usize].towards(row[column as usize + 1], x - column as f32);
        along(&self.knots[row as usize]).towards(along(&self.knots[row as usize + 1]), y - row as f32)
    }
}
