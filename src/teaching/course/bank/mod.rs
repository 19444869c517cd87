//! The positions that drills and lessons draw on. They are compiled in, and read when asked for.

pub mod grow;
mod mine;
mod pool;
pub mod puzzles;

use std::fmt;

pub use mine::Miner;

use crate::engine::format::library;
use crate::engine::grid::{Board, Candidate};
use crate::engine::technique::Technique;

const BANK: &str = include_str!("../../../../assets/bank.tsv");
const HEADER: &str = "# Made by `sudoku-tutor bank`: see docs/course-format.md.\n\
                      # technique\tkind\tseed\tstep\tposition\tspoiler\n";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EntryKind {
    /// The technique applies.
    Drill,
    /// The technique would apply but for one candidate, and its result would be false.
    LookAlike,
}

impl EntryKind {
    #[cfg(test)]
    const ALL: [Self; 2] = [Self::Drill, Self::LookAlike];

    const fn id(self) -> &'static str {
        match self {
            Self::Drill => "drill",
            Self::LookAlike => "look-alike",
        }
    }
}

/// Where a position came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Origin {
    /// For `generate::minimal`, or for `generate::generate` where the technique's puzzles are grown.
    pub seed: u64,
    /// How many of the tutor's steps lead from that puzzle to the position.
    pub step: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    pub origin: Origin,
    pub board: Board,
    /// The candidate, or the given, that spoils a look-alike.
    pub spoiler: Option<Candidate>,
}

impl Entry {
    fn read(fields: &str) -> Option<Self> {
        let mut fields = fields.split('\t');
        let origin = Origin { seed: fields.next()?.parse().ok()?, step: fields.next()?.parse().ok()? };
        let board = library::read(fields.next()?)?.assuming_unique();
        Some(Self { origin, board, spoiler: fields.next().map(str::parse).transpose().ok()? })
    }
}

impl fmt::Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}\t{}\t{}", self.origin.seed, self.origin.step, library::write(&self.board))?;
        self.spoiler.map_or(Ok(()), |spoiler| write!(f, "\t{spoiler}"))
    }
}

fn prefix(technique: Technique, kind: EntryKind) -> String {
    format!("{}\t{}\t", technique.id(), kind.id())
}

/// A technique's entries of one kind, the most readable first.
pub fn entries(technique: Technique, kind: EntryKind) -> impl Iterator<Item = Entry> {
    entries_in(if grow::TECHNIQUES.contains(&technique) { grow::GROWN } else { BANK }, technique, kind)
}

fn entries_in(bank: &str, technique: Technique, kind: EntryKind) -> impl Iterator<Item = Entry> {
    let prefix = prefix(technique, kind);
    bank.lines().filter_map(move |line| Entry::read(line.strip_prefix(&prefix)?))
}

#[cfg(test)]
mod tests;
