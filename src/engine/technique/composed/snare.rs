//! The deadly pattern, if there is one, that losing two lots of candidates would complete.

use crate::engine::grid::{Board, CandidateSet, Cell, CellSet, DigitSet, House, HouseSet};
use crate::engine::technique::uniqueness::{Trap, TrapShape};

/// The cells tried in looking for a pattern of many cells. A whole grave takes one try for each.
const MOST_TRIES: usize = 2_000;

/// A deadly pattern and its ways out, of which one must be true.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Snare {
    pub trap: Trap,
    /// With none, the ways out are the cells' other candidates. Else they are its digits elsewhere in these houses.
    pub guarded: HouseSet,
}

impl Snare {
    /// A pattern whose ways out all lie in the two lots, and not all in either.
    pub fn between(board: &Board, [one, other]: [CandidateSet; 2]) -> Option<Self> {
        let left =
            (*board.live() - one - other) | (board.filled() - CandidateSet::product(DigitSet::ALL, board.givens()));
        let needs_both = |snare: &Self| {
            let ways_out = snare.ways_out(board);
            !ways_out.is_subset(&one) && !ways_out.is_subset(&other)
        };
        let free = left.cells();
        let rectangles = || blocks(2).filter(move |(_, cells)| cells.is_subset(free));
        let from_inside = |shape, cells: CellSet| {
            let digits = left.digits_in(cells);
            (2 * digits.len() == cells.len()).then(|| Self::new(board, shape, CandidateSet::product(digits, cells)))
        };
        let from_outside = |cells: CellSet| {
            [HouseSet::ROWS, HouseSet::COLUMNS, HouseSet::BOXES].into_iter().filter_map(move |kind| {
                let guarded = kind & cells.houses();
                let elsewhere = (left | board.filled()).digits_in(guarded.cells() - cells);
                let digits = (board.marks_in(cells) - elsewhere).pair()?.into_iter().collect::<DigitSet>();
                Some(Self { guarded, ..Self::new(board, TrapShape::Rectangle, CandidateSet::product(digits, cells)) })
            })
        };
        let extended = blocks(3).filter(|(_, cells)| cells.is_subset(free & board.open()));
        let mut tries = MOST_TRIES;
        let pairs: CellSet = board.open().iter().filter(|&cell| left.digits_in(cell).len() == 2).collect();
        let grown = (pairs & (one & *board.live()).cells()).iter().filter_map(|start| {
            let body = grow(&left, pairs, start.into(), &mut tries)?;
            Some(Self::new(board, if body.cells() == board.open() { TrapShape::Grave } else { TrapShape::Loop }, body))
        });
        (rectangles().filter_map(|(_, cells)| from_inside(TrapShape::Rectangle, cells)))
            .chain(grown)
            .chain(extended.filter_map(|(lines, cells)| from_inside(TrapShape::Extended(lines), cells)))
            .chain(
                rectangles()
                    .filter(|(_, cells)| cells.is_subset(board.open()))
                    .flat_map(|(_, cells)| from_outside(cells)),
            )
            .find(needs_both)
    }

    fn new(board: &Board, shape: TrapShape, body: CandidateSet) -> Self {
        let cells = body.cells();
        let extras = (CandidateSet::product(DigitSet::ALL, cells) & *board.live()) - body;
        let trap = Trap { shape, body, cells, roof: extras.cells(), extra_digits: extras.digits() };
        Self { trap, guarded: HouseSet::EMPTY }
    }

    pub fn ways_out(&self, board: &Board) -> CandidateSet {
        if self.guarded.is_empty() {
            return self.trap.extras(board);
        }
        CandidateSet::product(self.trap.body.digits(), self.guarded.cells() - self.trap.cells) & *board.live()
    }
}

/// Two parallel lines, and cells in them that face each other.
type Facing = ([House; 2], CellSet);

/// Each way to take `width` facing cells from two parallel lines, such that swapping the lines keeps every box whole.
fn blocks(width: usize) -> impl Iterator<Item = Facing> {
    let of_kind = move |(along, across): (HouseSet, HouseSet)| {
        let crossings: Vec<_> = across.subsets().filter(|lines| lines.len() == width).map(HouseSet::cells).collect();
        let mut blocks = Vec::new();
        for (lines, pair) in along.subsets().filter_map(|lines| Some((lines, lines.pair()?))) {
            // Lines of one band put a couple in each box. Others put each line's cells in a box.
            let boxes = if pair[0].crossings() == pair[1].crossings() { width } else { 2 };
            let shapes = crossings.iter().map(|&crossing| crossing & lines.cells());
            blocks.extend(
                shapes.filter(|cells| (cells.houses() & HouseSet::BOXES).len() == boxes).map(|cells| (pair, cells)),
            );
        }
        blocks
    };
    static BLOCKS: [std::sync::OnceLock<Vec<Facing>>; 2] = [const { std::sync::OnceLock::new() }; 2];
    // A rectangle is the same whether its rows or its columns are swapped.
    let kinds = [(HouseSet::ROWS, HouseSet::COLUMNS), (HouseSet::COLUMNS, HouseSet::ROWS)].into_iter().take(width - 1);
    BLOCKS[width - 2].get_or_init(|| kinds.flat_map(of_kind).collect()).iter().copied()
}

/// Adds cells of two candidates until each digit is in each house twice or never.
fn grow(left: &CandidateSet, pool: CellSet, cells: CellSet, tries: &mut usize) -> Option<CandidateSet> {
    *tries = tries.checked_sub(1)?;
    let body = *left & CandidateSet::product(DigitSet::ALL, cells);
    let mut partners: Option<CellSet> = None;
    for candidate in body.iter() {
        for house in candidate.cell.houses() {
            let places = left[candidate.digit] & house.cells();
            match (places & cells).len() {
                1 => partners = partners.into_iter().chain([(places & pool) - cells]).min_by_key(|cells| cells.len()),
                2 => {}
                _ => return None,
            }
        }
    }
    let with = |cell: Cell| grow(left, pool, cells.with(cell), tries);
    partners.map_or(Some(body), |partners| partners.iter().find_map(with))
}
