//! The Junior Exocet: two target cells that must hold the same digits as two base cells.

mod rules;

pub use rules::{Pattern, Rule, RuleUse};

use super::{fewest_covers, smallest_covers};
use crate::engine::grid::{Board, Cell, CellSet, Digit, DigitSet, House, HouseKind, HouseSet};
use crate::engine::technique::{CONTINUE, Flow, Report, Scene};

pub const BASE_DIGITS: std::ops::RangeInclusive<usize> = 3..=4;
/// The three cross-lines need a digit three times. With so many covers, the band must take one.
pub const MOST_COVERS: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Exocet {
    /// The base's row or column. Its three boxes are the band.
    pub line: House,
    /// Two cells of the line in one box.
    pub base: [Cell; 2],
    /// One in each other box of the band, off the line.
    pub targets: [Cell; 2],
    /// The base's candidates.
    pub digits: DigitSet,
}

impl Exocet {
    pub fn base_cells(&self) -> CellSet {
        self.base.into_iter().collect()
    }

    pub fn target_cells(&self) -> CellSet {
        self.targets.into_iter().collect()
    }

    pub fn cells(&self) -> CellSet {
        self.base_cells() | self.target_cells()
    }

    pub fn band(&self) -> CellSet {
        self.line.crossings().cells()
    }

    /// The cell's line across the band.
    pub fn across(&self, cell: Cell) -> House {
        if self.line.kind() == HouseKind::Row { cell.column() } else { cell.row() }
    }

    /// The band's other cell on a target's cross-line, off the base's line.
    pub fn companion(&self, target: Cell) -> CellSet {
        (self.band() & self.across(target).cells()).without(target) - self.line.cells()
    }

    pub fn companions(&self) -> CellSet {
        self.targets.iter().map(|&target| self.companion(target)).collect()
    }

    /// Those of the targets, and the one of the base's box that has no base cell.
    pub fn cross_lines(&self) -> HouseSet {
        let beside_base = (self.line.cells() & self.base[0].block().cells()) - self.base_cells();
        (beside_base | self.target_cells()).iter().map(|cell| self.across(cell)).collect()
    }

    /// The cross-lines outside the band.
    pub fn s_cells(&self) -> CellSet {
        self.cross_lines().cells() - self.band()
    }

    /// The S cells that have the digit, as a candidate or as a value.
    pub fn s_places(&self, board: &Board, digit: Digit) -> CellSet {
        self.s_cells().iter().filter(|&cell| board.digits(cell).contains(digit)).collect()
    }

    /// Each way to hold the digit's S cells with the fewest houses: none if two are not enough.
    pub fn covers(&self, board: &Board, digit: Digit) -> Vec<HouseSet> {
        smallest_covers(self.s_places(board, digit), HouseSet::ALL, MOST_COVERS)
    }

    /// The box of the target that is not this one.
    pub fn other_box(&self, target: Cell) -> House {
        self.other(target).block()
    }

    fn other(&self, target: Cell) -> Cell {
        self.targets[usize::from(target == self.targets[0])]
    }

    /// The two cells of the other target's box that are left for this target's digit.
    pub fn mirror(&self, target: Cell) -> CellSet {
        let other = self.other(target);
        other.block().cells() - self.line.cells() - target.peers() - self.across(other).cells()
    }

    /// Every exocet of the position, whether or not it removes anything.
    pub fn all<'a>(scene: &'a Scene) -> &'a [Self] {
        scene.memo::<Vec<Self>>(|| scan(scene.board))
    }

    /// Whether the two have the same four digits in one band, and no digit can be in both bases.
    pub fn is_twin_of(&self, other: &Self, board: &Board) -> bool {
        // A digit of a base is in a target too, so each exocet would hold it in two cells.
        let seats = |exocet: &Self, digit| {
            let (base, targets) =
                (exocet.base_cells() & board.places(digit), exocet.target_cells() & board.places(digit));
            base.iter().flat_map(move |cell| targets.iter().map(move |target| CellSet::of(cell).with(target)))
        };
        let may_share =
            |digit| seats(self, digit).any(|own| seats(other, digit).any(|theirs| !own.any_peers().intersects(theirs)));
        self.digits == other.digits
            && self.digits.len() == *BASE_DIGITS.end()
            && self.band() == other.band()
            && !self.base_cells().intersects(other.base_cells())
            && !self.digits.iter().any(may_share)
    }
}

fn scan(board: &Board) -> Vec<Exocet> {
    let (possible, mut found) = (*board.live() | board.filled(), Vec::new());
    for line in HouseSet::LINES {
        for block in line.crossings() {
            for base in (board.open() & line.cells() & block.cells()).subsets().filter_map(CellSet::pair) {
                let digits = board.marks(base[0]) | board.marks(base[1]);
                if !BASE_DIGITS.contains(&digits.len()) {
                    continue;
                }
                let draft = Exocet { line, base, targets: base, digits };
                let holders: CellSet = digits.iter().map(|digit| possible[digit]).collect();
                let pool = (holders & board.open() & draft.band()) - line.cells() - block.cells();
                let mut targets: CellSet =
                    pool.iter().filter(|&cell| !draft.companion(cell).intersects(holders)).collect();
                for first in targets {
                    targets.remove(first);
                    for second in targets - first.block().cells() {
                        let exocet = Exocet { targets: [first, second], ..draft };
                        let s_cells = exocet.s_cells();
                        let is_covered =
                            |digit| fewest_covers(possible[digit] & s_cells, HouseSet::ALL, MOST_COVERS).is_some();
                        if digits.iter().all(is_covered) {
                            found.push(exocet);
                        }
                    }
                }
            }
        }
    }
    found
}

pub fn find(scene: &Scene, report: &mut Report) -> Flow {
    let (board, all) = (scene.board, Exocet::all(scene));
    for (index, &later) in all.iter().enumerate() {
        scene.proceed()?;
        let twins = all[..index].iter().filter(|earlier| earlier.is_twin_of(&later, board));
        for exocets in twins.map(|&earlier| vec![earlier, later]).chain([vec![later]]) {
            let pattern = Pattern::new(board, exocets);
            let eliminations = pattern.eliminations();
            // All are of one size, so the one that gets furthest is chosen: a double one, where there is one.
            report.eliminate(super::Pattern::Exocet(pattern), 1, eliminations)?;
        }
    }
    CONTINUE
}
