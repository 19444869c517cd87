//! Listing the almost locked sets of a position.

use arrayvec::ArrayVec;

use crate::engine::grid::{Board, Cell, CellSet, Digit, DigitSet, House};
use crate::engine::technique::Scene;
use crate::engine::technique::links::{Graph, Group, Lists, StrongLinks, WeakLinks};
use crate::engine::technique::overlay::doomed;

/// Room for the sets of an ordinary position, to save regrowing.
const USUAL_SETS: usize = 512;

/// Open cells of one house and their candidates. An almost locked set proper has one digit to spare.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Als {
    pub cells: CellSet,
    pub digits: DigitSet,
}

impl Als {
    pub fn new(board: &Board, cells: CellSet) -> Self {
        Self { cells, digits: board.marks_in(cells) }
    }

    /// How many of its digits the set leaves out.
    pub fn spare(&self) -> usize {
        self.digits.len().saturating_sub(self.cells.len())
    }

    /// Whether the cells lie in one house and have no digit to spare.
    pub fn is_naked_subset(&self) -> bool {
        self.spare() == 0 && !self.cells.common_houses().is_empty()
    }

    #[inline]
    pub fn group(&self, board: &Board, digit: Digit) -> Group {
        Group::within(board, digit, self.cells)
    }

    /// The digit's candidates that see all of its places in the set.
    pub fn seers(&self, board: &Board, digit: Digit) -> CellSet {
        self.group(board, digit).cells.common_peers() & board.places(digit)
    }

    /// The set with each outside cell that gives it one new digit, and sees all of its places for two or more others.
    ///
    /// Such a bent set lies in two houses, but can hold no digit twice, so it acts as an almost locked set does.
    pub fn bends(self, board: &Board) -> impl Iterator<Item = CellSet> {
        let reach: CellSet = self.digits.iter().map(|digit| self.seers(board, digit)).collect();
        let fits = move |&cell: &Cell| {
            let (shared, new) = (board.marks(cell) & self.digits, board.marks(cell) - self.digits);
            let restricted = |digit| self.group(board, digit).cells.is_subset(cell.peers());
            new.len() == 1 && shared.has_several() && shared.iter().all(restricted)
        };
        (reach - self.cells.common_houses().cells()).iter().filter(fits).map(move |cell| self.cells.with(cell))
    }

    /// The digits of both sets that only one can hold: each place in one sees each place in the other.
    pub fn restricted_commons(&self, board: &Board, other: &Self) -> DigitSet {
        let restricted = |&digit: &Digit| other.group(board, digit).cells.is_subset(self.seers(board, digit));
        (self.digits & other.digits).iter().filter(restricted).collect()
    }
}

/// Calls `found` with each part of `cells`, open cells of one house, that has from one to `most_spare` spare digits,
/// and with the digits of the other cells.
///
/// Parts that are a smaller one with a separate locked set added are left out.
#[inline]
pub fn for_each_set(board: &Board, cells: CellSet, most_spare: usize, mut found: impl FnMut(Als, DigitSet)) {
    let cells: ArrayVec<Cell, 9> = cells.iter().collect();
    let whole = (1 << cells.len()) - 1;
    // By part, a bit for each of nine cells at most. Indices are taken modulo 512 only to spare the bounds check.
    let mut unions = [DigitSet::EMPTY; 512];
    for (place, &cell) in cells.iter().enumerate() {
        let (without, with) = unions.split_at_mut(1 << place);
        with.iter_mut().zip(without).for_each(|(with, without)| *with = *without | board.marks(cell));
    }
    // A part has nine bits at most, so it can be handled as a set of digits.
    let places = |part: usize| DigitSet::from_bits(part as u16);
    // With fewer digits than cells it wraps round, and so is too large to keep.
    let spare = |part: usize| unions[part % 512].len().wrapping_sub(places(part).len());
    let (mut tight, mut count) = ([0u16; 512], 0);
    for part in 1..=whole {
        // Always written, and kept only if it fits: a branch here would often be mispredicted.
        tight[count % 512] = part as u16;
        count += usize::from(spare(part) <= most_spare);
    }
    // The cells that each three bits of a part stand for.
    let mut by_third = [[CellSet::EMPTY; 8]; 3];
    for (place, &cell) in cells.iter().enumerate() {
        let (without, with) = by_third[place / 3].split_at_mut(1 << (place % 3));
        with.iter_mut().zip(without).for_each(|(with, without)| *with = without.with(cell));
    }
    let mut locked: Vec<usize> = Vec::new();
    for part in tight[..count].iter().map(|&part| usize::from(part)) {
        let stands_apart = |&inner: &usize| inner & !part == 0 && !unions[inner].intersects(unions[part & !inner]);
        if locked.iter().any(stands_apart) {
            continue;
        }
        if spare(part) > 0 {
            let cells = by_third[0][part % 8] | by_third[1][part / 8 % 8] | by_third[2][part / 64 % 8];
            found(Als { cells, digits: unions[part] }, unions[whole - part]);
        } else if part != whole {
            locked.push(part);
        }
    }
}

/// For each house, the digits that are confined to a crossing, where cells outside the house may see them.
///
/// Such a cell is in no layout of its digit, so only digits with doomed candidates are looked at.
fn pending_intersections(scene: &Scene) -> [DigitSet; 27] {
    let mut pending = [DigitSet::EMPTY; 27];
    for digit in doomed(scene).digits() {
        let is_confined = |house: &House| (scene.board.places(digit) & house.cells()).common_houses().has_several();
        House::all().filter(is_confined).for_each(|house| pending[house].insert(digit));
    }
    pending
}

/// Every set of a position, each once, smallest first.
///
/// With each are its outlets: the digits that a cell outside may see. No link can pass through the others.
pub struct Sets(Lists<(Als, DigitSet)>);

impl Sets {
    /// The sets with one spare digit.
    pub fn of<'a>(scene: &'a Scene) -> &'a Self {
        scene.memo(|| Self::with_spare(scene, 1))
    }

    pub fn with_spare(scene: &Scene, most_spare: usize) -> Self {
        let board = scene.board;
        // With one spare digit, the order by digits is the order by cells as well.
        let (mut found, pending) = (Vec::with_capacity(USUAL_SETS), pending_intersections(scene));
        for house in House::all() {
            for_each_set(board, board.open() & house.cells(), most_spare, |set, elsewhere| {
                if set.cells.common_houses().first() == Some(house) {
                    found.push((set.digits.len() as u16, (set, set.digits & (elsewhere | pending[house]))));
                }
            });
        }
        // A list for each count of digits, from none to nine.
        Self(Lists::new(10, found.iter().copied()))
    }

    pub fn iter(&self) -> impl Iterator<Item = Als> + Clone {
        self.0.all().iter().map(|&(set, _)| set)
    }

    /// Those with one spare digit and this many cells.
    pub fn of_size(&self, cells: u16) -> impl Iterator<Item = Als> {
        self.0.of(cells + 1).iter().map(|&(set, _)| set)
    }

    /// The links of the sets with one spare digit.
    pub fn graph<'a>(scene: &'a Scene) -> &'a Graph {
        struct SetLinks(Graph);
        let make = || {
            let sets = Self::of(scene).0.all().iter().map(|&(set, outlets)| (set.cells, outlets));
            SetLinks(Graph::new(StrongLinks::new(scene.board).with_sets(sets), WeakLinks::InHouses))
        };
        &scene.memo(make).0
    }
}
