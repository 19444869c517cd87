//! "Why?": the shortest proof found that one candidate is true, or false.

mod ending;
mod lead_up;
mod outline;
mod plan;
#[cfg(test)]
mod tests;
mod trim;

use serde::Serialize;

pub(super) use plan::simplest;

use super::{frame, rewritten, smallest_step};
use crate::engine::explain::words::{a, agree, and, capital, count, grouped, shared_house};
use crate::engine::explain::{Frame, Role, paint};
use crate::engine::grid::{Board, Candidate, CandidateSet, CellSet};
use crate::engine::search::{self, Diagnosis};
use crate::engine::technique::{Goal, Scene, Solver, Step, Technique, TechniqueSet};
use crate::engine::tutor::{Hint, Unproved};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum WhyFinding {
    True,
    False,
    /// True in one solution and false in another.
    Undecided,
    /// The position has no solution, so nothing in it is true.
    NoSolution,
    /// The solver's techniques did not reach it, or the search was cancelled.
    NotFound,
}

/// Show `opening` on `board`, then each step on its own board, then `closing` on [`WhyAnswer::end`].
#[derive(Clone, Debug)]
pub struct WhyAnswer {
    pub finding: WhyFinding,
    /// Where the proof starts: the position asked about, less its mistakes and with the question reopened.
    pub board: Board,
    /// The answer in a sentence, after a word on any mistakes, and then the outline of a long proof.
    pub opening: Vec<Frame>,
    /// Each follows from the ones before. None if the answer can be read off the board.
    pub steps: Vec<Hint>,
    /// Ties the last step to the question, where that step is about something else.
    pub closing: Option<Frame>,
}

impl WhyAnswer {
    /// The position after the last step.
    pub fn end(&self) -> Board {
        let mut board = self.board;
        self.steps.iter().for_each(|hint| hint.step().apply(&mut board));
        board
    }
}

/// What is to be proved.
#[derive(Clone, Copy, Debug)]
pub(super) struct WhyQuestion {
    pub candidate: Candidate,
    pub is: bool,
}

impl WhyQuestion {
    pub fn is_settled_on(self, board: &Board) -> bool {
        let placed = board.value(self.candidate.cell) == Some(self.candidate.digit);
        if self.is { placed } else { !placed && !board.live().contains(self.candidate) }
    }

    /// The smallest step of the easiest of the techniques that settles it at once.
    pub fn settling_step(self, scene: &Scene, techniques: TechniqueSet) -> Option<Step> {
        let Self { candidate, is } = self;
        let goal = if is { Goal::Placing(candidate) } else { Goal::Removing(candidate) };
        let settled = |step: &Step| if is { step.placements } else { step.removed(scene.board) };
        smallest_step(scene, techniques, goal, |step| settled(step).contains(candidate))
    }
}

/// Answers for any digit in any cell. For a wrong entry, the proof is its contradiction, if that is short.
///
/// The solutions only say which way to look: every step shown is checked without them.
pub fn why(solver: &Solver, position: &Board, candidate: Candidate) -> Result<WhyAnswer, Unproved> {
    let mistakes = Diagnosis::of(position).mistakes;
    let erased = (mistakes & position.filled()).cells().with(candidate.cell) - position.givens();
    let board = rewritten(position, erased, &(mistakes | candidate.into()));
    let opening = warnings(position, &(mistakes - candidate.into()));
    let mut answer = WhyAnswer { finding: WhyFinding::NotFound, board, opening, steps: Vec::new(), closing: None };
    let unproved =
        no_solution(&board).or_else(|| plain_fact(&board, candidate)).or_else(|| undecided(&board, candidate));
    let (finding, assessment) = match unproved {
        Some(found) => found,
        None => answer.prove(solver, position, candidate)?,
    };
    answer.finding = finding;
    answer.opening.push(assessment);
    answer.opening.extend(outline::frames(&answer.steps));
    Ok(answer)
}

impl WhyAnswer {
    fn prove(
        &mut self,
        solver: &Solver,
        position: &Board,
        candidate: Candidate,
    ) -> Result<(WhyFinding, Frame), Unproved> {
        let question = WhyQuestion { candidate, is: solution_with(&self.board, candidate).is_some() };
        let entered = position.value(candidate.cell) == Some(candidate.digit);
        let refute =
            |board: &Board, suspect| ending::plain_contradiction(board, suspect).filter(|_| entered && !question.is);
        let found = match ending::by_contradiction(solver, &self.board, question, refute)? {
            None => plan::shortest(solver, &self.board, question)?,
            contradiction => contradiction,
        };
        let Candidate { cell, digit } = candidate;
        let Some(steps) = found else {
            let text = match solver.techniques.contains(Technique::NestedForcingNet) {
                true => format!(
                    "No proof about the {digit} in {cell} was found that is short enough to read. Ask again after a few hints."
                ),
                false => format!("No proof about the {digit} in {cell} was found with the techniques in use."),
            };
            return Ok((WhyFinding::NotFound, frame(text, |marks| marks.cells(Role::Pivot, cell))));
        };
        let headed = |hint: Hint| if ending::is_plain(hint.board(), hint.step()) { hint.told_plainly() } else { hint };
        self.steps = steps.into_iter().map(headed).collect();
        self.closing = self
            .steps
            .last()
            .filter(|last| !question.is && !last.step().eliminations.contains(candidate))
            .and_then(|_| ruled_out(&self.end(), candidate, "now "));
        Ok((
            if question.is { WhyFinding::True } else { WhyFinding::False },
            headline(position, question, self.steps.len()),
        ))
    }
}

fn headline(position: &Board, WhyQuestion { candidate, is }: WhyQuestion, steps: usize) -> Frame {
    let Candidate { cell, digit } = candidate;
    let role = if is { Role::Place } else { Role::Eliminate };
    let claim = paint(role, if is { format!("{cell} is {digit}") } else { format!("{cell} cannot be {digit}") });
    let history = match (position.value(cell), is) {
        (Some(value), true) if value == digit => "Your entry is right: ",
        (Some(value), false) if value == digit => "Your entry is wrong: ",
        (None, true) if position.struck().contains(candidate) => "It was struck out by mistake: ",
        (None, false) if position.struck().contains(candidate) => "It was rightly struck out: ",
        _ => "",
    };
    let supposing = if position.value(cell).is_some() { "With the cell empty again, " } else { "" };
    let length = capital(format_args!("{supposing}{} {} why.", count(steps, "step"), agree(steps, "shows", "show")));
    frame(format!("{history}{claim}. {length}"), |marks| marks.cells(Role::Pivot, cell).candidates(role, candidate))
}

/// Says which of the player's mistakes were set aside.
fn warnings(position: &Board, mistakes: &CandidateSet) -> Vec<Frame> {
    let (entries, struck) = (*mistakes & position.filled(), *mistakes - position.filled());
    let mut frames = Vec::new();
    if !entries.is_empty() {
        let (cells, many) = (paint(Role::Fin, and(entries.cells())), entries.len());
        let (subject, them) =
            (agree(many, "entry", "entries"), agree(many, "is wrong, so it is", "are wrong, so they are"));
        let text = format!("First, your {subject} in {cells} {them} left out of what follows.");
        frames.push(frame(text, |marks| marks.cells(Role::Fin, entries.cells())));
    }
    if !struck.is_empty() {
        let text =
            format!("Struck out by mistake, and put back for now: {}.", paint(Role::Fin, grouped(&struck, "in")));
        frames.push(frame(text, |marks| marks.candidates(Role::Fin, struck)));
    }
    frames
}

/// The answer, if it takes no reasoning.
fn plain_fact(board: &Board, candidate: Candidate) -> Option<(WhyFinding, Frame)> {
    let Candidate { cell, digit } = candidate;
    let told = |text: String| frame(text, |marks| marks.cells(Role::Pivot, cell));
    let pivot = paint(Role::Pivot, cell);
    match board.value(cell) {
        Some(value) if value == digit => Some((WhyFinding::True, told(format!("{pivot} is {digit}: it is a given.")))),
        Some(value) => Some((WhyFinding::False, told(format!("{pivot} cannot be {digit}: it is given as {value}.")))),
        None => ruled_out(board, candidate, "").map(|frame| (WhyFinding::False, frame)),
    }
}

/// Points to the digit on the board that excludes the candidate.
fn ruled_out(board: &Board, candidate: Candidate, now: &str) -> Option<Frame> {
    let Candidate { cell, digit } = candidate;
    let result = paint(Role::Eliminate, format!("{cell} cannot be {digit}"));
    if let Some(value) = board.value(cell) {
        return Some(frame(format!("The cell {now}holds {value}, so {result}."), |marks| {
            marks.cells(Role::Pivot, cell)
        }));
    }
    let blocker = (board.filled()[digit] & cell.peers()).first()?;
    let both = CellSet::of(cell).with(blocker);
    let house = both.common_houses().first()?;
    let (home, place) = (capital(shared_house(both)), paint(Role::SetA, blocker));
    Some(frame(format!("{home} {now}has {} in {place}, so {result}.", a(digit)), |marks| {
        marks.cells(Role::Area, house.cells()).cells(Role::SetA, blocker).cells(Role::Pivot, cell)
    }))
}

fn no_solution(board: &Board) -> Option<(WhyFinding, Frame)> {
    let text = "This position has no solution, so nothing can be proved in it. Check the digits on the board.";
    (search::count(board, 1) == 0).then(|| (WhyFinding::NoSolution, frame(text, |marks| marks)))
}

/// The answer, if the solutions differ on it.
fn undecided(board: &Board, candidate: Candidate) -> Option<(WhyFinding, Frame)> {
    let Candidate { cell, digit } = candidate;
    let mut without = *board;
    without.eliminate(&candidate.into());
    let (one, other) = (solution_with(board, candidate)?, search::solutions(&without, 1).pop()?);
    let (differing, rival) = ((one.filled() - other.filled()).cells(), other.value(cell)?);
    let text = format!(
        "Logic cannot decide: the puzzle has several solutions. {} is {digit} in one and {rival} in another. \
         Those two differ in {}.",
        paint(Role::Pivot, cell),
        paint(Role::SetA, count(differing.len(), "cell")),
    );
    Some((WhyFinding::Undecided, frame(text, |marks| marks.cells(Role::SetA, differing).cells(Role::Pivot, cell))))
}

fn solution_with(board: &Board, candidate: Candidate) -> Option<Board> {
    let mut with = *board;
    with.place(candidate);
    search::solutions(&with, 1).pop()
}
