//! Locked candidates: a digit confined to where a box and a line cross.

use super::{CONTINUE, Flow, Report, Scene};
use crate::engine::grid::{CandidateSet, Digit, House, HouseSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Intersection {
    pub digit: Digit,
    /// The house whose places for the digit all lie in `cover`.
    pub base: House,
    pub cover: House,
}

pub fn find(scene: &Scene, report: &mut Report, bases: HouseSet) -> Flow {
    for digit in report.changed(scene.board).digits() {
        let places = scene.board.places(digit);
        for base in places.houses() & bases {
            let inside = places & base.cells();
            if !inside.has_several() {
                continue;
            }
            for cover in base.crossings().iter().filter(|cover| inside.is_subset(cover.cells())) {
                let outside = (places & cover.cells()) - inside;
                if !outside.is_empty() {
                    report.eliminate(Intersection { digit, base, cover }, 1, CandidateSet::product(digit, outside))?;
                }
            }
        }
    }
    CONTINUE
}
