//! Sue de Coq: a box-line crossing, and a side in each house that leaves it just enough digits.

use super::sets::for_each_set;
use super::{Als, Pattern};
use crate::engine::grid::{Board, CandidateSet, CellSet, DigitSet, House, HouseSet};
use crate::engine::technique::{self, CONTINUE, DISGUISED, Flow, Report, Scene};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SueDeCoq {
    pub line: House,
    pub block: House,
    /// Two or three cells that lie in both houses.
    pub intersection: Als,
    pub line_side: Als,
    pub box_side: Als,
}

impl SueDeCoq {
    /// The digits of the intersection that neither side has.
    pub fn intersection_only(&self) -> DigitSet {
        self.intersection.digits - self.line_side.digits - self.box_side.digits
    }

    /// The digits of the sides that the intersection lacks.
    pub fn outside_digits(&self) -> DigitSet {
        (self.line_side.digits | self.box_side.digits) - self.intersection.digits
    }

    /// The open cells of the crossing that are not counted in the intersection.
    pub fn left_out(&self, board: &Board) -> CellSet {
        (board.open() & self.line.cells() & self.block.cells()) - self.intersection.cells
    }

    /// Whether the sides leave over exactly as many digits as the intersection has cells, and none of them twice.
    pub fn adds_up(&self) -> bool {
        let (line, block, middle) = (self.line_side, self.box_side, self.intersection);
        !(line.digits & block.digits).intersects(middle.digits)
            && !line.cells.intersects(block.cells)
            && line.spare() + block.spare() + self.intersection_only().len() == middle.cells.len()
    }

    /// Whether a pattern that adds up has the strict form.
    pub fn is_strict(&self, board: &Board) -> bool {
        let almost_locked = self.line_side.spare() == 1 && self.box_side.spare() == 1;
        almost_locked && self.outside_digits().is_empty() && self.left_out(board).is_empty()
    }

    /// The line with its side, and the box with its side.
    pub fn sectors(&self) -> [(House, Als); 2] {
        [(self.line, self.line_side), (self.block, self.box_side)]
    }

    /// What one sector's locked set removes from the rest of its house.
    pub fn eliminations_in(&self, board: &Board, (house, side): (House, Als)) -> CandidateSet {
        let rest = house.cells() - side.cells - self.intersection.cells;
        CandidateSet::product(side.digits | self.intersection_only(), rest) & *board.live()
    }

    pub fn eliminations(&self, board: &Board) -> CandidateSet {
        self.sectors().into_iter().map(|sector| self.eliminations_in(board, sector)).collect()
    }

    fn size(&self, board: &Board) -> usize {
        let cells = self.intersection.cells | self.line_side.cells | self.box_side.cells;
        let mut parts = self.sectors().into_iter().flat_map(|(house, _)| (cells & house.cells()).subsets());
        cells.len() + if parts.any(|part| Als::new(board, part).is_naked_subset()) { DISGUISED } else { 0 }
    }
}

pub fn find_strict(scene: &Scene, report: &mut Report) -> Flow {
    let board = scene.board;
    let mut search = SideSearch { board, strict: true, line_sides: Vec::new(), box_sides: Vec::new() };
    for (line, block, crossing) in crossings(board, report.changed(board)) {
        let intersection = Als::new(board, crossing);
        if intersection.spare() < 2 {
            continue;
        }
        let [strangers, _] = board.having(!intersection.digits);
        let [in_line, in_box] = [line, block].map(|house| (board.open() & house.cells()) - crossing - strangers);
        if !in_line.is_empty() && !in_box.is_empty() {
            search.list_sides(in_line, in_box, intersection, 1);
            search.combine(line, block, intersection, report)?;
        }
    }
    CONTINUE
}

pub fn find_extended(scene: &Scene, report: &mut Report) -> Flow {
    let board = scene.board;
    let mut search = SideSearch { board, strict: false, line_sides: Vec::new(), box_sides: Vec::new() };
    for (line, block, crossing) in crossings(board, report.changed(board)) {
        for cells in crossing.subsets().filter(|cells| cells.has_several()) {
            let intersection = Als::new(board, cells);
            if intersection.spare() >= 2 {
                let [in_line, in_box] = [line, block].map(|house| (board.open() & house.cells()) - cells);
                search.list_sides(in_line, in_box, intersection, cells.len() - 1);
                search.combine(line, block, intersection, report)?;
            }
        }
    }
    CONTINUE
}

/// Each line and box that share two or three open cells, with those cells, if either house has changed.
fn crossings(board: &Board, changed: CandidateSet) -> impl Iterator<Item = (House, House, CellSet)> {
    let changed = changed.cells();
    let pairs = HouseSet::LINES.iter().flat_map(|line| line.crossings().iter().map(move |block| (line, block)));
    let pairs = pairs.filter(move |(line, block)| changed.intersects(line.cells() | block.cells()));
    let with_cells = pairs.map(|(line, block)| (line, block, board.open() & line.cells() & block.cells()));
    with_cells.filter(|(_, _, cells)| cells.has_several())
}

struct SideSearch<'a> {
    board: &'a Board,
    strict: bool,
    line_sides: Vec<Als>,
    box_sides: Vec<Als>,
}

impl SideSearch<'_> {
    fn list_sides(&mut self, in_line: CellSet, in_box: CellSet, intersection: Als, most_spare: usize) {
        // A side counts only if it must use a digit of the intersection.
        let counts = |side: &Als| (side.digits - intersection.digits).len() < side.cells.len();
        self.line_sides.clear();
        self.box_sides.clear();
        for_each_set(self.board, in_line, most_spare, |side, _| self.line_sides.extend(Some(side).filter(counts)));
        if !self.line_sides.is_empty() {
            for_each_set(self.board, in_box, most_spare, |side, _| self.box_sides.extend(Some(side).filter(counts)));
        }
    }

    fn combine(&self, line: House, block: House, intersection: Als, report: &mut Report) -> Flow {
        for &line_side in &self.line_sides {
            for &box_side in &self.box_sides {
                let pattern = SueDeCoq { line, block, intersection, line_side, box_side };
                if pattern.adds_up() && pattern.is_strict(self.board) == self.strict {
                    let size = pattern.size(self.board);
                    let eliminations = pattern.eliminations(self.board);
                    report.eliminate(technique::Pattern::Als(Pattern::SueDeCoq(pattern)), size, eliminations)?;
                }
            }
        }
        CONTINUE
    }
}
