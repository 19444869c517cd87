//! How the scale looks at the catalog's steps. Ratings are in tenths.

use crate::engine::grid::{
    Board, Candidate, CandidateSet, Cell, CellSet, Constraint, Digit, DigitSet, House, HouseKind,
};
use crate::engine::technique::uniqueness::{Escape, Trap, TrapShape};
use crate::engine::technique::{Pattern, Step};

pub fn hidden_single(step: &Step) -> Option<u8> {
    let Pattern::Single(single) = &step.pattern else { return None };
    Some(if matches!(single.truth, Constraint::House(house, _) if house.kind() == HouseKind::Box) { 12 } else { 15 })
}

/// The hidden single that makes a step "direct": in a hidden subset's own house, or for locked
/// candidates in a house of the same kind as the one that they are locked in.
pub fn single_left_by(board: &Board, step: &Step) -> Option<Candidate> {
    let only_place = |digit: Digit, house: House| {
        let cell = ((board.places(digit) - step.eliminations[digit]) & house.cells()).single()?;
        Some(Candidate::new(cell, digit))
    };
    match &step.pattern {
        Pattern::Subset(subset) => step.eliminations.digits().iter().find_map(|digit| only_place(digit, subset.house)),
        Pattern::Intersection(locked) => {
            let mut neighbors = locked.cover.crossings().iter().filter(|house| house.kind() == locked.base.kind());
            neighbors.find_map(|house| only_place(locked.digit, house))
        }
        _ => None,
    }
}

/// A step of a deadly pattern, in the order in which the scale takes them.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct DeadlyRank {
    pub tenths: u8,
    /// The rectangles' numbering, 1 to 4.
    kind: u8,
    /// The first cell with no extra candidate.
    start: Option<Cell>,
}

/// Rectangles, loops and graves of types 1 to 4, with all their candidates still there, and what the scale removes.
pub fn deadly(board: &Board, step: &Step) -> Option<(DeadlyRank, CandidateSet)> {
    let Pattern::Uniqueness(pattern) = &step.pattern else { return None };
    let (trap, mut removed) = (&pattern.trap, step.removed(board));
    if !trap.body.is_subset(board.live()) {
        return None;
    }
    let (kind, extra) = match pattern.escape {
        Escape::Forced(_) | Escape::OneCell(_) => (1, 0),
        Escape::OneDigit(_) => (2, 0),
        Escape::Subset { cells, house, digits } => {
            removed &= CandidateSet::product(digits, house.cells());
            (3, subset_tenths(board, trap, house, cells, digits)?)
        }
        Escape::Locked { .. } => (4, 0),
        Escape::Rivals | Escape::XWing { .. } | Escape::Hidden => return None,
    };
    let base = match (trap.shape, trap.cells.len()) {
        (TrapShape::Grave, _) => 56 + u8::from(trap.roof.has_several()),
        (_, ..6) => 45,
        (_, 6..8) => 46,
        (_, 8..10) => 47,
        _ => 50,
    };
    let rank = DeadlyRank { tenths: base + extra as u8, kind, start: (trap.cells - trap.roof).first() };
    (!removed.is_empty()).then_some((rank, removed))
}

/// What a type 3 adds. A naked subset counts up to half the house's open cells; past that, only the hidden rest does.
fn subset_tenths(board: &Board, trap: &Trap, house: House, cells: CellSet, digits: DigitSet) -> Option<usize> {
    if trap.shape == TrapShape::Grave {
        return (board.marks_in(cells) == digits).then_some(cells.len());
    }
    let open = (board.open() & house.cells()).len();
    if 2 * digits.len() > open {
        // The pattern's own two digits are free.
        return (open - digits.len()).checked_sub(2).filter(|_| !digits.intersects(trap.body.digits()));
    }
    // A digit that just one of the pattern's cells has is not seen as a part of the subset.
    let shared = trap.roof.iter().fold(trap.extra_digits, |shared, cell| shared & board.marks(cell));
    (board.marks_in(cells) | shared == digits).then_some(cells.len())
}
