//! What a web is: a whole grid of nine by nine, a part of one, or a grid of another size.

use std::ops::Range;

use super::mesh::Mesh;
use super::web::{Knot, Web};
use crate::scan::ScanError;
use crate::scan::plane::{Plane, median};

/// How many sides two cells of a grid share, and how many of those may fail to show.
const INNER_LINES: usize = 144;
const MOST_MISSING: usize = 28;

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

    /// Whether an outer row or column lacks the lines between its cells, and so lies beside the grid.
    fn has_bare_side(&self, web: &Web) -> bool {
        let Self { columns, rows } = self;
        let in_row = |row: i32| columns.clone().skip(1).filter(|&column| web.has_upright_line((column, row))).count();
        let in_column = |column: i32| rows.clone().skip(1).filter(|&row| web.has_level_line((column, row))).count();
        [in_row(rows.start), in_row(rows.end - 1), in_column(columns.start), in_column(columns.end - 1)]
            .iter()
            .any(|&lines| lines <= 2)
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
    /// The share of its lines that show and are evenly spaced.
    pub wholeness: f32,
    /// The likeliest first. A keypad or a table beside the grid can leave it open where the grid ends.
    pub meshes: Result<Vec<Mesh>, ScanError>,
}

pub fn judge(web: &Web, plane: &Plane) -> Option<Sighting> {
    let whole = Block::fitted_to(web)?;
    let (columns, rows) = (whole.columns.len(), whole.rows.len());
    // A row or column more on each side may be the labels or the frame of a classic grid.
    if columns.min(rows) <= 11
        && (columns, rows) != (8, 8)
        && let Some(sighting) = nine_by_nine(web, &whole, plane)
    {
        return Some(sighting);
    }
    let frame = web.predict((whole.columns.start + columns as i32 / 2, whole.rows.start + rows as i32 / 2))?;
    Some(Sighting {
        area: frame.across.cross(frame.down) * (columns * rows) as f32,
        wholeness: whole.inner_lines(web) as f32 / whole.possible_lines().max(1) as f32,
        meshes: Err(what_else(web, &whole, plane)?),
    })
}

fn nine_by_nine(web: &Web, whole: &Block, plane: &Plane) -> Option<Sighting> {
    let starts = |span: &Range<i32>| (span.start - 1).min(span.end - 9)..=(span.end - 8).max(span.start);
    let corners = starts(&whole.columns).flat_map(|left| starts(&whole.rows).map(move |top| (left, top)));
    let window = |(left, top): Knot| Block { columns: left..left + 9, rows: top..top + 9 };
    let corners = corners.filter(|&corner| !window(corner).has_bare_side(web));
    let missing = |corner: Knot| INNER_LINES - window(corner).inner_lines(web);
    let fewest = corners.clone().map(missing).min().filter(|&fewest| fewest <= MOST_MISSING)?;
    let near_best = corners.filter(|&corner| missing(corner) <= fewest + 9).filter_map(|corner| {
        let mesh = Mesh::of(web, corner)?;
        let astray = if boxes_lie_elsewhere(&mesh, plane) { 12 } else { 0 };
        Some((missing(corner) + mesh.kinks() + astray, mesh))
    });
    let is_in_view =
        |mesh: &Mesh| [0.3, 8.7].iter().all(|&x| [0.3, 8.7].iter().all(|&y| plane.contains(mesh.at(x, y))));
    let (mut meshes, cut): (Vec<_>, Vec<_>) = near_best.partition(|(_, mesh)| is_in_view(mesh));
    let least = meshes.iter().map(|(flaws, _)| *flaws).min().unwrap_or(0);
    meshes.sort_by_cached_key(|(flaws, mesh)| (*flaws > least + 3, -boldness_of_boxes(mesh, plane) as i32));
    let (flaws, best) = meshes.first().or(cut.first())?;
    Some(Sighting {
        area: (9.0 * best.pitch()).powi(2),
        wholeness: (1.0 - *flaws as f32 / INNER_LINES as f32).max(0.0),
        meshes: if meshes.is_empty() {
            Err(ScanError::CutOff)
        } else {
            Ok(meshes.into_iter().take(4).map(|(_, mesh)| mesh).collect())
        },
    })
}

/// What is wrong with a block that is not nine by nine, if it is like a sudoku at all.
fn what_else(web: &Web, whole: &Block, plane: &Plane) -> Option<ScanError> {
    let (columns, rows) = (whole.columns.len(), whole.rows.len());
    let is_outside =
        |knot: Knot| web.predict(knot).is_some_and(|it| !plane.contains(it.origin + (it.across + it.down) * 0.5));
    let [left, right, above, below] = whole.widened(1).map(|wider| wider.cells().any(is_outside));
    let is_at_edge = (columns < 9 && (left || right)) || (rows < 9 && (above || below));
    // A row of buttons below a small grid may pass for a part of it.
    let is_small_grid =
        matches!(columns, 4 | 6) && (rows == columns || ((columns..=columns + 2).contains(&rows) && !below));
    match (columns.min(rows), columns.max(rows)) {
        (side, _) if side > 11 || is_small_grid => Some(ScanError::OtherSize(side)),
        (4.., 5..=9) | (3, 9) if is_at_edge => Some(ScanError::CutOff),
        (side @ 5..=8, _) if columns == rows => Some(ScanError::OtherSize(side)),
        (3.., 9) => Some(ScanError::Covered),
        _ => None,
    }
}

/// How much each line stands out from the cells beside it: the upright ones, then the level ones.
fn boldness(mesh: &Mesh, plane: &Plane) -> [[f32; 10]; 2] {
    let of = |tone: &dyn Fn(f32, f32) -> f32| {
        std::array::from_fn(|line| {
            let ridge = |along: f32| {
                let [before, on, after] = [-0.12, 0.0, 0.12].map(|aside| tone(line as f32 + aside, along));
                (2.0 * on - before - after).abs()
            };
            (0..9).map(|cell| ridge(cell as f32 + 0.5)).sum()
        })
    };
    [of(&|x, y| plane.at(mesh.at(x, y))), of(&|y, x| plane.at(mesh.at(x, y)))]
}

/// How much more the lines around boxes stand out than the others.
fn boldness_of_boxes(mesh: &Mesh, plane: &Plane) -> f32 {
    let of = |lines: &[f32; 10]| {
        let thin = median([1, 2, 4, 5, 7, 8].map(|line| lines[line]));
        // Both of a pair must be bold, so that one edge of a heavy frame cannot pass for a box's.
        2.0 * lines[3].min(lines[6]) + lines[0].min(lines[9]) - 3.0 * thin
    };
    boldness(mesh, plane).iter().map(of).sum()
}

/// Whether two lines that are three cells apart are clearly bolder than those which should part the boxes.
fn boxes_lie_elsewhere(mesh: &Mesh, plane: &Plane) -> bool {
    boldness(mesh, plane).iter().any(|lines| {
        let weaker_of_pair = |first: usize| lines[first].min(lines[first + 3]);
        [1, 2, 4, 5].into_iter().any(|first| weaker_of_pair(first) > 1.4 * weaker_of_pair(3))
    })
}
