//! The position that a claim is judged on, and what the player's own view of it gets wrong.

use super::{Assessment, ClaimOutcome, Failure, Fault};
use crate::engine::explain::words::{agree, and, grouped};
use crate::engine::explain::{Frame, Role};
use crate::engine::grid::{Board, CandidateSet, CellSet, DigitSet};
use crate::engine::search::Diagnosis;
use crate::engine::technique::Solver;
use crate::engine::tutor::Unproved;
use crate::teaching::coach::conditions::culprit;
use crate::teaching::coach::{frame, rewritten};
use crate::teaching::game::Position;

#[derive(Clone, Copy, Debug)]
pub struct Footing {
    /// The position without the player's mistakes.
    pub sound: Board,
    /// The same, with just the candidates that the player has noted.
    noted: Board,
    /// The cells that hold a wrong digit.
    wrong: CellSet,
}

impl Footing {
    /// An imported position, which may hold mistakes.
    pub fn of_import(board: &Board) -> Self {
        let diagnosis = Diagnosis::of(board);
        let (noted, mistakes) = (diagnosis.inform(board), diagnosis.mistakes);
        Self { sound: rewritten(&noted, CellSet::EMPTY, &mistakes), noted, wrong: (mistakes & noted.filled()).cells() }
    }

    /// A game, where a pattern may show only because the player's notes are incomplete.
    pub fn of_game(solver: &Solver, position: &Position) -> Result<Self, Unproved> {
        let sound = position.corrected().board_as_noted(solver)?;
        let mut noted = sound;
        for cell in sound.open().iter().filter(|&cell| !position.notes(cell).is_empty()) {
            noted.eliminate(&CandidateSet::product(!position.notes(cell), cell));
        }
        Ok(Self { sound, noted, wrong: (position.mistakes() & position.filled()).cells() })
    }

    /// Why nothing can be judged here, if a digit is wrong.
    pub fn refusal(&self) -> Option<Box<Failure>> {
        (!self.wrong.is_empty()).then(|| wrong_entries(self.wrong))
    }

    /// What `judge` says on the sound board. If it fails there, but holds on the notes, they get the blame.
    pub fn assess<E>(
        &self,
        judge: impl FnOnce(&Board) -> Result<Assessment, E>,
        holds_on: impl Fn(&Board) -> bool,
    ) -> Result<Assessment, E> {
        if let Some(failure) = self.refusal() {
            return Ok(Assessment::refused(failure));
        }
        let mut assessment = judge(&self.sound)?;
        if let ClaimOutcome::Failed(failure) = &mut assessment.outcome
            && self.sound != self.noted
            && holds_on(&self.noted)
        {
            blame_notes(failure, spoilers(&self.sound, &self.noted, holds_on));
        }
        Ok(assessment)
    }
}

fn wrong_entries(cells: CellSet) -> Box<Failure> {
    let (named, verb) = (culprit(and(cells)), agree(cells.len(), "holds a wrong digit", "hold wrong digits"));
    let text = format!("{named} {verb}. Mend that first: no pattern can be trusted until then.");
    let frame = frame(text, |marks| marks.cells(Role::Fin, cells));
    Failure::new(Fault::WrongEntry, frame, cells, DigitSet::EMPTY)
}

/// The candidates missing from the notes that the pattern cannot bear to have back.
fn spoilers(sound: &Board, noted: &Board, holds_on: impl Fn(&Board) -> bool) -> CandidateSet {
    let missing = *sound.live() - *noted.live();
    missing.iter().fold(missing, |missing, candidate| {
        let (fewer, mut board) = (missing - candidate.into(), *sound);
        board.eliminate(&fewer);
        if holds_on(&board) { fewer } else { missing }
    })
}

/// Puts the missing notes first, and the condition that they break after.
fn blame_notes(failure: &mut Failure, missing: CandidateSet) {
    let text = format!(
        "Your notes lack {}, and nothing has ruled {} out. The pattern shows only because of that gap.",
        culprit(grouped(&missing, "in")),
        agree(missing.len(), "it", "them")
    );
    let mut frame = Frame { text: text.into(), ..failure.frame.clone() };
    frame.marks.candidates(Role::Fin, missing);
    failure.remark = Some(std::mem::replace(&mut failure.frame, frame));
    (failure.fault, failure.cells, failure.digits) = (Fault::IncompleteNotes, missing.cells(), missing.digits());
    failure.instead = None;
}

/// For a sketch, which has many solutions but is taken as it stands.
#[cfg(test)]
impl From<Board> for Footing {
    fn from(board: Board) -> Self {
        Self { sound: board, noted: board, wrong: CellSet::EMPTY }
    }
}
