//! Wings: a few cells of which one must hold the digit Z.

use super::als::{Als, Sets};
use super::{CONTINUE, Flow, Report, Scene};
use crate::engine::grid::{Board, CandidateSet, Cell, CellSet, Digit, House};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pattern {
    /// An XY-Wing, or an XYZ-Wing if the pivot has Z too. Each pincer has Z and one other digit of the pivot.
    Pincers { pivot: Cell, pincers: [Cell; 2], z: Digit },
    /// A WXYZ-Wing: `wing` has X and Z, and sees every X of `body`, three cells of a house with four digits.
    Wxyz { wing: Cell, body: Als, x: Digit, z: Digit },
    /// A W-Wing: both `ends` have X and Z, and each sees one of the two places of X in `house`.
    W { ends: [Cell; 2], bridge: [Cell; 2], house: House, x: Digit, z: Digit },
}

impl Pattern {
    pub fn z(&self) -> Digit {
        let (Self::Pincers { z, .. } | Self::Wxyz { z, .. } | Self::W { z, .. }) = *self;
        z
    }

    /// The cells of which one holds Z.
    pub fn z_cells(&self, board: &Board) -> CellSet {
        let cells = match *self {
            Self::Pincers { pivot, pincers: [a, b], .. } => CellSet::of(pivot).with(a).with(b),
            Self::Wxyz { wing, body, .. } => body.cells.with(wing),
            Self::W { ends: [a, b], .. } => CellSet::of(a).with(b),
        };
        cells & board.places(self.z())
    }

    pub fn eliminations(&self, board: &Board) -> CandidateSet {
        CandidateSet::product(self.z(), self.targets(board))
    }

    fn targets(&self, board: &Board) -> CellSet {
        self.z_cells(board).common_peers() & board.places(self.z())
    }

    #[inline]
    fn report(self, board: &Board, report: &mut Report) -> Flow {
        if self.targets(board).is_empty() { CONTINUE } else { report.eliminate(self, 1, self.eliminations(board)) }
    }
}

pub fn pincers(scene: &Scene, report: &mut Report, pivot_digits: usize) -> Flow {
    let board = scene.board;
    for pivot in board.with_more_marks_than(pivot_digits - 1) - board.with_more_marks_than(pivot_digits) {
        let marks = board.marks(pivot);
        let [with_one, with_two] = board.having(marks);
        let mut wings = scene.bivalue() & pivot.peers() & if pivot_digits == 2 { with_one } else { with_two };
        if !wings.has_several() {
            continue;
        }
        for first in wings {
            wings.remove(first);
            // Pincers that see each other make a naked triple.
            for second in wings - first.peers() {
                let (a, b) = (board.marks(first), board.marks(second));
                if let Some(z) = (a & b).single().filter(|&z| marks.with(z) == a | b) {
                    Pattern::Pincers { pivot, pincers: [first, second], z }.report(board, report)?;
                }
            }
        }
    }
    CONTINUE
}

pub fn wxyz(scene: &Scene, report: &mut Report) -> Flow {
    let board = scene.board;
    for body in Sets::of(scene).of_size(3) {
        let [_, with_two] = board.having(body.digits);
        for wing in (scene.bivalue() & with_two) - body.cells {
            let Some([a, b]) = board.marks(wing).pair() else { continue };
            let restricted = |digit| (board.places(digit) & body.cells).is_subset(wing.peers());
            // With both digits restricted it is the doubly linked form, which removes more.
            if restricted(a) != restricted(b) {
                let (x, z) = if restricted(a) { (a, b) } else { (b, a) };
                Pattern::Wxyz { wing, body, x, z }.report(board, report)?;
            }
        }
    }
    CONTINUE
}

pub fn w_wing(scene: &Scene, report: &mut Report) -> Flow {
    let board = scene.board;
    let mut rest = scene.bivalue();
    for first in rest {
        rest.remove(first);
        let Some([a, b]) = board.marks(first).pair() else { continue };
        for second in (rest & board.places(a) & board.places(b)) - first.peers() {
            for (x, z) in [(a, b), (b, a)] {
                for house in scene.strong_links(x) - first.house_set() - second.house_set() {
                    let Some([p, q]) = (board.places(x) & house.cells()).pair() else { continue };
                    if let Some(bridge) = [[p, q], [q, p]].into_iter().find(|[p, q]| first.sees(*p) && second.sees(*q))
                    {
                        Pattern::W { ends: [first, second], bridge, house, x, z }.report(board, report)?;
                    }
                }
            }
        }
    }
    CONTINUE
}
