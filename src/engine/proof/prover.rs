//! Writes out a derivation from the facts that a pattern names.
//!
//! The prover may use those facts and no others, so it succeeds only if the pattern itself forces
//! the conclusion. Nothing here is trusted: the checker follows the result afresh.

use super::check::{MAX_DEPTH, State};
use super::{Certificate, Cover, Deadly};
use crate::engine::grid::{Board, Candidate, CandidateSet, CellSet, Constraint, Digit, DigitSet, HouseSet, Left};

/// The facts that a pattern rests on.
#[derive(Clone, Debug, Default)]
pub struct Premises {
    /// Constraints of which one candidate must be true. That none has two true ones goes without saying.
    pub truths: Vec<Constraint>,
    /// Groups of cells within a house, to be used whenever they become locked.
    pub sets: Vec<CellSet>,
    /// Counting arguments, to be used whenever they become valid, as a fish does once its fins are false.
    pub covers: Vec<Cover>,
    /// A pattern that may not be completed.
    pub deadly: Option<Deadly>,
}

impl Premises {
    pub fn truths(truths: impl IntoIterator<Item = Constraint>) -> Self {
        Self { truths: truths.into_iter().collect(), ..Self::default() }
    }

    pub fn sets(sets: impl IntoIterator<Item = CellSet>) -> Self {
        Self { sets: sets.into_iter().collect(), ..Self::default() }
    }
}

/// A derivation in the making. What one call proves, later calls may use.
pub struct Prover {
    state: State,
    steps: Vec<Certificate>,
}

impl Prover {
    pub fn new(board: &Board) -> Self {
        Self { state: State::new(&board.assuming_unique()), steps: Vec::new() }
    }

    /// Proves that each candidate `is` true, or false. `None` if the premises do not force that.
    pub fn prove(&mut self, premises: &Premises, candidates: &CandidateSet, is: bool) -> Option<()> {
        for candidate in candidates.iter() {
            let known = if is { self.state.proven.contains(candidate) } else { !self.state.live.contains(candidate) };
            if !known {
                self.refute(premises, candidate, !is, 1)?;
            }
        }
        Some(())
    }

    /// Takes a step that the caller has written out. `None` if it does not hold here.
    pub fn take(&mut self, step: Certificate) -> Option<()> {
        self.state.follow(&step, 0).ok()?;
        self.steps.push(step);
        Some(())
    }

    /// The candidates not yet shown to be false.
    pub fn live(&self) -> &CandidateSet {
        &self.state.live
    }

    pub fn finish(mut self) -> Certificate {
        if self.steps.len() == 1 { self.steps.remove(0) } else { Certificate::Derivation { steps: self.steps } }
    }

    /// Steps that end in a contradiction once some candidates are taken as true and others as false.
    pub fn contradiction(
        board: &Board,
        premises: &Premises,
        true_ones: &CandidateSet,
        false_ones: &CandidateSet,
    ) -> Option<Vec<Certificate>> {
        let mut supposed = Self::new(board);
        true_ones.iter().for_each(|candidate| supposed.state.settle(candidate, true));
        false_ones.iter().for_each(|candidate| supposed.state.settle(candidate, false));
        supposed.exhaust(premises, 1)
    }

    fn refute(&mut self, premises: &Premises, assume: Candidate, is: bool, depth: usize) -> Option<()> {
        if depth >= MAX_DEPTH {
            return None;
        }
        let mut supposed = Self { state: self.state, steps: Vec::new() };
        supposed.state.settle(assume, is);
        self.steps.push(Certificate::Refutation { assume, is, steps: supposed.exhaust(premises, depth)? });
        self.state.settle(assume, !is);
        Some(())
    }

    /// Infers, and where that stalls refutes one case after another, until there is a contradiction.
    fn exhaust(mut self, premises: &Premises, depth: usize) -> Option<Vec<Certificate>> {
        while !self.state.contradicted {
            if !self.infer(premises) {
                self.refute(premises, self.open_question(premises)?, true, depth + 1)?;
            }
        }
        Some(self.steps)
    }

    /// Draws what follows directly from the premises, and says whether there was anything.
    fn infer(&mut self, premises: &Premises) -> bool {
        let before = self.steps.len();
        if let Some(deadly) = premises.deadly.as_ref().filter(|deadly| !deadly.ways_out().intersects(&self.state.live))
        {
            self.try_step(Certificate::Deadly(deadly.clone()));
        }
        for &truth in &premises.truths {
            match truth.among(&self.state.live) {
                Left::Several => {}
                Left::One(last) if self.state.proven.contains(last) => {}
                Left::One(_) | Left::None => self.try_step(Certificate::Single { truth }),
            }
        }
        premises.sets.iter().for_each(|&cells| self.lock(cells));
        for cover in &premises.covers {
            if self.is_within_links(cover) {
                self.try_step(Certificate::Cover(cover.clone()));
            }
        }
        if self.steps.len() == before {
            premises.truths.iter().for_each(|&truth| self.point(truth));
        }
        self.steps.len() > before
    }

    /// Whether the links hold all that is left of the truths. Most covers fail this, which is quicker than their count.
    fn is_within_links(&self, Cover { truths, links }: &Cover) -> bool {
        let all = |constraints: &[Constraint]| {
            let (mut in_houses, mut cells) = (CandidateSet::EMPTY, CellSet::EMPTY);
            for &constraint in constraints {
                match constraint {
                    Constraint::Cell(cell) => cells.insert(cell),
                    Constraint::House(house, digit) => in_houses[digit] |= house.cells(),
                }
            }
            in_houses | CandidateSet::product(DigitSet::ALL, cells)
        };
        (all(truths) & self.state.live).is_subset(&all(links))
    }

    /// Takes the step if it holds and tells something new.
    fn try_step(&mut self, step: Certificate) {
        let mut after = self.state;
        if self.state.contradicted || after.follow(&step, 0).is_err() {
            return;
        }
        if after.contradicted || after.live != self.state.live || after.proven != self.state.proven {
            self.state = after;
            self.steps.push(step);
        }
    }

    /// If the cells have no digit to spare, removes each digit from the houses that hold all of its places.
    fn lock(&mut self, cells: CellSet) {
        let digits = self.state.live.digits_in(cells);
        let Some(home) = cells.common_houses().first().filter(|_| digits.len() <= cells.len()) else { return };
        if digits.len() < cells.len() {
            return self.try_step(Certificate::Cover(Cover::cells(cells, [(digits, home.into())])));
        }
        // A digit's places lie in three houses at most, and each cover uses one of them.
        for choice in 0..3 {
            let houses_of = |digit: Digit| (self.state.live[digit] & cells).common_houses();
            let clears = |digit: Digit, houses: HouseSet| self.state.live[digit].intersects(houses.cells() - cells);
            let chosen = |digit| houses_of(digit).iter().nth(choice).map(HouseSet::of);
            if digits.iter().any(|digit| chosen(digit).is_some_and(|house| clears(digit, house))) {
                let links = digits.iter().map(|digit| (digit.into(), chosen(digit).unwrap_or(home.into())));
                self.try_step(Certificate::Cover(Cover::cells(cells, links)));
            }
        }
    }

    /// If a digit's places in one house all lie in another, removes it from the rest of that one.
    fn point(&mut self, truth: Constraint) {
        let Constraint::House(base, digit) = truth else { return };
        if let Some(cover) = (self.state.live[digit] & base.cells()).common_houses().without(base).first() {
            self.try_step(Certificate::Cover(Cover::fish(digit, base.into(), cover.into())));
        }
    }

    /// A candidate of the undecided premise with the fewest.
    fn open_question(&self, premises: &Premises) -> Option<Candidate> {
        let cells = premises.sets.iter().flat_map(|cells| cells.iter()).map(Constraint::Cell);
        let options = premises.truths.iter().copied().chain(cells).map(|truth| self.state.options(truth));
        let ways_out = premises.deadly.iter().map(|deadly| deadly.ways_out() & self.state.live);
        let undecided = options.chain(ways_out).filter(|options| !options.intersects(&self.state.proven));
        undecided.min_by_key(CandidateSet::len)?.first()
    }
}
