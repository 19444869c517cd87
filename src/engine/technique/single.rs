//! Constraints with one candidate left.

use super::{CONTINUE, Flow, Report, Scene};
use crate::engine::grid::{Board, Candidate, CellSet, Constraint, Digit, House, HouseKind, HouseSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Single {
    pub candidate: Candidate,
    /// The cell, or the digit in a house, that has no other candidate.
    pub truth: Constraint,
}

pub fn naked(scene: &Scene, report: &mut Report) -> Flow {
    for cell in scene.board.open() - scene.board.with_more_marks_than(1) {
        let Some(digit) = scene.board.marks(cell).single() else { continue };
        let candidate = Candidate::new(cell, digit);
        report.place(Single { candidate, truth: Constraint::Cell(cell) }, 1, candidate)?;
    }
    CONTINUE
}

pub fn full_houses(scene: &Scene, report: &mut Report) -> Flow {
    in_houses(scene.board, report, |open| !open.has_several())
}

pub fn hidden(scene: &Scene, report: &mut Report) -> Flow {
    in_houses(scene.board, report, |_| true)
}

/// The hidden singles of the houses whose open cells are wanted.
fn in_houses(board: &Board, report: &mut Report, is_wanted: impl Fn(CellSet) -> bool) -> Flow {
    // A box is the easiest house to scan.
    let changed = report.changed(board).cells().houses();
    let houses = (changed & HouseSet::BOXES).iter().chain(changed & HouseSet::LINES);
    for house in houses.filter(|house| is_wanted(board.open() & house.cells())) {
        for candidate in hidden_in(board, house) {
            let size = if house.kind() == HouseKind::Box { 1 } else { 2 };
            report.place(Single { candidate, truth: Constraint::House(house, candidate.digit) }, size, candidate)?;
        }
    }
    CONTINUE
}

/// The candidates that are their digit's only place in the house.
#[inline]
fn hidden_in(board: &Board, house: House) -> impl Iterator<Item = Candidate> {
    let only_place = move |digit| Some(Candidate::new((board.places(digit) & house.cells()).single()?, digit));
    Digit::all().filter_map(only_place)
}

/// Places singles until there are none.
pub fn fill_all(board: &mut Board) {
    let mut unchanged = [CellSet::EMPTY; 9];
    loop {
        let open = board.open();
        for cell in open {
            if let Some(digit) = board.marks(cell).single() {
                board.place(Candidate::new(cell, digit));
            }
        }
        for digit in Digit::all() {
            let places = board.places(digit);
            if std::mem::replace(&mut unchanged[digit], places) != places {
                let only_places = House::all().filter_map(|house| (places & house.cells()).single());
                only_places.for_each(|cell| board.place(Candidate::new(cell, digit)));
            }
        }
        if board.open() == open {
            return;
        }
    }
}
