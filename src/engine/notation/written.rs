//! A chain as it was written, and why a text may be none.

use std::ops::Range;

use crate::engine::grid::Conclusions;
use crate::engine::technique::composed::Node;
use crate::engine::technique::links::LinkKind;

/// The longest text that is read, in bytes.
pub const MOST_BYTES: usize = 4096;

/// Some characters of the text, counted from 0.
pub type Span = Range<usize>;

/// A node, and where it is written. A digit that is carried over lies before the span.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Term {
    pub node: Node,
    pub span: Span,
    /// Nobody wrote it: it bridges two true facts of an implication, and another bridge may have been meant.
    pub is_implied: bool,
}

impl Term {
    pub(super) fn new(node: Node, span: Span) -> Self {
        Self { node, span, is_implied: false }
    }
}

/// What a text says follows from its chain. A post need not say.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Stated {
    pub conclusions: Conclusions,
    pub span: Span,
}

/// A chain as written. Its links need not alternate, nor hold.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Written {
    /// Never empty. A loop has its first node again at the end.
    pub terms: Vec<Term>,
    /// The link after each term but the last.
    pub links: Vec<LinkKind>,
    pub stated: Stated,
}

/// Text that is no chain.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("column {}: {problem}", .at + 1)]
pub struct Unreadable {
    /// The character at fault, counted from 0.
    pub at: usize,
    pub problem: Problem,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Problem {
    #[error("a chain may be {} KiB long at most", MOST_BYTES / 1024)]
    TooLong,
    #[error("expected a chain, such as (5=4)r5c1 - (4=5)r5c9")]
    NoChain,
    #[error("{0:?} is no part of a chain: expected digits from 1 to 9, cells such as r4c5 or b7p38, or a link, = or -")]
    Stray(String),
    #[error("these digits have no cells")]
    NoCells,
    #[error("these cells have no digit, and there is none to carry over")]
    NoDigit,
    #[error("expected a link, = or -, before this node")]
    NoLink,
    #[error("expected a node after the link")]
    NoNode,
    #[error("expected a link such as -5- or =5=")]
    NoLoopLink,
    #[error("a strong link and a weak one that meet in a cell must be about the same digit")]
    DigitChanges,
    #[error("say which candidate is false before this one is true, as in r6c4<>4 -> r6c8=4")]
    Leap,
    #[error("a fish or a wing cannot be a node: nodes are candidates, groups, sets and a deadly pattern's ways out")]
    PatternAsNode,
}

impl Problem {
    pub(super) fn at(self, at: usize) -> Unreadable {
        Unreadable { at, problem: self }
    }
}
