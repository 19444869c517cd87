//! The one change after which some marks would be a pattern that removes something.

use super::{Claim, Fault};
use crate::engine::explain::{Frame, Role};
use crate::engine::grid::{Board, CandidateSet, Cell};
use crate::engine::technique::{Family, Level};
use crate::teaching::coach::conditions::{Unmet, culprit};

/// A failure that blames more candidates than this is not one candidate away from holding.
const MOST_CULPRITS: usize = 4;
/// A chain of more cells than this is not tried with one cell more or less.
const MOST_SEARCHED: usize = 8;

#[derive(Clone, Copy)]
pub enum Repair {
    Add(Cell),
    CandidateGone,
    Drop(Cell),
}

/// Of the claims that fail, the one that the player most likely meant.
pub fn nearest<'a>(failed: impl Iterator<Item = (&'a Claim, &'a Unmet)>, board: &Board) -> Option<(&'a Claim, Repair)> {
    let repairable = failed.filter_map(|(claim, failure)| Some((claim, Repair::of(claim, failure, board)?)));
    // A pattern that is on the board is likelier than one that is not, and so is an easier one.
    repairable.min_by_key(|&(claim, repair)| {
        let level = claim.technique.level();
        match repair {
            Repair::Add(_) => (level, 0),
            // Any two cells are a candidate short of something.
            Repair::CandidateGone if claim.cells().len() <= 2 => (level.max(Level::Hard), 1),
            Repair::CandidateGone => (level, 1),
            Repair::Drop(_) => (level.max(Level::Expert), 2),
        }
    })
}

impl Repair {
    fn of(claim: &Claim, failure: &Unmet, board: &Board) -> Option<Self> {
        let culprits = failure.culprits(board);
        let holds_without = |gone: CandidateSet| {
            let mut board = *board;
            board.eliminate(&gone);
            claim.concludes(&board)
        };
        if culprits.len() <= MOST_CULPRITS && culprits.iter().any(|culprit| holds_without(culprit.into())) {
            return Some(Self::CandidateGone);
        }
        let (cells, family) = (claim.cells(), claim.technique.family());
        let is_too_dear = claim.is_searched()
            && (cells.len() > MOST_SEARCHED || matches!(family, Family::Forcing | Family::Coloring));
        if is_too_dear || !cells.has_several() || failure.fault == Fault::ExtraPlace {
            return None;
        }
        let toggled = |cell: Cell, at: usize| {
            let mut sets = claim.sets.clone();
            sets[at] = if cells.contains(cell) { sets[at].without(cell) } else { sets[at].with(cell) };
            Claim { sets: sets.into_iter().filter(|set| !set.is_empty()).collect(), ..claim.clone() }.concludes(board)
        };
        let mends = |&cell: &Cell| (0..claim.sets.len()).any(|at| toggled(cell, at));
        let dropped = || cells.iter().filter(|_| cells.len() > 2).find(mends).map(Self::Drop);
        ((cells.any_peers() & board.open()) - cells).iter().find(mends).map(Self::Add).or_else(dropped)
    }

    /// What to add to the failure's own words.
    pub fn advice(self, failed: &Frame) -> Option<Frame> {
        let (text, cell) = match self {
            Self::CandidateGone => return None,
            Self::Add(cell) => (format!("The cell that is missing is {}.", culprit(cell)), cell),
            Self::Drop(cell) => (format!("It holds without {}.", culprit(cell)), cell),
        };
        let mut frame = Frame::new(text, failed.marks.clone());
        frame.marks.cells(Role::Fin, cell);
        Some(frame)
    }
}
