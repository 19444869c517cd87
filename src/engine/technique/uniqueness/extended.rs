//! Extended rectangles: three couples of cells in two parallel lines, with three digits.

use arrayvec::ArrayVec;

use super::{Trap, TrapShape};
use crate::engine::grid::{Board, Cell, CellSet, DigitSet, House};
use crate::engine::technique::{CONTINUE, Flow};

/// The places along a line that lie in each of its boxes.
const THIRDS: [u16; 3] = [0o007, 0o070, 0o700];

/// The cell at this place along a row or column.
fn cell_at(line: House, place: usize) -> Cell {
    let (is_column, number) = (line.index() >= 9, line.index() % 9);
    Cell::at(if is_column { 9 * place + number } else { 9 * number + place })
}

fn places(mask: u16) -> impl Iterator<Item = usize> {
    DigitSet::from_bits(mask).iter().map(|bit| bit.index())
}

/// A line's open cells, and those of them with three candidates at most, as masks of places.
#[derive(Clone, Copy, Default)]
struct Places {
    open: u16,
    small: u16,
}

pub fn find(board: &Board, found: &mut impl FnMut(&Trap) -> Flow) -> Flow {
    let mut by_line = [Places::default(); 18];
    for cell in board.open() {
        let is_small = u16::from(board.marks(cell).len() <= 3);
        for (line, place) in [(cell.row(), cell.index() % 9), (cell.column(), cell.index() / 9)] {
            by_line[line.index()].open |= 1 << place;
            by_line[line.index()].small |= is_small << place;
        }
    }
    // Each of the 18 lines, with the later ones of its kind.
    for first in 0..18 {
        for second in first + 1..first / 9 * 9 + 9 {
            between(board, [first, second].map(House::at), [by_line[first], by_line[second]], found)?;
        }
    }
    CONTINUE
}

fn between(
    board: &Board,
    lines: [House; 2],
    [first, second]: [Places; 2],
    found: &mut impl FnMut(&Trap) -> Flow,
) -> Flow {
    let both = first.open & second.open;
    let mut whole_thirds = THIRDS.into_iter().filter(|third| both & third == *third);
    let share_boxes = lines[0].index() / 3 == lines[1].index() / 3;
    if !share_boxes && whole_thirds.clone().next().is_none() {
        return CONTINUE;
    }
    // At most two of the six cells may have extras, so one couple has none.
    let couple = |place| lines.map(|line| cell_at(line, place));
    let is_plain = |&place: &usize| board.marks_in(couple(place).into_iter().collect()).len() <= 3;
    let plain: u16 = places(first.small & second.small).filter(is_plain).map(|place| 1 << place).sum();
    if plain == 0 {
        return CONTINUE;
    }
    let mut examine = |chosen: u16| {
        // The chosen cells with four candidates or more, in nine bits for each line.
        let large = u32::from(chosen & !first.small) << 9 | u32::from(chosen & !second.small);
        if chosen & plain == 0 || large.count_ones() > 2 {
            return CONTINUE;
        }
        traps_in(board, lines, places(chosen).flat_map(couple).collect(), found)
    };
    // A swap must leave each box its digits: it holds either one couple, or one line's three cells.
    if !share_boxes {
        return whole_thirds.try_for_each(examine);
    }
    for a in places(both & THIRDS[0]) {
        for b in places(both & THIRDS[1]) {
            places(both & THIRDS[2]).try_for_each(|c| examine(1 << a | 1 << b | 1 << c))?;
        }
    }
    CONTINUE
}

/// Tries each three digits that leave extras in two of the six cells at most.
fn traps_in(board: &Board, lines: [House; 2], cells: CellSet, found: &mut impl FnMut(&Trap) -> Flow) -> Flow {
    let marks: ArrayVec<DigitSet, 6> = cells.iter().map(|cell| board.marks(cell)).collect();
    // Six cells make fifteen pairs.
    let mut tried: ArrayVec<DigitSet, 15> = ArrayVec::new();
    // Two of the cells without extras have all three digits between them.
    for (index, &first) in marks.iter().enumerate() {
        for digits in marks[..index].iter().map(|&second| first | second) {
            let inside = marks.iter().filter(|marks| marks.is_subset(digits)).count();
            if inside < 4 || digits.len() != 3 || tried.contains(&digits) {
                continue;
            }
            tried.push(digits);
            let trap = Trap::uniform(board, TrapShape::Extended(lines), cells, digits);
            if trap.filling(board).is_some() {
                found(&trap)?;
            }
        }
    }
    CONTINUE
}
