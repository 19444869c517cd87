//! Chains that hold only after basics. Writers take those as played, and seldom say so.

use super::ChainReport;
use crate::engine::explain::words::{agree, count};
use crate::engine::explain::{Frame, Marks};
use crate::engine::grid::Board;
use crate::engine::route;
use crate::engine::technique::Solver;
use crate::engine::tutor::Hint;
use crate::teaching::coach::claim::{Assessment, Fault, Unjudged};

/// For a chain that has failed: its report at the first position on the way through the basics where it `proves`.
pub fn rescue(
    board: &Board,
    failed: &Assessment,
    proves: impl Fn(&Board) -> bool,
    assess: impl FnOnce(&Board) -> Result<Assessment, Unjudged>,
) -> Result<Option<ChainReport>, Unjudged> {
    if failed.failure().is_none_or(|failure| matches!(failure.fault, Fault::WrongEntry | Fault::IncompleteNotes)) {
        return Ok(None);
    }
    let (solver, mut basics) = (Solver::with(route::basics()), Vec::new());
    for hint in Hint::path(&solver, *board) {
        let after = basics.push_mut(hint?).after();
        if proves(&after) {
            let (steps, are) = (count(basics.len(), "basic step"), agree(basics.len(), "is", "are"));
            let text = format!("The chain holds only after {steps}, which {are} played first.");
            let mut assessment = Assessment { basics, ..assess(&after)? };
            assessment.passed.insert(0, Frame::new(text, Marks::default()));
            return Ok(Some(ChainReport { assessment, at: None, column: None, correction: None }));
        }
    }
    Ok(None)
}
