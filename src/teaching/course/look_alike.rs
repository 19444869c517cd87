//! Patterns that nearly hold, and whose result is false.
//!
//! Hide one true candidate from the finders, as a player who overlooks it would. Any step that then
//! contradicts the solution fails because of that candidate, and no other reasoning can rescue it.

use super::bank::Entry;
use super::{instances, needs_notes, solution};
use crate::engine::explain::words::{agree, and, count, the};
use crate::engine::explain::{Frame, Marks, Role, paint};
use crate::engine::grid::{Board, Candidate, CandidateSet, Constraint};
use crate::engine::proof::Certificate;
use crate::engine::technique::{Goal, Pattern, Step, Technique};
use crate::engine::tutor::{Hint, Unproved};
use crate::teaching::coach::claim::{Claim, Failure, Unjudged};

/// What a pattern is said to prove about one candidate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Conclusion {
    Place(Candidate),
    Remove(Candidate),
}

impl Conclusion {
    pub fn all(step: &Step) -> impl Iterator<Item = Self> + use<> {
        step.placements.iter().map(Self::Place).chain(step.eliminations.iter().map(Self::Remove))
    }

    pub fn holds_in(self, solution: &Board) -> bool {
        let candidate = self.candidate();
        (solution.value(candidate.cell) == Some(candidate.digit)) == matches!(self, Self::Place(_))
    }

    pub fn candidate(self) -> Candidate {
        let (Self::Place(candidate) | Self::Remove(candidate)) = self;
        candidate
    }

    fn role(self) -> Role {
        if matches!(self, Self::Place(_)) { Role::Place } else { Role::Eliminate }
    }

    /// Asks whether the pattern proves this, showing both.
    pub fn question(self, technique: Technique, mut pattern: Marks) -> Frame {
        let Candidate { cell, digit } = self.candidate();
        let action = match self {
            Self::Place(_) => format!("place {digit} in {cell}"),
            Self::Remove(_) => format!("remove {digit} from {cell}"),
        };
        pattern.candidates(self.role(), self.candidate());
        Frame::new(format!("This looks like {technique}. Does it let you {}?", paint(self.role(), action)), pattern)
    }
}

#[derive(Clone, Debug)]
pub struct LookAlike {
    technique: Technique,
    board: Board,
    spoiler: Candidate,
    /// The step as it would hold without the spoiler.
    mirage: Hint,
    conclusion: Conclusion,
}

/// What is worth hiding. A hidden candidate must not leave a single, unless singles are the subject.
pub fn spoilers(technique: Technique, board: &Board, solution: &Board) -> CandidateSet {
    if technique == Technique::AvoidableRectangle {
        return board.givens_only().filled();
    }
    let fewest = if needs_notes(technique) { 3 } else { 2 };
    let has_company =
        |spoiler: &Candidate| spoiler.constraints().iter().all(|&truth| board.options(truth).len() >= fewest);
    (solution.filled() & *board.live()).iter().filter(has_company).collect()
}

/// The board as it seems to a player who overlooks a candidate, or takes a given for an entry.
fn overlooking(board: &Board, spoiler: Candidate) -> Option<Board> {
    let mut seen = *board;
    if board.givens().contains(spoiler.cell) {
        seen = Board::new(*board.values(), board.givens().without(spoiler.cell)).ok()?.assuming_unique();
        seen.eliminate(&board.struck());
    }
    seen.eliminate(&spoiler.into());
    Some(seen)
}

/// The steps that the technique seems to offer. A Full House is mimicked by a house with two empty cells.
fn mirages(technique: Technique, board: &Board) -> Vec<Step> {
    if technique != Technique::FullHouse {
        return instances(technique, board, Goal::Shortest);
    }
    let is_nearly_full = |step: &Step| match step.pattern {
        Pattern::Single(single) => (single.truth.candidates().cells() & board.open()).len() == 2,
        _ => false,
    };
    instances(Technique::HiddenSingle, board, Goal::All).into_iter().filter(is_nearly_full).collect()
}

impl LookAlike {
    pub fn find(
        technique: Technique,
        board: &Board,
        solution: &Board,
        spoiler: Candidate,
    ) -> Result<Option<Self>, Unproved> {
        let Some(without_spoiler) = overlooking(board, spoiler) else { return Ok(None) };
        let false_steps = mirages(technique, &without_spoiler).into_iter().filter_map(|step| {
            let conclusion = Conclusion::all(&step).find(|conclusion| !conclusion.holds_in(solution))?;
            Some((step, conclusion))
        });
        let Some((step, conclusion)) = false_steps.min_by_key(|(step, _)| step.size) else { return Ok(None) };
        let mirage = match Hint::checked(&without_spoiler, step) {
            // That board has no solution, so a finder may meet what no puzzle has: strong links in an odd ring, say.
            Err(Unproved::NoCertificate(_)) => return Ok(None),
            checked => checked?,
        };
        Ok(Some(Self { technique, board: *board, spoiler, mirage, conclusion }))
    }

    pub fn of(technique: Technique, entry: &Entry) -> Result<Option<Self>, Unproved> {
        let Some((solution, spoiler)) = solution(&entry.board).zip(entry.spoiler) else { return Ok(None) };
        Self::find(technique, &entry.board, &solution, spoiler)
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn spoiler(&self) -> Candidate {
        self.spoiler
    }

    pub fn size(&self) -> usize {
        self.mirage.step().size
    }

    pub fn question(&self) -> Frame {
        self.conclusion.question(self.technique, self.mirage.explain().pattern)
    }

    /// In the technique's own terms, if a claim of the pattern fails at the spoiler.
    pub fn flaw(&self) -> Result<Frame, Unjudged> {
        let claim = Claim::of(self.mirage.board(), self.mirage.step()).filter(|it| it.technique == self.technique);
        let assessment = claim.map(|claim| claim.judge(&self.board)).transpose()?;
        let is_at_spoiler =
            |it: &&Failure| it.cells.contains(self.spoiler.cell) && it.digits.contains(self.spoiler.digit);
        Ok(match assessment.as_ref().and_then(|it| it.failure()).filter(is_at_spoiler) {
            Some(Failure { frame, .. }) => {
                let opening = format!("It fails because of {}. ", paint(Role::Fin, the(self.spoiler)));
                Frame { text: frame.text.after(opening), ..frame.clone() }
            }
            None => self.broken_premise(self.mirage.explain().pattern),
        })
    }

    fn broken_premise(&self, mut marks: Marks) -> Frame {
        if self.board.givens().contains(self.spoiler.cell) {
            marks.cells(Role::Fin, self.spoiler.cell);
        } else {
            marks.candidates(Role::Fin, self.spoiler);
        }
        let truth = self.broken_truth();
        if let Constraint::House(house, _) = truth {
            marks.cells(Role::Area, house.cells());
        }
        Frame::new(self.in_words(truth), marks)
    }

    /// The cell or house whose options the proof lists without the spoiler.
    fn broken_truth(&self) -> Constraint {
        let mut truths = Vec::new();
        gather_truths(self.mirage.certificate(), &mut truths);
        let broken = truths.into_iter().filter(|truth| truth.candidates().contains(self.spoiler));
        // A deadly pattern rests on its cells, which its certificate does not call truths.
        broken.min_by_key(|&truth| self.board.options(truth).len()).unwrap_or(Constraint::Cell(self.spoiler.cell))
    }

    fn in_words(&self, truth: Constraint) -> String {
        let Candidate { cell, digit } = self.spoiler;
        let counted = self.mirage.board().options(truth);
        match truth {
            _ if self.board.givens().contains(cell) => format!(
                "It fails. {}, so it cannot be swapped. These four cells could never give a second solution.",
                paint(Role::Fin, format!("The {digit} in {cell} is a given"))
            ),
            Constraint::House(house, _) if self.technique == Technique::FullHouse => format!(
                "It fails. A Full House is the very last empty cell, and {house} has {}. Its {digit} could as well be in {}.",
                count((house.cells() & self.board.open()).len(), "empty cell"),
                paint(Role::Fin, cell)
            ),
            Constraint::House(house, _) => format!(
                "It fails. The argument needs {} to be the only {} for {digit} in {house}. But {}.",
                and(counted.cells()),
                agree(counted.len(), "place", "places"),
                paint(Role::Fin, format!("{cell} can be {digit} too"))
            ),
            Constraint::Cell(_) => format!(
                "It fails. The argument needs {cell} to have no candidate but {}. It also has {}.",
                and(counted.digits()),
                paint(Role::Fin, digit)
            ),
        }
    }
}

pub fn gather_truths(certificate: &Certificate, truths: &mut Vec<Constraint>) {
    match certificate {
        Certificate::Single { truth } => truths.push(*truth),
        Certificate::Cover(cover) => truths.extend(&cover.truths),
        Certificate::Derivation { steps } | Certificate::Refutation { steps, .. } => {
            steps.iter().for_each(|step| gather_truths(step, truths));
        }
        Certificate::Deadly(_) => {}
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::teaching::course::bank::{self, EntryKind};

    fn flaws(technique: Technique) -> Vec<String> {
        let misses = bank::entries(technique, EntryKind::LookAlike)
            .filter_map(|entry| LookAlike::of(technique, &entry).unwrap());
        misses.map(|miss| miss.flaw().unwrap().text.to_string()).collect()
    }

    #[test]
    fn an_odd_ring_of_strong_links_makes_no_look_alike() {
        let board = crate::testing::board(
            ":0000:x:.2.4+5+1+79+3..1.+2+3+486..3.6.+2+51.+3....5+24..+253..6+9..92...3+72+1+739+5+64+8+3.+4.7+2+9+1+5.9+5+14.+3+72:\
             831 832 641 841 844 846 851 856 661 861 866::",
        );
        let found =
            LookAlike::find(Technique::SimpleColoring, &board, &solution(&board).unwrap(), "6r4c6".parse().unwrap());
        assert!(matches!(found, Ok(None)), "{found:?}");
    }

    #[test]
    fn a_flaw_is_told_in_the_terms_of_its_technique() {
        for (technique, words) in [
            (Technique::FullHouse, "very last empty cell"),
            (Technique::XyWing, "Each cell of an XY-Wing"),
            (Technique::SueDeCoq, "To be almost locked"),
            (Technique::AlsXz, "restricted common"),
            (Technique::ForcingNet, "The argument needs"),
        ] {
            assert!(flaws(technique).iter().any(|flaw| flaw.contains(words)), "{technique}");
        }
    }
}
