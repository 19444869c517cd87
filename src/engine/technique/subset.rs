//! Naked and hidden subsets: n cells of a house that hold n digits between them.

use super::{CONTINUE, Flow, Report, Scene};
use crate::engine::grid::{Board, CandidateSet, CellSet, DigitSet, House};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Subset {
    pub house: House,
    pub cells: CellSet,
    pub digits: DigitSet,
    /// The digits have no other places, where in a naked subset the cells have no other digits.
    pub hidden: bool,
}

impl Subset {
    pub fn eliminations(&self, board: &Board) -> CandidateSet {
        let excluded = if self.hidden {
            CandidateSet::product(!self.digits, self.cells)
        } else {
            CandidateSet::product(self.digits, self.cells.common_houses().cells() - self.cells)
        };
        excluded & *board.live()
    }
}

pub fn naked(scene: &Scene, report: &mut Report, size: usize) -> Flow {
    find(scene, report, size, false)
}

pub fn hidden(scene: &Scene, report: &mut Report, size: usize) -> Flow {
    find(scene, report, size, true)
}

fn find(scene: &Scene, report: &mut Report, size: usize, hidden: bool) -> Flow {
    let board = scene.board;
    for house in report.changed(board).cells().houses() {
        // Rows are the house's cells and columns the digits; transposed for a hidden subset.
        let members = house.members();
        let marks: [u16; 9] = std::array::from_fn(|place| board.marks(members[place]).bits());
        let rows = if hidden { transposed(marks) } else { marks };
        tight_rows(&rows, size, &mut |chosen, union| {
            let (places, digits) = if hidden { (union, chosen) } else { (chosen, union) };
            let cells = DigitSet::from_bits(places).iter().map(|place| members[place]).collect();
            let subset = Subset { house, cells, digits: DigitSet::from_bits(digits), hidden };
            report.eliminate(subset, size, subset.eliminations(board))
        })?;
    }
    CONTINUE
}

/// It has loops of fixed length, as those over a cell's digits would often be mispredicted.
fn transposed(rows: [u16; 9]) -> [u16; 9] {
    std::array::from_fn(|column| (0..9).map(|row| (rows[row] >> column & 1) << row).sum())
}

/// Calls `found(rows, columns)` for each `size` non-empty rows of a bit matrix that span exactly `size` columns.
pub fn tight_rows(rows: &[u16; 9], size: usize, found: &mut impl FnMut(u16, u16) -> Flow) -> Flow {
    fn extend(
        rows: &[u16; 9],
        size: usize,
        mut usable: u16,
        (chosen, union): (u16, u16),
        found: &mut impl FnMut(u16, u16) -> Flow,
    ) -> Flow {
        while count(usable) + count(chosen) >= size {
            let row = usable.trailing_zeros() as usize;
            // Clears the lowest bit: the row just taken.
            usable &= usable - 1;
            let (chosen, union) = (chosen | 1 << row, union | rows[row]);
            match (count(chosen) == size, count(union).cmp(&size)) {
                (true, std::cmp::Ordering::Equal) => found(chosen, union)?,
                (true, _) | (false, std::cmp::Ordering::Greater) => {}
                (false, _) => extend(rows, size, usable, (chosen, union), found)?,
            }
        }
        CONTINUE
    }
    fn count(bits: u16) -> usize {
        DigitSet::from_bits(bits).len()
    }
    let usable = (0..9).filter(|&row| (1..=size).contains(&count(rows[row]))).map(|row| 1 << row).sum();
    if count(usable) < size { CONTINUE } else { extend(rows, size, usable, (0, 0), found) }
}
