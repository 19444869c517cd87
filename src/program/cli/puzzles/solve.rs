//! `solve`: every step to the solution.

use std::process::ExitCode;

use super::choice::{Choice, Prefer};
use super::refusal::many_solutions;
use super::step_json::{Candidates, Steps};
use super::{Input, Reply};
use crate::engine::explain::Marks;
use crate::engine::explain::words::{capital, count, number};
use crate::engine::format::{NotesKind, diagram, library};
use crate::engine::grid::Board;
use crate::engine::route::{Purpose, Route, basics};
use crate::engine::search::{Diagnosis, Solutions};
use crate::engine::tutor::Hint;
use crate::teaching::game::Listed;

const EXAMPLES: &str = "Examples:
  sudoku-tutor solve puzzle.sdk | less
  sudoku-tutor solve --key --prefer sue-de-coq puzzle.sdk
  sudoku-tutor solve --short --up-to master puzzle.sdk
  sudoku-tutor solve --brief --without bug-plus-one,unique-rectangle-1 puzzle.sdk
  sudoku-tutor solve --json collection.txt | sudoku-tutor verify -";

/// Explain every step to the solution
///
/// Each step is the easiest one left, unless `--key` or `--short` is given. A puzzle with many solutions gets the steps
/// that hold in all of those that keep its entries.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Solve {
    #[command(flatten)]
    input: Input,
    /// Take the tutor's route: few key moves, and none harder to find than it must be
    #[arg(long)]
    key: bool,
    /// Take the way with the least to read, using nothing above the puzzle's own level
    #[arg(long, conflicts_with_all = ["key", "prefer"])]
    short: bool,
    #[command(flatten)]
    prefer: Prefer,
    #[command(flatten)]
    choice: Choice,
    /// Give only each step's name and result
    #[arg(long, conflicts_with = "json")]
    brief: bool,
}

#[derive(serde::Serialize)]
struct SolveJson<'a> {
    position: String,
    solutions: Solutions,
    steps: Steps<'a>,
    /// Null unless the steps reach it.
    solution: Option<String>,
    mistakes: Candidates,
    #[serde(skip_serializing_if = "Option::is_none")]
    notes: Option<NotesKind>,
}

impl Solve {
    pub fn run(self) -> anyhow::Result<ExitCode> {
        self.input.answer_each(|record, reply| {
            let diagnosis = Diagnosis::of(&record.board);
            let board = &diagnosis.inform(&record.board);
            let is_sound = reply.accepts(board, &diagnosis);
            let hints = if is_sound { self.path(board, &diagnosis, reply) } else { Vec::new() };
            let end = hints.last().map_or(*board, Hint::after);
            if reply.wants_json() {
                reply.json(&SolveJson {
                    position: library::write(board),
                    solutions: diagnosis.solutions,
                    steps: Steps(&hints),
                    solution: end.is_solved().then(|| end.to_string()),
                    mistakes: Candidates(diagnosis.mistakes),
                    notes: record.notes_kind(),
                });
            } else if is_sound {
                if self.purpose().is_some() {
                    outline(&hints, self.prefer.novelty(&hints), reply);
                    reply.route(&hints, self.brief);
                } else {
                    reply.steps(&hints, self.brief);
                }
                self.conclude(&end, &diagnosis, &hints, reply);
            }
        })
    }

    /// What the route is for, if one is asked for.
    fn purpose(&self) -> Option<Purpose> {
        let finding = (self.key || self.prefer.is_given()).then(|| Purpose::Finding(self.prefer.preference()));
        finding.or(self.short.then_some(Purpose::Reading))
    }

    fn path(&self, board: &Board, diagnosis: &Diagnosis, reply: &mut Reply) -> Vec<Hint> {
        if diagnosis.solutions == Solutions::Many {
            reply.fail(many_solutions(board, diagnosis));
        }
        let solver = self.choice.solver_for(self.prefer.preference());
        let hints = match self.purpose() {
            Some(purpose) => {
                let progress = &mut |percent| reply.search.reach(percent);
                let route = Route::find(&solver, board, purpose, self.choice.ceiling(), progress);
                route.and_then(|route| route.hints().map_err(|fault| reply.fail(fault)).ok()).unwrap_or_default()
            }
            None => {
                // A hint takes a kilobyte, so the list is not left to grow by copying.
                let mut hints = Vec::with_capacity(2 * board.open().len());
                hints
                    .extend(Hint::path(&solver, *board).map_while(|hint| hint.map_err(|fault| reply.fail(fault)).ok()));
                hints
            }
        };
        let end = hints.last().map_or(*board, Hint::after);
        if !end.is_solved() {
            self.choice.note_uniqueness(&end, reply);
        }
        hints
    }

    fn conclude(&self, end: &Board, diagnosis: &Diagnosis, hints: &[Hint], reply: &mut Reply) {
        if !hints.is_empty() {
            reply.gap();
        }
        if !end.is_solved() {
            reply.line(self.choice.impasse(diagnosis));
            return reply.picture("", &diagram::pencil_marks(end, &Marks::default()));
        }
        let summary = match hints.iter().map(|hint| hint.step().technique).max() {
            Some(only) if hints.len() == 1 => format!("Solved in one step: {only} ({}).", only.level()),
            Some(hardest) if self.purpose().is_some() && !basics().contains(hardest) => {
                let beyond = number(hints.iter().filter(|hint| !basics().contains(hint.step().technique)).count());
                let (steps, level) = (hints.len(), hardest.level());
                format!("Solved in {steps} steps, {beyond} of them beyond basics. The hardest was {hardest} ({level}).")
            }
            Some(hardest) => {
                format!("Solved in {} steps. The hardest was {hardest} ({}).", hints.len(), hardest.level())
            }
            None => "The puzzle is solved.".into(),
        };
        reply.paragraph(&summary.into());
        reply.picture("", &diagram::digits(end));
    }
}

/// Lists a route's key moves under the numbers that they have among its steps.
fn outline(hints: &[Hint], novelty: Option<String>, reply: &mut Reply) {
    let keys: Vec<_> = (1..).zip(hints).filter(|(_, hint)| !basics().contains(hint.step().technique)).collect();
    if keys.is_empty() {
        return;
    }
    reply.line(format_args!("{} beyond basics:", capital(count(keys.len(), "move"))));
    keys.into_iter().for_each(|(number, hint)| reply.listed(number, &Listed::of(hint.clone())));
    reply.remarks(novelty);
    reply.gap();
    reply.line("Step by step:");
}
