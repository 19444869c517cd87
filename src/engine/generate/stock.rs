//! Puzzles to search near, for the techniques that random puzzles hardly ever need.

use crate::engine::grid::{Board, CellSet, Digit};
use crate::engine::technique::Technique;

const STOCK: &str = include_str!("../../../assets/grown-stock.tsv");
const ALONE: &str = include_str!("../../../assets/alone-stock.tsv");

/// The technique's puzzles. The tutor's path uses it in each.
pub fn of(technique: Technique) -> impl Iterator<Item = Board> {
    listed(STOCK, technique)
}

/// Puzzles whose path has nothing else beyond basics, where a search for one from nothing is slow.
pub fn alone(technique: Technique) -> impl Iterator<Item = Board> {
    listed(ALONE, technique)
}

fn listed(file: &'static str, technique: Technique) -> impl Iterator<Item = Board> {
    let puzzle = move |line: &str| {
        let cells = line.strip_prefix(technique.id())?.strip_prefix('\t')?.as_bytes().get(..81)?;
        Board::new(std::array::from_fn(|index| Digit::from_char(cells[index].into())), CellSet::ALL).ok()
    };
    file.lines().filter_map(puzzle)
}
