//! Look-alikes: true claims with one small change that breaks them.

use std::cmp::Reverse;

use crate::engine::explain::Frame;
use crate::engine::grid::{Board, Candidate, CandidateSet, Cell, CellSet};
use crate::teaching::coach::claim::{Claim, ClaimOutcome, Failure, Fault};
use crate::teaching::coach::rewritten;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    /// A candidate that had been struck out is back.
    Restored(Candidate),
    /// A solved cell is empty again, so that its digit is back among its peers' candidates.
    Emptied(Cell),
    /// Another cell is marked in place of one of the pattern's.
    Moved { from: Cell, to: Cell },
    /// The pattern is true, but the removal that is expected of it does not follow.
    Retargeted(Candidate),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NearMiss {
    pub change: Change,
    /// Still a position of the same puzzle, with no mistake in it.
    pub board: Board,
    pub claim: Claim,
    /// The conditions that hold before the one that fails.
    pub passed: Vec<Frame>,
    pub failure: Failure,
}

impl Claim {
    /// The changes to a true claim that make it fail, other than by being a related pattern.
    ///
    /// Changes to the board come first, then those to the cells, then those to the target. Among each,
    /// the ones that pass the most conditions lead.
    pub fn near_misses(&self, board: &Board) -> Vec<NearMiss> {
        let judged = |change| {
            let (board, claim) = self.changed(board, change);
            let assessment = claim.judge(&board).ok()?;
            let ClaimOutcome::Failed(failure) = assessment.outcome else { return None };
            let is_instructive = failure.instead.is_none()
                && !matches!(failure.fault, Fault::WrongDigit | Fault::WrongRemoval | Fault::SetCount);
            is_instructive.then_some(NearMiss { change, board, claim, passed: assessment.passed, failure: *failure })
        };
        let mut misses: Vec<_> = self.changes(board).filter_map(judged).collect();
        let group = |change| match change {
            Change::Restored(_) | Change::Emptied(_) => 0,
            Change::Moved { .. } => 1,
            Change::Retargeted(_) => 2,
        };
        // An emptied cell is the coarser change, as it is often a single.
        let is_coarse = |change| matches!(change, Change::Emptied(_));
        misses.sort_by_key(|miss| {
            (group(miss.change), Reverse(miss.passed.len()), is_coarse(miss.change), miss.failure.cells.len())
        });
        misses
    }

    fn changes(&self, board: &Board) -> impl Iterator<Item = Change> {
        let cells = self.cells();
        let near = cells.any_peers() - cells;
        let restored = board.struck().iter().map(Change::Restored);
        let emptied = (!board.open() - board.givens()).iter().map(Change::Emptied);
        // A cell is mistaken only for one that looks like it.
        let is_alike = |from: Cell, to: Cell| {
            let (had, has) = (board.marks(from), board.marks(to));
            (had & has).len() + 1 >= had.len().max(has.len()).min(3) && had.intersects(has)
        };
        let spare = (near & board.open()) - self.removals.cells();
        let moved = cells.iter().flat_map(move |from| {
            spare
                .iter()
                .filter(move |&to| from.sees(to) && is_alike(from, to))
                .map(move |to| Change::Moved { from, to })
        });
        let tempting = (CandidateSet::product(self.removals.digits(), near) & *board.live()) - self.removals;
        restored.chain(emptied).chain(moved).chain(tempting.iter().map(Change::Retargeted))
    }

    fn changed(&self, board: &Board, change: Change) -> (Board, Self) {
        let (mut board, mut claim) = (*board, self.clone());
        match change {
            Change::Restored(candidate) => board = rewritten(&board, CellSet::EMPTY, &candidate.into()),
            Change::Emptied(cell) => board = rewritten(&board, cell.into(), &CandidateSet::EMPTY),
            Change::Moved { from, to } => {
                claim.sets.iter_mut().filter(|set| set.contains(from)).for_each(|set| *set = set.without(from).with(to))
            }
            Change::Retargeted(target) => claim.removals = target.into(),
        }
        (board, claim)
    }
}
