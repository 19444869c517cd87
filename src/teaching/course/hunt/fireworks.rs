//! Searching for fireworks: a center, the one cell where its digits leave the box in each line, and perhaps a fourth.

use super::stage::{Checked, HuntStage, Method, Site, fit, require};
use crate::engine::explain::words::{and, braces, count, number};
use crate::engine::explain::{Role, paint};
use crate::engine::grid::{Board, Cell, CellSet, DigitSet, House};
use crate::engine::technique::counting::{Firework, Fireworks, Pattern as Counting};
use crate::engine::technique::{Pattern, Step};
use crate::teaching::coach::conditions::{inside, one_cell};
use crate::teaching::course::question::Reply::{self, Cells};

pub const FIREWORKS: Method = Method::listed(trails, stage);

/// Each half of a quadruple has so many digits.
const FEWEST_DIGITS: usize = 2;

fn trails(_: &Board, step: &Step) -> Vec<Vec<Reply>> {
    let Pattern::Counting(Counting::Fireworks(pattern)) = step.pattern else { return Vec::new() };
    let from = |part: &Firework| {
        let cells = [part.center].into_iter().chain(part.wings).chain(pattern.cells() - part.cells());
        cells.map(|cell| Cells(cell.into())).collect()
    };
    pattern.parts().iter().map(from).collect()
}

fn stage(site: &Site) -> Option<HuntStage> {
    let (board, &Pattern::Counting(Counting::Fireworks(pattern))) = (site.board, &site.step.pattern) else {
        return None;
    };
    let Some(first) = site.picks.first() else { return Some(center(board)) };
    let part = *pattern.parts().iter().find(|part| first.cells().contains(part.center))?;
    let [row, column] = [part.center.row(), part.center.column()];
    Some(match site.picks.len() {
        _ if site.is_complete => result(pattern),
        1 => wing(board, part, row, DigitSet::ALL),
        2 => wing(board, part, column, confined(&board, part.center, row, part.wings[0])),
        _ => far_corner(part),
    })
}

/// The digits that the line lacks, and that have no place in it outside the center's box but the wing.
fn confined(board: &Board, center: Cell, line: House, wing: Cell) -> DigitSet {
    board.marks_in(line.cells()) - board.marks_in((line.cells() - center.block().cells()).without(wing))
}

fn center(board: Board) -> HuntStage {
    let check = move |cells| {
        let cell = one_cell(cells)?;
        let (row, column, block) = (cell.row(), cell.column(), cell.block());
        let said = format!("At {cell}, {row} and {column} cross in {block}.");
        Ok(fit(said, "But too few digits leave the box by just one cell in each line, or nothing goes."))
    };
    HuntStage::cells(Role::Pivot, check).trying_each(board.open()).asking(
        format!("Mark {}: a cell whose row and column lack the same digits.", paint(Role::Pivot, "a center")),
        "Outside its box, both lines should have few empty cells with those digits.",
    )
}

/// Asks for the wing in one line. `sought` are the digits that are still in the running.
fn wing(board: Board, Firework { center, digits, .. }: Firework, line: House, sought: DigitSet) -> HuntStage {
    let block = center.block();
    let check = move |cells: CellSet| -> Checked {
        let cell = one_cell(cells)?;
        inside(cells, line)?;
        require(!block.cells().contains(cell), || format!("{cell} is in {block}. A wing lies outside it."))?;
        let kept = confined(&board, center, line, cell) & sought;
        require(kept.len() >= FEWEST_DIGITS, || {
            format!(
                "With that wing, {} would be left. The others have more places outside {block}.",
                count(kept.len(), "digit")
            )
        })?;
        let said = format!("Outside {block}, {line} has no place for {} but {cell}.", and(kept));
        Ok(fit(said, "But they make no fireworks that remove anything."))
    };
    let (role, among) = match sought == DigitSet::ALL {
        true => (Role::SetA, "digits".to_owned()),
        false => (Role::SetB, format!("of {}", braces(sought))),
    };
    let outside = line.cells() - block.cells();
    HuntStage::cells(role, check).within(outside).trying_each(board.open() & outside).asking(
        format!(
            "Mark {} in {line}: the only cell outside {block} where {} {among} can go.",
            paint(role, "a wing"),
            number(digits.len())
        ),
        "Cross off each digit that has two places in the shaded cells.",
    )
}

fn far_corner(part: Firework) -> HuntStage {
    let check = move |cells| {
        let cell = one_cell(cells)?;
        let is_corner =
            cell != part.center && cell.row() == part.wings[1].row() && cell.column() == part.wings[0].column();
        require(is_corner, || format!("{cell} does not close the rectangle."))?;
        Ok(fit(format!("From {cell}, two other digits have the same wings."), "But that removes nothing."))
    };
    HuntStage::cells(Role::SetC, check).about(part.digits).asking(
        format!(
            "Just {} cannot fill three cells. Mark the center of a second firework with the same wings.",
            and(part.digits)
        ),
        "It is the fourth corner of the rectangle.",
    )
}

fn result(pattern: Fireworks) -> HuntStage {
    let digits: DigitSet = pattern.parts().iter().map(|part| part.digits).collect();
    HuntStage::result().about(digits).asking(
        format!("Each of {} must be in a colored cell, so they fill them all. What goes?", and(digits)),
        "Strike what else these cells have. In a center's box, strike its digits off its two lines.",
    )
}
