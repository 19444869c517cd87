//! Building a chain a cell at a time, where the cell leaves no doubt about its candidates.

use crate::engine::grid::{Board, Cell, CellSet};
use crate::engine::technique::composed::Node;
use crate::engine::technique::links::LinkKind;
use crate::teaching::coach::chain::ChainDraft;

/// The chain carried into the cell on the digit that it ends on, and across it if the cell has two candidates.
pub fn cell(draft: &ChainDraft, board: &Board, cell: Cell) -> Option<ChainDraft> {
    match *draft.nodes() {
        [] => across(&draft.with(board, Node::new(board.marks(cell).first()?, cell)).ok()?, board),
        // A first cell can be left by either of its digits.
        [first, second] if first.cells == second.cells => into(draft, board, cell).or_else(|| {
            let turned = ChainDraft::default().with(board, second).ok()?.with(board, first).ok()?;
            into(&turned, board, cell)
        }),
        _ => into(draft, board, cell).or_else(|| into(&across(draft, board)?, board, cell)),
    }
}

/// The cells that the chain has not been through, and that add a strong link to it.
pub fn onward_cells(draft: &ChainDraft, board: &Board) -> CellSet {
    let used: CellSet = draft.nodes().iter().map(|node| node.cells).collect();
    let adds_strong_link =
        |&next: &Cell| cell(draft, board, next).is_some_and(|it| it.next_link() == Some(LinkKind::Weak));
    (board.open() - used).iter().filter(adds_strong_link).collect()
}

fn into(draft: &ChainDraft, board: &Board, cell: Cell) -> Option<ChainDraft> {
    let digit = draft.nodes().last()?.digits.single().filter(|&digit| board.marks(cell).contains(digit))?;
    let longer = draft.with(board, Node::new(digit, cell)).ok()?;
    Some(across(&longer, board).unwrap_or(longer))
}

/// With the other candidate of the last cell, if that is the strong link that comes next.
fn across(draft: &ChainDraft, board: &Board) -> Option<ChainDraft> {
    let last = draft.nodes().last().filter(|_| draft.next_link() == Some(LinkKind::Strong))?;
    let cell = last.cells.single()?;
    draft.with(board, Node::new((board.marks(cell) - last.digits).single()?, cell)).ok()
}
