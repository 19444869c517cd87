//! Four cells in two rows, two columns and two boxes.

use super::{Trap, TrapShape};
use crate::engine::grid::{Board, Cell, CellSet, Digit, DigitSet};
use crate::engine::technique::{CONTINUE, Flow, Scene};

struct Rectangles(Vec<Trap>);

/// The rectangles of open cells in which at least one corner has just the two digits.
pub fn all<'a>(scene: &'a Scene) -> &'a [Trap] {
    &scene.memo(|| Rectangles(scan(scene))).0
}

fn scan(scene: &Scene) -> Vec<Trap> {
    let (board, mut traps) = (scene.board, Vec::new());
    for corner in scene.bivalue() {
        let digits = board.marks(corner);
        let Some([a, b]) = digits.pair() else { continue };
        let (a, b) = (board.places(a), board.places(b));
        // Each rectangle is found from the first of its corners that have just the two digits.
        let earlier = scene.bivalue() & a & b & super::cells_before(corner).with(corner);
        let pool = (a | b) - earlier;
        for across in pool & corner.row().cells() {
            for down in pool & corner.column().cells() {
                let Some(opposite) = fourth_corner(corner, across, down).filter(|&cell| pool.contains(cell)) else {
                    continue;
                };
                let diagonals = [CellSet::of(corner).with(opposite), CellSet::of(across).with(down)];
                let fits = |a, b| diagonals[0].is_subset(a) && diagonals[1].is_subset(b);
                if fits(a, b) || fits(b, a) {
                    traps.push(Trap::uniform(board, TrapShape::Rectangle, diagonals[0] | diagonals[1], digits));
                }
            }
        }
    }
    traps
}

/// The cell that completes a rectangle, if the rectangle lies in two boxes.
fn fourth_corner(corner: Cell, across: Cell, down: Cell) -> Option<Cell> {
    let block = corner.block().cells();
    // Indices are linear in rows and columns, so the two diagonals have the same sum.
    (block.contains(across) != block.contains(down)).then(|| Cell::at(down.index() + across.index() - corner.index()))
}

/// The rectangles with two or three solved corners, none of them a given.
pub fn avoidable(board: &Board, found: &mut impl FnMut(&Trap) -> Flow) -> Flow {
    let solved = !board.open() - board.givens();
    let mut fits = *board.live();
    for cell in solved {
        board.value(cell).into_iter().for_each(|digit| fits[digit].insert(cell));
    }
    for corner in solved {
        let Some(digit) = board.value(corner) else { continue };
        // Each rectangle is found from the first of its solved corners.
        let pool = !board.givens() - (solved & super::cells_before(corner).with(corner));
        for opposite in fits[digit] & pool {
            let across = Cell::at(corner.index() / 9 * 9 + opposite.index() % 9);
            let down = Cell::at(opposite.index() / 9 * 9 + corner.index() % 9);
            let others = CellSet::of(across).with(down);
            let cells = others.with(corner).with(opposite);
            let has_open_and_solved = cells.intersects(board.open()) && (cells & solved).has_several();
            if !others.is_subset(pool) || !has_open_and_solved || fourth_corner(corner, across, down).is_none() {
                continue;
            }
            for other in Digit::all().filter(|&other| others.is_subset(fits[other])) {
                found(&Trap::uniform(board, TrapShape::Avoidable, cells, DigitSet::of(digit).with(other)))?;
            }
        }
    }
    CONTINUE
}
