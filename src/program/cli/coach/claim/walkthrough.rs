//! What `claim` prints about a whole post.

use serde::Serialize;

use crate::engine::explain::words::{agree, shorthand};
use crate::engine::explain::{Frame, Text};
use crate::engine::format::library;
use crate::engine::grid::{Cell, Digit};
use crate::engine::search::Solutions;
use crate::engine::technique::Technique;
use crate::program::cli::puzzles::{Reply, StepJson};
use crate::teaching::coach::claim::Fault;
use crate::teaching::coach::post::{JudgedStep, Objection, StepForm, StepVerdict, Walkthrough};

/// It has every field of the answer about one chain, since `--chain` may give either.
#[derive(Serialize)]
struct WalkthroughJson<'a> {
    position: String,
    solutions: Solutions,
    technique: Option<Technique>,
    valid: bool,
    passed: Vec<&'a str>,
    failure: Option<ObjectionJson<'a>>,
    verdicts: Vec<VerdictJson<'a>>,
    steps: Vec<StepJson<'a>>,
    solution: Option<String>,
}

#[derive(Serialize)]
struct VerdictJson<'a> {
    line: usize,
    text: &'a str,
    form: StepForm,
    verdict: Word,
    techniques: Vec<Technique>,
    failure: Option<ObjectionJson<'a>>,
}

#[derive(Serialize)]
#[serde(rename_all = "kebab-case")]
enum Word {
    Holds,
    Fails,
    NotFollowed,
}

#[derive(Serialize)]
struct ObjectionJson<'a> {
    kind: Fault,
    line: usize,
    text: &'a str,
    explanation: Vec<String>,
    cells: Vec<Cell>,
    digits: Vec<Digit>,
    instead: Option<Technique>,
    #[serde(skip_serializing_if = "Option::is_none")]
    correction: Option<&'a str>,
}

fn frames(objection: &Objection) -> impl Iterator<Item = &Frame> {
    [&objection.failure.frame].into_iter().chain(&objection.failure.remark)
}

impl<'a> ObjectionJson<'a> {
    fn of(step: &'a JudgedStep) -> Option<Self> {
        let objection @ Objection { failure, correction } = step.objection()?;
        Some(Self {
            kind: failure.fault,
            line: step.line,
            text: &step.quote,
            explanation: frames(objection).map(|frame| frame.text.plain()).collect(),
            cells: failure.cells.iter().collect(),
            digits: failure.digits.iter().collect(),
            instead: failure.instead.as_ref().map(|hint| hint.step().technique),
            correction: correction.as_deref(),
        })
    }
}

impl<'a> VerdictJson<'a> {
    fn of(step: &'a JudgedStep) -> Self {
        let verdict = match step.objection() {
            None => Word::Holds,
            Some(objection) if objection.blames() => Word::Fails,
            Some(_) => Word::NotFollowed,
        };
        let techniques = step.hints().iter().map(|hint| hint.step().technique).collect();
        Self {
            line: step.line,
            text: &step.quote,
            form: step.form,
            verdict,
            techniques,
            failure: ObjectionJson::of(step),
        }
    }
}

pub fn give(reply: &mut Reply, walkthrough: &Walkthrough, solutions: Solutions) {
    if reply.wants_json() {
        reply.json(&json(walkthrough, solutions))
    } else {
        print(reply, walkthrough)
    }
    if let Some((step, objection)) = walkthrough.trouble() {
        let verdict = if objection.blames() { "does not hold" } else { "could not be followed" };
        match step.quote.is_empty() {
            true => reply.fail("the text has no step"),
            false => reply.fail(format_args!("line {} of the steps {verdict}: {}", step.line, step.quote)),
        }
    }
}

fn json(walkthrough: &Walkthrough, solutions: Solutions) -> WalkthroughJson<'_> {
    let (steps, end) = (&walkthrough.steps, walkthrough.end());
    WalkthroughJson {
        position: library::write(&walkthrough.start),
        solutions,
        technique: steps.iter().flat_map(JudgedStep::hints).map(|hint| hint.step().technique).max(),
        valid: walkthrough.trouble().is_none(),
        passed: steps.iter().take_while(|step| step.objection().is_none()).map(|step| &step.quote[..]).collect(),
        failure: steps.iter().find_map(ObjectionJson::of),
        verdicts: steps.iter().map(VerdictJson::of).collect(),
        steps: walkthrough.path().into_iter().map(StepJson::of).collect(),
        solution: end.is_solved().then(|| end.to_string()),
    }
}

/// A step on its own is told in full. In a longer post each has a line.
fn print(reply: &mut Reply, walkthrough: &Walkthrough) {
    let is_alone = walkthrough.steps.iter().filter(|step| !step.hints().is_empty()).count() == 1;
    for run in walkthrough.steps.chunk_by(|a, b| a.is_routine() && b.is_routine()) {
        let (step, last) = (&run[0], &run[run.len() - 1]);
        if run.len() > 1 {
            reply.line(format_args!("✓ Lines {} to {}: {} basic steps.", step.line, last.line, run.len()));
            continue;
        }
        if !step.basics.is_empty() {
            let count = step.basics.len();
            reply.line(format_args!("  ({count} basic {} first)", agree(count, "step comes", "steps come")));
        }
        let sign = step.objection().map_or("✓ ", |objection| if objection.blames() { "✗ " } else { "? " });
        if !step.quote.is_empty() {
            reply.wrapped(sign, &Text::from(format!("Line {}: {}", step.line, step.quote)));
        }
        match &step.verdict {
            StepVerdict::Proved(hints) | StepVerdict::ProvedEarlier(hints) if is_alone => {
                for hint in hints {
                    reply.line("");
                    reply.step(hint);
                }
                reply.line("");
            }
            StepVerdict::Proved(hints) | StepVerdict::ProvedEarlier(hints) => {
                for hint in hints {
                    let result = shorthand(&hint.step().placements, &hint.step().eliminations);
                    reply.wrapped("    ", &Text::from(format!("{}: {result}", hint.name())));
                }
            }
            StepVerdict::Moot(frame) => reply.wrapped("    ", &frame.text),
            StepVerdict::Stopped(objection) => {
                frames(objection).for_each(|frame| reply.wrapped("    ", &frame.text));
                objection.correction.iter().for_each(|mended| reply.line(format_args!("    {mended}")));
            }
        }
    }
    reply.line(walkthrough.summary());
}
