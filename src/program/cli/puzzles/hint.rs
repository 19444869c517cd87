//! `hint`: the easiest next step, the key move, the next digit, or every step.

use std::process::ExitCode;

use super::choice::{Choice, Prefer};
use super::refusal::many_solutions;
use super::step_json::{Candidates, Steps};
use super::{Input, Reply};
use crate::engine::explain::plain::Frame;
use crate::engine::explain::words::and;
use crate::engine::format::{NotesKind, library};
use crate::engine::grid::{Board, Candidate, CellSet, DigitSet};
use crate::engine::route::{self, NextDigit, Place};
use crate::engine::search::{self, Diagnosis, Solutions};
use crate::engine::technique::Solver;
use crate::engine::tutor::{Hint, true_example};
use crate::teaching::game::{Guidance, Listed, Query, by_result};

/// More cells than this are only counted.
const MOST_NAMED: usize = 4;

const EXAMPLES: &str = "Examples:
  sudoku-tutor hint game.sdx
  sudoku-tutor hint 'https://www.sudokuwiki.org/sudoku.htm?bd=…'
  sudoku-tutor hint --key game.sdx
  sudoku-tutor hint --prefer sue-de-coq,xy-wing game.sdx
  sudoku-tutor hint --next-digit newspaper.txt
  sudoku-tutor hint --all --finishing --brief game.sdx
  sudoku-tutor hint --all --cell r4c5 --digit 7 --brief game.sdx
  sudoku-tutor hint --all --technique als-xz,sue-de-coq post.txt
  sudoku-tutor hint --json game.sdx | sudoku-tutor verify -";

/// Show the easiest next step, with its proof
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct HintCommand {
    #[command(flatten)]
    input: Input,
    /// Show every step that is available now, easiest first
    #[arg(long, conflicts_with = "prefer")]
    all: bool,
    /// With --all, only the steps that leave nothing but basics, least effort first
    #[arg(long, requires = "all")]
    finishing: bool,
    /// With --all, only the steps with a result in these cells, such as r4c5 or r12c3,r9c9
    #[arg(long, value_name = "CELLS", requires = "all")]
    cell: Option<CellSet>,
    /// With --all, only the steps with a result on these digits
    #[arg(long, value_name = "DIGITS", requires = "all")]
    digit: Option<DigitSet>,
    /// Show the first step of the tutor's route: a basic step that it needs, or else a key move
    #[arg(long, conflicts_with = "all")]
    key: bool,
    /// Show the easiest way to one more digit, for a solver who keeps no notes
    #[arg(long, conflicts_with_all = ["all", "key"])]
    next_digit: bool,
    #[command(flatten)]
    prefer: Prefer,
    #[command(flatten)]
    choice: Choice,
    /// Give only each step's name and result
    #[arg(long, conflicts_with = "json")]
    brief: bool,
}

#[derive(serde::Serialize)]
struct HintJson<'a> {
    position: String,
    solutions: Solutions,
    steps: Steps<'a>,
    mistakes: Candidates,
    #[serde(skip_serializing_if = "Option::is_none")]
    notes: Option<NotesKind>,
    #[serde(skip_serializing_if = "Option::is_none")]
    key_move: Option<KeyMove>,
    #[serde(flatten)]
    argument: Option<ArgumentJson>,
}

/// The steps to the next digit, told as one.
#[derive(serde::Serialize)]
struct ArgumentJson {
    argument: Vec<Frame>,
    suggests_notes: bool,
    /// Always null. As in `solve`, the field tells `verify` that the steps follow one another.
    solution: Option<String>,
}

/// Where a key move stands on its route, counted from one.
#[derive(serde::Serialize)]
struct KeyMove {
    number: usize,
    of: usize,
}

/// The steps to show, and what is said after a single one.
#[derive(Default)]
struct FoundSteps {
    hints: Vec<Hint>,
    /// Where a key move stands on its route.
    place: Option<Place>,
    argument: Option<NextDigit>,
}

impl ArgumentJson {
    fn of(found: &NextDigit) -> Self {
        Self {
            argument: Frame::all(&found.explain()),
            suggests_notes: found.advice_on_notes().is_some(),
            solution: None,
        }
    }
}

impl HintCommand {
    pub fn run(self) -> anyhow::Result<ExitCode> {
        self.input.answer_each(|record, reply| {
            let diagnosis = Diagnosis::of(&record.board);
            let board = &diagnosis.inform(&record.board);
            let is_sound = reply.accepts(board, &diagnosis);
            let found = if is_sound { self.find(board, &diagnosis, reply) } else { FoundSteps::default() };
            if reply.wants_json() {
                reply.json(&HintJson {
                    position: library::write(board),
                    solutions: diagnosis.solutions,
                    steps: Steps(&found.hints),
                    mistakes: Candidates(diagnosis.mistakes),
                    notes: record.notes_kind(),
                    key_move: found.place.map(|Place { index, count }| KeyMove { number: index + 1, of: count }),
                    argument: found.argument.as_ref().map(ArgumentJson::of),
                });
            } else if is_sound {
                self.print(board, &diagnosis, found, reply);
            }
        })
    }

    fn find(&self, board: &Board, diagnosis: &Diagnosis, reply: &mut Reply) -> FoundSteps {
        if diagnosis.solutions == Solutions::Many {
            reply.note(format_args!("{}; {}", many_solutions(board, diagnosis), footing(board, diagnosis)));
        }
        self.choice.note_uniqueness(board, reply);
        let solver = self.choice.solver_for(self.prefer.preference());
        let found = match self.key || self.prefer.is_given() {
            _ if self.next_digit => {
                NextDigit::find(&solver, board, self.prefer.preference()).map(|argument| FoundSteps {
                    hints: argument.iter().flat_map(NextDigit::steps).cloned().collect(),
                    argument,
                    place: None,
                })
            }
            true => self.choice.first_of_route(board, self.prefer.preference(), reply).map(|first| FoundSteps {
                place: first.as_ref().and_then(|first| first.place),
                hints: first.into_iter().map(|first| first.hint).collect(),
                argument: None,
            }),
            false => Ok(FoundSteps { hints: self.steps(&solver, board, reply), ..FoundSteps::default() }),
        };
        found.map_err(|fault| reply.fail(fault)).unwrap_or_default()
    }

    fn steps(&self, solver: &Solver, board: &Board, reply: &mut Reply) -> Vec<Hint> {
        let steps = match self.all {
            true if self.finishing => route::finishing_steps(solver, board),
            true => solver.all(board),
            false => true_example(solver, board).into_iter().collect(),
        };
        let query = Query::at(self.cell.unwrap_or_default(), self.digit.unwrap_or_default());
        let checked = steps.into_iter().filter(|step| query.concerns(step)).map(|step| Hint::easiest(board, step));
        checked.filter_map(|hint| hint.map_err(|fault| reply.fail(fault)).ok()).collect()
    }

    fn print(
        &self,
        board: &Board,
        diagnosis: &Diagnosis,
        FoundSteps { hints, place, argument }: FoundSteps,
        reply: &mut Reply,
    ) {
        if let Some(argument) = argument.filter(|_| !self.brief) {
            reply.argument(&argument);
            return reply
                .remarks(argument.advice_on_notes().map(String::from).into_iter().chain(self.prefer.novelty(&hints)));
        }
        match &hints[..] {
            [] if board.is_solved() => reply.line("The puzzle is solved."),
            [] if self.cell.is_some() || self.digit.is_some() => reply.line("No step has such a result."),
            [] if self.finishing => reply.line("No one step leaves only basics here."),
            [] => reply.line(self.choice.impasse(diagnosis)),
            _ if self.all => self.print_all(hints, reply),
            [hint] if !self.brief => self.print_one(&Guidance { hint: hint.clone(), place }, reply),
            hints => reply.steps(hints, self.brief),
        }
    }

    /// The step, what it opens, and whether an easier one than a key move exists.
    fn print_one(&self, guidance: &Guidance, reply: &mut Reply) {
        reply.step(&guidance.hint);
        let easiest = guidance.place.and_then(|_| self.choice.solver().next(guidance.hint.board()));
        let easier = easiest.and_then(|step| guidance.mention(step.technique));
        let new = self.prefer.novelty(std::slice::from_ref(&guidance.hint));
        reply.remarks(guidance.opening().sentence(guidance.place).into_iter().chain(easier).chain(new));
    }

    /// A line for each step, those with one result together, and then the proofs under the same numbers.
    fn print_all(&self, hints: Vec<Hint>, reply: &mut Reply) {
        let (steps, mut in_order) = (hints.into_iter().map(Listed::of).collect::<Vec<_>>(), Vec::new());
        for group in by_result(&steps, 0..steps.len()) {
            for &place in &group {
                let step = &steps[place];
                in_order.push(step.hint.clone());
                if place == group[0] {
                    reply.listed(in_order.len(), step);
                } else {
                    reply.other_way(in_order.len(), step);
                }
            }
        }
        if !self.brief {
            reply.gap();
            reply.steps(&in_order, false);
        }
    }
}

/// Which of a puzzle's many solutions a hint holds in: those that keep the entries which the player was free to choose.
fn footing(board: &Board, diagnosis: &Diagnosis) -> String {
    let puzzle = diagnosis.puzzle(board);
    let is_chosen = |&entry: &Candidate| {
        let mut without = puzzle;
        without.eliminate(&entry.into());
        search::count(&without, 1) > 0
    };
    let chosen: CellSet = (board.filled() - puzzle.filled()).iter().filter(is_chosen).map(|entry| entry.cell).collect();
    match chosen.len() {
        0 => "a hint holds in all of them".into(),
        1..=MOST_NAMED => format!("a hint rests on your choice for {}, and holds only where that stands", and(chosen)),
        many => format!("a hint rests on your choices for {many} cells, and holds only where those stand"),
    }
}
