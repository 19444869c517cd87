//! A step in JSON. The fields are a public format: see docs/command-line.md.

use serde::{Deserialize, Serialize};

use crate::engine::explain::plain::{Frame, Highlight};
use crate::engine::grid::{Candidate, CandidateSet, Cell, Digit};
use crate::engine::proof::Certificate;
use crate::engine::route::{self, Finish};
use crate::engine::technique::{Difficulty, Technique};
use crate::engine::tutor::Hint;

#[derive(Serialize)]
pub struct StepJson<'a> {
    technique: Technique,
    name: &'static str,
    difficulty: Difficulty,
    assumes_uniqueness: bool,
    placements: Candidates,
    eliminations: Candidates,
    explanation: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    notation: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    eureka: Option<String>,
    highlights: Vec<Highlight>,
    frames: Vec<Frame>,
    finishes: Option<Finish>,
    #[serde(skip_serializing_if = "Option::is_none")]
    look_ahead: Option<String>,
    proof: &'a Certificate,
}

impl<'a> StepJson<'a> {
    pub fn of(hint: &'a Hint) -> Self {
        let (step, explanation) = (hint.step(), hint.explain());
        let frames = Frame::all(&explanation);
        Self {
            technique: step.technique,
            name: hint.name(),
            difficulty: step.technique.difficulty(),
            assumes_uniqueness: step.assumes_uniqueness(),
            eureka: crate::engine::notation::eureka(hint.board(), step),
            placements: Candidates(step.placements),
            eliminations: Candidates(step.eliminations),
            explanation: frames.iter().map(|frame| frame.text.clone()).collect(),
            highlights: Highlight::all(explanation.summary()),
            frames,
            finishes: route::finishes(hint.board(), step),
            look_ahead: route::look_ahead(hint),
            notation: explanation.notation,
            proof: hint.certificate(),
        }
    }
}

/// A list of steps, each explained only while it is written.
pub struct Steps<'a>(pub &'a [Hint]);

impl Serialize for Steps<'_> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.iter().map(StepJson::of))
    }
}

/// A list of `{"cell", "digit"}`, in reading order.
#[derive(Clone, Copy, Default)]
pub struct Candidates(pub CandidateSet);

#[derive(Serialize, Deserialize)]
struct Listed {
    cell: Cell,
    digit: Digit,
}

impl Serialize for Candidates {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let in_cell = |cell| self.0.digits_in(cell).iter().map(move |digit| Listed { cell, digit });
        serializer.collect_seq(self.0.cells().iter().flat_map(in_cell))
    }
}

impl<'de> Deserialize<'de> for Candidates {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let listed = Vec::<Listed>::deserialize(deserializer)?;
        Ok(Self(listed.iter().map(|listed| Candidate::new(listed.cell, listed.digit)).collect()))
    }
}
