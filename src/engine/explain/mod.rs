//! From a step's pattern to frames of prose and highlights, a file per family.

mod frame;
mod no_solution;
pub mod plain;
pub mod statement;
mod story;
#[cfg(test)]
mod tests;
mod text;
pub mod words;

mod als;
mod basic;
mod chain;
mod coloring;
pub mod composed;
mod counting;
mod fish;
mod forcing;
mod impossible;
mod links;
mod overlay;
mod removals;
mod single_digit;
mod uniqueness;
mod wing;

pub use frame::{Arrow, Explanation, Frame, Label, LinkKind, Marks, Role};
pub use impossible::lemma::{by_lemma, prove_lemma};
pub use no_solution::{no_solution, suspect};
pub use story::Story;
pub(crate) use text::phrase;
pub use text::{Text, paint, push_painted};

use crate::engine::grid::Board;
use crate::engine::technique::{Pattern, Step};

/// Tells a step to a learner. `board` is the position that the step was found on.
pub fn explain(board: &Board, step: &Step) -> Explanation {
    tell(Story::new(board, step), board, step).finish()
}

/// The same for print, where only the summary is drawn.
pub fn explain_in_print(board: &Board, step: &Step) -> Explanation {
    tell(Story::new(board, step).drawing(story::Drawn::LastFrame), board, step).finish()
}

/// The same for print without a grid, where nothing is drawn.
pub fn explain_in_words(board: &Board, step: &Step) -> Explanation {
    tell(Story::new(board, step).drawing(story::Drawn::Nothing), board, step).finish()
}

/// The same for a player who keeps no notes, and so removes nothing.
pub fn explain_without_notes(board: &Board, step: &Step) -> Explanation {
    tell(Story::new(board, step).without_notes(), board, step).finish()
}

/// The questions that a step's proof makes, each with the index of the frame that answers it.
pub fn questions(board: &Board, step: &Step) -> Vec<(usize, statement::ProofQuestion)> {
    tell(Story::new(board, step).asking(), board, step).into_questions()
}

fn tell(mut story: Story, board: &Board, step: &Step) -> Story {
    match &step.pattern {
        Pattern::Single(pattern) => basic::single(&mut story, board, step, pattern),
        Pattern::Intersection(pattern) => basic::intersection(&mut story, board, step, pattern),
        Pattern::Subset(pattern) => basic::subset(&mut story, board, step, pattern),
        Pattern::Fish(pattern) => fish::tell(&mut story, board, step, pattern),
        Pattern::SingleDigit(pattern) => single_digit::tell(&mut story, board, step, pattern),
        Pattern::Overlay(pattern) => overlay::tell(&mut story, board, step, pattern),
        Pattern::Wing(pattern) => wing::tell(&mut story, board, step, pattern),
        Pattern::Coloring(pattern) => coloring::tell(&mut story, board, step, pattern),
        Pattern::Uniqueness(pattern) => uniqueness::tell(&mut story, board, step, pattern),
        Pattern::Chain(pattern) => chain::tell(&mut story, board, step, pattern),
        Pattern::Composed(pattern) => composed::tell(&mut story, board, step, pattern),
        Pattern::Als(pattern) => als::tell(&mut story, board, step, pattern),
        Pattern::Impossible(pattern) => impossible::tell(&mut story, board, step, pattern),
        Pattern::Counting(pattern) => counting::tell(&mut story, board, step, pattern),
        Pattern::Forcing(pattern) => forcing::tell(&mut story, board, step, pattern),
    }
    story
}
