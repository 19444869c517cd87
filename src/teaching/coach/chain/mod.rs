//! Judging a player's chain link by link, whether it is written out or built on the board.

mod basics;
mod cases;
mod draft;
mod mend;
mod name;
mod onward;
mod reading;
mod tell;
#[cfg(test)]
mod tests;
mod walk;

pub use draft::ChainDraft;
pub use mend::Correction;
pub use name::called;
pub use onward::Tip;

use self::reading::ChainReading;
use self::walk::ChainFlaw;
use super::claim::{Assessment, ClaimOutcome, Failure, Fault, Footing, Unjudged};
use crate::engine::explain::{Frame, Marks};
use crate::engine::grid::{Board, CellSet, DigitSet};
use crate::engine::notation::{self, Written};

/// What the tutor says about a written chain.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ChainReport {
    /// It has a tick for each link that holds.
    pub assessment: Assessment,
    /// The part at fault, if the text is a chain.
    pub at: Option<Whereabouts>,
    /// Where the fault lies in the text, counted in characters from 1.
    pub column: Option<usize>,
    pub correction: Option<Correction>,
}

/// Nodes and links are counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Whereabouts {
    Node(usize),
    Link(usize),
    Result,
}

/// Judges a chain on just this board, with no basics played and no correction sought.
pub fn judge_written(board: &Board, written: Written) -> Result<Assessment, Unjudged> {
    ChainReading::of(board, written).assess(board)
}

/// Judges a chain in any notation that can be read.
pub fn judge_text(footing: &Footing, text: &str) -> Result<ChainReport, Unjudged> {
    let board = &footing.sound;
    let written = match notation::read_cases(text) {
        Some(Ok(branches)) => return cases::judge(footing, branches),
        Some(Err(unreadable)) => Err(unreadable),
        None => notation::read(text),
    };
    let mut report = match written {
        Err(unreadable) => {
            let frame = Frame::new(format!("That cannot be read as a chain, at {unreadable}."), Marks::default());
            let assessment =
                Assessment::refused(Failure::new(Fault::Unreadable, frame, CellSet::EMPTY, DigitSet::EMPTY));
            let correction = mend::of_unreadable(board, text, &unreadable);
            ChainReport { assessment, at: None, column: Some(unreadable.at + 1), correction }
        }
        Ok(written) => {
            let reading = ChainReading::of(board, written.clone());
            let holds_on = |board: &Board| reading.conclude(board).flaw.is_none();
            let assessment = footing.assess(|board| reading.assess(board), holds_on)?;
            let proves = |board: &Board| ChainReading::of(board, written.clone()).proves(board);
            if let Some(later) = basics::rescue(board, &assessment, proves, |it| judge_written(it, written.clone()))? {
                return Ok(later);
            }
            let at = reading.conclude(board).flaw.filter(|_| footing.refusal().is_none()).map(ChainFlaw::whereabouts);
            let is_slip =
                assessment.failure().is_some_and(|it| it.fault.blames() && it.fault != Fault::IncompleteNotes);
            let correction = at.filter(|_| is_slip).and_then(|at| mend::of_flaw(board, text, &written, &reading, at));
            ChainReport { assessment, at, column: at.map(|at| reading.start_of(at) + 1), correction }
        }
    };
    if let (ClaimOutcome::Failed(failure), Some(correction)) = (&mut report.assessment.outcome, &report.correction) {
        let text = format!("It holds with one change. Did you mean {}?", correction.excerpt);
        match &mut failure.remark {
            Some(remark) => remark.text = remark.text.reworded(|said| format!("{said} {text}")),
            None => failure.remark = Some(Frame::new(text, failure.frame.marks.clone())),
        }
    }
    Ok(report)
}

impl ChainFlaw {
    fn whereabouts(self) -> Whereabouts {
        match self {
            Self::Absent(node) => Whereabouts::Node(node),
            Self::Repeats(link)
            | Self::Broken(link)
            | Self::NeedsMemory(link)
            | Self::NotUnique(link)
            | Self::SecondSnare(link) => Whereabouts::Link(link),
            Self::Leap(implied) => Whereabouts::Node(implied + 1),
            Self::NoStrongLink => Whereabouts::Node(0),
            Self::NotRemoved(_) | Self::NotPlaced(_) => Whereabouts::Result,
        }
    }
}
