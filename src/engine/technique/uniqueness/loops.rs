//! Unique loops: six or more cells that two digits could fill in two ways.

use super::{Trap, TrapShape};
use crate::engine::grid::{Board, Cell, CellSet, DigitSet, HouseSet};
use crate::engine::technique::{CONTINUE, Flow, Scene, Work};

/// Four cells make a rectangle.
const FEWEST_CELLS: usize = 6;
/// The cells that one search may try.
const WORK: usize = 1_000_000;

/// A loop in the making. Its cells fall into two halves, one for each digit.
#[derive(Clone, Copy)]
struct Partial {
    cells: CellSet,
    roof: CellSet,
    extra_digits: DigitSet,
    /// The houses in which each half has its cell.
    houses: [HouseSet; 2],
    /// The cells that each half could still take.
    pools: [CellSet; 2],
}

impl Partial {
    /// With one more cell, unless the extras become too many for any conclusion.
    fn with(mut self, half: usize, cell: Cell, extras: DigitSet) -> Option<Self> {
        if !extras.is_empty() {
            self.roof.insert(cell);
            self.extra_digits |= extras;
            let is_one_or_two_peers = || match self.roof.pair() {
                Some([first, second]) => first.sees(second),
                None => !self.roof.has_several(),
            };
            if self.extra_digits.has_several() && !is_one_or_two_peers() {
                return None;
            }
        }
        self.cells.insert(cell);
        self.houses[half] |= cell.house_set();
        self.pools[half] -= cell.peers();
        self.pools = self.pools.map(|pool| pool.without(cell));
        Some(self)
    }

    /// Gives a house that has one cell its second, until no such house is left.
    fn close(&self, board: &Board, digits: DigitSet, work: &mut Work, found: &mut impl FnMut(&Trap) -> Flow) -> Flow {
        let lacking = |half: usize| Some((half, (self.houses[1 - half] - self.houses[half]).first()?));
        let Some((half, house)) = lacking(0).or_else(|| lacking(1)) else {
            let is_loop = self.cells.len() >= FEWEST_CELLS;
            return if is_loop { found(&Trap::uniform(board, TrapShape::Loop, self.cells, digits)) } else { CONTINUE };
        };
        for cell in self.pools[half] & house.cells() {
            if work.allows_one()
                && let Some(longer) = self.with(half, cell, board.marks(cell) - digits)
            {
                longer.close(board, digits, work, found)?;
            }
        }
        CONTINUE
    }
}

pub fn find(scene: &Scene, found: &mut impl FnMut(&Trap) -> Flow) -> Flow {
    let work = &mut Work::new(WORK);
    for start in scene.bivalue() {
        let digits = scene.board.marks(start);
        let both = digits.iter().fold(CellSet::ALL, |cells, digit| cells & scene.board.places(digit));
        // Each loop is found from the first of its cells that have just the two digits.
        let pool = both - (scene.bivalue() & super::cells_before(start));
        if pool.len() < FEWEST_CELLS {
            continue;
        }
        let empty = Partial {
            cells: CellSet::EMPTY,
            roof: CellSet::EMPTY,
            extra_digits: DigitSet::EMPTY,
            houses: [HouseSet::EMPTY; 2],
            pools: [pool; 2],
        };
        if let Some(partial) = empty.with(0, start, DigitSet::EMPTY) {
            partial.close(scene.board, digits, work, found)?;
        }
    }
    CONTINUE
}
