use std::fmt;
use std::ops::{Index, IndexMut};

use super::bit_set::{indexes_arrays, set_operators};
use super::{Cell, CellSet, Constraint, Digit, DigitSet};

/// A digit in a cell. Displays as `7r4c5`, and parses from that or from `r4c5=7`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Candidate {
    /// Where it stands.
    pub cell: Cell,
    /// What would go there.
    pub digit: Digit,
}

impl Candidate {
    /// Nine digits in each of 81 cells.
    pub(crate) const COUNT: usize = 9 * 81;

    /// This digit in this cell.
    #[inline]
    pub const fn new(cell: Cell, digit: Digit) -> Self {
        Self { cell, digit }
    }

    #[inline]
    pub(crate) const fn index(self) -> usize {
        self.digit.index() * 81 + self.cell.index()
    }

    /// The four constraints that it would satisfy: its cell, row, column and box.
    #[inline]
    pub(crate) const fn constraints(self) -> [Constraint; 4] {
        let [row, column, block] = self.cell.houses();
        [
            Constraint::Cell(self.cell),
            Constraint::House(row, self.digit),
            Constraint::House(column, self.digit),
            Constraint::House(block, self.digit),
        ]
    }

    /// The 28 candidates that cannot be true together with this one.
    #[inline]
    pub(crate) fn rivals(self) -> CandidateSet {
        let mut rivals = CandidateSet([CellSet::of(self.cell); 9]);
        rivals[self.digit] = self.cell.peers();
        rivals
    }
}

indexes_arrays!(Candidate, Candidate::COUNT);

impl fmt::Display for Candidate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.digit.fmt(f)?;
        self.cell.fmt(f)
    }
}

impl fmt::Debug for Candidate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// A set of candidates. Indexing by a digit gives that digit's cells.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct CandidateSet([CellSet; 9]);

impl CandidateSet {
    pub const EMPTY: Self = Self([CellSet::EMPTY; 9]);
    pub const ALL: Self = Self([CellSet::ALL; 9]);

    /// Each of the digits in each of the cells.
    #[inline]
    pub fn product(digits: impl Into<DigitSet>, cells: impl Into<CellSet>) -> Self {
        let (mut set, cells) = (Self::EMPTY, cells.into());
        digits.into().iter().for_each(|digit| set[digit] = cells);
        set
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.0.iter().map(|cells| cells.len()).sum()
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.cells().is_empty()
    }

    #[inline]
    pub fn contains(&self, candidate: Candidate) -> bool {
        self[candidate.digit].contains(candidate.cell)
    }

    #[inline]
    pub fn intersects(&self, other: &Self) -> bool {
        !(*self & *other).is_empty()
    }

    #[inline]
    pub fn is_subset(&self, other: &Self) -> bool {
        (*self - *other).is_empty()
    }

    #[inline]
    pub fn insert(&mut self, candidate: Candidate) {
        self[candidate.digit].insert(candidate.cell);
    }

    #[inline]
    pub fn remove(&mut self, candidate: Candidate) {
        self[candidate.digit].remove(candidate.cell);
    }

    /// The cells that hold any of the candidates.
    #[inline]
    pub fn cells(&self) -> CellSet {
        self.0.into_iter().collect()
    }

    /// The digits that occur anywhere in the set.
    #[inline]
    pub fn digits(&self) -> DigitSet {
        self.digits_in(CellSet::ALL)
    }

    #[inline]
    pub fn digits_in(&self, cells: impl Into<CellSet>) -> DigitSet {
        let cells = cells.into();
        let bit = |digit: Digit| u16::from(self[digit].intersects(cells)) << digit.index();
        DigitSet::from_bits(Digit::all().map(bit).sum())
    }

    #[inline]
    pub fn first(&self) -> Option<Candidate> {
        Digit::all().find_map(|digit| Some(Candidate::new(self[digit].first()?, digit)))
    }

    /// The candidates, digit by digit.
    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = Candidate> + Clone + use<> {
        Candidates { left: *self, digit: 0 }
    }

    #[inline]
    fn zip(self, other: Self, combine: impl Fn(CellSet, CellSet) -> CellSet) -> Self {
        Self(std::array::from_fn(|index| combine(self.0[index], other.0[index])))
    }
}

/// One loop over all digits, where a `flat_map` would keep two inner iterators.
#[derive(Clone)]
struct Candidates {
    left: CandidateSet,
    /// The index of the lowest digit that may have any left.
    digit: usize,
}

impl Iterator for Candidates {
    type Item = Candidate;

    #[inline]
    fn next(&mut self) -> Option<Candidate> {
        loop {
            let cells = self.left.0.get_mut(self.digit)?;
            if let Some(cell) = cells.pop_first() {
                return Some(Candidate::new(cell, Digit::at(self.digit)));
            }
            self.digit += 1;
        }
    }
}

set_operators!(CandidateSet, |a, b| a.zip(b, |a, b| a | b), a.zip(b, |a, b| a & b), a.zip(b, |a, b| a - b));

impl Index<Digit> for CandidateSet {
    type Output = CellSet;

    #[inline]
    fn index(&self, digit: Digit) -> &CellSet {
        &self.0[digit]
    }
}

impl IndexMut<Digit> for CandidateSet {
    #[inline]
    fn index_mut(&mut self, digit: Digit) -> &mut CellSet {
        &mut self.0[digit]
    }
}

impl From<Candidate> for CandidateSet {
    #[inline]
    fn from(candidate: Candidate) -> Self {
        Self::product(candidate.digit, candidate.cell)
    }
}

impl FromIterator<Candidate> for CandidateSet {
    fn from_iter<I: IntoIterator<Item = Candidate>>(candidates: I) -> Self {
        let mut set = Self::EMPTY;
        candidates.into_iter().for_each(|candidate| set.insert(candidate));
        set
    }
}

impl FromIterator<CandidateSet> for CandidateSet {
    fn from_iter<I: IntoIterator<Item = CandidateSet>>(sets: I) -> Self {
        sets.into_iter().fold(Self::EMPTY, |union, set| union | set)
    }
}

impl fmt::Debug for CandidateSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
