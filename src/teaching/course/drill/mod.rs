//! Exercises from the bank, relabelled and shuffled so that none is met twice.

mod judge;
pub mod quiz;
#[cfg(test)]
mod tests;

use rand::Rng;
use rand::seq::{IndexedRandom, SliceRandom};

use super::bank::{self, Entry, EntryKind};
use super::question::{Form, MarkedResult, Question, Reply};
use super::{Fault, best_hint, needs_notes};
use crate::engine::explain::{Frame, Marks};
use crate::engine::grid::Shuffle;
use crate::engine::technique::{Technique, TechniqueSet};
use crate::engine::tutor::Hint;

/// Which of the bank's positions to take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pick {
    Any,
    /// With the positions in the bank's order, from plain to crowded, and cut into `bands`:
    /// the next in turn of one band. A negative turn counts back from the band's end.
    Ranked {
        band: usize,
        bands: usize,
        turn: isize,
    },
}

impl Pick {
    /// Puts the one to take first.
    pub fn arrange<T>(self, entries: &mut [T], rng: &mut impl Rng) {
        let Self::Ranked { band, bands, turn } = self else { return entries.shuffle(rng) };
        let [first, end] = [band, band + 1].map(|edge| edge * entries.len() / bands);
        let offset = turn.rem_euclid((end - first).max(1).cast_signed()).cast_unsigned();
        entries.rotate_left((first + offset) % entries.len().max(1));
    }
}

/// Makes an exercise of an entry in a random disguise.
fn deal<T>(
    technique: Technique,
    kind: EntryKind,
    pick: Pick,
    rng: &mut impl Rng,
    make: impl Fn(&Entry) -> Result<Option<T>, Fault>,
) -> Result<T, Fault> {
    let mut entries: Vec<_> = bank::entries(technique, kind).collect();
    pick.arrange(&mut entries, rng);
    let disguised = entries.iter().map(|entry| {
        let shuffle = Shuffle::random(rng);
        Entry {
            board: shuffle.board(&entry.board),
            spoiler: entry.spoiler.map(|spoiler| shuffle.candidate(spoiler)),
            ..*entry
        }
    });
    // A search that is bounded by work may miss in one disguise what it finds in another.
    let made = disguised.chain(entries.iter().copied()).find_map(|entry| make(&entry).transpose());
    made.unwrap_or(Err(Fault::NoExercise(technique)))
}

/// A step of the technique, in a position from the bank.
pub fn position(technique: Technique, pick: Pick, rng: &mut impl Rng) -> Result<Hint, Fault> {
    deal(technique, EntryKind::Drill, pick, rng, |entry| Ok(best_hint(technique, &entry.board)?))
}

/// One of the techniques, at random. With none to choose from, the first of the course.
pub fn choose(techniques: TechniqueSet, rng: &mut impl Rng) -> Technique {
    techniques.iter().collect::<Vec<_>>().choose(rng).copied().unwrap_or(Technique::FullHouse)
}

/// A position in which the player finds a step, and marks what it removes or places.
#[derive(Clone)]
pub struct Drill {
    /// The model answer.
    hint: Hint,
    /// The techniques whose steps count as right.
    accepted: TechniqueSet,
    is_mixed: bool,
}

impl Drill {
    pub fn named(hint: Hint) -> Self {
        Self { accepted: TechniqueSet::of(hint.step().technique), hint, is_mixed: false }
    }

    /// The technique goes unnamed. A step of any in the mix counts, or of an easier one.
    pub fn mixed(hint: Hint, mix: TechniqueSet) -> Self {
        let accepted = mix | (TechniqueSet::up_to(hint.step().technique) & TechniqueSet::standard());
        Self { hint, accepted, is_mixed: true }
    }

    pub fn question(self) -> Question {
        let (step, told) = (self.hint.step(), self.hint.explain());
        let (technique, places, model) = (step.technique, !step.placements.is_empty(), MarkedResult::of(step));
        let prompt = match (self.is_mixed, places) {
            (true, _) => "Find a step. Mark all that it removes, or the digit that it places.".into(),
            (_, true) => format!("Use {technique} to fill one cell."),
            (_, false) => format!("Use {technique} once. Strike out every candidate that it removes."),
        };
        let opening = if self.is_mixed { format!("Try {technique}. ") } else { String::new() };
        let nudge = Frame::new(told.nudge.text.after(opening), told.nudge.marks);
        let asked = if places { "Which digit does it place?" } else { "What does it remove?" };
        let pattern = Frame::new(format!("Here is the pattern. {asked}"), told.pattern);
        // In a mix, the mode must not tell what kind of step there is.
        let form = Form::Result { places: if self.is_mixed { !needs_notes(technique) } else { places } };
        let (board, prompt) = (*self.hint.board(), Frame::new(prompt, Marks::default()));
        let mut question = Question::new(&board, prompt, form, Reply::Result(model), move |reply| self.judge(reply));
        (question.tips, question.is_slow) = (vec![nudge, pattern], true);
        question.with_notes(needs_notes(technique))
    }
}
