use std::fmt::{self, Write};

use super::bit_set::{bit_set, indexes_arrays};
use super::{House, HouseSet};

/// One of the 81 cells. Displays and parses as `r4c5`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u8);

static HOUSES: [[House; 3]; 81] = {
    let mut houses = [[House::at(0); 3]; 81];
    let mut index = 0;
    while index < 81 {
        let (row, column) = (index / 9, index % 9);
        houses[index] = [House::at(row), House::at(9 + column), House::at(18 + row / 3 * 3 + column / 3)];
        index += 1;
    }
    houses
};

static HOUSE_SETS: [HouseSet; 81] = {
    let mut sets = [HouseSet::EMPTY; 81];
    let mut index = 0;
    while index < 81 {
        let [row, column, block] = HOUSES[index];
        sets[index] = HouseSet::of(row).with(column).with(block);
        index += 1;
    }
    sets
};

static PEERS: [CellSet; 81] = {
    let mut peers = [CellSet::EMPTY; 81];
    let mut index = 0;
    while index < 81 {
        let cell = Cell::at(index);
        let [row, column, block] = cell.houses();
        let houses = row.cells().bits() | column.cells().bits() | block.cells().bits();
        peers[index] = CellSet::from_bits(houses).without(cell);
        index += 1;
    }
    peers
};

/// `r1c1r1c2` and so on.
const NAMES: &str = {
    const BYTES: [[u8; 4]; 81] = {
        let mut names = [[0; 4]; 81];
        let mut index = 0;
        while index < 81 {
            names[index as usize] = [b'r', b'1' + index / 9, b'c', b'1' + index % 9];
            index += 1;
        }
        names
    };
    match str::from_utf8(BYTES.as_flattened()) {
        Ok(names) => names,
        Err(_) => unreachable!(),
    }
};

impl Cell {
    /// The cell in this row and column, if both are from 1 to 9.
    pub const fn new(row: u8, column: u8) -> Option<Self> {
        if matches!((row, column), (1..=9, 1..=9)) { Some(Self(9 * (row - 1) + column - 1)) } else { None }
    }

    /// The cell's place in reading order, from 0 to 80.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// For indices that the program computed, never for input.
    #[inline]
    pub(crate) const fn at(index: usize) -> Self {
        debug_assert!(index < 81);
        Self(index as u8)
    }

    #[inline]
    pub(crate) fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..81).map(Self)
    }

    #[inline]
    pub(crate) const fn row(self) -> House {
        self.houses()[0]
    }

    #[inline]
    pub(crate) const fn column(self) -> House {
        self.houses()[1]
    }

    /// The cell's box (`box` is a keyword).
    #[inline]
    pub(crate) const fn block(self) -> House {
        self.houses()[2]
    }

    #[inline]
    pub(crate) const fn houses(self) -> [House; 3] {
        HOUSES[self.index()]
    }

    #[inline]
    pub(crate) const fn house_set(self) -> HouseSet {
        HOUSE_SETS[self.index()]
    }

    /// The 20 other cells that share a house with this one.
    #[inline]
    pub(crate) fn peers(self) -> CellSet {
        PEERS[self]
    }

    #[inline]
    pub(crate) fn sees(self, other: Self) -> bool {
        self.peers().contains(other)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&NAMES[4 * self.index()..][..4])
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

bit_set!(
    /// A set of cells. Displays in the forums' short form: `r1c23,r45c9`.
    CellSet, Cells, Cell, u128, 81
);
indexes_arrays!(Cell, 81);

impl CellSet {
    /// The cells that see every cell of the set: all 81 if it is empty.
    #[inline]
    pub fn common_peers(self) -> Self {
        self.iter().fold(Self::ALL, |seen, cell| seen & cell.peers())
    }

    /// The cells that see at least one cell of the set.
    #[inline]
    pub fn any_peers(self) -> Self {
        self.iter().map(Cell::peers).collect()
    }

    /// The houses that hold the whole set: none if it is empty.
    #[inline]
    pub fn common_houses(self) -> HouseSet {
        let Some(first) = self.first() else { return HouseSet::EMPTY };
        let bit = |house: House| u32::from(self.is_subset(house.cells())) << house.index();
        HouseSet::from_bits(bit(first.row()) | bit(first.column()) | bit(first.block()))
    }

    /// The houses that hold at least one cell of the set.
    pub fn houses(self) -> HouseSet {
        self.iter().map(Cell::house_set).collect()
    }
}

impl fmt::Display for CellSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(cell) = self.single() {
            return cell.fmt(f);
        }
        let mut rest = *self;
        while let Some(cell) = rest.first() {
            let (across, down) = (rest & cell.row().cells(), rest & cell.column().cells());
            let run = if down.len() > across.len() { down } else { across };
            let lines = run.houses();
            for (letter, kind) in [("r", HouseSet::ROWS), ("c", HouseSet::COLUMNS)] {
                f.write_str(letter)?;
                (lines & kind).iter().try_for_each(|line| f.write_char(char::from(b'0' + line.number())))?;
            }
            rest -= run;
            if !rest.is_empty() {
                f.write_str(",")?;
            }
        }
        Ok(())
    }
}
