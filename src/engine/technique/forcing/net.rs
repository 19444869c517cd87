//! Nets: suppose a candidate, and follow what it forces to a contradiction.

use std::sync::Arc;

use arrayvec::ArrayVec;

use crate::engine::grid::{Candidate, CandidateSet, Constraint};
use crate::engine::technique::Technique;
use crate::engine::technique::lemma::{Clause, Lemma};

/// If `assumed` is true, the inferences follow in turn and reach `end`. So it is false.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Net {
    pub assumed: Candidate,
    pub inferences: Vec<Inference>,
    pub end: DeadEnd,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Inference {
    /// The last candidate of this truth is true.
    Single(Candidate, Constraint),
    Locked(Locked),
    Cited(Box<Cited>),
    /// The candidate that this inner net assumes is false.
    Refuted(Net),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DeadEnd {
    /// This truth has no candidate left.
    Emptied(Constraint),
    /// All that the clause gives is true, and all of its options are false.
    Violated(Arc<Citation>),
}

/// A locked candidate, a subset or a fish: what is left of the bases lies in as many covers, and fills them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Locked {
    pub technique: Technique,
    pub bases: ArrayVec<Constraint, 3>,
    pub covers: ArrayVec<Constraint, 3>,
}

impl Locked {
    /// The candidates of the bases and those of the covers, live or not.
    pub fn sides(&self) -> [CandidateSet; 2] {
        [&self.bases, &self.covers].map(|side| side.iter().map(|constraint| constraint.candidates()).collect())
    }
}

/// One thing that a pattern such as a tridagon says.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Citation {
    pub lemma: Lemma,
    pub clause: Clause,
}

/// What follows from a citation.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cited {
    pub citation: Arc<Citation>,
    /// The options that are left, of which one is true. With none left, `denied` is the last thing given.
    pub left: CandidateSet,
    /// What is then false. Empty if one option is left, which is placed.
    pub denied: CandidateSet,
}

/// A net as a step.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Argument {
    pub net: Net,
    /// Where the net serves several targets, the rivals of `net.assumed` that it needs to be false. One of them is true.
    pub ends: Option<CandidateSet>,
    /// The lemmas that an earlier step of the same route has proved.
    pub proved: Vec<Lemma>,
}

impl From<Net> for Argument {
    fn from(net: Net) -> Self {
        Self { net, ends: None, proved: Vec::new() }
    }
}

impl Net {
    /// Its inferences and those of its inner nets.
    pub fn all_inferences(&self) -> Vec<&Inference> {
        let mut all = Vec::new();
        for inference in &self.inferences {
            all.push(inference);
            if let Inference::Refuted(inner) = inference {
                all.extend(inner.all_inferences());
            }
        }
        all
    }

    /// How many inner nets it has, at any depth.
    pub fn cases(&self) -> usize {
        self.all_inferences().into_iter().filter(|inference| matches!(inference, Inference::Refuted(_))).count()
    }

    /// Its inferences and dead ends, those of inner nets included.
    pub fn size(&self) -> usize {
        self.all_inferences().len() + self.cases() + 1
    }

    /// What it cites, in inner nets too.
    pub fn citations(&self) -> Vec<&Citation> {
        let cited = self.all_inferences().into_iter().filter_map(|inference| match inference {
            Inference::Cited(cited) => Some(&*cited.citation),
            Inference::Refuted(inner) => inner.end.citation(),
            Inference::Single(..) | Inference::Locked(_) => None,
        });
        cited.chain(self.end.citation()).collect()
    }

    /// The lemmas that it cites, each once.
    pub fn lemmas(&self) -> Vec<&Lemma> {
        self.citations().into_iter().fold(Vec::new(), |mut lemmas, Citation { lemma, .. }| {
            if !lemmas.contains(&lemma) {
                lemmas.push(lemma);
            }
            lemmas
        })
    }
}

impl DeadEnd {
    fn citation(&self) -> Option<&Citation> {
        if let Self::Violated(citation) = self { Some(citation) } else { None }
    }
}
