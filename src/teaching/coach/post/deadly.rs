//! The deadly patterns that a step may mean. Writers name one by its cells, by its digits, or just by its ways out.

use super::named;
use crate::engine::grid::{Board, Candidate, CandidateSet, Cell, CellSet, Constraint, DigitSet, HouseSet};
use crate::engine::notation::post::PostedStep;
use crate::engine::proof::Grounds;
use crate::engine::technique::lemma::Lemma;
use crate::engine::technique::uniqueness::{Trap, TrapShape};
use crate::engine::technique::{Technique, Work};

const RECTANGLE: usize = 4;
const LARGEST_LOOP: usize = 12;
/// The cells tried in one search.
const WORK: usize = 10_000;
/// With more, the step does not say which it means.
const MOST_READINGS: usize = 4;
/// The cells with extras that may go unnamed, where the pattern's digits are named.
const UNNAMED_ROOF: usize = 2;

/// Lets the grounds cite the trap, and use its digits' places in some houses.
pub fn add(grounds: &mut Grounds, trap: Trap, houses: HouseSet) {
    if !grounds.lemmas.contains(&Lemma::Deadly(trap)) {
        grounds.lemmas.push(Lemma::Deadly(trap));
    }
    let is_wanted = |it: &Constraint| matches!(it, Constraint::House(house, _) if houses.contains(*house));
    grounds.add(trap.body.iter().flat_map(Candidate::constraints).filter(is_wanted));
}

pub fn add_named(grounds: &mut Grounds, board: &Board, step: &PostedStep) {
    let named = step.parts.cells() | named::spoken_of(step).cells() | step.results.candidates().cells();
    let pairs: Vec<_> = step.parts.digit_lists.iter().copied().filter(|digits| digits.len() == 2).collect();
    let is_grave = step.techniques().contains(Technique::BugPlusN);
    let sizes: &[usize] = if is_grave { &[board.open().len()] } else { &[RECTANGLE, LARGEST_LOOP] };
    let mut search = DeadlySearch { board, named, pairs: &pairs, work: Work::new(WORK), largest: 0, found: Vec::new() };
    for &largest in sizes {
        (search.largest, search.work) = (largest, Work::new(WORK));
        let has_named_pair = |cell: &Cell| pairs.contains(&board.marks(*cell));
        for cell in (named & board.open()).iter().chain(board.open().iter().filter(has_named_pair)) {
            search.try_cell(
                CandidateSet::EMPTY,
                cell,
                DigitSet::EMPTY,
                if is_grave { usize::MAX } else { UNNAMED_ROOF },
            );
        }
    }
    // A step that lists the corners means those and no others.
    if !is_grave && step.parts.sets.iter().any(|cells| cells.len() >= RECTANGLE) {
        search.found.retain(|trap| trap.cells.is_subset(named));
    }
    // Those that the step names in full come first, and then those whose ways out it names.
    let misfit = |trap: &Trap| {
        let has_other_digits = !pairs.is_empty() && !pairs.contains(&trap.body.digits());
        (!trap.cells.is_subset(named), has_other_digits, (trap.roof - named).len())
    };
    search.found.sort_by_key(|trap| (misfit(trap), trap.cells.len()));
    let best = search.found.first().map(misfit);
    for &trap in search.found.iter().take_while(|trap| Some(misfit(trap)) == best).take(MOST_READINGS) {
        // Its strong links and its ways out from outside are about its digits in its houses.
        add(grounds, trap, if trap.shape == TrapShape::Grave { HouseSet::EMPTY } else { trap.cells.houses() });
    }
}

struct DeadlySearch<'a> {
    board: &'a Board,
    named: CellSet,
    pairs: &'a [DigitSet],
    largest: usize,
    work: Work,
    found: Vec<Trap>,
}

impl DeadlySearch<'_> {
    /// Adds the cell with each pair that has the `needed` digit. `spare` more unnamed cells may have extras.
    fn try_cell(&mut self, body: CandidateSet, cell: Cell, needed: DigitSet, spare: usize) {
        let (marks, is_named) = (self.board.marks(cell), self.named.contains(cell));
        // A corner may have lost one of the two digits.
        let partial = self.pairs.iter().copied().filter(|pair| is_named && (*pair & marks).len() == 1);
        let pairs: Vec<_> = marks.subsets().filter(|pair| pair.len() == 2).chain(partial).collect();
        for pair in pairs.into_iter().filter(|pair| needed.is_subset(*pair)) {
            let is_free = is_named || marks == pair;
            let is_allowed = is_free || spare > UNNAMED_ROOF || spare > 0 && self.pairs.contains(&pair);
            if is_allowed && self.work.allows_one() {
                self.grow(body | CandidateSet::product(pair, cell), spare - usize::from(!is_free));
            }
        }
    }

    /// Goes on until each digit is in each house twice or never.
    fn grow(&mut self, body: CandidateSet, spare: usize) {
        let (cells, mut lone) = (body.cells(), None::<(DigitSet, CellSet)>);
        for Candidate { cell, digit } in body.iter() {
            for house in cell.houses() {
                let places = if self.pairs.is_empty() {
                    self.board.places(digit)
                } else {
                    self.board.places(digit) | self.named
                };
                let partners = (house.cells() & places & self.board.open()) - cells;
                match (body[digit] & house.cells()).len() {
                    1 if lone.is_none_or(|(_, fewest)| partners.len() < fewest.len()) => {
                        lone = Some((digit.into(), partners))
                    }
                    1 | 2 => {}
                    _ => return,
                }
            }
        }
        match lone {
            None => self.keep(body),
            Some((digit, partners)) if cells.len() < self.largest => {
                partners.iter().for_each(|cell| self.try_cell(body, cell, digit, spare));
            }
            Some(_) => {}
        }
    }

    fn keep(&mut self, body: CandidateSet) {
        let cells = body.cells();
        let extras = (CandidateSet::product(DigitSet::ALL, cells) & *self.board.live()) - body;
        let shape = match cells.len() {
            RECTANGLE => TrapShape::Rectangle,
            _ if cells == self.board.open() => TrapShape::Grave,
            _ => TrapShape::Loop,
        };
        let trap = Trap { shape, body, cells, roof: extras.cells(), extra_digits: extras.digits() };
        if !extras.is_empty() && !self.found.contains(&trap) {
            self.found.push(trap);
        }
    }
}
