//! A statement with a blank in it is a question.

use super::{Line, Piece};
use crate::engine::explain::{Marks, Text};
use crate::engine::grid::{CandidateSet, CellSet, DigitSet};

pub(super) const BLANK: &str = "___";

/// What fills a blank: all of these, and no others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BlankAnswer {
    Cells(CellSet),
    Digits(DigitSet),
    Candidates(CandidateSet),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ProofQuestion {
    /// It ends with the sentence that has the blank, since what follows may give the answer away.
    pub text: Text,
    /// The same text with the blank filled in.
    pub answered: Text,
    /// What the board shows while the question is open.
    pub marks: Marks,
    pub answer: BlankAnswer,
}

impl Line {
    /// One question for each clause that can have a blank.
    pub fn questions(&self, marks: &Marks) -> Vec<ProofQuestion> {
        let ask = |(index, piece): (usize, &Piece)| {
            let Piece::Clause(clause) = piece else { return None };
            let (answer, asked) = (clause.answer()?, self.words(Some(index)));
            let sentences = 1 + asked.split(". ").position(|sentence| sentence.contains(BLANK))?;
            let cut = |text: &str| text.split_inclusive(". ").take(sentences).collect::<String>().trim_end().into();
            Some(ProofQuestion { text: cut(&asked), answered: cut(&self.words(None)), marks: marks.clone(), answer })
        };
        self.0.iter().enumerate().filter_map(ask).collect()
    }
}
