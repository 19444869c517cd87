//! Trial and error on a lattice.

use std::ops::ControlFlow;

use super::lattice::{Lattice, Status};
use crate::engine::grid::{Candidate, Cell};

/// Proper puzzles seldom fail more often than this before they are solved.
const PATIENCE: u32 = 200;

struct Backtracker<F> {
    found: F,
    failures: u32,
    /// By cell: how often a choice there failed at once.
    blame: [u32; 81],
}

/// Hands each solution to `found`, in a fixed order, until it breaks.
pub fn each_solution(lattice: Lattice, found: impl FnMut(&Lattice) -> ControlFlow<()>) {
    let _ = Backtracker { found, failures: 0, blame: [0; 81] }.explore(lattice, None);
}

impl<F: FnMut(&Lattice) -> ControlFlow<()>> Backtracker<F> {
    fn explore(&mut self, mut lattice: Lattice, mut chosen: Option<Cell>) -> ControlFlow<()> {
        loop {
            match lattice.settle() {
                Status::Open => {}
                Status::Solved => return (self.found)(&lattice),
                Status::Broken => {
                    self.failures = self.failures.saturating_add(1);
                    chosen.into_iter().for_each(|cell| self.blame[cell] = self.blame[cell].saturating_add(1));
                    return ControlFlow::Continue(());
                }
            }
            let cell = if self.failures < PATIENCE { lattice.tightest_cell() } else { self.most_blamed(&lattice) };
            let Some(digit) = lattice.digits(cell).first() else { return ControlFlow::Continue(()) };
            let mut trial = lattice;
            trial.place(Candidate::new(cell, digit));
            chosen = Some(cell);
            self.explore(trial, chosen)?;
            lattice.remove(cell, digit.into());
        }
    }

    /// In a sparse grid a contradiction can hide among cells with many candidates, and would be met again
    /// under every choice made elsewhere. Going first to where choices fail keeps that from taking minutes.
    #[cold]
    fn most_blamed(&self, lattice: &Lattice) -> Cell {
        // 2520 is the least multiple of 1 to 9, so the division by the spare candidates is exact.
        let urgency = |&cell: &Cell| (u64::from(self.blame[cell]) + 1) * 2520 / (lattice.digits(cell).len() as u64 - 1);
        Cell::all().filter(|&cell| lattice.digits(cell).has_several()).max_by_key(urgency).unwrap_or(Cell::at(0))
    }
}
