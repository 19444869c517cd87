use super::derive;
use crate::engine::grid::{Board, Constraint, HouseSet};
use crate::engine::proof::{Certificate, Deadly, Premises};
use crate::engine::technique::Step;
use crate::engine::technique::uniqueness::{Escape, Pattern, Trap, TrapShape};

pub fn certify(board: &Board, step: &Step, Pattern { trap, escape }: &Pattern) -> Option<Certificate> {
    let in_houses = |houses: HouseSet, digit| houses.iter().map(move |house| Constraint::House(house, digit));
    let premises = match *escape {
        Escape::Forced(_) | Escape::OneCell(_) | Escape::OneDigit(_) | Escape::Rivals => Premises::default(),
        Escape::Subset { cells, .. } => Premises::sets([cells]),
        Escape::Locked { house, digit } => Premises::truths([Constraint::House(house, digit)]),
        Escape::XWing { lines, digit } => Premises::truths(in_houses(lines, digit)),
        Escape::Hidden => {
            let forced = step.eliminations.iter().flat_map(|target| trap.forced_by(board, target));
            Premises::truths(forced.map(|(truth, _)| truth))
        }
    };
    derive(board, step, &Premises { deadly: Some(deadly(trap)), ..premises })
}

pub fn deadly(trap: &Trap) -> Deadly {
    match trap.shape {
        TrapShape::Extended(_) => Deadly::Swaps { swaps: trap.couples(), digits: trap.body.digits() },
        _ => Deadly::Pairs { pairs: trap.cells.iter().map(|cell| (cell, trap.body.digits_in(cell))).collect() },
    }
}
