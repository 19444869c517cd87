//! Cycles of cells, each of which shares a house with the next.

use crate::engine::grid::{Cell, CellSet, House};
use crate::engine::technique::{CONTINUE, Flow, Work};

/// Three cells that see each other are in one house, where they are a matter for subsets.
const SHORTEST: usize = 5;

/// Two neighbors of a cycle, and the house that joins them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Side {
    pub from: Cell,
    pub house: House,
    pub to: Cell,
}

impl Side {
    pub fn others(self) -> CellSet {
        self.house.cells().without(self.from).without(self.to)
    }

    /// Whether its house is the first that the cells share: their line, if they share a box too.
    pub(super) fn is_plainest(self) -> bool {
        (self.from.house_set() & self.to.house_set()).first() == Some(self.house)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cycle(Vec<Side>);

impl Cycle {
    pub fn sides(&self) -> impl Iterator<Item = Side> + Clone {
        self.0.iter().copied()
    }

    pub fn cells(&self) -> CellSet {
        self.sides().map(|side| side.from).collect()
    }

    /// Whether three of its cells share a house.
    pub(super) fn has_chord(&self) -> bool {
        let cells = self.cells();
        self.sides().any(|side| side.others().intersects(cells))
    }

    /// Every cycle through all of the cells, as far as the work goes.
    pub fn through(cells: CellSet, mut work: Work) -> Vec<Self> {
        let mut all = Vec::new();
        let mut search =
            CycleSearch { longest: cells.len(), work: &mut work, step: |(), _| Some(()), path: Vec::new() };
        let _ = search.odd_cycles(cells, (), &mut |cycle| {
            all.extend(Some(cycle).filter(|cycle| cycle.cells() == cells));
            CONTINUE
        });
        all
    }
}

/// A search for odd cycles. `step` carries a state along each side, or refuses the side.
pub(super) struct CycleSearch<'a, F> {
    pub longest: usize,
    /// The sides that may still be tried.
    pub work: &'a mut Work,
    pub step: F,
    pub path: Vec<Side>,
}

impl<F> CycleSearch<'_, F> {
    /// Finds each cycle of the pool once: from its first cell, towards the earlier of that cell's neighbors.
    pub fn odd_cycles<S: Copy>(&mut self, mut pool: CellSet, state: S, found: &mut impl FnMut(Cycle) -> Flow) -> Flow
    where
        F: Fn(S, Side) -> Option<S>,
    {
        while let Some(start) = pool.first().filter(|_| pool.len() >= SHORTEST) {
            pool.remove(start);
            self.extend(start, start, pool, state, found)?;
        }
        CONTINUE
    }

    fn extend<S: Copy>(
        &mut self,
        start: Cell,
        from: Cell,
        pool: CellSet,
        state: S,
        found: &mut impl FnMut(Cycle) -> Flow,
    ) -> Flow
    where
        F: Fn(S, Side) -> Option<S>,
    {
        let cells = self.path.len() + 1;
        if cells >= SHORTEST && cells % 2 == 1 && self.path[0].to < from {
            for house in from.house_set() & start.house_set() {
                let side = Side { from, house, to: start };
                if (self.step)(state, side).is_some() {
                    found(Cycle(self.path.iter().copied().chain([side]).collect()))?;
                }
            }
        }
        let onward = match self.longest - cells {
            0 => return CONTINUE,
            1 => pool & start.peers(),
            _ => pool,
        };
        for house in from.houses() {
            for to in onward & house.cells() {
                let side = Side { from, house, to };
                if self.work.allows_one()
                    && let Some(state) = (self.step)(state, side)
                {
                    self.path.push(side);
                    let flow = self.extend(start, to, pool.without(to), state, found);
                    self.path.pop();
                    flow?;
                }
            }
        }
        CONTINUE
    }
}
