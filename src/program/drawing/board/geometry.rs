//! Where a board's parts lie. *Board units* count cells from the grid's top left corner.

use tiny_skia::Point;

use crate::engine::grid::{Candidate, CandidateSet, Cell, Digit};
use crate::program::drawing::figure::{along, point};

/// From one note to the next, in board units.
pub const NOTE_PITCH: f32 = 0.29;
/// The radius of the shape behind a marked candidate, in board units.
pub const CHIP: f32 = 0.142;
/// How far a loop round a group keeps from the middles of its members.
pub const LOOP: f32 = CHIP + 0.04;
/// The room for labels to the left of the grid and above it, in board units.
const LABELS: Point = point(0.44, 0.33);
/// The room for the outer half of the frame, in board units.
const FRAME: f32 = 0.04;

/// A cell's top left corner, in board units.
pub fn corner(cell: Cell) -> Point {
    point((cell.index() % 9) as f32, (cell.index() / 9) as f32)
}

pub fn middle(cell: Cell) -> Point {
    corner(cell) + point(0.5, 0.5)
}

/// The middle of a candidate's fixed place, in board units.
pub fn slot(Candidate { cell, digit }: Candidate) -> Point {
    along(middle(cell), point((digit.index() % 3) as f32 - 1.0, (digit.index() / 3) as f32 - 1.0), NOTE_PITCH)
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Geometry {
    origin: Point,
    /// The side of a cell.
    pub cell: f32,
    /// Edges fall on multiples of this, so that they are sharp: a pixel, or a printer's dot.
    grain: f32,
    pub has_labels: bool,
}

impl Geometry {
    /// The largest board in the middle of a room that starts at `corner`.
    pub fn within(corner: Point, width: f32, height: f32, grain: f32, has_labels: bool) -> Self {
        let before = if has_labels { LABELS } else { point(FRAME, FRAME) };
        let whole = before + point(9.0 + FRAME, 9.0 + FRAME);
        let cell = ((width / whole.x).min(height / whole.y) / grain).floor().max(1.0) * grain;
        let start = along(corner + point(width / 2.0, height / 2.0), whole, -cell / 2.0);
        let unplaced = Self { origin: along(start, before, cell), cell, grain, has_labels };
        Self { origin: unplaced.at(point(0.0, 0.0)), ..unplaced }
    }

    pub fn snap(&self, length: f32) -> f32 {
        (length / self.grain).round() * self.grain
    }

    /// A line's width in board units as whole grains, and never none.
    pub fn line(&self, width: f32) -> f32 {
        self.snap(width * self.cell).max(self.grain)
    }

    /// Where a point in board units lies in the figure.
    pub fn exactly_at(&self, place: Point) -> Point {
        along(self.origin, place, self.cell)
    }

    /// The same, on the nearest grain.
    pub fn at(&self, place: Point) -> Point {
        let Point { x, y } = self.exactly_at(place);
        point(self.snap(x), self.snap(y))
    }

    /// The cell at a point of the figure, and the candidate meant. The point may be off by `doubt` in each direction:
    /// then a note that is `shown` within that reach wins over an empty place.
    pub fn candidate_at(&self, spot: Point, doubt: Point, shown: &CandidateSet) -> Option<Candidate> {
        let place = along(point(0.0, 0.0), spot - self.origin, 1.0 / self.cell);
        let [column, row] = [place.x, place.y].map(|length| (0.0..9.0).contains(&length).then_some(length as usize));
        let cell = Cell::at(row? * 9 + column?);
        let is_in_reach = |note: &Candidate| {
            let off = slot(*note) - place;
            let reach = along(point(NOTE_PITCH / 2.0, NOTE_PITCH / 2.0), doubt, 1.0 / self.cell);
            shown.contains(*note) && off.x.abs() <= reach.x && off.y.abs() <= reach.y
        };
        let nearer = |a: &Candidate, b: &Candidate| slot(*a).distance(place).total_cmp(&slot(*b).distance(place));
        let notes = Digit::all().map(|digit| Candidate::new(cell, digit));
        notes.clone().filter(is_in_reach).min_by(nearer).or(notes.min_by(nearer))
    }
}
