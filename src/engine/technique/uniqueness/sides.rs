//! Strong links along the sides of a rectangle, and the corners that they force.

use super::Trap;
use crate::engine::grid::{Board, Candidate, CandidateSet, CellSet, Constraint, Digit, House, Left};

impl Trap {
    /// The houses in which a digit of the pattern has no place outside it, and has one in a cell with extras.
    pub fn side_links(&self, board: &Board) -> impl Iterator<Item = (House, Digit)> {
        let digits = self.body.digits();
        self.roof.houses().iter().flat_map(move |house| {
            let is_linked = move |&digit: &Digit| {
                let places = board.places(digit) & house.cells();
                places.is_subset(self.cells) && places.intersects(self.roof)
            };
            digits.iter().filter(is_linked).map(move |digit| (house, digit))
        })
    }

    /// The candidates of those links.
    pub fn linked(&self, board: &Board) -> CandidateSet {
        self.side_links(board).map(|(house, digit)| board.options(Constraint::House(house, digit))).collect()
    }

    /// Whether every link runs between the only two cells with extras, as in type 4.
    pub fn is_linked_in_roof_only(&self, board: &Board) -> bool {
        !self.roof.common_houses().is_empty() && self.linked(board).cells() == self.roof
    }

    /// The corners that follow in turn if `start` is true, each with the cell or the link that forces it.
    ///
    /// A plain corner is forced by its own two candidates, and one with extras by a link. The list ends when no
    /// corner with extras is left, or when nothing more follows.
    pub fn forced_by(&self, board: &Board, start: Candidate) -> Vec<(Constraint, Candidate)> {
        self.follow(board, &self.truths(board), start).collect()
    }

    /// The pattern's candidates that would leave no cell an extra.
    pub fn closers(&self, board: &Board) -> CandidateSet {
        let truths = self.truths(board);
        let closes = |&start: &Candidate| {
            let forced = self.follow(board, &truths, start).map(|(_, corner)| corner.cell);
            self.roof.is_subset(forced.collect::<CellSet>().with(start.cell))
        };
        // Unless it lies between both cells with extras, a plain corner only repeats what one of them shows.
        let is_diagonal = self.roof.pair().is_some_and(|[first, second]| !first.sees(second));
        (CandidateSet::product(self.body.digits(), if is_diagonal { self.cells } else { self.roof }) & *board.live())
            .iter()
            .filter(closes)
            .collect()
    }

    /// The links and the plain corners, each with the cells that it may force.
    fn truths(&self, board: &Board) -> Vec<(Constraint, CellSet)> {
        let links = self.side_links(board).map(|(house, digit)| (Constraint::House(house, digit), self.roof));
        links.chain((self.cells - self.roof).iter().map(|cell| (Constraint::Cell(cell), cell.into()))).collect()
    }

    fn follow(
        &self,
        board: &Board,
        truths: &[(Constraint, CellSet)],
        start: Candidate,
    ) -> impl Iterator<Item = (Constraint, Candidate)> {
        let (mut left, mut open) = (*board.live() - start.rivals(), self.cells.without(start.cell));
        std::iter::from_fn(move || {
            let forces = |&(truth, cells): &(Constraint, CellSet)| match truth.among(&left) {
                Left::One(only) if (open & cells).contains(only.cell) => Some((truth, only)),
                _ => None,
            };
            open.intersects(self.roof).then_some(())?;
            let (truth, only) = truths.iter().filter(|(_, cells)| cells.intersects(open)).find_map(forces)?;
            (left, open) = (left - only.rivals(), open.without(only.cell));
            Some((truth, only))
        })
    }
}
