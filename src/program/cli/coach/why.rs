//! `why`.

use std::process::ExitCode;

use serde::Serialize;

use crate::engine::format::library;
use crate::engine::grid::{Board, Candidate, Cell, Digit};
use crate::engine::route;
use crate::engine::search::{Diagnosis, Solutions};
use crate::engine::technique::{Family, Solver};
use crate::program::cli::puzzles::{Input, Reply, StepJson};
use crate::teaching::coach::why::{WhyAnswer, WhyFinding, why};

/// A proof of more frames than this, those of its singles aside, is more than anyone reads through.
const MOST_FRAMES_READ: usize = 100;

const EXAMPLES: &str = "Examples:
  sudoku-tutor why game.sdx r4c5=7
  sudoku-tutor why --json game.sdx r4c5=7 | sudoku-tutor verify -";

/// Show the shortest proof found that a candidate is false, or true
///
/// Where one step does not suffice, the steps that lead up to it come first. Ask about a wrong
/// entry to see the contradiction that it leads to.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Why {
    #[command(flatten)]
    input: Input,
    /// A cell and a digit, such as r4c5=7
    #[arg(value_name = "CANDIDATE")]
    candidate: Candidate,
    /// Print every step and case of a long proof, which is otherwise given in outline
    #[arg(long, conflicts_with = "json")]
    full: bool,
}

#[derive(Serialize)]
struct AnswerJson<'a> {
    /// Where the steps start, so that `verify` can follow them.
    position: String,
    solutions: Solutions,
    cell: Cell,
    digit: Digit,
    answer: WhyFinding,
    explanation: Vec<String>,
    steps: Vec<StepJson<'a>>,
    /// The grid, if the steps fill it. As in `solve`, the field tells `verify` that they follow one another.
    solution: Option<String>,
}

impl Why {
    pub fn run(self) -> anyhow::Result<ExitCode> {
        self.input.answer_each(|record, reply| {
            let diagnosis = Diagnosis::of(&record.board);
            let answer = match why(&Solver::standard(), &diagnosis.inform(&record.board), self.candidate) {
                Ok(answer) => answer,
                Err(fault) => return reply.refuse(fault),
            };
            if reply.wants_json() {
                reply.json(&self.json(&answer, diagnosis.solutions));
            } else {
                print(reply, &answer, self.full);
            }
            if reply.accepts(&record.board, &diagnosis) && answer.finding == WhyFinding::NoSolution {
                reply.fail("the digits entered so far leave no solution");
            }
        })
    }

    fn json<'a>(&self, answer: &'a WhyAnswer, solutions: Solutions) -> AnswerJson<'a> {
        AnswerJson {
            position: library::write(&answer.board),
            solutions,
            cell: self.candidate.cell,
            digit: self.candidate.digit,
            answer: answer.finding,
            explanation: answer.opening.iter().chain(&answer.closing).map(|frame| frame.text.to_string()).collect(),
            steps: answer.steps.iter().map(StepJson::of).collect(),
            solution: Some(answer.end()).filter(Board::is_solved).map(|end| end.to_string()),
        }
    }
}

fn print(reply: &mut Reply, answer: &WhyAnswer, in_full: bool) {
    answer.opening.iter().for_each(|frame| reply.paragraph(&frame.text));
    let argued = answer.steps.iter().filter(|hint| hint.step().technique.family() != Family::Single);
    let length: usize = argued.clone().map(|hint| hint.explain().unfolded().len()).sum();
    if length > MOST_FRAMES_READ && !in_full {
        for hint in argued.filter(|hint| !route::basics().contains(hint.step().technique)) {
            reply.line("");
            reply.idea(hint);
        }
        reply.line("");
        reply
            .paragraph(&format!("With every step and case the proof has {length} lines; `--full` prints them.").into());
    } else if let [before @ .., last] = &answer.steps[..] {
        reply.lead_up(before);
        reply.line("");
        reply.step(last);
    }
    if let Some(frame) = &answer.closing {
        reply.line("");
        reply.paragraph(&frame.text);
    }
}
