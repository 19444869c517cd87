//! The puzzles that goals end in. Each needs its technique, and beyond that only what the way to it teaches.

use crate::engine::format::library;
use crate::engine::grid::Board;
use crate::engine::technique::{Technique, TechniqueSet};

const PUZZLES: &str = include_str!("../../../../assets/puzzles.tsv");

fn fields(technique: Technique, kind: &str) -> impl Iterator<Item = &'static str> + use<> {
    let prefix = format!("{}\t{kind}\t", technique.id());
    PUZZLES.lines().filter_map(move |line| line.strip_prefix(&prefix))
}

/// Their givens, from small patterns to larger ones.
pub fn of(technique: Technique) -> Vec<Board> {
    fields(technique, "puzzle").filter_map(library::read).map(Board::assuming_unique).collect()
}

/// The basics that they need, though the technique does not build on them.
pub fn also_need(technique: Technique) -> TechniqueSet {
    fields(technique, "needs").filter_map(|id| id.parse().ok()).collect()
}
