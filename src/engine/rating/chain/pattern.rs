//! The patterns that a dynamic chain may use on its way: intersections, pairs and X-Wings.
//!
//! The position before the assumption has none, so only constraints that lost a candidate are looked at.

use arrayvec::ArrayVec;

use super::proof::{RatedProof, Step, Steps};
use crate::engine::grid::{CandidateSet, CellSet, Constraint, Digit, House, HouseKind, HouseSet};

/// What the first kind of pattern that applies removes from `left`, which is a part of `before`.
pub fn find(before: &CandidateSet, left: &CandidateSet) -> Steps {
    let lost = *before - *left;
    let mut search = PatternSearch { left, steps: Vec::new(), narrowed: ArrayVec::new() };
    for digit in Digit::all() {
        for house in lost[digit].houses() {
            let places = left[digit] & house.cells();
            if places.has_several() && places.len() <= 3 {
                search.narrowed.push((house, digit, places));
            }
        }
    }
    search.intersections();
    if search.steps.is_empty() {
        search.hidden_pairs();
    }
    if search.steps.is_empty() {
        search.naked_pairs(lost.cells());
    }
    if search.steps.is_empty() {
        search.x_wings();
    }
    search.steps
}

struct PatternSearch<'a> {
    left: &'a CandidateSet,
    /// The digits that are down to two or three places in a house.
    narrowed: ArrayVec<(House, Digit, CellSet), 243>,
    steps: Steps,
}

fn keep(steps: &mut Steps, truths: &[Constraint], removed: CandidateSet, indifferent: CellSet) {
    if !removed.is_empty() {
        let mut proof = RatedProof::default();
        truths.iter().for_each(|truth| proof.rest_on(truth.index() as u16));
        steps.push(Step { proof, removed, indifferent });
    }
}

impl PatternSearch<'_> {
    fn intersections(&mut self) {
        let locked = |&(house, digit, places): &(House, Digit, CellSet)| {
            let cover = places.common_houses().without(house).first()?;
            Some((
                (house.kind() != HouseKind::Box, (house.kind() == HouseKind::Row || cover.kind() == HouseKind::Row)),
                house,
                digit,
                cover,
            ))
        };
        // Pointing comes before claiming, and columns before rows.
        let mut found: Vec<_> = self.narrowed.iter().filter_map(locked).collect();
        found.sort_by_key(|&(turn, ..)| turn);
        for (_, house, digit, cover) in found {
            let removed = CandidateSet::product(digit, (cover.cells() - house.cells()) & self.left[digit]);
            keep(&mut self.steps, &[Constraint::House(house, digit)], removed, cover.cells());
        }
    }

    fn hidden_pairs(&mut self) {
        for &(house, digit, places) in self.narrowed.iter().filter(|(.., places)| places.pair().is_some()) {
            for other in Digit::all().filter(|&other| self.left[other] & house.cells() == places && other != digit) {
                let mut removed = CandidateSet::product(self.left.digits_in(places), places) & *self.left;
                (removed[digit], removed[other]) = (CellSet::EMPTY, CellSet::EMPTY);
                keep(
                    &mut self.steps,
                    &[digit, other].map(|digit| Constraint::House(house, digit)),
                    removed,
                    CellSet::EMPTY,
                );
            }
        }
    }

    fn naked_pairs(&mut self, changed: CellSet) {
        let [mut once, mut twice, mut thrice] = [CellSet::EMPTY; 3];
        for places in Digit::all().map(|digit| self.left[digit]) {
            (once, twice, thrice) = (once | places, twice | (once & places), thrice | (twice & places));
        }
        let bivalue = twice - thrice;
        for cell in changed & bivalue {
            let digits = self.left.digits_in(cell);
            for twin in digits.iter().fold(bivalue & cell.peers(), |twins, digit| twins & self.left[digit]) {
                let removed = CandidateSet::product(digits, cell.peers() & twin.peers()) & *self.left;
                keep(&mut self.steps, &[cell, twin].map(Constraint::Cell), removed, CellSet::EMPTY);
            }
        }
    }

    fn x_wings(&mut self) {
        for &(line, digit, places) in self.narrowed.iter().filter(|(.., places)| places.pair().is_some()) {
            let parallels = match line.kind() {
                HouseKind::Row => HouseSet::ROWS,
                HouseKind::Column => HouseSet::COLUMNS,
                HouseKind::Box => continue,
            };
            let covered = (places.houses() & (HouseSet::LINES - parallels)).cells() & self.left[digit];
            for other in parallels.without(line) {
                let corners = self.left[digit] & other.cells();
                if corners.has_several() && corners.is_subset(covered) {
                    let removed = CandidateSet::product(digit, covered - places - corners);
                    keep(
                        &mut self.steps,
                        &[line, other].map(|line| Constraint::House(line, digit)),
                        removed,
                        CellSet::EMPTY,
                    );
                }
            }
        }
    }
}
