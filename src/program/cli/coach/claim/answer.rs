//! What `claim` prints.

use serde::Serialize;

use crate::engine::explain::Frame;
use crate::engine::explain::words::shorthand;
use crate::engine::format::library;
use crate::engine::grid::{Board, Cell, Digit};
use crate::engine::search::Solutions;
use crate::engine::technique::Technique;
use crate::program::cli::puzzles::{Reply, StepJson};
use crate::teaching::coach::chain::{ChainReport, Whereabouts};
use crate::teaching::coach::claim::{Assessment, ClaimOutcome, Fault, Identified};

pub struct ClaimAnswer {
    technique: Option<Technique>,
    pub assessment: Assessment,
    slip: Slip,
}

/// Where a written chain fails, and how to mend it. Everything is counted from 1.
#[derive(Default, Serialize)]
struct Slip {
    #[serde(skip_serializing_if = "Option::is_none")]
    node: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    link: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    column: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    correction: Option<String>,
}

#[derive(Serialize)]
struct AssessmentJson<'a> {
    position: String,
    solutions: Solutions,
    technique: Option<Technique>,
    valid: bool,
    passed: Vec<String>,
    failure: Option<FailureJson<'a>>,
    /// What the pattern proves, if anything, after the basics that a chain needs.
    steps: Vec<StepJson<'a>>,
    /// Present after such basics. It tells `verify` that the steps follow one another.
    #[serde(skip_serializing_if = "Option::is_none")]
    solution: Option<()>,
}

#[derive(Serialize)]
struct FailureJson<'a> {
    kind: Fault,
    explanation: Vec<String>,
    cells: Vec<Cell>,
    digits: Vec<Digit>,
    /// The related technique that these cells do make.
    instead: Option<Technique>,
    #[serde(flatten)]
    slip: &'a Slip,
}

impl From<ChainReport> for ClaimAnswer {
    fn from(ChainReport { assessment, at, column, correction }: ChainReport) -> Self {
        let (node, link) = match at {
            Some(Whereabouts::Node(node)) => (Some(node + 1), None),
            Some(Whereabouts::Link(link)) => (None, Some(link + 1)),
            Some(Whereabouts::Result) | None => (None, None),
        };
        let slip = Slip { node, link, column, correction: correction.map(|correction| correction.text) };
        Self { technique: assessment.hint().map(|hint| hint.step().technique), assessment, slip }
    }
}

impl From<Identified> for ClaimAnswer {
    fn from(Identified { technique, assessment }: Identified) -> Self {
        Self { technique, assessment, slip: Slip::default() }
    }
}

impl ClaimAnswer {
    pub fn give(&self, reply: &mut Reply, board: &Board, solutions: Solutions) {
        if reply.wants_json() { reply.json(&self.json(board, solutions)) } else { self.print(reply) }
    }

    fn json(&self, board: &Board, solutions: Solutions) -> AssessmentJson<'_> {
        let (assessment, plain) = (&self.assessment, |frame: &Frame| frame.text.to_string());
        let steps = || assessment.basics.iter().chain(assessment.hint());
        AssessmentJson {
            position: library::write(steps().next().map_or(board, |hint| hint.board())),
            solutions,
            technique: self.technique,
            valid: assessment.is_valid(),
            passed: assessment.passed.iter().map(plain).collect(),
            failure: assessment.failure().map(|failure| FailureJson {
                kind: failure.fault,
                explanation: [&failure.frame].into_iter().chain(&failure.remark).map(plain).collect(),
                cells: failure.cells.iter().collect(),
                digits: failure.digits.iter().collect(),
                instead: failure.instead.as_ref().map(|hint| hint.step().technique),
                slip: &self.slip,
            }),
            steps: steps().map(StepJson::of).collect(),
            solution: (!assessment.basics.is_empty()).then_some(()),
        }
    }

    fn print(&self, reply: &mut Reply) {
        self.assessment.passed.iter().for_each(|frame| reply.wrapped("✓ ", &frame.text));
        match &self.assessment.outcome {
            ClaimOutcome::Proved(hint) => {
                reply.line("");
                for basic in &self.assessment.basics {
                    let result = shorthand(&basic.step().placements, &basic.step().eliminations);
                    reply.paragraph(&format!("{}: {result}", basic.name()).into());
                }
                reply.step(hint);
                self.assessment.opening().into_iter().for_each(|opening| reply.paragraph(&opening.into()));
            }
            ClaimOutcome::Idle(frame) => reply.paragraph(&frame.text),
            ClaimOutcome::Failed(failure) => {
                let is_unfollowed = !failure.fault.blames() && failure.fault != Fault::Unreadable;
                reply.wrapped(if is_unfollowed { "? " } else { "✗ " }, &failure.frame.text);
                failure.remark.iter().for_each(|frame| reply.paragraph(&frame.text));
                self.slip.correction.iter().for_each(|mended| reply.line(mended));
            }
        }
    }
}
