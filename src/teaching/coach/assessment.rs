//! What the tutor says about a claim.

use serde::Serialize;

use crate::engine::explain::Frame;
use crate::engine::grid::{CellSet, DigitSet};
use crate::engine::route::Opening;
use crate::engine::tutor::Hint;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Assessment {
    /// The conditions that hold, in the order in which to check them. Each gets a tick.
    pub passed: Vec<Frame>,
    /// The basic steps after which it holds, if it does not before. They come ahead of its own step.
    pub basics: Vec<Hint>,
    pub outcome: ClaimOutcome,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ClaimOutcome {
    /// The pattern holds, and this is what follows from it.
    Proved(Box<Hint>),
    /// The pattern holds, but there is nothing for it to remove.
    Idle(Frame),
    /// The first condition that does not hold.
    Failed(Box<Failure>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Failure {
    pub fault: Fault,
    /// Says what is wrong, and shows the pattern so far with the culprits in the color of exceptions.
    pub frame: Frame,
    /// The cells at fault.
    pub cells: CellSet,
    /// The digits at fault. Empty where the fault is one of shape.
    pub digits: DigitSet,
    /// A further word, on whether the same cells make a related pattern.
    pub remark: Option<Frame>,
    /// The related pattern's step, if they do. For a written chain, what it proves where a stated result fails.
    pub instead: Option<Hint>,
}

/// The kinds of failure. Their serialized names are part of `claim`'s JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Fault {
    /// The board holds a wrong digit.
    WrongEntry,
    /// The pattern shows only because the notes lack a candidate.
    IncompleteNotes,
    UniquenessNotEstablished,
    /// Too many or too few sets were marked.
    SetCount,
    /// Too many or too few cells.
    CellCount,
    /// Too many or too few digits.
    DigitCount,
    FilledCell,
    /// The cells do not lie as the pattern needs: in one house, on a rectangle, in so many lines.
    Shape,
    /// A cell has a candidate that the pattern has no room for.
    ExtraCandidate,
    /// A cell lacks a candidate that the pattern needs.
    MissingCandidate,
    /// A digit has a place in a house besides those of the pattern.
    ExtraPlace,
    /// Two cells that must see each other do not.
    BrokenLink,
    /// The two ends of a chain or wing have no digit to remove in common.
    EndsDiffer,
    FinsApart,
    NoFin,
    /// A set or a side is not n cells with n+1 digits.
    NotAlmostLocked,
    NotRestricted,
    RestrictedInOverlap,
    SidesShareDigit,
    DigitOutsideIntersection,
    /// BUG+1: more than one cell has three candidates.
    SecondTrivalueCell,
    /// BUG+1: a digit does not have two places in a house.
    HouseCount,
    /// The stated digits are not those of the pattern.
    WrongDigit,
    /// A target does not see every cell where the digit may be.
    TargetUnseen,
    /// A removal lies in a house where its digit is not locked.
    WrongHouse,
    /// A removal that does not follow for another reason.
    WrongRemoval,
    /// Two strongly linked candidates have the same color.
    SameColor,
    /// Marks with no name are not close to any pattern.
    NoPattern,
    /// A written chain's text is no chain.
    Unreadable,
    /// A chain has two strong links in a row, or two weak ones, or no strong one.
    NotAlternating,
    /// A chain rests on more than one deadly pattern.
    SecondDeadlyPattern,
    /// The argument could not be followed. It may well be right.
    Unproved,
    /// More is needed to finish than the writer says.
    FalseFinish,
}

impl Fault {
    /// Whether it says that the reasoning is wrong, rather than that the tutor could not follow it.
    pub fn blames(self) -> bool {
        !matches!(self, Self::Unreadable | Self::Unproved | Self::SecondDeadlyPattern)
    }
}

impl Failure {
    /// A failure with no further word.
    pub fn new(fault: Fault, frame: Frame, cells: CellSet, digits: DigitSet) -> Box<Self> {
        Box::new(Self { fault, frame, cells, digits, remark: None, instead: None })
    }
}

impl Assessment {
    pub fn new(passed: Vec<Frame>, outcome: ClaimOutcome) -> Self {
        Self { passed, basics: Vec::new(), outcome }
    }

    /// A claim that fails before any condition is looked at.
    pub fn refused(failure: Box<Failure>) -> Self {
        Self::new(Vec::new(), ClaimOutcome::Failed(failure))
    }

    pub fn hint(&self) -> Option<&Hint> {
        match &self.outcome {
            ClaimOutcome::Proved(hint) => Some(hint),
            _ => None,
        }
    }

    /// What its step opens: `This gives r4c5=7, and then only singles remain.`
    pub fn opening(&self) -> Option<String> {
        self.hint().and_then(|hint| Opening::of(hint.board(), hint.step()).sentence(None))
    }

    pub fn failure(&self) -> Option<&Failure> {
        match &self.outcome {
            ClaimOutcome::Failed(failure) => Some(failure),
            _ => None,
        }
    }

    /// Whether every condition holds, with or without something to remove.
    pub fn is_valid(&self) -> bool {
        self.failure().is_none()
    }
}
