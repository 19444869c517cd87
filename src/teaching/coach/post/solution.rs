//! A player's own solution, ready to post: the moves beyond basics, each with its lettered grid.

use super::argue::{after_all, open_part, with_singles};
use super::{JudgedStep, StepVerdict, follow, named};
use crate::engine::explain::words::shorthand;
use crate::engine::explain::{Label, Marks, Role};
use crate::engine::format::diagram;
use crate::engine::format::post::{self, Post};
use crate::engine::grid::{Board, CandidateSet, CellSet, Conclusions};
use crate::engine::notation::post::read_post;
use crate::engine::route;
use crate::engine::search;
use crate::engine::tutor::{Hint, Unproved};
use crate::teaching::game::{Game, MoveKind, ReasonedMove};

/// A move as the game remembers it.
pub struct PlayedMove {
    pub result: Conclusions,
    /// The step as it is posted. A move made by hand has none.
    pub text: Option<String>,
    /// The tutor found it.
    pub is_hint: bool,
}

impl From<ReasonedMove> for PlayedMove {
    /// Where no text was kept, a hint still has its name.
    fn from(ReasonedMove { kind, result, technique, text, .. }: ReasonedMove) -> Self {
        let by_name = || Some(format!("{} => {}", technique?, shorthand(&result.placements, &result.eliminations)));
        let is_hint = matches!(kind, MoveKind::Hint(_) | MoveKind::Jump(_) | MoveKind::Basics(_));
        Self { result, text: text.or_else(by_name), is_hint }
    }
}

#[derive(Clone, Debug)]
pub struct SolutionStep {
    /// The position after basics.
    pub board: Board,
    pub result: Conclusions,
    pub text: String,
    /// Its proof, as it reads back. None for a move that was made with no reason given.
    pub hints: Vec<Hint>,
    pub is_hint: bool,
}

#[derive(Clone, Debug)]
pub struct Solution {
    start: Board,
    pub steps: Vec<SolutionStep>,
    /// After the last step and the basics that follow it.
    pub end: Board,
}

impl Solution {
    pub fn of_game(game: &Game) -> Result<Self, Unproved> {
        let moves: Vec<_> = game.reasoned_moves().into_iter().map(PlayedMove::from).collect();
        Self::of(game.position().puzzle(), &moves, game.is_finished())
    }

    /// Keeps the moves that basics would not have made. One with no reason is kept only where the rest needs it.
    pub(super) fn of(start: &Board, moves: &[PlayedMove], is_solved: bool) -> Result<Self, Unproved> {
        let mut solution = Self { start: *start, steps: Vec::new(), end: after_all(route::basics(), start) };
        let mut unreasoned = Vec::new();
        for played in moves {
            let is_due = |solution: &Self| !open_part(&played.result, &solution.end).is_empty();
            if let Some(text) = &played.text {
                // The earlier moves are brought in one by one. If it never holds, none of them was the gap.
                let (mut trial, mut earlier) = (solution.clone(), unreasoned.iter());
                while is_due(&trial) {
                    if trial.add_reasoned(text, played.is_hint)? {
                        solution = trial;
                        break;
                    }
                    let Some(()) = earlier.find_map(|&earlier| trial.add_bare(earlier)) else { break };
                }
            }
            unreasoned.push(played);
        }
        unreasoned.into_iter().filter(|_| is_solved).for_each(|played| _ = solution.add_bare(played));
        Ok(solution)
    }

    /// Returns whether the text proves something here.
    fn add_reasoned(&mut self, text: &str, is_hint: bool) -> Result<bool, Unproved> {
        let walkthrough = follow(&self.end, &read_post(text).unwrap_or_default())?;
        let is_proof = |step: &&JudgedStep| matches!(step.verdict, StepVerdict::Proved(_));
        let hints: Vec<_> = walkthrough.steps.iter().filter(is_proof).flat_map(|step| step.hints()).cloned().collect();
        let Some(after) = hints.last().map(Hint::after).filter(|_| walkthrough.trouble().is_none()) else {
            return Ok(false);
        };
        let all = |part: fn(&Hint) -> CandidateSet| hints.iter().map(part).collect();
        let result =
            Conclusions { placements: all(|it| it.step().placements), eliminations: all(|it| it.step().eliminations) };
        self.steps.push(SolutionStep { board: self.end, result, text: text.to_owned(), hints, is_hint });
        self.end = after_all(route::basics(), &after);
        Ok(true)
    }

    /// `None` if the move is wrong, or has nothing left to do.
    fn add_bare(&mut self, &PlayedMove { result, is_hint, .. }: &PlayedMove) -> Option<()> {
        let live = *self.end.live();
        let result = Conclusions { placements: result.placements & live, eliminations: result.eliminations & live };
        let mut after = self.end;
        result.apply(&mut after);
        if result.is_empty() || search::count(&after, 1) == 0 {
            return None;
        }
        let text = format!("{} (no reason given)", shorthand(&result.placements, &result.eliminations));
        self.steps.push(SolutionStep { board: self.end, result, text, hints: Vec::new(), is_hint });
        self.end = after_all(route::basics(), &after);
        Some(())
    }

    /// The puzzle, and then each step below its grid.
    pub fn post(&self) -> Post {
        let puzzle = match self.start == self.start.givens_only() {
            true => post::code(self.start.to_string()),
            false => post::position(&self.start),
        };
        self.steps.iter().zip(1..).fold(puzzle, |post, (step, number)| {
            let ending = if number == self.steps.len() && self.end.is_solved() { step.ending() } else { "" };
            let credit = if step.is_hint { "\n(the tutor's step)" } else { "" };
            let grid = diagram::pencil_marks(&step.board, &step.marks());
            post.then(post::code(format!("{grid}\n{number}. {}{ending}{credit}", step.text)))
        })
    }
}

impl SolutionStep {
    fn ending(&self) -> &'static str {
        let mut after = self.board;
        self.result.apply(&mut after);
        if with_singles(&after).is_solved() { "; stte" } else { "; btte" }
    }

    /// The cells get letters in the order in which the text comes to them. Those of one node or set share theirs.
    fn marks(&self) -> Marks {
        let (mut marks, mut lettered, mut letters) = (Marks::default(), CellSet::EMPTY, 'a'..='z');
        for step in read_post(&self.text).unwrap_or_default() {
            let facts = step.branches.iter().flat_map(|branch| &branch.facts).map(|fact| fact.candidates.cells());
            let nodes = named::nodes(&step).map(|node| node.cells);
            for cells in step.parts.sets.iter().copied().chain(nodes).chain(facts) {
                let cells = (cells & self.board.open()) - lettered;
                let Some(letter) = (!cells.is_empty()).then(|| letters.next()).flatten() else { continue };
                marks.label(Label { letter, role: Role::SetA, cells, candidates: CandidateSet::EMPTY });
                lettered |= cells;
            }
        }
        marks.candidates(Role::Eliminate, self.result.eliminations).candidates(Role::Place, self.result.placements);
        marks
    }
}
