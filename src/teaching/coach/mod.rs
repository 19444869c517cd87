//! Judging a player's own reasoning: claims, "why?", and the review of a game.

mod assessment;
pub mod chain;
pub mod chaining;
pub mod claim;
pub mod conditions;
pub mod cracks;
pub mod parts;
pub mod post;
pub mod review;
#[cfg(test)]
mod testing;
pub mod trial;
pub mod why;

use crate::engine::explain::{Frame, Marks, Text};
use crate::engine::grid::{Board, CandidateSet, CellSet};
use crate::engine::technique::{CONTINUE, Family, Goal, Scene, Step, Technique, TechniqueSet};

fn frame(text: impl Into<Text>, highlight: impl FnOnce(&mut Marks) -> &mut Marks) -> Frame {
    let mut frame = Frame { text: text.into(), ..Frame::default() };
    highlight(&mut frame.marks);
    frame
}

/// `a Skyscraper`, `an X-Wing`, `Locked Candidates: Pointing`.
fn a_or_an(technique: Technique) -> String {
    let name = technique.name();
    // A single capital is spoken as a letter, and these letters begin with a vowel sound.
    let is_spelt = ["X", "M-", "S-", "L-", "H-", "SK"].iter().any(|letters| name.starts_with(letters));
    match technique.family() {
        Family::Intersection | Family::Coloring => name.to_owned(),
        _ if is_spelt || name.starts_with(['A', 'E', 'I', 'O']) => format!("an {name}"),
        _ => format!("a {name}"),
    }
}

fn family(family: Family) -> TechniqueSet {
    Technique::ALL.iter().copied().filter(|technique| technique.family() == family).collect()
}

/// The board with some cells emptied and some struck candidates put back.
fn rewritten(board: &Board, erased: CellSet, restored: &CandidateSet) -> Board {
    let mut rewritten = board.keeping(!erased);
    rewritten.eliminate(&(board.struck() - *restored));
    rewritten
}

/// The smallest wanted step of the easiest technique that has one.
fn smallest_step(scene: &Scene, techniques: TechniqueSet, goal: Goal, wanted: impl Fn(&Step) -> bool) -> Option<Step> {
    techniques.iter().find_map(|technique| {
        let mut smallest: Option<Step> = None;
        let flow = scene.search(technique, goal, |step| {
            if smallest.as_ref().is_none_or(|kept| step.size < kept.size) && wanted(&step) {
                smallest = Some(step);
            }
            CONTINUE
        });
        smallest.filter(|_| flow.is_continue())
    })
}
