//! What a web is: a whole grid of nine by nine, a part of one, or a grid of another size.

use std::ops::Range;

use super::mesh::Mesh;
use super::web::{Knot, Web};
use crate::scan::ScanError;
use crate::scan::plane::{Plane, Point};

/// The share of a grid's inner lines that must show.
const LEAST_SHOWN: f32 = 0.8;

/// A block of a web's cells.
#[derive(Clone)]
struct Block {
    columns: Range<i32>,
    rows: Range<i32>,
}

impl Block {
    fn cells(&self) -> impl Iterator<Item = Knot> + use<> {
        let columns = self.columns.clone();
        self.rows.clone().flat_map(move |row| columns.clone().map(move |column| (column, row)))
    }

    /// Many apps draw no line around the grid, so only the lines between cells count.
    fn inner_lines(&self, web: &Web) -> usize {
        let level = self.cells().filter(|&knot| knot.1 > self.rows.start && web.has_level_line(knot));
        let upright = self.cells().filter(|&knot| knot.0 > self.columns.start && web.has_upright_line(knot));
        level.count() + upright.count()
    }

    /// With each of its four sides in turn moved outwards by so many cells.
    fn widened(&self, by: i32) -> [Self; 4] {
        let Self { columns, rows } = self.clone();
        [
            Self { columns: columns.start - by..columns.end, rows: rows.clone() },
            Self { columns: columns.start..columns.end + by, rows: rows.clone() },
            Self { columns: columns.clone(), rows: rows.start - by..rows.end },
            Self { columns, rows: rows.start..rows.end + by },
        ]
    }

    fn possible_lines(&self) -> usize {
        2 * self.columns.len() * self.rows.len() - self.columns.len() - self.rows.len()
    }

    /// Above zero if most of its lines are there. A row beyond a grid's border has only half of its lines.
    fn soundness(&self, web: &Web) -> f32 {
        self.inner_lines(web) as f32 - 0.7 * self.possible_lines() as f32
    }

    /// The block that fits the web best: all around it at first, then trimmed side by side.
    fn fitted_to(web: &Web) -> Option<Self> {
        let span = |of: fn(&Knot) -> i32| {
            Some(web.crossings.keys().map(of).min()? - 1..web.crossings.keys().map(of).max()? + 1)
        };
        let mut block = Self { columns: span(|knot| knot.0)?, rows: span(|knot| knot.1)? };
        loop {
            let trimmed = block.widened(-1).into_iter().filter(|it| !it.columns.is_empty() && !it.rows.is_empty());
            match trimmed.map(|it| (it.soundness(web), it)).max_by(|a, b| a.0.total_cmp(&b.0)) {
                Some((soundness, trimmed)) if soundness > block.soundness(web) => block = trimmed,
                _ => return Some(block),
            }
        }
    }
}

/// A web that is large enough to have been meant.
pub struct Sighting {
    /// In pixels of the picture.
    pub area: f32,
    /// The likeliest first. A keypad or a table beside the grid can leave it open where the grid ends.
    pub meshes: Result<Vec<Mesh>, ScanError>,
}

pub fn judge(web: &Web, plane: &Plane) -> Option<Sighting> {
    let frame = web.predict((0, 0))?;
    let cell_area = frame.across.cross(frame.down);
    let is_outside = |point: Point| !plane.contains(point);

    let whole = Block::fitted_to(web)?;
    let (columns, rows) = (whole.columns.len(), whole.rows.len());
    let refuse = |error| Some(Sighting { area: cell_area * (columns * rows) as f32, meshes: Err(error) });
    // A row or column more on each side may be the labels or the frame of a classic grid.
    if columns.min(rows) > 11 {
        return refuse(ScanError::OtherSize(columns.min(rows)));
    }

    let starts = |span: &Range<i32>| (span.start - 1).min(span.end - 9)..=(span.end - 8).max(span.start);
    let corners = starts(&whole.columns).flat_map(|left| starts(&whole.rows).map(move |top| (left, top)));
    let mut windows: Vec<(usize, Block)> = corners
        .map(|(left, top)| Block { columns: left..left + 9, rows: top..top + 9 })
        .map(|block| (block.inner_lines(web), block))
        .filter(|(shown, block)| *shown as f32 >= LEAST_SHOWN * block.possible_lines() as f32)
        .collect();
    windows.sort_by_key(|(shown, _)| std::cmp::Reverse(*shown));
    if let Some(&(most, _)) = windows.first()
        && !(columns == rows && rows == 8 && most <= whole.possible_lines() + 18)
    {
        let near_best = windows.iter().take_while(|(shown, _)| shown + 6 >= most);
        let mut meshes: Vec<(usize, Mesh)> = near_best
            .filter_map(|(shown, block)| Some((most - shown, Mesh::of(web, (block.columns.start, block.rows.start))?)))
            .collect();
        meshes.sort_by_cached_key(|(missing, mesh)| (*missing > 3, -boldness_of_boxes(mesh, plane) as i32));
        let is_cut = |mesh: &Mesh| [0.3, 8.7].iter().any(|&x| [0.3, 8.7].iter().any(|&y| is_outside(mesh.at(x, y))));
        let meshes: Vec<Mesh> = meshes.into_iter().map(|(_, mesh)| mesh).filter(|mesh| !is_cut(mesh)).take(3).collect();
        let meshes = if meshes.is_empty() { Err(ScanError::CutOff) } else { Ok(meshes) };
        return Some(Sighting { area: 81.0 * cell_area, meshes });
    }

    let leaves_picture = |block: &Block| {
        block
            .cells()
            .any(|knot| web.predict(knot).is_some_and(|it| is_outside(it.origin + (it.across + it.down) * 0.5)))
    };
    let [left, right, above, below] = whole.widened(1).map(|wider| leaves_picture(&wider));
    let is_at_edge = (columns < 9 && (left || right)) || (rows < 9 && (above || below));
    match (columns.min(rows), columns.max(rows)) {
        (4 | 6, _) if columns == rows => refuse(ScanError::OtherSize(rows)),
        (4.., 5..=9) | (3, 9) if is_at_edge => refuse(ScanError::CutOff),
        (5..=8, _) if columns == rows => refuse(ScanError::OtherSize(rows)),
        (3.., 9) => refuse(ScanError::Covered),
        _ => None,
    }
}

/// How much more the lines around boxes stand out than the others.
fn boldness_of_boxes(mesh: &Mesh, plane: &Plane) -> f32 {
    let boldness = |line: usize| {
        let ridge = |tone: &dyn Fn(f32) -> f32| {
            (2.0 * tone(line as f32) - tone(line as f32 - 0.12) - tone(line as f32 + 0.12)).abs()
        };
        let middles = (0..9).map(|cell| cell as f32 + 0.5);
        middles.map(|at| ridge(&|x| plane.at(mesh.at(x, at))) + ridge(&|y| plane.at(mesh.at(at, y)))).sum::<f32>()
    };
    [1.0, -1.0, -1.0, 2.0, -1.0, -1.0, 2.0, -1.0, -1.0, 1.0]
        .iter()
        .enumerate()
        .map(|(line, weight)| boldness(line) * weight)
        .sum()
}
