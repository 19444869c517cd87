//! Almost locked pairs and triples: a naked and a hidden subset, each a cell short, that share a box-line crossing.

use super::Pattern;
use crate::engine::grid::{Board, CandidateSet, CellSet, DigitSet, House};
use crate::engine::technique::{CONTINUE, DISGUISED, Flow, Report, Scene};

/// Each side has one cell fewer than there are digits, and lies outside the crossing of the two houses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AlmostLocked {
    pub digits: DigitSet,
    pub naked_house: House,
    /// They have no other digits, so the crossing can hold only one of the digits.
    pub naked_cells: CellSet,
    pub hidden_house: House,
    /// Outside the crossing the house has the digits nowhere else, so the crossing must hold one.
    pub hidden_cells: CellSet,
}

impl AlmostLocked {
    pub fn crossing(&self) -> CellSet {
        self.naked_house.cells() & self.hidden_house.cells()
    }

    /// The digits in the rest of the naked side's house.
    pub fn naked_eliminations(&self, board: &Board) -> CandidateSet {
        let rest = self.naked_house.cells() - self.crossing() - self.naked_cells;
        CandidateSet::product(self.digits, rest) & *board.live()
    }

    /// The other digits of the hidden side.
    pub fn hidden_eliminations(&self, board: &Board) -> CandidateSet {
        CandidateSet::product(!self.digits, self.hidden_cells) & *board.live()
    }

    pub fn eliminations(&self, board: &Board) -> CandidateSet {
        self.naked_eliminations(board) | self.hidden_eliminations(board)
    }

    /// A side that lacks one of the digits is a subset or a locked candidate by itself.
    fn size(&self, board: &Board) -> usize {
        let has_all = |cells| self.digits.is_subset(board.marks_in(cells));
        self.digits.len() + if has_all(self.naked_cells) && has_all(self.hidden_cells) { 0 } else { DISGUISED }
    }
}

/// The digits that at least `count` of the cells have, for a count of two or three.
fn in_as_many(board: &Board, cells: CellSet, count: usize) -> DigitSet {
    let add = |[once, twice, thrice]: [DigitSet; 3], cell| {
        let marks = board.marks(cell);
        [once | marks, twice | (once & marks), thrice | (twice & marks)]
    };
    cells.iter().fold([DigitSet::EMPTY; 3], add)[count - 1]
}

pub fn find(scene: &Scene, report: &mut Report, size: usize) -> Flow {
    let board = scene.board;
    let small = board.open() - board.with_more_marks_than(size);
    let lacking: [DigitSet; 27] = std::array::from_fn(|index| board.live().digits_in(House::at(index).cells()));
    let changed = report.changed(board).cells();
    for hidden_house in House::all() {
        for naked_house in hidden_house.crossings() {
            let (in_naked, in_hidden) = (naked_house.cells(), hidden_house.cells());
            let (pool, outside) = ((small & in_naked) - in_hidden, (board.open() & in_hidden) - in_naked);
            let is_enough = |cells: CellSet| if size == 2 { !cells.is_empty() } else { cells.has_several() };
            if !changed.intersects(in_naked | in_hidden) || !is_enough(pool) {
                continue;
            }
            let places = |digit| board.places(digit) & outside;
            let scarce = (lacking[hidden_house] & lacking[naked_house]) - in_as_many(board, outside, size);
            if scarce.len() < size || !is_enough(pool - board.having(!scarce)[0]) {
                continue;
            }
            for digits in scarce.subsets().filter(|digits| digits.len() == size) {
                let hidden_cells: CellSet = digits.iter().map(places).collect();
                if hidden_cells.len() != size - 1 {
                    continue;
                }
                let fitting: CellSet = pool.iter().filter(|&cell| board.marks(cell).is_subset(digits)).collect();
                for naked_cells in fitting.subsets().filter(|cells| cells.len() == size - 1) {
                    let pattern = AlmostLocked { digits, naked_house, naked_cells, hidden_house, hidden_cells };
                    report.eliminate(
                        Pattern::AlmostLocked(pattern),
                        pattern.size(board),
                        pattern.eliminations(board),
                    )?;
                }
            }
        }
    }
    CONTINUE
}
