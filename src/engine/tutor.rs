//! Hints: steps whose proofs the checker has passed. Nothing else is shown to a player.

use crate::engine::explain::{Explanation, explain};
use crate::engine::grid::Board;
use crate::engine::proof::{Certificate, Rejection, certify, check};
use crate::engine::technique::{Family, Level, Pattern, Solver, Step, Technique, TechniqueSet, als};

/// The hardest technique that a harder pattern often turns out to be.
const HARDEST_DISGUISE: Technique = Technique::XyChain;

/// A checked step, with the position that it holds in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    board: Board,
    step: Step,
    certificate: Certificate,
    name: &'static str,
    is_aimed: bool,
}

/// A finder reported a step that could not be proved. This is a fault in the program.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unproved {
    #[error("a {0} step was withheld: its pattern does not force its result")]
    NoCertificate(Technique),
    #[error("a {0} step was withheld: {1}")]
    Rejected(Technique, Rejection),
}

impl Hint {
    /// Builds the step's certificate and has it checked.
    pub fn checked(board: &Board, step: Step) -> Result<Self, Unproved> {
        let certificate = certify(board, &step).ok_or(Unproved::NoCertificate(step.technique))?;
        check(board, &certificate, &step.placements, &step.eliminations)
            .map_err(|rejection| Unproved::Rejected(step.technique, rejection))?;
        Ok(Self { board: *board, name: step.technique.name(), step, certificate, is_aimed: false })
    }

    /// For a short net of singles, which a reader can follow who has never heard of nets.
    pub fn told_plainly(self) -> Self {
        Self { name: "Contradiction", ..self }
    }

    /// For a step that was picked for what it opens. No search that a player can make leads to such a forcing step.
    pub fn aimed(self) -> Self {
        Self { is_aimed: self.step.technique.family() == Family::Forcing, ..self }
    }

    /// Whether its target was chosen by looking ahead.
    pub fn is_aimed(&self) -> bool {
        self.is_aimed
    }

    /// As `checked`, for the easiest step. The finder of nested nets picks its targets by trial and error.
    pub fn easiest(board: &Board, step: Step) -> Result<Self, Unproved> {
        let is_aimed = step.technique == Technique::NestedForcingNet;
        Ok(Self { is_aimed, ..Self::checked(board, step)? })
    }

    /// What to head it with: its technique's name, unless it is told plainly.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// The easiest next step, if the solver's techniques find one.
    pub fn next(solver: &Solver, board: &Board) -> Result<Option<Self>, Unproved> {
        solver.next(board).map(|step| Self::easiest(board, step)).transpose()
    }

    /// Every step available now, easiest first.
    pub fn all(solver: &Solver, board: &Board) -> Result<Vec<Self>, Unproved> {
        solver.all(board).into_iter().map(|step| Self::checked(board, step)).collect()
    }

    /// The steps from here to the solution, or as far as the solver's techniques get.
    pub fn path(solver: &Solver, board: Board) -> impl Iterator<Item = Result<Self, Unproved>> {
        solver.path(board).map(|(before, step)| Self::easiest(&before, step))
    }

    /// The position before the step.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The position after the step.
    pub fn after(&self) -> Board {
        let mut board = self.board;
        self.step.apply(&mut board);
        board
    }

    pub fn step(&self) -> &Step {
        &self.step
    }

    pub fn certificate(&self) -> &Certificate {
        &self.certificate
    }

    /// Writes the prose and highlights. They are not kept, so ask once.
    pub fn explain(&self) -> Explanation {
        explain(&self.board, &self.step)
    }
}

/// The solver's next step, where it may have been told to leave out simpler techniques.
///
/// A pattern can be a simpler one in disguise, such as a naked quad read as two almost locked sets. A step whose
/// result no simpler step gives is taken before any such.
pub fn true_example(solver: &Solver, board: &Board) -> Option<Step> {
    let best = solver.next(board)?;
    let technique = best.technique;
    if technique.level() < Level::Hard || technique.family() == Family::Forcing {
        return Some(best);
    }
    let (scene, left_out) =
        (solver.scene(board), TechniqueSet::up_to(technique.min(HARDEST_DISGUISE)) - solver.techniques);
    let simpler: Vec<_> =
        left_out.iter().flat_map(|simple| scene.all(simple)).map(|step| step.removed(board)).collect();
    let is_true = |step: &Step| !simpler.iter().any(|removed| step.removed(board).is_subset(removed));
    // Two sets within one house are a subset, whatever they remove.
    let is_spread = |step: &Step| match &step.pattern {
        Pattern::Als(als::Pattern::Pair(pair)) => (pair.sets[0].cells | pair.sets[1].cells).common_houses().is_empty(),
        _ => true,
    };
    if is_true(&best) && is_spread(&best) {
        return Some(best);
    }
    let all = std::iter::once(best).chain(scene.all(technique));
    all.min_by_key(|step| (!is_spread(step), !is_true(step)))
}
