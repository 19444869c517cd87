//! The position in which a technique has its turn.

use crate::engine::grid::Board;
use crate::engine::route;
use crate::engine::technique::{Solver, Step, Technique, TechniqueSet};
use crate::engine::tutor::true_example;

/// The first position on the easiest-first path in which the technique is the easiest step, with that step.
pub fn moment(board: &Board, technique: Technique) -> Option<(Board, Step)> {
    let solver = Solver::with(TechniqueSet::standard() | TechniqueSet::of(technique));
    solver.path(*board).find(|(_, step)| step.technique == technique)
}

/// The same, or else the first position in which it has a step beside easier ones, once basics are done.
pub fn showing(board: &Board, technique: Technique) -> Option<(Board, Step)> {
    moment(board, technique).or_else(|| {
        let is_due = |step: &Step| route::basics().contains(technique) || !route::basics().contains(step.technique);
        let (standard, own) = (Solver::standard(), Solver::with(TechniqueSet::of(technique)));
        let mut stops = standard.path(*board).filter(|(_, step)| is_due(step));
        stops.find_map(|(board, _)| Some((board, true_example(&own, &board)?)))
    })
}
