//! Reading a whole posted solution into steps: what each names, and what it says follows.
//!
//! A post is cut into clauses. Each notation's reader takes from a clause what it knows, and clauses that make one
//! argument are then put together. What has no cell and no technique in it is a remark.

mod clause;
mod ending;
mod facts;
mod lines;
mod names;
mod parts;
mod results;
mod signs;
mod steps;
mod strand;
#[cfg(test)]
mod tests;

pub use ending::{Ending, Rest};
pub use facts::Branch;
pub use names::Name;
pub use parts::Parts;
pub use results::Results;
pub use strand::Strand;

use super::Unreadable;
use crate::engine::technique::{Family, Level, TechniqueSet};

/// The longest post that is read, in bytes.
pub const MOST_POST_BYTES: usize = 256 << 10;
/// A program's log of the hardest puzzle has a few hundred.
pub const MOST_STEPS: usize = 1_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Oversized {
    #[error("a post may be {} KiB long at most", MOST_POST_BYTES / 1024)]
    Text,
    #[error("a post may have {MOST_STEPS} steps at most")]
    Steps,
}

/// One step, or a clause of one.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PostedStep {
    /// Where it begins, counted from 1.
    pub line: usize,
    /// As it was written. Not safe to show.
    pub text: String,
    pub names: Vec<Name>,
    pub parts: Parts,
    /// Its chains.
    pub strands: Vec<Strand>,
    /// Its lines of implications.
    pub branches: Vec<Branch>,
    pub results: Results,
    pub ending: Option<Ending>,
    /// The first thing in it that cannot be read, and its line.
    pub slip: Option<(usize, Unreadable)>,
    /// It is told in sentences, which are easily misread.
    pub is_prose: bool,
    /// The writer may have meant something else: not everyone gives the letter of `E5` to the row, and results on a
    /// line of their own may rest on more than the step.
    pub is_ambiguous: bool,
    /// It is a name that may be no more than the label of the step beside it.
    pub may_be_label: bool,
}

impl PostedStep {
    /// All that its names may mean.
    pub fn techniques(&self) -> TechniqueSet {
        self.names.iter().fold(TechniqueSet::default(), |all, name| all | name.techniques)
    }

    pub fn names_family(&self, family: Family) -> bool {
        self.techniques().iter().any(|technique| technique.family() == family)
    }

    /// Whether it has names, and all are of basics.
    pub fn is_basic(&self) -> bool {
        self.techniques().iter().last().is_some_and(|hardest| hardest.level() <= Level::Medium)
    }

    /// Whether it gives links or implications.
    pub fn has_reasoning(&self) -> bool {
        !self.strands.is_empty() || !self.branches.is_empty()
    }

    /// Whether it names any place that its argument is about.
    pub fn has_argument(&self) -> bool {
        self.has_reasoning() || !self.parts.sets.is_empty() || !self.parts.truths.is_empty() || self.slip.is_some()
    }
}

pub fn read_post(text: &str) -> Result<Vec<PostedStep>, Oversized> {
    if text.len() > MOST_POST_BYTES {
        return Err(Oversized::Text);
    }
    let steps = steps::assembled(lines::of(text).iter().flat_map(clause::all_in));
    if steps.len() > MOST_STEPS { Err(Oversized::Steps) } else { Ok(steps) }
}
